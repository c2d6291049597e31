; Swift's registers, its async frame record, and its relative pointers.

; CHECK-LABEL: resume:
; CHECK: // x22 = async context
; CHECK: orr x29, x29, #0x1000000000000000
; CHECK: str x22, [sp, #{{[0-9]+}}]
; CHECK: stur {{x[0-9]+}}, [x29, #-8]
; CHECK: bl work // x20 = self
; CHECK: and x29, x29, #0xefffffffffffffff
; CHECK-NEXT: br {{x[0-9]+}} // tail call, x22 = async context
define swifttailcc void @resume(ptr swiftasync %context, ptr %object, ptr %next) {
  %parent = load ptr, ptr %context
  %saved = call ptr @llvm.swift.async.context.addr()
  store ptr %parent, ptr %saved
  call swiftcc void @work(ptr swiftself %object)
  musttail call swifttailcc void %next(ptr swiftasync %parent)
  ret void
}

; The error is cleared after the library call, and needs no stack slot.
; CHECK-LABEL: succeed:
; CHECK-NOT: swifterror
; CHECK: bl memmove
; CHECK-NEXT: mov w21, #0
define swiftcc void @succeed(ptr %to, ptr %from, i64 %count, ptr swifterror %error) {
  store ptr null, ptr %error
  tail call void @llvm.memmove.p0.p0.i64(ptr %to, ptr %from, i64 %count, i1 false)
  ret void
}

; CHECK: .section swift5_type_metadata,"aR",@progbits
; CHECK: "$s4main1VHn":
; CHECK-NEXT: .long 7
; CHECK-NEXT: .long resume-"$s4main1VHn"-3
@"$s4main1VHn" = constant { i32, i32 } { i32 7, i32 add (i32 trunc (i64 sub (i64 ptrtoint (ptr @resume to i64),
  i64 ptrtoint (ptr getelementptr ({ i32, i32 }, ptr @"$s4main1VHn", i32 0, i32 1) to i64)) to i32), i32 1) },
  section "swift5_type_metadata"
@llvm.used = appending global [1 x ptr] [ptr @"$s4main1VHn"], section "llvm.metadata"

; CHECK: .hidden inside
; CHECK-NEXT: .set inside, "$s4main1VHn"+4
@inside = hidden alias i32, getelementptr (i8, ptr @"$s4main1VHn", i64 4)

declare swiftcc void @work(ptr swiftself)
declare ptr @llvm.swift.async.context.addr()
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
