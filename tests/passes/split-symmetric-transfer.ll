; The coroutine that `await_suspend` returns is resumed by a guaranteed tail call, except in the ramp.
; PASSES: coro-split
; CHECK-LABEL: @f.resume(
; CHECK: %next = call ptr @pick(ptr null, ptr %frame)
; CHECK: musttail call fastcc void %resume.fn(ptr %next)
; CHECK-NEXT: ret void
define ptr @f() presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  %save = call token @llvm.coro.save(ptr %self)
  call void @llvm.coro.await.suspend.handle(ptr null, ptr %self, ptr @pick)
  %way1 = call i8 @llvm.coro.suspend(token %save, i1 true)
  switch i8 %way1, label %leave [ i8 0, label %resumed1 i8 1, label %release ]
resumed1:
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
declare ptr @pick(ptr, ptr)
