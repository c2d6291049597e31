; Typed pointers, sized lifetime markers, debug intrinsics, old attributes and constants, and an end with a result.
; PASSES: verify
; CHECK-LABEL: define i1 @f(ptr captures(none) %pointer)
; CHECK: call void @llvm.lifetime.start.p0(ptr %slot)
; CHECK-NEXT: #dbg_declare(ptr %slot, !5, !DIExpression(), !7)
; CHECK-NEXT: #dbg_value(ptr %slot, !6, !DIExpression(DW_OP_deref), !7)
; CHECK-NEXT: %[[PRODUCT:[0-9]+]] = mul i64 ptrtoint (ptr @get to i64), 3
; CHECK-NEXT: call void @put(i64 %[[PRODUCT]])
; CHECK-NEXT: call void @llvm.coro.end(ptr null, i1 true, token none)
; CHECK-NEXT: %in.ramp = call i1 @llvm.coro.is_in_ramp()
; CHECK-NEXT: %resumed = xor i1 %in.ramp, true
; CHECK: memory(argmem: read)
define i1 @f(i64* nocapture %pointer) argmemonly readonly !dbg !3 {
  %slot = alloca i64
  %bytes = bitcast i64* %slot to i8*
  call void @llvm.lifetime.start.p0i8(i64 8, i8* %bytes)
  call void @llvm.dbg.declare(metadata i64* %slot, metadata !5, metadata !DIExpression()), !dbg !7
  call void @llvm.dbg.addr(metadata i64* %slot, metadata !6, metadata !DIExpression()), !dbg !7
  call void @put(i64 mul (i64 ptrtoint (i64 ()* @get to i64), i64 3))
  %resumed = call i1 @llvm.coro.end(i8* null, i1 true)
  ret i1 %resumed
}
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare void @llvm.dbg.declare(metadata, metadata, metadata)
declare i1 @llvm.coro.end(i8*, i1)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "f.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!5 = !DILocalVariable(name: "first", scope: !3, line: 2, type: !4)
!6 = !DILocalVariable(name: "second", scope: !3, line: 3, type: !4)
!7 = !DILocation(line: 2, scope: !3)
