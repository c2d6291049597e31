; An exception leaves the coroutine done. The ramp cleans up, and a resume function unwinds at once.
; PASSES: coro-split
; CHECK-LABEL: define ptr @f(
; CHECK: call void @put(i64 99)
; CHECK-LABEL: @f.resume(
; CHECK: landingpad
; CHECK: store ptr null, ptr %resume.slot
; CHECK-NOT: @put(i64 99)
; CHECK: resume { ptr, i32 }
; CHECK-LABEL: @f.destroy(
define ptr @f() presplitcoroutine personality ptr @personality {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  invoke void @put(i64 1) to label %wait unwind label %thrown
thrown:
  %exception = landingpad { ptr, i32 } cleanup
  call void @llvm.coro.end(ptr null, i1 true, token none)
  %in.ramp = call i1 @llvm.coro.is_in_ramp()
  br i1 %in.ramp, label %clean, label %unwind
clean:
  call void @put(i64 99)
  br label %unwind
unwind:
  resume { ptr, i32 } %exception
wait:
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  invoke void @put(i64 2) to label %done unwind label %thrown
done:
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
