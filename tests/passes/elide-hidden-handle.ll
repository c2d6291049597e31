; A handle that is worked out from the promise's address is not followed, and the remark says so.
; PASSES: coro-early,coro-split,coro-inline-ramps,coro-elide,coro-cleanup
; CHECK-LABEL: define void @owns(
; CHECK: call ptr @f()
; CHECK: remark: frame of @f stays on the heap: its ramp does not hand out the handle as a plain value
define ptr @f() {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %on.heap = call i1 @llvm.coro.alloc(token %id)
  br i1 %on.heap, label %allocate, label %begin
allocate:
  %size = call i64 @llvm.coro.size.i64()
  %block = call ptr @malloc(i64 %size)
  br label %begin
begin:
  %memory = phi ptr [ null, %entry ], [ %block, %allocate ]
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  %promise = getelementptr i8, ptr %self, i64 16
  %handle = getelementptr i8, ptr %promise, i64 -16
  ret ptr %handle
}
define void @owns() {
  %handle = call ptr @f()
  call void @llvm.coro.resume(ptr %handle)
  call void @llvm.coro.destroy(ptr %handle)
  ret void
}
