; Only the allocas that escape, or are used on both sides, move. What was stored before `coro.begin` is copied.
; PASSES: coro-split
; CHECK: call void @llvm.memcpy.p0.p0.i64(ptr %{{.*}}, ptr %both, i64 8, i1 false)
; CHECK-LABEL: @f.resume(
; CHECK-DAG: %after = alloca i64
; CHECK-DAG: %scoped = alloca i64
; CHECK: frame f 64 32: __resume_fn@0 __destroy_fn@8 escapes@16 both@24 promise@32 __coro_index@33
define ptr @f() presplitcoroutine {
  %promise = alloca i8, align 32
  %escapes = alloca i64
  %both = alloca i64
  %before = alloca i64
  %after = alloca i64
  %scoped = alloca i64
  store i64 1, ptr %both
  %id = call token @llvm.coro.id(i32 0, ptr %promise, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @keep(ptr %escapes)
  call void @peek(ptr %before)
  call void @llvm.lifetime.start.p0(ptr %scoped)
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  call void @peek(ptr %both)
  call void @peek(ptr %after)
  call void @keep(ptr %scoped)
  call void @llvm.lifetime.end.p0(ptr %scoped)
  br label %unscoped
unscoped:
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
