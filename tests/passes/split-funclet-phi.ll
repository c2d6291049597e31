; A phi beside a catchswitch is stored from a cleanup of its own.
; PASSES: coro-split
; CHECK: %which = phi i64
; CHECK-NEXT: cleanuppad within none
; CHECK: store i64 %which
; CHECK-NEXT: cleanupret
; CHECK: call void @put(i64 %which.reload)
define ptr @f(i64 %n) presplitcoroutine personality ptr @personality {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  invoke void @put(i64 1) to label %again unwind label %dispatch
again:
  invoke void @put(i64 2) to label %done unwind label %dispatch
dispatch:
  %which = phi i64 [ %n, %resumed0 ], [ 0, %again ]
  %choice = catchswitch within none [label %catch] unwind label %unwind
catch:
  %caught = catchpad within %choice [ptr null, i32 64, ptr null]
  call void @put(i64 %which) [ "funclet"(token %caught) ]
  catchret from %caught to label %wait
wait:
  %way1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way1, label %leave [ i8 0, label %resumed1 i8 1, label %release ]
resumed1:
  call void @put(i64 %which)
  br label %done
unwind:
  %cleanup = cleanuppad within none []
  call void @llvm.coro.end(ptr null, i1 true, token none) [ "funclet"(token %cleanup) ]
  call void @put(i64 99) [ "funclet"(token %cleanup) ]
  cleanupret from %cleanup unwind to caller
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
