; ModuleID = '<swift-imported-modules>'
source_filename = "<swift-imported-modules>"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%swift.async_func_pointer = type <{ i32, i32 }>
%swift.type = type { i64 }
%TSi = type <{ i64 }>
%swift.refcounted = type { ptr, i64 }

@"$s4demo5fetchyS2iYaFTu" = hidden global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5fetchyS2iYaF" to i64), i64 ptrtoint (ptr @"$s4demo5fetchyS2iYaFTu" to i64)) to i32), i32 16 }>, align 8
@"$sScTss5NeverORszABRs_rlE5yieldyyYaFZTu" = external global %swift.async_func_pointer, align 8
@"$s4demo5tallyySiSS_SitYaFTu" = protected global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaF" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFTu" to i64)) to i32), i32 16 }>, align 8
@"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu" = internal global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu" to i64)) to i32), i32 16 }>, align 8
@"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu" = internal global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu" to i64)) to i32), i32 16 }>, align 8
@"$sSiN" = external global %swift.type, align 8
@__swift_reflection_version = linkonce_odr hidden constant i16 3
@_swift1_autolink_entries = private constant [77 x i8] c"-lswift_Concurrency\00-lswiftCore\00-lswift_StringProcessing\00-lswift_RegexParser\00", section ".swift1_autolink_entries", no_sanitize_address, align 8
@llvm.used = appending global [4 x ptr] [ptr @"$s4demo5tallyySiSS_SitYaF", ptr @"$s4demo5tallyySiSS_SitYaFTu", ptr @__swift_reflection_version, ptr @_swift1_autolink_entries], section "llvm.metadata"

; Function Attrs: noinline
define hidden swifttailcc void @"$s4demo5fetchyS2iYaF"(ptr swiftasync %0, i64 %1) #0 {
entry:
  %2 = alloca ptr, align 8
  %3 = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @"$s4demo5fetchyS2iYaFTu")
  %4 = call ptr @llvm.coro.begin(token %3, ptr null)
  store ptr %0, ptr %2, align 8
  %5 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZTu", i32 0, i32 1), align 8
  %6 = zext i32 %5 to i64
  %7 = call swiftcc ptr @swift_task_alloc(i64 %6) #4
  call void @llvm.lifetime.start.p0(i64 -1, ptr %7)
  %8 = load ptr, ptr %2, align 8
  %9 = getelementptr inbounds <{ ptr, ptr }>, ptr %7, i32 0, i32 0
  store ptr %8, ptr %9, align 8
  %10 = call ptr @llvm.coro.async.resume()
  %11 = getelementptr inbounds <{ ptr, ptr }>, ptr %7, i32 0, i32 1
  store ptr %10, ptr %11, align 8
  %12 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %10, ptr @__swift_async_resume_project_context, ptr @"$s4demo5fetchyS2iYaF.0", ptr @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZ", ptr %7)
  %13 = extractvalue { ptr } %12, 0
  %14 = call ptr @__swift_async_resume_project_context(ptr %13)
  store ptr %14, ptr %2, align 8
  call swiftcc void @swift_task_dealloc(ptr %7) #4
  call void @llvm.lifetime.end.p0(i64 -1, ptr %7)
  %15 = load ptr, ptr %2, align 8
  %16 = getelementptr inbounds <{ ptr, ptr }>, ptr %15, i32 0, i32 1
  %17 = load ptr, ptr %16, align 8
  %18 = load ptr, ptr %2, align 8
  %19 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %4, i1 false, ptr @"$s4demo5fetchyS2iYaF.0.1", ptr %17, ptr %18, i64 %1)
  unreachable
}

; Function Attrs: nounwind
declare token @llvm.coro.id.async(i32, i32, i32, ptr) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #1

declare swifttailcc void @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZ"(ptr swiftasync) #3

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc ptr @swift_task_alloc(i64) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #5

; Function Attrs: nomerge nounwind
declare ptr @llvm.coro.async.resume() #6

; Function Attrs: alwaysinline nounwind
define linkonce_odr hidden ptr @__swift_async_resume_project_context(ptr %0) #7 {
entry:
  %1 = load ptr, ptr %0, align 8
  %2 = call ptr @llvm.swift.async.context.addr()
  store ptr %1, ptr %2, align 8
  ret ptr %1
}

; Function Attrs: nounwind
declare ptr @llvm.swift.async.context.addr() #1

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5fetchyS2iYaF.0"(ptr %0, ptr %1) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1)
  ret void
}

; Function Attrs: nomerge nounwind
declare { ptr } @llvm.coro.suspend.async.sl_p0s(i32, ptr, ptr, ...) #6

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc void @swift_task_dealloc(ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #5

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5fetchyS2iYaF.0.1"(ptr %0, ptr %1, i64 %2) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2)
  ret void
}

; Function Attrs: nounwind
declare i1 @llvm.coro.end.async(ptr, i1, ...) #1

define protected swifttailcc void @"$s4demo5tallyySiSS_SitYaF"(ptr swiftasync %0, i64 %1, ptr %2, i64 %3) #3 {
entry:
  %4 = alloca ptr, align 8
  %5 = alloca %TSi, align 8
  %6 = alloca [80 x ptr], align 16
  %7 = alloca i8, i64 40, align 16
  %8 = alloca i8, i64 40, align 16
  %9 = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @"$s4demo5tallyySiSS_SitYaFTu")
  %10 = call ptr @llvm.coro.begin(token %9, ptr null)
  store ptr %0, ptr %4, align 8
  %11 = call ptr @llvm.coro.async.resume()
  %12 = load ptr, ptr %4, align 8
  %13 = load ptr, ptr %4, align 8
  %14 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %11, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.1", ptr %11, i64 0, i64 0, ptr %13)
  %15 = extractvalue { ptr } %14, 0
  %16 = call ptr @__swift_async_resume_get_context(ptr %15)
  store ptr %16, ptr %4, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr %5)
  %17 = call swiftcc ptr @swift_task_alloc(i64 32) #4
  %18 = getelementptr inbounds <{ %swift.refcounted, %TSi }>, ptr %17, i32 0, i32 1
  %._value = getelementptr inbounds %TSi, ptr %18, i32 0, i32 0
  store i64 %3, ptr %._value, align 8
  call void @llvm.lifetime.start.p0(i64 -1, ptr %6)
  call swiftcc void @swift_asyncLet_begin(ptr %6, ptr null, ptr @"$sSiN", ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu", ptr %17, ptr %5) #4
  %19 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %3, i64 1)
  %20 = extractvalue { i64, i1 } %19, 0
  %21 = extractvalue { i64, i1 } %19, 1
  %22 = call i1 @llvm.expect.i1(i1 %21, i1 false)
  br i1 %22, label %72, label %23

23:                                               ; preds = %entry
  %24 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i32 0, i32 1), align 8
  %25 = zext i32 %24 to i64
  %26 = call swiftcc ptr @swift_task_alloc(i64 %25) #4
  call void @llvm.lifetime.start.p0(i64 -1, ptr %26)
  %27 = load ptr, ptr %4, align 8
  %28 = getelementptr inbounds <{ ptr, ptr }>, ptr %26, i32 0, i32 0
  store ptr %27, ptr %28, align 8
  %29 = call ptr @llvm.coro.async.resume()
  %30 = getelementptr inbounds <{ ptr, ptr }>, ptr %26, i32 0, i32 1
  store ptr %29, ptr %30, align 8
  %31 = call { ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr %29, ptr @__swift_async_resume_project_context, ptr @"$s4demo5tallyySiSS_SitYaF.0", ptr @"$s4demo5fetchyS2iYaF", ptr %26, i64 %20)
  %32 = extractvalue { ptr, i64 } %31, 0
  %33 = call ptr @__swift_async_resume_project_context(ptr %32)
  store ptr %33, ptr %4, align 8
  %34 = extractvalue { ptr, i64 } %31, 1
  call swiftcc void @swift_task_dealloc(ptr %26) #4
  call void @llvm.lifetime.end.p0(i64 -1, ptr %26)
  call void @llvm.lifetime.start.p0(i64 40, ptr %7)
  %35 = call ptr @llvm.coro.async.resume()
  %36 = load ptr, ptr %4, align 8
  %37 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %35, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.0.3", ptr @swift_asyncLet_get, ptr %36, ptr %6, ptr %5, ptr %35, ptr %7)
  %38 = extractvalue { ptr } %37, 0
  %39 = call ptr @__swift_async_resume_get_context(ptr %38)
  store ptr %39, ptr %4, align 8
  call void @llvm.lifetime.end.p0(i64 40, ptr %7)
  %40 = call ptr @llvm.coro.async.resume()
  %41 = load ptr, ptr %4, align 8
  %42 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %40, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.1", ptr %40, i64 0, i64 0, ptr %41)
  %43 = extractvalue { ptr } %42, 0
  %44 = call ptr @__swift_async_resume_get_context(ptr %43)
  store ptr %44, ptr %4, align 8
  %._value1 = getelementptr inbounds %TSi, ptr %5, i32 0, i32 0
  %45 = load i64, ptr %._value1, align 8
  %46 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %45, i64 %34)
  %47 = extractvalue { i64, i1 } %46, 0
  %48 = extractvalue { i64, i1 } %46, 1
  %49 = call i1 @llvm.expect.i1(i1 %48, i1 false)
  br i1 %49, label %73, label %50

50:                                               ; preds = %23
  %51 = call swiftcc i64 @"$sSS5countSivg"(i64 %1, ptr %2)
  %52 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %47, i64 %51)
  %53 = extractvalue { i64, i1 } %52, 0
  %54 = extractvalue { i64, i1 } %52, 1
  %55 = call i1 @llvm.expect.i1(i1 %54, i1 false)
  br i1 %55, label %74, label %56

56:                                               ; preds = %50
  call void @llvm.lifetime.start.p0(i64 40, ptr %8)
  %57 = call ptr @llvm.coro.async.resume()
  %58 = load ptr, ptr %4, align 8
  %59 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %57, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.0.4", ptr @swift_asyncLet_finish, ptr %58, ptr %6, ptr %5, ptr %57, ptr %8)
  %60 = extractvalue { ptr } %59, 0
  %61 = call ptr @__swift_async_resume_get_context(ptr %60)
  store ptr %61, ptr %4, align 8
  call void @llvm.lifetime.end.p0(i64 40, ptr %8)
  %62 = call ptr @llvm.coro.async.resume()
  %63 = load ptr, ptr %4, align 8
  %64 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %62, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.1", ptr %62, i64 0, i64 0, ptr %63)
  %65 = extractvalue { ptr } %64, 0
  %66 = call ptr @__swift_async_resume_get_context(ptr %65)
  store ptr %66, ptr %4, align 8
  call void @llvm.lifetime.end.p0(i64 -1, ptr %6)
  call swiftcc void @swift_task_dealloc(ptr %17) #4
  call void @llvm.lifetime.end.p0(i64 8, ptr %5)
  %67 = load ptr, ptr %4, align 8
  %68 = getelementptr inbounds <{ ptr, ptr }>, ptr %67, i32 0, i32 1
  %69 = load ptr, ptr %68, align 8
  %70 = load ptr, ptr %4, align 8
  %71 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %10, i1 false, ptr @"$s4demo5tallyySiSS_SitYaF.0.5", ptr %69, ptr %70, i64 %53)
  unreachable

72:                                               ; preds = %entry
  call void asm sideeffect "", "n"(i32 0)
  call void @llvm.trap()
  unreachable

73:                                               ; preds = %23
  call void asm sideeffect "", "n"(i32 1)
  call void @llvm.trap()
  unreachable

74:                                               ; preds = %50
  call void asm sideeffect "", "n"(i32 2)
  call void @llvm.trap()
  unreachable
}

; Function Attrs: alwaysinline nounwind
define linkonce_odr hidden ptr @__swift_async_resume_get_context(ptr %0) #7 {
entry:
  ret ptr %0
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.1"(ptr %0, i64 %1, i64 %2, ptr %3) #8 {
entry:
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %3, ptr %0, i64 %1, i64 %2) #1
  ret void
}

; Function Attrs: nounwind
declare swifttailcc void @swift_task_switch(ptr, ptr, i64, i64) #1

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_"(ptr noalias nocapture %0, ptr swiftasync %1, i64 %2) #3 {
entry:
  %3 = alloca ptr, align 8
  %4 = call token @llvm.coro.id.async(i32 16, i32 16, i32 1, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu")
  %5 = call ptr @llvm.coro.begin(token %4, ptr null)
  store ptr %1, ptr %3, align 8
  %6 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i32 0, i32 1), align 8
  %7 = zext i32 %6 to i64
  %8 = call swiftcc ptr @swift_task_alloc(i64 %7) #4
  call void @llvm.lifetime.start.p0(i64 -1, ptr %8)
  %9 = load ptr, ptr %3, align 8
  %10 = getelementptr inbounds <{ ptr, ptr }>, ptr %8, i32 0, i32 0
  store ptr %9, ptr %10, align 8
  %11 = call ptr @llvm.coro.async.resume()
  %12 = getelementptr inbounds <{ ptr, ptr }>, ptr %8, i32 0, i32 1
  store ptr %11, ptr %12, align 8
  %13 = call { ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr %11, ptr @__swift_async_resume_project_context, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0", ptr @"$s4demo5fetchyS2iYaF", ptr %8, i64 %2)
  %14 = extractvalue { ptr, i64 } %13, 0
  %15 = call ptr @__swift_async_resume_project_context(ptr %14)
  store ptr %15, ptr %3, align 8
  %16 = extractvalue { ptr, i64 } %13, 1
  call swiftcc void @swift_task_dealloc(ptr %8) #4
  call void @llvm.lifetime.end.p0(i64 -1, ptr %8)
  %17 = call ptr @llvm.coro.async.resume()
  %18 = load ptr, ptr %3, align 8
  %19 = load ptr, ptr %3, align 8
  %20 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %17, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.1", ptr %17, i64 0, i64 0, ptr %19)
  %21 = extractvalue { ptr } %20, 0
  %22 = call ptr @__swift_async_resume_get_context(ptr %21)
  store ptr %22, ptr %3, align 8
  %._value = getelementptr inbounds %TSi, ptr %0, i32 0, i32 0
  store i64 %16, ptr %._value, align 8
  %23 = load ptr, ptr %3, align 8
  %24 = getelementptr inbounds <{ ptr, ptr }>, ptr %23, i32 0, i32 1
  %25 = load ptr, ptr %24, align 8
  %26 = load ptr, ptr %3, align 8
  %27 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %5, i1 false, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0.6", ptr %25, ptr %26, ptr null)
  unreachable
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA"(ptr noalias nocapture %0, ptr swiftasync %1, ptr swiftself %2) #3 {
entry:
  %3 = alloca ptr, align 8
  %4 = call token @llvm.coro.id.async(i32 16, i32 16, i32 1, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu")
  %5 = call ptr @llvm.coro.begin(token %4, ptr null)
  store ptr %1, ptr %3, align 8
  %6 = getelementptr inbounds <{ %swift.refcounted, %TSi }>, ptr %2, i32 0, i32 1
  %._value = getelementptr inbounds %TSi, ptr %6, i32 0, i32 0
  %7 = load i64, ptr %._value, align 8
  %8 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu", i32 0, i32 1), align 8
  %9 = zext i32 %8 to i64
  %10 = call swiftcc ptr @swift_task_alloc(i64 %9) #4
  call void @llvm.lifetime.start.p0(i64 -1, ptr %10)
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds <{ ptr, ptr }>, ptr %10, i32 0, i32 0
  store ptr %11, ptr %12, align 8
  %13 = call ptr @llvm.coro.async.resume()
  %14 = getelementptr inbounds <{ ptr, ptr }>, ptr %10, i32 0, i32 1
  store ptr %13, ptr %14, align 8
  %15 = call { ptr, ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0p0s(i32 256, ptr %13, ptr @__swift_async_resume_project_context, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0", ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_", ptr %0, ptr %10, i64 %7)
  %16 = extractvalue { ptr, ptr } %15, 0
  %17 = call ptr @__swift_async_resume_project_context(ptr %16)
  store ptr %17, ptr %3, align 8
  call swiftcc void @swift_task_dealloc(ptr %10) #4
  call void @llvm.lifetime.end.p0(i64 -1, ptr %10)
  %18 = extractvalue { ptr, ptr } %15, 1
  %19 = load ptr, ptr %3, align 8
  %20 = getelementptr inbounds <{ ptr, ptr }>, ptr %19, i32 0, i32 1
  %21 = load ptr, ptr %20, align 8
  %22 = load ptr, ptr %3, align 8
  %23 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %5, i1 false, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0.2", ptr %21, ptr %22, ptr %18)
  unreachable
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0"(ptr %0, ptr %1, ptr %2, i64 %3) #8 {
entry:
  musttail call swifttailcc void %0(ptr noalias nocapture %1, ptr swiftasync %2, i64 %3)
  ret void
}

; Function Attrs: nomerge nounwind
declare { ptr, ptr } @llvm.coro.suspend.async.sl_p0p0s(i32, ptr, ptr, ...) #6

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0.2"(ptr %0, ptr %1, ptr %2) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr swiftself %2)
  ret void
}

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc void @swift_asyncLet_begin(ptr, ptr, ptr, ptr, ptr, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #9

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.expect.i1(i1, i1) #10

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0"(ptr %0, ptr %1, i64 %2) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2)
  ret void
}

; Function Attrs: nomerge nounwind
declare { ptr, i64 } @llvm.coro.suspend.async.sl_p0i64s(i32, ptr, ptr, ...) #6

declare swifttailcc void @swift_asyncLet_get(ptr swiftasync, ptr, ptr, ptr, ptr) #3

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0.3"(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr %2, ptr %3, ptr %4, ptr %5)
  ret void
}

declare swiftcc i64 @"$sSS5countSivg"(i64, ptr) #3

declare swifttailcc void @swift_asyncLet_finish(ptr swiftasync, ptr, ptr, ptr, ptr) #3

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0.4"(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr %2, ptr %3, ptr %4, ptr %5)
  ret void
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0.5"(ptr %0, ptr %1, i64 %2) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2)
  ret void
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0"(ptr %0, ptr %1, i64 %2) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2)
  ret void
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.1"(ptr %0, i64 %1, i64 %2, ptr %3) #8 {
entry:
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %3, ptr %0, i64 %1, i64 %2) #1
  ret void
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0.6"(ptr %0, ptr %1, ptr %2) #8 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr swiftself %2)
  ret void
}

attributes #0 = { noinline "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(argmem: readwrite) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nomerge nounwind }
attributes #7 = { alwaysinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { alwaysinline nounwind }
attributes #9 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nocallback nofree nosync nounwind willreturn memory(none) }

!swift.module.flags = !{!0}
!llvm.linker.options = !{}
!llvm.module.flags = !{!1, !2, !3, !4, !5}

!0 = !{!"standard-library", i1 false}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 4, !"Objective-C Garbage Collection", i32 100665088}
!5 = !{i32 1, !"Swift Version", i32 7}
