; A Swift async function after splitting, with its record and one variable that the debug info places.
target triple = "aarch64-unknown-linux-gnu"

@"$s4main5countyyYaFTu" = global <{ i32, i32 }> <{ i32 0, i32 64 }>

declare void @use(ptr)

define swifttailcc void @"$s4main5countyyYaFTQ0_"(ptr swiftasync %callee) !dbg !4 {
    #dbg_declare(ptr %callee, !6, !DIExpression(DW_OP_LLVM_entry_value, 1, DW_OP_deref, DW_OP_plus_uconst, 16, DW_OP_plus_uconst, 8), !7)
  call void @use(ptr %callee), !dbg !7
  ret void, !dbg !7
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_Swift, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "count.swift", directory: "/project")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DISubroutineType(types: !{})
!4 = distinct !DISubprogram(name: "count", linkageName: "$s4main5countyyYaFTQ0_", file: !1, line: 3, type: !3, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "Int", size: 64)
!6 = !DILocalVariable(name: "total", scope: !4, file: !1, line: 4, type: !5)
!7 = !DILocation(line: 4, scope: !4)
