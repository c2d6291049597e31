; An object that its callee never touches needs no room, and one that is only read there does not escape.
; What `await_suspend` reads keeps its slot, since the coroutine may already be running on.
; PASSES: coro-split
; LAYOUT: tight
; CHECK: frame f 32 8: __resume_fn@0 __destroy_fn@8 {{awaiter@16 later@24|later@16 awaiter@24}}{{$}}
define ptr @f() presplitcoroutine {
  %empty = alloca i8
  %read = alloca [8 x i64]
  %awaiter = alloca i64
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @ignores(ptr %empty)
  call void @reads(ptr %read)
  store i64 1, ptr %awaiter
  %save = call token @llvm.coro.save(ptr %self)
  call void @reads(ptr %awaiter)
  %way0 = call i8 @llvm.coro.suspend(token %save, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  call void @ignores(ptr %empty)
  call void @reads(ptr %awaiter)
  %later = call i64 @get()
  %way1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way1, label %leave [ i8 0, label %resumed1 i8 1, label %release ]
resumed1:
  call void @put(i64 %later)
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
define void @ignores(ptr %this) {
  %this.addr = alloca ptr
  store ptr %this, ptr %this.addr
  %this1 = load ptr, ptr %this.addr
  ret void
}
define void @reads(ptr %this) {
  %value = load i64, ptr %this
  call void @put(i64 %value)
  ret void
}
