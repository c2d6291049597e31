target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define ptr @task() presplitcoroutine !dbg !4 {
entry:
  %table = alloca [6 x i32]
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %count = call i32 @fill(ptr %table), !dbg !11
    #dbg_value(ptr %table, !7, !DIExpression(), !11)
    #dbg_value(i32 %count, !9, !DIExpression(), !11)
  %check = call i32 @checksum(i32 %count), !dbg !12
    #dbg_value(i32 %check, !10, !DIExpression(), !12)
  %pause = call i8 @llvm.coro.suspend(token none, i1 false), !dbg !13
  switch i8 %pause, label %leave [ i8 0, label %resumed
                                   i8 1, label %cleanup ]
resumed:
    #dbg_value(ptr %table, !7, !DIExpression(), !14)
    #dbg_value(i32 %count, !9, !DIExpression(), !14)
    #dbg_value(i32 %check, !10, !DIExpression(), !14)
  call void @show(ptr %table, i32 %count), !dbg !14
  br label %cleanup
cleanup:
  %owned = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

declare i32 @fill(ptr)
declare i32 @checksum(i32)
declare void @show(ptr, i32)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "task.cpp", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{null})
!4 = distinct !DISubprogram(name: "task", scope: !1, file: !1, line: 1, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocalVariable(name: "table", scope: !4, file: !1, line: 2, type: !8)
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 192, elements: !{!DISubrange(count: 6)})
!9 = !DILocalVariable(name: "count", scope: !4, file: !1, line: 3, type: !6)
!10 = !DILocalVariable(name: "check", scope: !4, file: !1, line: 4, type: !6)
!11 = !DILocation(line: 3, scope: !4)
!12 = !DILocation(line: 4, scope: !4)
!13 = !DILocation(line: 5, scope: !4)
!14 = !DILocation(line: 6, scope: !4)

declare ptr @malloc(i64)
declare void @free(ptr)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
