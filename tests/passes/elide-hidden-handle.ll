; A handle that is worked out from the promise's address is not followed, and the remark says so.
; PASSES: coro-early,coro-split,coro-inline-ramps,coro-elide,coro-cleanup
; CHECK-LABEL: define void @owns(
; CHECK: call ptr @f()
; CHECK: remark: frame of @f stays on the heap: its ramp does not hand out the handle as a plain value
define void @owns(
; CHECK: %f.frame = alloca [24 x i8], align 8
; CHECK-NOT: @malloc
; CHECK: call fastcc void @f.resume(ptr %f.frame)
; CHECK-NEXT: call fastcc void @f.cleanup(ptr %f.frame)
; CHECK-LABEL: 