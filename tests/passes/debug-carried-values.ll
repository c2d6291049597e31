; What a record said before a suspend still holds after it, unless another path says otherwise.
; PASSES: coro-split<reuse-storage>
; CHECK-LABEL: @f.resume(
; CHECK-NOT: DW_OP_plus_uconst, 24
; CHECK: #dbg_value(ptr %frame, !{{[0-9]+}}, !DIExpression(DW_OP_plus_uconst, 16, DW_OP_deref)
; CHECK-NOT: DW_OP_plus_uconst, 24
; CHECK: ret void
define ptr @f(i64 %kept, i64 %changed, i1 %flag) presplitcoroutine !dbg !3 {
    #dbg_value(i64 %kept, !5, !DIExpression(), !7)
    #dbg_value(i64 %changed, !6, !DIExpression(), !7)
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br i1 %flag, label %change, label %wait
change:
    #dbg_value(i64 0, !6, !DIExpression(), !7)
  br label %wait
wait:
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  call void @put(i64 %kept)
  call void @put(i64 %changed)
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}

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
