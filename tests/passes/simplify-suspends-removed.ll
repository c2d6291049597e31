; An intrinsic between the save and the resume is no obstacle.
; PASSES: coro-simplify-suspends
; CHECK-NOT: call {{.*}}@llvm.coro.{{save|resume|suspend}}
; CHECK: switch i8 0, label %leave
; CHECK: remark: suspend 0 removed: the coroutine resumes itself here | call void @llvm.coro.resume(ptr %self)
define ptr @f(i1 %flag, ptr %bytes) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %save = call token @llvm.coro.save(ptr %self)
  br i1 %flag, label %between, label %last
between:
  call void @llvm.memset.p0.i64(ptr %bytes, i8 0, i64 4, i1 false)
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
