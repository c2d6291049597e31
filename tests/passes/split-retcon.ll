; A frame that does not fit the buffer is allocated, as is a dynamic alloca that outlives a suspend.
; PASSES: coro-split
; CHECK-LABEL: define { ptr, i64 } @f(
; CHECK: %frame = call ptr @malloc(i64 16)
; CHECK-NEXT: store ptr %frame, ptr %buffer
; CHECK: %dynamic = call ptr @malloc(i64 %n)
; CHECK: insertvalue { ptr, i64 } poison, ptr @f.resume.0, 0
; CHECK-LABEL: @f.resume.0(ptr noalias noundef nonnull align 8 dereferenceable(8) %buffer, i64 %sent.1)
; CHECK: %frame = load ptr, ptr %buffer
; CHECK: call void @put(i64 %sent.1)
; CHECK: call void @free(ptr %dynamic.reload)
; CHECK: call void @free(ptr %frame)
; CHECK: insertvalue { ptr, i64 } poison, ptr null, 0
define { ptr, i64 } @f(ptr %buffer, i64 %n) presplitcoroutine {
  %id = call token @llvm.coro.id.retcon(i32 8, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %self = call ptr @llvm.coro.begin(token %id, ptr null)
  %room = call token @llvm.coro.alloca.alloc.i64(i64 %n, i32 8)
  %bytes = call ptr @llvm.coro.alloca.get(token %room)
  call void @keep(ptr %bytes)
  %sent = call i64 (...) @llvm.coro.suspend.retcon.i64(i64 %n)
  call void @put(i64 %sent)
  call void @put(i64 %n)
  call void @llvm.coro.alloca.free(token %room)
  call void @llvm.coro.end(ptr %self, i1 false, token none)
  unreachable
}
declare { ptr, i64 } @prototype(ptr, i64)
