; PASSES: cgscc(coro-split<reuse-storage>)
; CHECK: frame f 88 8: __resume_fn@0 __destroy_fn@8 first@16 second@16 __coro_index@80
define ptr @f() presplitcoroutine {
  %first = alloca [64 x i8]
  %second = alloca [32 x i8]
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  call void @llvm.lifetime.start.p0(ptr %first)
  call void @keep(ptr %first)
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %destroyed0 ]
destroyed0:
  call void @llvm.lifetime.end.p0(ptr %first)
  br label %release
resumed0:
  call void @llvm.lifetime.end.p0(ptr %first)
  call void @llvm.lifetime.start.p0(ptr %second)
  call void @keep(ptr %second)
  br label %wait
wait:
  %way1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way1, label %leave [ i8 0, label %resumed1 i8 1, label %release ]
resumed1:
  call void @llvm.lifetime.end.p0(ptr %second)
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
