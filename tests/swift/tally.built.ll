; ModuleID = '<swift-imported-modules>'
source_filename = "<swift-imported-modules>"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%swift.async_func_pointer = type <{ i32, i32 }>
%swift.type = type { i64 }
%swift.refcounted = type { ptr, i64 }
%TSi = type <{ i64 }>

@"$s4demo5fetchyS2iYaFTu" = hidden global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5fetchyS2iYaF" to i64), i64 ptrtoint (ptr @"$s4demo5fetchyS2iYaFTu" to i64)) to i32), i32 32 }>, align 8
@"$sScTss5NeverORszABRs_rlE5yieldyyYaFZTu" = external local_unnamed_addr global %swift.async_func_pointer, align 8
@"$s4demo5tallyySiSS_SitYaFTu" = protected global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaF" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFTu" to i64)) to i32), i32 800 }>, align 8
@"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu" = internal global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu" to i64)) to i32), i32 48 }>, align 8
@"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu" = internal global %swift.async_func_pointer <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA" to i64), i64 ptrtoint (ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu" to i64)) to i32), i32 32 }>, align 8
@"$sSiN" = external global %swift.type, align 8
@__swift_reflection_version = linkonce_odr hidden constant i16 3
@_swift1_autolink_entries = private constant [77 x i8] c"-lswift_Concurrency\00-lswiftCore\00-lswift_StringProcessing\00-lswift_RegexParser\00", section ".swift1_autolink_entries", no_sanitize_address, align 8
@llvm.used = appending global [4 x ptr] [ptr @"$s4demo5tallyySiSS_SitYaF", ptr @"$s4demo5tallyySiSS_SitYaFTu", ptr @__swift_reflection_version, ptr @_swift1_autolink_entries], section "llvm.metadata"

; Function Attrs: noinline nounwind
define hidden swifttailcc void @"$s4demo5fetchyS2iYaF"(ptr swiftasync %0, i64 %1) #0 {
coro.return:
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %0, i64 16
  store i64 %1, ptr %async.ctx.frameptr, align 8
  %2 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZTu", i64 0, i32 1), align 8
  %3 = zext i32 %2 to i64
  %4 = tail call swiftcc ptr @swift_task_alloc(i64 %3) #4
  %.spill.addr3 = getelementptr inbounds i8, ptr %0, i64 24
  store ptr %4, ptr %.spill.addr3, align 8
  tail call void @llvm.lifetime.start.p0(i64 -1, ptr %4)
  store ptr %0, ptr %4, align 8
  %5 = getelementptr inbounds <{ ptr, ptr }>, ptr %4, i64 0, i32 1
  store ptr @"$s4demo5fetchyS2iYaFTQ0_", ptr %5, align 8
  musttail call swifttailcc void @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZ"(ptr nonnull swiftasync %4) #6
  ret void
}

; Function Attrs: noinline
define internal swifttailcc void @"$s4demo5fetchyS2iYaFTQ0_"(ptr nocapture readonly swiftasync %0) #1 {
entryresume.0:
  %1 = load ptr, ptr %0, align 8
  %2 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %1, ptr %2, align 8
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %1, i64 16
  %.reload.addr4 = getelementptr inbounds i8, ptr %1, i64 24
  %.reload5 = load ptr, ptr %.reload.addr4, align 8
  %3 = load ptr, ptr %0, align 8
  %4 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %3, ptr %4, align 8
  tail call swiftcc void @swift_task_dealloc(ptr nonnull %.reload5) #4
  tail call void @llvm.lifetime.end.p0(i64 -1, ptr nonnull %.reload5)
  %5 = getelementptr inbounds <{ ptr, ptr }>, ptr %3, i64 0, i32 1
  %6 = load ptr, ptr %5, align 8
  %.reload = load i64, ptr %async.ctx.frameptr, align 8
  musttail call swifttailcc void %6(ptr swiftasync %3, i64 %.reload) #6
  ret void
}

; Function Attrs: cold noreturn nounwind
declare void @llvm.trap() #2

declare swifttailcc void @"$sScTss5NeverORszABRs_rlE5yieldyyYaFZ"(ptr swiftasync) local_unnamed_addr #3

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc ptr @swift_task_alloc(i64) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #5

; Function Attrs: nounwind
declare ptr @llvm.swift.async.context.addr() #6

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc void @swift_task_dealloc(ptr) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #5

; Function Attrs: nounwind
define protected swifttailcc void @"$s4demo5tallyySiSS_SitYaF"(ptr swiftasync %0, i64 %1, ptr %2, i64 %3) #7 {
coro.return:
  %.spill.addr23 = getelementptr inbounds i8, ptr %0, i64 760
  store i64 %3, ptr %.spill.addr23, align 8
  %.spill.addr20 = getelementptr inbounds i8, ptr %0, i64 752
  store ptr %2, ptr %.spill.addr20, align 8
  %.spill.addr = getelementptr inbounds i8, ptr %0, i64 744
  store i64 %1, ptr %.spill.addr, align 8
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %0, ptr nonnull @"$s4demo5tallyySiSS_SitYaFTY0_", i64 0, i64 0) #6
  ret void
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFTY0_"(ptr swiftasync %0) #3 {
entryresume.0:
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %0, i64 16
  %1 = getelementptr inbounds i8, ptr %0, i64 696
  %.reload.addr24 = getelementptr inbounds i8, ptr %0, i64 760
  %.reload25 = load i64, ptr %.reload.addr24, align 8
  tail call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %1)
  %2 = tail call swiftcc ptr @swift_task_alloc(i64 32) #4
  %.spill.addr26 = getelementptr inbounds i8, ptr %0, i64 768
  store ptr %2, ptr %.spill.addr26, align 8
  %3 = getelementptr inbounds <{ %swift.refcounted, %TSi }>, ptr %2, i64 0, i32 1
  store i64 %.reload25, ptr %3, align 8
  tail call void @llvm.lifetime.start.p0(i64 -1, ptr nonnull %async.ctx.frameptr)
  tail call swiftcc void @swift_asyncLet_begin(ptr nonnull %async.ctx.frameptr, ptr null, ptr nonnull @"$sSiN", ptr nonnull @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATu", ptr %2, ptr nonnull %1) #4
  %4 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %.reload25, i64 1)
  %5 = extractvalue { i64, i1 } %4, 1
  br i1 %5, label %11, label %coro.return38, !prof !6

coro.return38:                                    ; preds = %entryresume.0
  %6 = extractvalue { i64, i1 } %4, 0
  %7 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i64 0, i32 1), align 8
  %8 = zext i32 %7 to i64
  %9 = tail call swiftcc ptr @swift_task_alloc(i64 %8) #4
  %.spill.addr29 = getelementptr inbounds i8, ptr %0, i64 776
  store ptr %9, ptr %.spill.addr29, align 8
  tail call void @llvm.lifetime.start.p0(i64 -1, ptr %9)
  store ptr %0, ptr %9, align 8
  %10 = getelementptr inbounds <{ ptr, ptr }>, ptr %9, i64 0, i32 1
  store ptr @"$s4demo5tallyySiSS_SitYaFTQ1_", ptr %10, align 8
  musttail call swifttailcc void @"$s4demo5fetchyS2iYaF"(ptr nonnull swiftasync %9, i64 %6) #6
  ret void

11:                                               ; preds = %entryresume.0
  tail call void asm sideeffect "", "n"(i32 0) #6
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFTQ1_"(ptr nocapture readonly swiftasync %0, i64 %1) #7 {
entryresume.1:
  %2 = load ptr, ptr %0, align 8
  %3 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %2, ptr %3, align 8
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %2, i64 16
  %4 = getelementptr inbounds i8, ptr %2, i64 656
  %5 = getelementptr inbounds i8, ptr %2, i64 696
  %.reload.addr30 = getelementptr inbounds i8, ptr %2, i64 776
  %.reload31 = load ptr, ptr %.reload.addr30, align 8
  %6 = load ptr, ptr %0, align 8
  %7 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %6, ptr %7, align 8
  %.spill.addr32 = getelementptr inbounds i8, ptr %2, i64 784
  store i64 %1, ptr %.spill.addr32, align 8
  tail call swiftcc void @swift_task_dealloc(ptr nonnull %.reload31) #4
  tail call void @llvm.lifetime.end.p0(i64 -1, ptr nonnull %.reload31)
  tail call void @llvm.lifetime.start.p0(i64 40, ptr nonnull %4)
  musttail call swifttailcc void @swift_asyncLet_get(ptr swiftasync %6, ptr nonnull %async.ctx.frameptr, ptr nonnull %5, ptr nonnull @"$s4demo5tallyySiSS_SitYaFTY2_", ptr nonnull %4) #6
  ret void
}

; Function Attrs: nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFTY2_"(ptr swiftasync %0) #7 {
entryresume.2:
  %1 = getelementptr inbounds i8, ptr %0, i64 656
  tail call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %1)
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %0, ptr nonnull @"$s4demo5tallyySiSS_SitYaFTY3_", i64 0, i64 0) #6
  ret void
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFTY3_"(ptr swiftasync %0) #3 {
entryresume.3:
  %1 = getelementptr inbounds i8, ptr %0, i64 696
  %.reload.addr33 = getelementptr inbounds i8, ptr %0, i64 784
  %.reload34 = load i64, ptr %.reload.addr33, align 8
  %2 = load i64, ptr %1, align 8
  %3 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %2, i64 %.reload34)
  %4 = extractvalue { i64, i1 } %3, 1
  br i1 %4, label %12, label %5, !prof !6

5:                                                ; preds = %entryresume.3
  %.reload.addr21 = getelementptr inbounds i8, ptr %0, i64 752
  %.reload22 = load ptr, ptr %.reload.addr21, align 8
  %.reload.addr = getelementptr inbounds i8, ptr %0, i64 744
  %.reload = load i64, ptr %.reload.addr, align 8
  %6 = extractvalue { i64, i1 } %3, 0
  %7 = tail call swiftcc i64 @"$sSS5countSivg"(i64 %.reload, ptr %.reload22)
  %8 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %6, i64 %7)
  %9 = extractvalue { i64, i1 } %8, 1
  br i1 %9, label %13, label %coro.return41, !prof !6

coro.return41:                                    ; preds = %5
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %0, i64 16
  %10 = getelementptr inbounds i8, ptr %0, i64 704
  %11 = extractvalue { i64, i1 } %8, 0
  %.spill.addr35 = getelementptr inbounds i8, ptr %0, i64 792
  store i64 %11, ptr %.spill.addr35, align 8
  tail call void @llvm.lifetime.start.p0(i64 40, ptr nonnull %10)
  musttail call swifttailcc void @swift_asyncLet_finish(ptr nonnull swiftasync %0, ptr nonnull %async.ctx.frameptr, ptr nonnull %1, ptr nonnull @"$s4demo5tallyySiSS_SitYaFTY4_", ptr nonnull %10) #6
  ret void

12:                                               ; preds = %entryresume.3
  tail call void asm sideeffect "", "n"(i32 1) #6
  tail call void @llvm.trap()
  unreachable

13:                                               ; preds = %5
  tail call void asm sideeffect "", "n"(i32 2) #6
  tail call void @llvm.trap()
  unreachable
}

; Function Attrs: nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFTY4_"(ptr swiftasync %0) #7 {
entryresume.4:
  %1 = getelementptr inbounds i8, ptr %0, i64 704
  tail call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %1)
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %0, ptr nonnull @"$s4demo5tallyySiSS_SitYaFTY5_", i64 0, i64 0) #6
  ret void
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFTY5_"(ptr swiftasync %0) #3 {
entryresume.5:
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %0, i64 16
  %1 = getelementptr inbounds i8, ptr %0, i64 696
  %.reload.addr27 = getelementptr inbounds i8, ptr %0, i64 768
  %.reload28 = load ptr, ptr %.reload.addr27, align 8
  tail call void @llvm.lifetime.end.p0(i64 -1, ptr nonnull %async.ctx.frameptr)
  tail call swiftcc void @swift_task_dealloc(ptr nonnull %.reload28) #4
  tail call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %1)
  %2 = getelementptr inbounds <{ ptr, ptr }>, ptr %0, i64 0, i32 1
  %3 = load ptr, ptr %2, align 8
  %.reload.addr36 = getelementptr inbounds i8, ptr %0, i64 792
  %.reload37 = load i64, ptr %.reload.addr36, align 8
  musttail call swifttailcc void %3(ptr swiftasync %0, i64 %.reload37) #6
  ret void
}

; Function Attrs: nounwind
declare swifttailcc void @swift_task_switch(ptr, ptr, i64, i64) local_unnamed_addr #6

; Function Attrs: nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_"(ptr noalias %0, ptr swiftasync %1, i64 %2) #7 {
coro.return:
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %1, i64 16
  store ptr %0, ptr %async.ctx.frameptr, align 8
  %3 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i64 0, i32 1), align 8
  %4 = zext i32 %3 to i64
  %5 = tail call swiftcc ptr @swift_task_alloc(i64 %4) #4
  %.spill.addr7 = getelementptr inbounds i8, ptr %1, i64 24
  store ptr %5, ptr %.spill.addr7, align 8
  tail call void @llvm.lifetime.start.p0(i64 -1, ptr %5)
  store ptr %1, ptr %5, align 8
  %6 = getelementptr inbounds <{ ptr, ptr }>, ptr %5, i64 0, i32 1
  store ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TQ0_", ptr %6, align 8
  musttail call swifttailcc void @"$s4demo5fetchyS2iYaF"(ptr nonnull swiftasync %5, i64 %2) #6
  ret void
}

; Function Attrs: nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TQ0_"(ptr nocapture readonly swiftasync %0, i64 %1) #7 {
entryresume.0:
  %2 = load ptr, ptr %0, align 8
  %3 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %2, ptr %3, align 8
  %.reload.addr8 = getelementptr inbounds i8, ptr %2, i64 24
  %.reload9 = load ptr, ptr %.reload.addr8, align 8
  %4 = load ptr, ptr %0, align 8
  %5 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %4, ptr %5, align 8
  %.spill.addr10 = getelementptr inbounds i8, ptr %2, i64 32
  store i64 %1, ptr %.spill.addr10, align 8
  tail call swiftcc void @swift_task_dealloc(ptr nonnull %.reload9) #4
  tail call void @llvm.lifetime.end.p0(i64 -1, ptr nonnull %.reload9)
  musttail call swifttailcc void @swift_task_switch(ptr swiftasync %4, ptr nonnull @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TY1_", i64 0, i64 0) #6
  ret void
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TY1_"(ptr swiftasync %0) #3 {
entryresume.1:
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %0, i64 16
  %.reload.addr11 = getelementptr inbounds i8, ptr %0, i64 32
  %.reload12 = load i64, ptr %.reload.addr11, align 8
  %.reload = load ptr, ptr %async.ctx.frameptr, align 8
  store i64 %.reload12, ptr %.reload, align 8
  %1 = getelementptr inbounds <{ ptr, ptr }>, ptr %0, i64 0, i32 1
  %2 = load ptr, ptr %1, align 8
  musttail call swifttailcc void %2(ptr swiftasync %0, ptr swiftself null) #6
  ret void
}

; Function Attrs: nounwind
define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TA"(ptr noalias nocapture %0, ptr swiftasync %1, ptr nocapture readonly swiftself %2) #7 {
coro.return:
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %1, i64 16
  %3 = getelementptr inbounds <{ %swift.refcounted, %TSi }>, ptr %2, i64 0, i32 1
  %4 = load i64, ptr %3, align 8
  %5 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_Tu", i64 0, i32 1), align 8
  %6 = zext i32 %5 to i64
  %7 = tail call swiftcc ptr @swift_task_alloc(i64 %6) #4
  store ptr %7, ptr %async.ctx.frameptr, align 8
  tail call void @llvm.lifetime.start.p0(i64 -1, ptr %7)
  store ptr %1, ptr %7, align 8
  %8 = getelementptr inbounds <{ ptr, ptr }>, ptr %7, i64 0, i32 1
  store ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATQ0_", ptr %8, align 8
  %async.ctx.frameptr.i = getelementptr inbounds i8, ptr %7, i64 16
  store ptr %0, ptr %async.ctx.frameptr.i, align 8, !noalias !7
  %9 = load i32, ptr getelementptr inbounds (%swift.async_func_pointer, ptr @"$s4demo5fetchyS2iYaFTu", i64 0, i32 1), align 8, !noalias !7
  %10 = zext i32 %9 to i64
  %11 = tail call swiftcc ptr @swift_task_alloc(i64 %10) #4, !noalias !7
  %.spill.addr7.i = getelementptr inbounds i8, ptr %7, i64 24
  store ptr %11, ptr %.spill.addr7.i, align 8, !noalias !7
  tail call void @llvm.lifetime.start.p0(i64 -1, ptr %11)
  store ptr %7, ptr %11, align 8
  %12 = getelementptr inbounds <{ ptr, ptr }>, ptr %11, i64 0, i32 1
  store ptr @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TQ0_", ptr %12, align 8
  musttail call swifttailcc void @"$s4demo5fetchyS2iYaF"(ptr nonnull swiftasync %11, i64 %4) #6
  ret void
}

define internal swifttailcc void @"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_TATQ0_"(ptr nocapture readonly swiftasync %0, ptr swiftself %1) #3 {
entryresume.0:
  %2 = load ptr, ptr %0, align 8
  %3 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %2, ptr %3, align 8
  %async.ctx.frameptr = getelementptr inbounds i8, ptr %2, i64 16
  %.reload = load ptr, ptr %async.ctx.frameptr, align 8
  %4 = load ptr, ptr %0, align 8
  %5 = tail call ptr @llvm.swift.async.context.addr()
  store ptr %4, ptr %5, align 8
  tail call swiftcc void @swift_task_dealloc(ptr nonnull %.reload) #4
  tail call void @llvm.lifetime.end.p0(i64 -1, ptr nonnull %.reload)
  %6 = getelementptr inbounds <{ ptr, ptr }>, ptr %4, i64 0, i32 1
  %7 = load ptr, ptr %6, align 8
  musttail call swifttailcc void %7(ptr swiftasync %4, ptr swiftself %1) #6
  ret void
}

; Function Attrs: nounwind memory(argmem: readwrite)
declare swiftcc void @swift_asyncLet_begin(ptr, ptr, ptr, ptr, ptr, ptr) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #8

declare swifttailcc void @swift_asyncLet_get(ptr swiftasync, ptr, ptr, ptr, ptr) local_unnamed_addr #3

declare swiftcc i64 @"$sSS5countSivg"(i64, ptr) local_unnamed_addr #3

declare swifttailcc void @swift_asyncLet_finish(ptr swiftasync, ptr, ptr, ptr, ptr) local_unnamed_addr #3

attributes #0 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { noinline "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { cold noreturn nounwind }
attributes #3 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { nounwind memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nounwind }
attributes #7 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx16,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #8 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!swift.module.flags = !{!0}
!llvm.linker.options = !{}
!llvm.module.flags = !{!1, !2, !3, !4, !5}

!0 = !{!"standard-library", i1 false}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 8, !"PIC Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 4, !"Objective-C Garbage Collection", i32 100665088}
!5 = !{i32 1, !"Swift Version", i32 7}
!6 = !{!"branch_weights", i32 1, i32 2000}
!7 = !{!8}
!8 = distinct !{!8, !9, !"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_: argument 0"}
!9 = distinct !{!9, !"$s4demo5tallyySiSS_SitYaFSiyYaYbcfu_"}
