; ModuleID = '<swift-imported-modules>'
source_filename = "<swift-imported-modules>"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%swift.async_func_pointer = type <{ i32, i32 }>
%swift.type = type { i64 }
%TSS = type <{ %Ts11_StringGutsV }>
%Ts11_StringGutsV = type <{ %Ts13_StringObjectV }>
%Ts13_StringObjectV = type <{ %Ts6UInt64V, ptr }>
%Ts6UInt64V = type <{ i64 }>
%TSi = type <{ i64 }>
%swift.refcounted = type { ptr, i64 }

@"$s4demo5fetchyS2iYaFTu" = hidden global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5fetchyS2iYaF" to i64), i64 ptrtoint (ptr @"$s4demo5fetchyS2iYaFTu" to i64)) to i32), i32 16 }>, align 8
@"$sScTss5NeverORszABRs_rlE5yieldyyYaFZTu" = external global %swift.async_func_pointer, align 8
@"$s4demo5tallyySiSS_SitYaFTu" = protected global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaF" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFTu" to i64)) to i32), i32 16 }>, align 8
@"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu" = internal global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu" to i64)) to i32), i32 16 }>, align 8
@"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu" = internal global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu" to i64)) to i32), i32 16 }>, align 8
@"$sSiN" = external global %swift.type, align 8
@__swift_reflection_version = linkonce_odr hidden constant i16 3
@_swift1_autolink_entries = private constant [102 x i8] c"-lswiftSwiftOnoneSupport\00-lswiftCore\00-lswift_Concurrency\00-lswift_StringProcessing\00-lswift_RegexParser\00", section ".swift1_autolink_entries", no_sanitize_address, align 8
@llvm.used = appending global [6 x ptr] [ptr @"$s4demo5fetchyS2iYaF", ptr @"$s4demo5tallyySiSS_SitYaF", ptr @"$s4demo5tallyySiSS_SitYaF", ptr @"$s4demo5tallyySiSS_SitYaFTu", ptr @__swift_reflection_version, ptr @_swift1_autolink_entries], section "llvm.metadata"

; Function Attrs: noinline
define hidden swifttailcc void @"$s4demo5fetchyS2iYaF"(ptr swiftasync %0, i64 %1) #0 !dbg !28 {
entry:
  %2 = alloca ptr, align 8
  %key.debug = alloca i64, align 8
  call void @llvm.dbg.declare(metadata ptr %key.debug, metadata !35, metadata !DIExpression()), !dbg !37
  %3 = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @"$s4demo5fetchyS2iYaFTu")
  %4 = call ptr @llvm.coro.begin(token %3, ptr null)
  store ptr %0, ptr %2, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %key.debug, i8 0, i64 8, i1 false)
  store i64 %1, ptr %key.debug, align 8, !dbg !38
  call void asm sideeffect "", "r"(ptr %key.debug), !dbg !39
  %5 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZTu", i32 0, i32 1), align 8, !dbg !41
  %6 = zext i32 %5 to i64, !dbg !41
  %7 = call swiftcc ptr @swift_task_alloc(i64 %6) #6, !dbg !41
  call void @llvm.lifetime.start.p0(i64 -1, ptr %7), !dbg !41
  %8 = load ptr, ptr %2, align 8, !dbg !41
  %9 = getelementptr inbounds <{ ptr, ptr }>, ptr %7, i32 0, i32 0, !dbg !41
  store ptr %8, ptr %9, align 8, !dbg !41
  %10 = call ptr @llvm.coro.async.resume(), !dbg !41
  %11 = getelementptr inbounds <{ ptr, ptr }>, ptr %7, i32 0, i32 1, !dbg !41
  store ptr %10, ptr %11, align 8, !dbg !41
  %12 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %10, ptr @__swift_async_resume_project_context, ptr @"$s4demo5fetchyS2iYaF.0", ptr @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZ", ptr %7), !dbg !41
  %13 = extractvalue { ptr } %12, 0, !dbg !41
  %14 = call ptr @__swift_async_resume_project_context(ptr %13), !dbg !41
  store ptr %14, ptr %2, align 8, !dbg !41
  call swiftcc void @swift_task_dealloc(ptr %7) #6, !dbg !41
  call void @llvm.lifetime.end.p0(i64 -1, ptr %7), !dbg !41
  call void asm sideeffect "", "r"(ptr %key.debug), !dbg !42
  %15 = load ptr, ptr %2, align 8, !dbg !42
  %16 = getelementptr inbounds <{ ptr, ptr }>, ptr %15, i32 0, i32 1, !dbg !42
  %17 = load ptr, ptr %16, align 8, !dbg !42
  %18 = load ptr, ptr %2, align 8, !dbg !42
  %19 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %4, i1 false, ptr @"$s4demo5fetchyS2iYaF.0.1", ptr %17, ptr %18, i64 %1), !dbg !42
  unreachable, !dbg !42
}

; Function Attrs: nounwind
declare token @llvm.coro.id.async(i32, i32, i32, ptr) #1

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #2

; Function Attrs: nounwind
declare ptr @llvm.coro.begin(token, ptr writeonly) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare void @llvm.dbg.declare(metadata, metadata, metadata) #4

declare swifttailcc void @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZ"(ptr swiftasync) #5

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc ptr @swift_task_alloc(i64) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #7

; Function Attrs: nomerge nounwind
declare ptr @llvm.coro.async.resume() #8

; Function Attrs: alwaysinline nounwind
define linkonce_odr hidden ptr @__swift_async_resume_project_context(ptr %0) #9 !dbg !43 {
entry:
  %1 = load ptr, ptr %0, align 8, !dbg !46
  %2 = call ptr @llvm.swift.async.context.addr(), !dbg !46
  store ptr %1, ptr %2, align 8, !dbg !46
  ret ptr %1, !dbg !46
}

; Function Attrs: nounwind
declare ptr @llvm.swift.async.context.addr() #1

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5fetchyS2iYaF.0"(ptr %0, ptr %1) #10 !dbg !47 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1), !dbg !48
  ret void, !dbg !48
}

; Function Attrs: nomerge nounwind
declare { ptr } @llvm.coro.suspend.async.sl_p0s(i32, ptr, ptr, ...) #8

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc void @swift_task_dealloc(ptr) #6

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #7

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5fetchyS2iYaF.0.1"(ptr %0, ptr %1, i64 %2) #10 !dbg !49 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2), !dbg !50
  ret void, !dbg !50
}

; Function Attrs: nounwind
declare i1 @llvm.coro.end.async(ptr, i1, ...) #1

define protected swifttailcc void @"$s4demo5tallyySiSS_SitYaF"(ptr swiftasync %0, i64 %1, ptr %2, i64 %3) #5 !dbg !51 {
entry:
  %4 = alloca ptr, align 8
  %name.debug = alloca %TSS, align 8
  call void @llvm.dbg.declare(metadata ptr %name.debug, metadata !56, metadata !DIExpression()), !dbg !62
  %key.debug = alloca i64, align 8
  call void @llvm.dbg.declare(metadata ptr %key.debug, metadata !58, metadata !DIExpression()), !dbg !63
  %5 = alloca %TSi, align 8
  %6 = alloca [80 x ptr], align 16
  %second.debug = alloca i64, align 8
  call void @llvm.dbg.declare(metadata ptr %second.debug, metadata !59, metadata !DIExpression()), !dbg !64
  %7 = alloca i8, i64 40, align 16
  %8 = alloca i8, i64 40, align 16
  %9 = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @"$s4demo5tallyySiSS_SitYaFTu")
  %10 = call ptr @llvm.coro.begin(token %9, ptr null)
  store ptr %0, ptr %4, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %name.debug, i8 0, i64 16, i1 false)
  call void @llvm.memset.p0.i64(ptr align 8 %key.debug, i8 0, i64 8, i1 false)
  call void @llvm.memset.p0.i64(ptr align 8 %second.debug, i8 0, i64 8, i1 false)
  call void @llvm.lifetime.start.p0(i64 16, ptr %name.debug), !dbg !65
  %name.debug._guts = getelementptr inbounds %TSS, ptr %name.debug, i32 0, i32 0, !dbg !67
  %name.debug._guts._object = getelementptr inbounds %Ts11_StringGutsV, ptr %name.debug._guts, i32 0, i32 0, !dbg !67
  %name.debug._guts._object._countAndFlagsBits = getelementptr inbounds %Ts13_StringObjectV, ptr %name.debug._guts._object, i32 0, i32 0, !dbg !67
  %name.debug._guts._object._countAndFlagsBits._value = getelementptr inbounds %Ts6UInt64V, ptr %name.debug._guts._object._countAndFlagsBits, i32 0, i32 0, !dbg !67
  store i64 %1, ptr %name.debug._guts._object._countAndFlagsBits._value, align 8, !dbg !67
  %name.debug._guts._object._object = getelementptr inbounds %Ts13_StringObjectV, ptr %name.debug._guts._object, i32 0, i32 1, !dbg !67
  store ptr %2, ptr %name.debug._guts._object._object, align 8, !dbg !67
  call void asm sideeffect "", "r"(ptr %name.debug), !dbg !67
  store i64 %3, ptr %key.debug, align 8, !dbg !67
  call void asm sideeffect "", "r"(ptr %key.debug), !dbg !65
  %11 = call ptr @llvm.coro.async.resume(), !dbg !68
  %12 = load ptr, ptr %4, align 8, !dbg !68
  %13 = load ptr, ptr %4, align 8, !dbg !68
  %14 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %11, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.1", ptr %11, i64 0, i64 0, ptr %13), !dbg !68
  %15 = extractvalue { ptr } %14, 0, !dbg !68
  %16 = call ptr @__swift_async_resume_get_context(ptr %15), !dbg !68
  store ptr %16, ptr %4, align 8, !dbg !68
  call void @llvm.lifetime.start.p0(i64 8, ptr %5), !dbg !65
  %17 = call swiftcc ptr @swift_task_alloc(i64 32) #6, !dbg !69
  %18 = getelementptr inbounds <{ %swift.refcounted, %TSi }>, ptr %17, i32 0, i32 1, !dbg !69
  %._value = getelementptr inbounds %TSi, ptr %18, i32 0, i32 0, !dbg !69
  store i64 %3, ptr %._value, align 8, !dbg !69
  call void @llvm.lifetime.start.p0(i64 -1, ptr %6), !dbg !69
  call swiftcc void @swift_asyncLet_begin(ptr %6, ptr null, ptr @"$sSiN", ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu", ptr %17, ptr %5) #6, !dbg !69
  %19 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %3, i64 1), !dbg !70
  %20 = extractvalue { i64, i1 } %19, 0, !dbg !70
  %21 = extractvalue { i64, i1 } %19, 1, !dbg !70
  %22 = call i1 @llvm.expect.i1(i1 %21, i1 false), !dbg !70
  br i1 %22, label %72, label %23, !dbg !70

23:                                               ; preds = %entry
  %24 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i32 0, i32 1), align 8, !dbg !72
  %25 = zext i32 %24 to i64, !dbg !72
  %26 = call swiftcc ptr @swift_task_alloc(i64 %25) #6, !dbg !72
  call void @llvm.lifetime.start.p0(i64 -1, ptr %26), !dbg !72
  %27 = load ptr, ptr %4, align 8, !dbg !72
  %28 = getelementptr inbounds <{ ptr, ptr }>, ptr %26, i32 0, i32 0, !dbg !72
  store ptr %27, ptr %28, align 8, !dbg !72
  %29 = call ptr @llvm.coro.async.resume(), !dbg !72
  %30 = getelementptr inbounds <{ ptr, ptr }>, ptr %26, i32 0, i32 1, !dbg !72
  store ptr %29, ptr %30, align 8, !dbg !72
  %31 = call { ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr %29, ptr @__swift_async_resume_project_context, ptr @"$s4demo5tallyySiSS_SitYaF.0", ptr @"$s4demo5fetchyS2iYaF", ptr %26, i64 %20), !dbg !72
  %32 = extractvalue { ptr, i64 } %31, 0, !dbg !72
  %33 = call ptr @__swift_async_resume_project_context(ptr %32), !dbg !72
  store ptr %33, ptr %4, align 8, !dbg !72
  %34 = extractvalue { ptr, i64 } %31, 1, !dbg !72
  call swiftcc void @swift_task_dealloc(ptr %26) #6, !dbg !72
  call void @llvm.lifetime.end.p0(i64 -1, ptr %26), !dbg !72
  store i64 %34, ptr %second.debug, align 8, !dbg !73
  call void asm sideeffect "", "r"(ptr %second.debug), !dbg !74
  call void @llvm.lifetime.start.p0(i64 40, ptr %7), !dbg !76
  %35 = call ptr @llvm.coro.async.resume(), !dbg !76
  %36 = load ptr, ptr %4, align 8, !dbg !76
  %37 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %35, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.0.3", ptr @swift_asyncLet_get, ptr %36, ptr %6, ptr %5, ptr %35, ptr %7), !dbg !76
  %38 = extractvalue { ptr } %37, 0, !dbg !76
  %39 = call ptr @__swift_async_resume_get_context(ptr %38), !dbg !76
  store ptr %39, ptr %4, align 8, !dbg !76
  call void @llvm.lifetime.end.p0(i64 40, ptr %7), !dbg !76
  %40 = call ptr @llvm.coro.async.resume(), !dbg !76
  %41 = load ptr, ptr %4, align 8, !dbg !76
  %42 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %40, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.1", ptr %40, i64 0, i64 0, ptr %41), !dbg !76
  %43 = extractvalue { ptr } %42, 0, !dbg !76
  %44 = call ptr @__swift_async_resume_get_context(ptr %43), !dbg !76
  store ptr %44, ptr %4, align 8, !dbg !76
  %._value1 = getelementptr inbounds %TSi, ptr %5, i32 0, i32 0, !dbg !76
  %45 = load i64, ptr %._value1, align 8, !dbg !76
  %46 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %45, i64 %34), !dbg !77
  %47 = extractvalue { i64, i1 } %46, 0, !dbg !77
  %48 = extractvalue { i64, i1 } %46, 1, !dbg !77
  %49 = call i1 @llvm.expect.i1(i1 %48, i1 false), !dbg !77
  br i1 %49, label %73, label %50, !dbg !77

50:                                               ; preds = %23
  %51 = call swiftcc i64 @"$sSS5countSivg"(i64 %1, ptr %2), !dbg !78
  %52 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %47, i64 %51), !dbg !79
  %53 = extractvalue { i64, i1 } %52, 0, !dbg !79
  %54 = extractvalue { i64, i1 } %52, 1, !dbg !79
  %55 = call i1 @llvm.expect.i1(i1 %54, i1 false), !dbg !79
  br i1 %55, label %74, label %56, !dbg !79

56:                                               ; preds = %50
  call void @llvm.lifetime.start.p0(i64 40, ptr %8), !dbg !79
  %57 = call ptr @llvm.coro.async.resume(), !dbg !79
  %58 = load ptr, ptr %4, align 8, !dbg !79
  %59 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %57, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.0.4", ptr @swift_asyncLet_finish, ptr %58, ptr %6, ptr %5, ptr %57, ptr %8), !dbg !79
  %60 = extractvalue { ptr } %59, 0, !dbg !79
  %61 = call ptr @__swift_async_resume_get_context(ptr %60), !dbg !79
  store ptr %61, ptr %4, align 8, !dbg !79
  call void @llvm.lifetime.end.p0(i64 40, ptr %8), !dbg !79
  %62 = call ptr @llvm.coro.async.resume(), !dbg !80
  %63 = load ptr, ptr %4, align 8, !dbg !80
  %64 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %62, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaF.1", ptr %62, i64 0, i64 0, ptr %63), !dbg !80
  %65 = extractvalue { ptr } %64, 0, !dbg !80
  %66 = call ptr @__swift_async_resume_get_context(ptr %65), !dbg !80
  store ptr %66, ptr %4, align 8, !dbg !80
  call void @llvm.lifetime.end.p0(i64 -1, ptr %6), !dbg !81
  call swiftcc void @swift_task_dealloc(ptr %17) #6, !dbg !81
  call void @llvm.lifetime.end.p0(i64 8, ptr %5), !dbg !81
  call void asm sideeffect "", "r"(ptr %name.debug), !dbg !81
  call void asm sideeffect "", "r"(ptr %key.debug), !dbg !81
  call void asm sideeffect "", "r"(ptr %second.debug), !dbg !81
  %67 = load ptr, ptr %4, align 8, !dbg !81
  %68 = getelementptr inbounds <{ ptr, ptr }>, ptr %67, i32 0, i32 1, !dbg !81
  %69 = load ptr, ptr %68, align 8, !dbg !81
  %70 = load ptr, ptr %4, align 8, !dbg !81
  %71 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %10, i1 false, ptr @"$s4demo5tallyySiSS_SitYaF.0.5", ptr %69, ptr %70, i64 %53), !dbg !81
  unreachable, !dbg !81

72:                                               ; preds = %entry
  call void @llvm.trap(), !dbg !82
  unreachable, !dbg !82

73:                                               ; preds = %23
  call void @llvm.trap(), !dbg !84
  unreachable, !dbg !84

74:                                               ; preds = %50
  call void @llvm.trap(), !dbg !85
  unreachable, !dbg !85
}

; Function Attrs: alwaysinline nounwind
define linkonce_odr hidden ptr @__swift_async_resume_get_context(ptr %0) #9 !dbg !86 {
entry:
  ret ptr %0, !dbg !87
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.1"(ptr %0, i64 %1, i64 %2, ptr %3) #10 !dbg !88 {
entry:
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %3, ptr %0, i64 %1, i64 %2) #1, !dbg !89
  ret void, !dbg !89
}

; Function Attrs: nounwind
declare swifttailcc void @swift_task_switch(ptr, ptr, i64, i64) #1

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_"(ptr noalias nocapture %0, ptr swiftasync %1, i64 %2) #5 !dbg !90 {
entry:
  %3 = alloca ptr, align 8
  %key.debug = alloca i64, align 8
  call void @llvm.dbg.declare(metadata ptr %key.debug, metadata !92, metadata !DIExpression()), !dbg !95
  %4 = call token @llvm.coro.id.async(i32 16, i32 16, i32 1, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu")
  %5 = call ptr @llvm.coro.begin(token %4, ptr null)
  store ptr %1, ptr %3, align 8
  call void @llvm.memset.p0.i64(ptr align 8 %key.debug, i8 0, i64 8, i1 false)
  store i64 %2, ptr %key.debug, align 8, !dbg !96
  call void asm sideeffect "", "r"(ptr %key.debug), !dbg !98
  %6 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i32 0, i32 1), align 8, !dbg !100
  %7 = zext i32 %6 to i64, !dbg !100
  %8 = call swiftcc ptr @swift_task_alloc(i64 %7) #6, !dbg !100
  call void @llvm.lifetime.start.p0(i64 -1, ptr %8), !dbg !100
  %9 = load ptr, ptr %3, align 8, !dbg !100
  %10 = getelementptr inbounds <{ ptr, ptr }>, ptr %8, i32 0, i32 0, !dbg !100
  store ptr %9, ptr %10, align 8, !dbg !100
  %11 = call ptr @llvm.coro.async.resume(), !dbg !100
  %12 = getelementptr inbounds <{ ptr, ptr }>, ptr %8, i32 0, i32 1, !dbg !100
  store ptr %11, ptr %12, align 8, !dbg !100
  %13 = call { ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr %11, ptr @__swift_async_resume_project_context, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0", ptr @"$s4demo5fetchyS2iYaF", ptr %8, i64 %2), !dbg !100
  %14 = extractvalue { ptr, i64 } %13, 0, !dbg !100
  %15 = call ptr @__swift_async_resume_project_context(ptr %14), !dbg !100
  store ptr %15, ptr %3, align 8, !dbg !100
  %16 = extractvalue { ptr, i64 } %13, 1, !dbg !100
  call swiftcc void @swift_task_dealloc(ptr %8) #6, !dbg !100
  call void @llvm.lifetime.end.p0(i64 -1, ptr %8), !dbg !100
  %17 = call ptr @llvm.coro.async.resume(), !dbg !100
  %18 = load ptr, ptr %3, align 8, !dbg !100
  %19 = load ptr, ptr %3, align 8, !dbg !100
  %20 = call { ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %17, ptr @__swift_async_resume_get_context, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.1", ptr %17, i64 0, i64 0, ptr %19), !dbg !100
  %21 = extractvalue { ptr } %20, 0, !dbg !100
  %22 = call ptr @__swift_async_resume_get_context(ptr %21), !dbg !100
  store ptr %22, ptr %3, align 8, !dbg !100
  %._value = getelementptr inbounds %TSi, ptr %0, i32 0, i32 0, !dbg !100
  store i64 %16, ptr %._value, align 8, !dbg !100
  call void asm sideeffect "", "r"(ptr %key.debug), !dbg !100
  %23 = load ptr, ptr %3, align 8, !dbg !100
  %24 = getelementptr inbounds <{ ptr, ptr }>, ptr %23, i32 0, i32 1, !dbg !100
  %25 = load ptr, ptr %24, align 8, !dbg !100
  %26 = load ptr, ptr %3, align 8, !dbg !100
  %27 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %5, i1 false, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0.6", ptr %25, ptr %26, ptr null), !dbg !100
  unreachable, !dbg !100
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA"(ptr noalias nocapture %0, ptr swiftasync %1, ptr swiftself %2) #5 !dbg !101 {
entry:
  %3 = alloca ptr, align 8
  %4 = call token @llvm.coro.id.async(i32 16, i32 16, i32 1, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu")
  %5 = call ptr @llvm.coro.begin(token %4, ptr null)
  store ptr %1, ptr %3, align 8
  %6 = getelementptr inbounds <{ %swift.refcounted, %TSi }>, ptr %2, i32 0, i32 1, !dbg !102
  %._value = getelementptr inbounds %TSi, ptr %6, i32 0, i32 0, !dbg !102
  %7 = load i64, ptr %._value, align 8, !dbg !102
  %8 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu", i32 0, i32 1), align 8, !dbg !102
  %9 = zext i32 %8 to i64, !dbg !102
  %10 = call swiftcc ptr @swift_task_alloc(i64 %9) #6, !dbg !102
  call void @llvm.lifetime.start.p0(i64 -1, ptr %10), !dbg !102
  %11 = load ptr, ptr %3, align 8, !dbg !102
  %12 = getelementptr inbounds <{ ptr, ptr }>, ptr %10, i32 0, i32 0, !dbg !102
  store ptr %11, ptr %12, align 8, !dbg !102
  %13 = call ptr @llvm.coro.async.resume(), !dbg !102
  %14 = getelementptr inbounds <{ ptr, ptr }>, ptr %10, i32 0, i32 1, !dbg !102
  store ptr %13, ptr %14, align 8, !dbg !102
  %15 = call { ptr, ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0p0s(i32 256, ptr %13, ptr @__swift_async_resume_project_context, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0", ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_", ptr %0, ptr %10, i64 %7), !dbg !102
  %16 = extractvalue { ptr, ptr } %15, 0, !dbg !102
  %17 = call ptr @__swift_async_resume_project_context(ptr %16), !dbg !102
  store ptr %17, ptr %3, align 8, !dbg !102
  call swiftcc void @swift_task_dealloc(ptr %10) #6, !dbg !102
  call void @llvm.lifetime.end.p0(i64 -1, ptr %10), !dbg !102
  %18 = extractvalue { ptr, ptr } %15, 1, !dbg !102
  %19 = load ptr, ptr %3, align 8, !dbg !102
  %20 = getelementptr inbounds <{ ptr, ptr }>, ptr %19, i32 0, i32 1, !dbg !102
  %21 = load ptr, ptr %20, align 8, !dbg !102
  %22 = load ptr, ptr %3, align 8, !dbg !102
  %23 = call i1 (ptr, i1, ...) @llvm.coro.end.async(ptr %5, i1 false, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0.2", ptr %21, ptr %22, ptr %18), !dbg !102
  unreachable, !dbg !102
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0"(ptr %0, ptr %1, ptr %2, i64 %3) #10 !dbg !103 {
entry:
  musttail call swifttailcc void %0(ptr noalias nocapture %1, ptr swiftasync %2, i64 %3), !dbg !104
  ret void, !dbg !104
}

; Function Attrs: nomerge nounwind
declare { ptr, ptr } @llvm.coro.suspend.async.sl_p0p0s(i32, ptr, ptr, ...) #8

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA.0.2"(ptr %0, ptr %1, ptr %2) #10 !dbg !105 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr swiftself %2), !dbg !106
  ret void, !dbg !106
}

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc void @swift_asyncLet_begin(ptr, ptr, ptr, ptr, ptr, ptr) #6

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.expect.i1(i1, i1) #11

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0"(ptr %0, ptr %1, i64 %2) #10 !dbg !107 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2), !dbg !108
  ret void, !dbg !108
}

; Function Attrs: nomerge nounwind
declare { ptr, i64 } @llvm.coro.suspend.async.sl_p0i64s(i32, ptr, ptr, ...) #8

declare swifttailcc void @swift_asyncLet_get(ptr swiftasync, ptr, ptr, ptr, ptr) #5

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0.3"(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #10 !dbg !109 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr %2, ptr %3, ptr %4, ptr %5), !dbg !110
  ret void, !dbg !110
}

declare swiftcc i64 @"$sSS5countSivg"(i64, ptr) #5

declare swifttailcc void @swift_asyncLet_finish(ptr swiftasync, ptr, ptr, ptr, ptr) #5

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0.4"(ptr %0, ptr %1, ptr %2, ptr %3, ptr %4, ptr %5) #10 !dbg !111 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr %2, ptr %3, ptr %4, ptr %5), !dbg !112
  ret void, !dbg !112
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaF.0.5"(ptr %0, ptr %1, i64 %2) #10 !dbg !113 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2), !dbg !114
  ret void, !dbg !114
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0"(ptr %0, ptr %1, i64 %2) #10 !dbg !115 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, i64 %2), !dbg !116
  ret void, !dbg !116
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.1"(ptr %0, i64 %1, i64 %2, ptr %3) #10 !dbg !117 {
entry:
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %3, ptr %0, i64 %1, i64 %2) #1, !dbg !118
  ret void, !dbg !118
}

; Function Attrs: alwaysinline nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_.0.6"(ptr %0, ptr %1, ptr %2) #10 !dbg !119 {
entry:
  musttail call swifttailcc void %0(ptr swiftasync %1, ptr swiftself %2), !dbg !120
  ret void, !dbg !120
}

attributes #0 = { noinline "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #6 = { nounwind memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { nomerge nounwind }
attributes #9 = { alwaysinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #10 = { alwaysinline nounwind }
attributes #11 = { nocallback nofree nosync nounwind willreturn memory(none) }

!llvm.dbg.cu = !{!0, !15, !17}
!swift.module.flags = !{!19}
!llvm.linker.options = !{}
!llvm.module.flags = !{!20, !21, !22, !23, !24, !25, !26, !27}

!0 = distinct !DICompileUnit(language: DW_LANG_Swift, file: !1, producer: "Swift version 6.0.3 (swift-6.0.3-RELEASE)", isOptimized: false, runtimeVersion: 6, emissionKind: FullDebug, imports: !2)
!1 = !DIFile(filename: "tally.swift", directory: "/build")
!2 = !{!3, !5, !7, !9, !11, !13}
!3 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !4, file: !1)
!4 = !DIModule(scope: null, name: "demo")
!5 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !6, file: !1)
!6 = !DIModule(scope: null, name: "Swift", includePath: "/usr/libexec/swift/lib/swift/linux/Swift.swiftmodule/x86_64-pc-linux-gnu.swiftmodule")
!7 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !8, file: !1)
!8 = !DIModule(scope: null, name: "_StringProcessing", includePath: "/usr/libexec/swift/lib/swift/linux/_StringProcessing.swiftmodule/x86_64-pc-linux-gnu.swiftmodule")
!9 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !10, file: !1)
!10 = !DIModule(scope: null, name: "_SwiftConcurrencyShims", includePath: "/usr/libexec/swift/lib/swift/shims")
!11 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !12, file: !1)
!12 = !DIModule(scope: null, name: "_Concurrency", includePath: "/usr/libexec/swift/lib/swift/linux/_Concurrency.swiftmodule/x86_64-pc-linux-gnu.swiftmodule")
!13 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !1, entity: !14, file: !1)
!14 = !DIModule(scope: null, name: "SwiftOnoneSupport", includePath: "/usr/libexec/swift/lib/swift/linux/SwiftOnoneSupport.swiftmodule/x86_64-pc-linux-gnu.swiftmodule")
!15 = distinct !DICompileUnit(language: DW_LANG_C11, file: !16, producer: "clang version 17.0.0", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!16 = !DIFile(filename: "<swift-imported-modules>", directory: "/build")
!17 = distinct !DICompileUnit(language: DW_LANG_C99, file: !18, producer: "Swift version 6.0.3 (swift-6.0.3-RELEASE)", isOptimized: true, runtimeVersion: 0, splitDebugFilename: "/root/.cache/clang/ModuleCache/1TJENS08WDT2/_SwiftConcurrencyShims-21M4COVK6US69.pcm", emissionKind: FullDebug, dwoId: 4262228836868202110)
!18 = !DIFile(filename: "_SwiftConcurrencyShims", directory: "/usr/libexec/swift/lib/swift/shims")
!19 = !{!"standard-library", i1 false}
!20 = !{i32 7, !"Dwarf Version", i32 4}
!21 = !{i32 2, !"Debug Info Version", i32 3}
!22 = !{i32 1, !"wchar_size", i32 4}
!23 = !{i32 8, !"PIC Level", i32 2}
!24 = !{i32 7, !"uwtable", i32 2}
!25 = !{i32 7, !"frame-pointer", i32 2}
!26 = !{i32 4, !"Objective-C Garbage Collection", i32 100665088}
!27 = !{i32 1, !"Swift Version", i32 7}
!28 = distinct !DISubprogram(name: "fetch", linkageName: "$s4demo5fetchyS2iYaF", scope: !4, file: !1, line: 1, type: !29, scopeLine: 1, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !34)
!29 = !DISubroutineType(types: !30)
!30 = !{!31, !31}
!31 = !DICompositeType(tag: DW_TAG_structure_type, name: "Int", scope: !6, file: !32, size: 64, elements: !33, runtimeLang: DW_LANG_Swift, identifier: "$sSiD")
!32 = !DIFile(filename: "/usr/libexec/swift/lib/swift/linux/Swift.swiftmodule/x86_64-pc-linux-gnu.swiftmodule", directory: "")
!33 = !{}
!34 = !{!35}
!35 = !DILocalVariable(name: "key", arg: 1, scope: !28, file: !1, line: 1, type: !36)
!36 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !31)
!37 = !DILocation(line: 1, column: 27, scope: !28)
!38 = !DILocation(line: 0, scope: !28)
!39 = !DILocation(line: 0, scope: !40)
!40 = !DILexicalBlockFile(scope: !28, discriminator: 0)
!41 = !DILocation(line: 1, column: 65, scope: !28)
!42 = !DILocation(line: 1, column: 74, scope: !28)
!43 = distinct !DISubprogram(linkageName: "__swift_async_resume_project_context", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !0)
!44 = !DIFile(filename: "<compiler-generated>", directory: "/")
!45 = !DISubroutineType(types: null)
!46 = !DILocation(line: 0, scope: !43)
!47 = distinct !DISubprogram(linkageName: "$s4demo5fetchyS2iYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!48 = !DILocation(line: 0, scope: !47)
!49 = distinct !DISubprogram(linkageName: "$s4demo5fetchyS2iYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!50 = !DILocation(line: 0, scope: !49)
!51 = distinct !DISubprogram(name: "tally", linkageName: "$s4demo5tallyySiSS_SitYaF", scope: !4, file: !1, line: 3, type: !52, scopeLine: 3, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !55)
!52 = !DISubroutineType(types: !53)
!53 = !{!31, !54, !31}
!54 = !DICompositeType(tag: DW_TAG_structure_type, name: "String", scope: !6, file: !32, size: 128, elements: !33, runtimeLang: DW_LANG_Swift, identifier: "$sSSD")
!55 = !{!56, !58, !59}
!56 = !DILocalVariable(name: "name", arg: 1, scope: !51, file: !1, line: 3, type: !57)
!57 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !54)
!58 = !DILocalVariable(name: "key", arg: 2, scope: !51, file: !1, line: 3, type: !36)
!59 = !DILocalVariable(name: "second", scope: !60, file: !1, line: 5, type: !36)
!60 = distinct !DILexicalBlock(scope: !61, file: !1, line: 5, column: 7)
!61 = distinct !DILexicalBlock(scope: !51, file: !1, line: 4, column: 13)
!62 = !DILocation(line: 3, column: 19, scope: !51)
!63 = !DILocation(line: 3, column: 35, scope: !51)
!64 = !DILocation(line: 5, column: 7, scope: !60)
!65 = !DILocation(line: 0, scope: !66)
!66 = !DILexicalBlockFile(scope: !51, discriminator: 0)
!67 = !DILocation(line: 0, scope: !51)
!68 = !DILocation(line: 3, column: 13, scope: !51)
!69 = !DILocation(line: 4, column: 9, scope: !51)
!70 = !DILocation(line: 5, column: 32, scope: !71)
!71 = distinct !DILexicalBlock(scope: !61, file: !1, line: 5, column: 16)
!72 = !DILocation(line: 5, column: 22, scope: !71)
!73 = !DILocation(line: 0, scope: !60)
!74 = !DILocation(line: 0, scope: !75)
!75 = !DILexicalBlockFile(scope: !60, discriminator: 0)
!76 = !DILocation(line: 6, column: 16, scope: !60)
!77 = !DILocation(line: 6, column: 22, scope: !60)
!78 = !DILocation(line: 6, column: 38, scope: !60)
!79 = !DILocation(line: 6, column: 31, scope: !60)
!80 = !DILocation(line: 3, column: 13, scope: !60)
!81 = !DILocation(line: 6, column: 3, scope: !60)
!82 = !DILocation(line: 0, scope: !83, inlinedAt: !70)
!83 = distinct !DISubprogram(name: "Swift runtime failure: arithmetic overflow", scope: !44, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !0)
!84 = !DILocation(line: 0, scope: !83, inlinedAt: !77)
!85 = !DILocation(line: 0, scope: !83, inlinedAt: !79)
!86 = distinct !DISubprogram(linkageName: "__swift_async_resume_get_context", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !0)
!87 = !DILocation(line: 0, scope: !86)
!88 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!89 = !DILocation(line: 0, scope: !88)
!90 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_", scope: !51, file: !1, line: 4, type: !29, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0, retainedNodes: !91, thrownTypes: !93)
!91 = !{!92}
!92 = !DILocalVariable(name: "key", arg: 2, scope: !90, file: !1, line: 3, type: !36)
!93 = !{!94}
!94 = !DICompositeType(tag: DW_TAG_structure_type, name: "Error", scope: !6, file: !32, size: 64, elements: !33, runtimeLang: DW_LANG_Swift, identifier: "$ss5Error_pD")
!95 = !DILocation(line: 3, column: 35, scope: !90)
!96 = !DILocation(line: 0, scope: !97)
!97 = distinct !DILexicalBlock(scope: !90, file: !1, line: 3, column: 1)
!98 = !DILocation(line: 0, scope: !99)
!99 = !DILexicalBlockFile(scope: !97, discriminator: 0)
!100 = !DILocation(line: 4, column: 21, scope: !90)
!101 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!102 = !DILocation(line: 0, scope: !101)
!103 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!104 = !DILocation(line: 0, scope: !103)
!105 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!106 = !DILocation(line: 0, scope: !105)
!107 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!108 = !DILocation(line: 0, scope: !107)
!109 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!110 = !DILocation(line: 0, scope: !109)
!111 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!112 = !DILocation(line: 0, scope: !111)
!113 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaF", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!114 = !DILocation(line: 0, scope: !113)
!115 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!116 = !DILocation(line: 0, scope: !115)
!117 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!118 = !DILocation(line: 0, scope: !117)
!119 = distinct !DISubprogram(linkageName: "$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_", scope: !4, file: !44, type: !45, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!120 = !DILocation(line: 0, scope: !119)
