; Each function describes what is in the frame by the frame's address, and has a subprogram of its own.
; PASSES: coro-split
; CHECK-LABEL: define ptr @f(
; CHECK: #dbg_declare(ptr %self, !5, !DIExpression(DW_OP_plus_uconst, 24), !7)
; CHECK: #dbg_value(i64 %value, !6, !DIExpression(), !7)
; CHECK: @f.resume({{.*}} !dbg ![[OWN:[0-9]+]]
; CHECK: %frame.debug = alloca ptr
; CHECK: #dbg_declare(ptr %frame.debug, ![[FIRST:[0-9]+]], !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 24)
; CHECK: #dbg_value(ptr %frame.debug, !{{[0-9]+}}, !DIExpression(DW_OP_deref, DW_OP_plus_uconst, 32, DW_OP_deref)
; CHECK: #dbg_value(i64 poison,
; CHECK-DAG: !DIDerivedType(tag: DW_TAG_member, name: "second", {{.*}}offset: 256)
; CHECK-DAG: !DILocalVariable(name: "__coro_frame"
; CHECK-DAG: ![[OWN]] = distinct !DISubprogram({{.*}}linkageName: "f.resume"
; CHECK-DAG: ![[FIRST]] = !DILocalVariable(name: "first", scope: ![[OWN]]
define ptr @f() presplitcoroutine !dbg !3 {
  %pair = alloca [2 x i64]
  %half = getelementptr i64, ptr %pair, i64 1
    #dbg_declare(ptr %half, !5, !DIExpression(), !7)
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @keep(ptr %pair)
  %lost = call i64 @get()
  %value = call i64 @get()
    #dbg_value(i64 %value, !6, !DIExpression(), !7)
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
    #dbg_value(i64 %value, !6, !DIExpression(), !7)
  call void @put(i64 %value)
    #dbg_value(i64 %lost, !6, !DIExpression(), !7)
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
