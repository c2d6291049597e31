; Symbols that the assembler would misread are quoted.

; CHECK-LABEL: {{^}}"d0":
; CHECK: bl "b1"
; CHECK: bl "lr"
; CHECK: bl "two words"
; CHECK: bl exactly
; CHECK: bl b{{$}}
define void @d0() {
  call void @b1()
  call void @lr()
  call void @"two words"()
  call void @"\01exactly"()
  call void @b()
  ret void
}

declare void @b1()
declare void @lr()
declare void @"two words"()
declare void @"\01exactly"()
declare void @b()
