; The awaited coroutine's frame becomes a field of its caller's.
; PASSES: cgscc(coro-split,coro-annotation-elide)
; CHECK: call ptr @inner.noalloc(ptr %inner.frame)
; CHECK-LABEL: define internal ptr @inner.noalloc(
; CHECK-NOT: @malloc
; CHECK: ret ptr %frame
; CHECK: frame outer 48 8: __resume_fn@0 __destroy_fn@8 inner.frame@16 __coro_index@40
define ptr @outer() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %awaited = call ptr @inner() coro_elide_safe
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
define ptr @inner() presplitcoroutine {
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
