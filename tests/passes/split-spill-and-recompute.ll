; The sum is recomputed from its operands, which are stored. What is not used after the suspend is not.
; PASSES: coro-split
; CHECK-LABEL: define ptr @f(
; CHECK: call ptr @malloc(i64 40)
; CHECK: store i64 %a, ptr %a.slot
; CHECK-LABEL: define internal fastcc void @f.resume(ptr noundef nonnull align 8 dereferenceable(40) %frame)
; CHECK: %sum.again = add i64 %a.reload, %n.reload
; CHECK-NEXT: call void @put(i64 %sum.again)
; CHECK-LABEL: @f.destroy(
; CHECK-NOT: @put
; CHECK: call void @free(ptr %frame)
; CHECK-LABEL: @f.cleanup(
; CHECK: call void @free(ptr null)
; CHECK: frame f 40 8: __resume_fn@0 __destroy_fn@8 n@16 a@24 __coro_index@32
define ptr @f(i64 %n) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %a = call i64 @get()
  %early = call i64 @get()
  call void @put(i64 %early)
  %sum = add i64 %a, %n
  %way0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %way0, label %leave [ i8 0, label %resumed0 i8 1, label %release ]
resumed0:
  call void @put(i64 %sum)
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
