target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

%swift.async_func_pointer = type <{ i32, i32 }>
@"$s4main5depthyS2iYaFTu" = hidden global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4main5depthyS2iYaF" to i64), i64 ptrtoint (ptr @"$s4main5depthyS2iYaFTu" to i64)) to i32), i32 16 }>, align 8
declare token @llvm.coro.id.async(i32, i32, i32, ptr) #1
declare void @llvm.trap() #2
declare ptr @llvm.coro.begin(token, ptr writeonly) #1
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3
declare ptr @llvm.coro.async.resume() #4

define linkonce_odr hidden ptr @__swift_async_resume_get_context(ptr %0) #5 {
entry:
  ret ptr %0
}

declare swifttailcc void @swift_task_switch(ptr, ptr, i64, i64) #1
declare { ptr } @llvm.coro.suspend.async.sl_p0s(i32, ptr, ptr, ...) #4
declare i1 @llvm.expect.i1(i1, i1) #8
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #7
declare i1 @llvm.coro.end.async(ptr, i1, ...) #1

define hidden swifttailcc void @"$s4main5depthyS2iYaF"(ptr swiftasync %0, i64 %1) #0 {
entry:
  %2 = alloca ptr, align 8
  %n.debug = alloca i64, align 8
  %3 = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @"$s4main5depthyS2iYaFTu")
  %4 = call ptr @llvm.coro.begin(token %3, ptr null)
  store ptr %0, ptr %2, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %n.debug, i8 0, i64 8, i1 false)
  store i64 %1, ptr %n.debug, align 8
  call void asm sideeffect "", "r"(ptr %n.debug)
  %5 = call ptr @llvm.coro.async.resume()
  %6 = load ptr, ptr %2, align 8
  %7 = load ptr, ptr %2, align 8
  %8 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %5, ptr @__swift_async_resume_get_context, ptr @"$s4main5depthyS2iYaF.1", ptr %5, i64 0, i64 0, ptr %7)
  %9 = extractvalue { ptr } %8, 0
  %10 = call ptr @__swift_async_resume_get_context(ptr %9)
  store ptr %10, ptr %2, align 8
  %11 = icmp eq i64 %1, 0
  br i1 %11, label %12, label %13

12:                                               ; preds = %entry
  br label %40

13:                                               ; preds = %entry
  %14 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %1, i64 1)
  %15 = extractvalue { i64, i1 } %14, 0
  %16 = extractvalue { i64, i1 } %14, 1
  %17 = call i1 @llvm.expect.i1(i1 %16, i1 false)
  br i1 %17, label %47, label %18

18:                                               ; preds = %13
  %19 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4main5depthyS2iYaFTu", i32 0, i32 1), align 8
  %20 = zext i32 %19 to i64
  %21 = call swiftcc ptr @swift_task_alloc(i64 %20) #9
  call void @llvm.lifetime.start.p0(i64 -1, ptr %21)
  %22 = load ptr, ptr %2, align 8
  %23 = getelementptr inbounds <{ ptr, ptr }>, ptr %21, i32 0, i32 0
  store ptr %22, ptr %23, align 8
  %24 = call ptr @llvm.coro.async.resume()
  %25 = getelementptr inbounds <{ ptr, ptr }>, ptr %21, i32 0, i32 1
  store ptr %24, ptr %25, align 8
  %26 = call { ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr %24, ptr @__swift_async_resume_project_context, ptr @"$s4main5depthyS2iYaF.0", ptr @"$s4main5depthyS2iYaF", ptr %21, i64 %15)
  %27 = extractvalue { ptr, i64 } %26, 0
  %28 = call ptr @__swift_async_resume_project_context(ptr %27)
  store ptr %28, ptr %2, align 8
  %29 = extractvalue { ptr, i64 } %26, 1
  call swiftcc void @swift_task_dealloc(ptr %21) #9
  call void @llvm.lifetime.end.p0(i64 -1, ptr %21)
  %30 = call ptr @llvm.coro.async.resume()
  %31 = load ptr, ptr %2, align 8
  %32 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %30, ptr @__swift_async_resume_get_context, ptr @"$s4main5depthyS2iYaF.1", ptr %30, i64 0, i64 0, ptr %31)
  %33 = extractvalue { ptr } %32, 0
  %34 = call ptr @__swift_async_resume_get_context(ptr %33)
  store ptr %34, ptr %2, align 8
  %35 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %29, i64 1)
  %36 = extractvalue { i64, i1 } %35, 0
  %37 = extractvalue { i64, i1 } %35, 1
  %38 = call i1 @llvm.expect.i1(i1 %37, i1 false)
  br i1 %38, label %48, label %39

39:                                               ; preds = %18
  br label %40

40:                                               ; preds = %12, %39
  %41 = phi i64 [ %36, %39 ], [ 0, %12 ]
  %42 = load ptr, ptr %2, align 8
  %43 = getelementptr inbounds <{ ptr, ptr }>, ptr %42, i32 0, i32 1
  %44 = load ptr, ptr %43, align 8
  %45 = load ptr, ptr %2, align 8
  %46 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %4, i1 false, ptr @"$s4main5depthyS2iYaF.0.1", ptr %44, ptr %45, i64 %41)
  unreachable

47:                                               ; preds = %13
  call void @llvm.trap()
  unreachable

48:                                               ; preds = %18
  call void @llvm.trap()
  unreachable
}

define internal swifttailcc void @"$s4main5depthyS2iYaF.1"(ptr %0, i64 %1, i64 %2, ptr %3) #6 {
entry:
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %3, ptr %0, i64 %1, i64 %2) #1
  ret void
}

declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64) #7
declare swiftcc ptr @swift_task_alloc(i64) #9
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #10

define linkonce_odr hidden ptr @__swift_async_resume_project_context(ptr %0) #5 {
entry:
  %1 = load ptr, ptr %0, align 8
  %2 = call ptr @llvm.swift.async.context.addr()
  store ptr %1, ptr %2, align 8
  ret ptr %1
}

declare ptr @llvm.swift.async.context.addr() #1

define internal swifttailcc void @"$s4main5depthyS2iYaF.0"(ptr %0, ptr %1, i64 %2) #6 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2)
  ret void
}

declare { ptr, i64 } @llvm.coro.suspend.async.sl_p0i64s(i32, ptr, ptr, ...) #4
declare swiftcc void @swift_task_dealloc(ptr) #9
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #10

define internal swifttailcc void @"$s4main5depthyS2iYaF.0.1"(ptr %0, ptr %1, i64 %2) #6 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2)
  ret void
}
attributes #0 = { noinline "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #1 = { nounwind }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nomerge nounwind }
attributes #5 = { alwaysinline nounwind "frame-pointer"="non-leaf" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic" "target-features"="+fp-armv8,+neon,+outline-atomics,+v8a,-fmv" }
attributes #6 = { alwaysinline nounwind }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #9 = { nounwind memory(argmem: readwrite) }
attributes #10 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
