; Nothing is kept for a handler that a `nounwind` call cannot reach, or for code behind a `noreturn` one.
; PASSES: coro-split
; CHECK: frame f 24 8: __resume_fn@0 __destroy_fn@8 __coro_index@16
define ptr @f(i64 %for.handler, i64 %for.nobody) presplitcoroutine personality ptr @personality {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %way = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way, label %leave [ i8 0, label %resumed i8 1, label %release ]
resumed:
  invoke void @put(i64 1) nounwind to label %stop unwind label %thrown
thrown:
  %exception = landingpad { ptr, i32 } cleanup
  call void @put(i64 %for.handler)
  resume { ptr, i32 } %exception
stop:
  call void @put(i64 2) noreturn
  call void @put(i64 %for.nobody)
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
