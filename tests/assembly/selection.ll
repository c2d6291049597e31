; The idioms that a reader expects.

; CHECK-LABEL: element:
; CHECK: ldrsw x0, [x0, w1, sxtw #2]
; CHECK-NEXT: ret
define i64 @element(ptr %array, i32 %index) {
  %wide = sext i32 %index to i64
  %address = getelementptr i32, ptr %array, i64 %wide
  %value = load i32, ptr %address
  %result = sext i32 %value to i64
  ret i64 %result
}

; CHECK-LABEL: swap:
; CHECK: ldp [[A:x[0-9]+]], [[B:x[0-9]+]], [x0]
; CHECK-NEXT: stp [[B]], [[A]], [x0]
; CHECK-NEXT: ret
define void @swap(ptr %pair) {
  %second = getelementptr i64, ptr %pair, i64 1
  %a = load i64, ptr %pair
  %b = load i64, ptr %second
  store i64 %b, ptr %pair
  store i64 %a, ptr %second
  ret void
}

; The store may change what the second load reads.
; CHECK-LABEL: unpaired:
; CHECK-NOT: ldp
define i64 @unpaired(ptr %pair, ptr %other) {
  %second = getelementptr i64, ptr %pair, i64 1
  %a = load i64, ptr %pair
  store i64 0, ptr %other
  %b = load i64, ptr %second
  %sum = add i64 %a, %b
  ret i64 %sum
}

; CHECK-LABEL: length:
; CHECK: [[LOOP:.LBB[0-9_]+]]: // %loop
; CHECK-NEXT: ldrb [[BYTE:w[0-9]+]], [x0, [[COUNT:x[0-9]+]]]
; CHECK-NEXT: add [[COUNT]], [[COUNT]], #1
; CHECK-NEXT: cbnz [[BYTE]], [[LOOP]]
define i64 @length(ptr %text) {
entry:
  br label %loop
loop:
  %count = phi i64 [ 0, %entry ], [ %next, %loop ]
  %address = getelementptr i8, ptr %text, i64 %count
  %byte = load i8, ptr %address
  %next = add i64 %count, 1
  %is_end = icmp eq i8 %byte, 0
  br i1 %is_end, label %done, label %loop
done:
  ret i64 %next
}

; CHECK-LABEL: dense:
; CHECK: ldrsw x16, [x16, {{w[0-9]+}}, uxtw #2]
; CHECK: br x16
; CHECK-COUNT-6: .long .LBB
define i32 @dense(i32 %key) {
  switch i32 %key, label %other [ i32 1, label %a  i32 2, label %b  i32 3, label %a  i32 5, label %b  i32 6, label %a ]
a:
  ret i32 10
b:
  ret i32 20
other:
  ret i32 0
}

; CHECK-LABEL: lanes:
; CHECK: fmul v0.4s, v0.4s, v1.4s
; CHECK-NEXT: ret
define <4 x float> @lanes(<4 x float> %a, <4 x float> %b) {
  %product = fmul <4 x float> %a, %b
  ret <4 x float> %product
}

; No library need export a body that is meant to be inlined.
; CHECK-LABEL: pointer:
; CHECK: {{^}}borrowed:
; CHECK-NOT: {{^}}exported:
@pointer = global [2 x ptr] [ptr @borrowed, ptr @exported]

define available_externally void @borrowed() alwaysinline {
  ret void
}

define available_externally void @exported() {
  ret void
}
