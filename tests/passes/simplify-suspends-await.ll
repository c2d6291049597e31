; `await.suspend` is an intrinsic, but runs the user's code.
; PASSES: coro-simplify-suspends
; CHECK: remark: suspend 0 kept: this call may resume the coroutine | call void @llvm.coro.await.suspend.void(
define ptr @f(i1 %flag, ptr %bytes) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %save = call token @llvm.coro.save(ptr %self)
  br i1 %flag, label %between, label %last
between:
  call void @llvm.coro.await.suspend.void(ptr %bytes, ptr %self, ptr @keep)
  br label %last
last:
  call void @llvm.coro.resume(ptr %self)
  %way0 = call i8 @llvm.coro.suspend(token %save, i1 false)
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
