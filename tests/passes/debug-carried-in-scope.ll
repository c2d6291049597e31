; A record is said again after a suspend only if its variable can still be seen from there.
; PASSES: coro-split<reuse-storage>
; CHECK-LABEL: @f.resume(
; CHECK-NOT: DW_OP_plus_uconst, 24
; CHECK: #dbg_value(ptr %frame, !{{[0-9]+}}, !DIExpression(DW_OP_plus_uconst, 16, DW_OP_deref)
; CHECK-NOT: DW_OP_plus_uconst, 24
; CHECK: ret void
define ptr @f(i64 %kept, i64 %ended) presplitcoroutine !dbg !3 {
    #dbg_value(i64 %kept, !5, !DIExpression(), !10)
    #dbg_value(i64 %ended, !6, !DIExpression(), !11)
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @put(i64 %ended), !dbg !11
  br label %wait
wait:
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  call void @put(i64 %kept), !dbg !10
  call void @put(i64 %ended), !dbg !7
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
!5 = !DILocalVariable(name: "first", scope: !8, line: 2, type: !4)
!6 = !DILocalVariable(name: "second", scope: !9, line: 3, type: !4)
!7 = !DILocation(line: 2, scope: !3)
!8 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2)
!9 = distinct !DILexicalBlock(scope: !3, file: !1, line: 3)
!10 = !DILocation(line: 2, scope: !8)
!11 = !DILocation(line: 3, scope: !9)
