; PASSES: simplifycfg
; Runs of empty blocks go, but for one that tells two edges of a phi apart.
; CHECK-LABEL: define i64 @cases
; CHECK: switch i64 %n, label %join [
; CHECK-NEXT: i64 1, label %join
; CHECK-NEXT: i64 2, label %other
; CHECK-NEXT: ]
; CHECK-NOT: second:
; CHECK: phi i64 [ 8, %other ], [ 7, %entry ], [ 7, %entry ]
define i64 @cases(i64 %n) {
entry:
  switch i64 %n, label %first [ i64 1, label %second i64 2, label %other ]
first:
  br label %second
second:
  br label %join
other:
  br label %join
join:
  %result = phi i64 [ 7, %second ], [ 8, %other ]
  ret i64 %result
}

; An endless loop of them stays endless.
; CHECK-LABEL: define void @spin
; CHECK: [[LOOP:(ping|pong)]]:
; CHECK-NEXT: br label %[[LOOP]]
; CHECK-NEXT: }
define void @spin(i1 %flag) {
entry:
  br i1 %flag, label %ping, label %pong
ping:
  br label %pong
pong:
  br label %ping
}
