; Two locals share a slot, so each is described only while the slot is its own.
; PASSES: coro-split<reuse-storage>
; LAYOUT: tight
; CHECK-LABEL: @f.resume(
; CHECK: #dbg_value(ptr %frame, ![[FIRST:[0-9]+]], !DIExpression(DW_OP_plus_uconst, 16, DW_OP_deref)
; CHECK: load i64, ptr %a
; CHECK-NEXT: #dbg_value(ptr poison, ![[FIRST]],
; CHECK: store i64 2, ptr %b
; CHECK-NEXT: #dbg_value(ptr %frame, !{{[0-9]+}}, !DIExpression(DW_OP_plus_uconst, 16, DW_OP_deref)
; CHECK: frame f 24 8: __resume_fn@0 __destroy_fn@8 first@16 second@16
define ptr @f() presplitcoroutine !dbg !3 {
  %a = alloca i64
  %b = alloca i64
    #dbg_declare(ptr %a, !5, !DIExpression(), !7)
    #dbg_declare(ptr %b, !6, !DIExpression(), !7)
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  store i64 1, ptr %a
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  %one = load i64, ptr %a
  call void @put(i64 %one)
  store i64 2, ptr %b
  %way1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way1, label %leave [ i8 0, label %resumed1 i8 1, label %release ]
resumed1:
  %two = load i64, ptr %b
  call void @put(i64 %two)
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
