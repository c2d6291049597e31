; A frame moves to the stack of a caller that destroys it on every path.
; PASSES: coro-early,coro-split,coro-inline-ramps,coro-elide,coro-cleanup
; CHECK-LABEL: define void @owns(
; CHECK: %f.frame = alloca [24 x i8], align 8
; CHECK-NOT: @malloc
; CHECK: call fastcc void @f.resume(ptr %f.frame)
; CHECK-NEXT: call fastcc void @f.cleanup(ptr %f.frame)
; CHECK-LABEL: define void @lends(
; CHECK: call ptr @f()
; CHECK: remark: frame of @f stays on the heap: the handle escapes here | call void @keep(ptr %handle)
; CHECK: remark: frame of @f elided: its 24 bytes are on the caller's stack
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
  ret ptr %self
}
define void @owns() {
  %handle = call ptr @f()
  call void @llvm.coro.resume(ptr %handle)
  call void @llvm.coro.destroy(ptr %handle)
  ret void
}
define void @lends(i1 %is.kept) {
  %handle = call ptr @f()
  br i1 %is.kept, label %lend, label %drop
lend:
  call void @keep(ptr %handle)
  ret void
drop:
  call void @llvm.coro.destroy(ptr %handle)
  ret void
}
