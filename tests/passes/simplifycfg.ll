; PASSES: function(simplifycfg)
; CHECK: br i1 %flag, label %left, label %right
; CHECK: left:
; CHECK-NEXT: @put(i64 1)
; CHECK: right:
; CHECK-NEXT: @put(i64 2)
; CHECK-NOT: phi
; CHECK-NOT: @put(i64 3)
; CHECK: }
define void @f(i1 %flag) {
entry:
  br i1 %flag, label %left, label %right
left:
  br label %join
right:
  br i1 true, label %join, label %never
never:
  call void @put(i64 3)
  br label %join
join:
  %which = phi i8 [ 0, %left ], [ 1, %right ], [ 1, %never ]
  switch i8 %which, label %no [ i8 0, label %yes ]
yes:
  call void @put(i64 1)
  ret void
no:
  call void @put(i64 2)
  ret void
}
