; A `coro.id` makes a function a coroutine, whose parameters may alias while it is suspended.
; PASSES: coro-early
; CHECK: define ptr @f(ptr %shared) #[[MARK:[0-9]+]]
; CHECK: @llvm.coro.id(i32 0, ptr null, ptr @f, ptr null)
; CHECK: attributes #[[MARK]] = { presplitcoroutine }
define ptr @f(ptr noalias %shared) "coroutine.presplit"="0" {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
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
