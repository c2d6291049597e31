; The caller sizes the buffer from the record, and passes the allocator again, so the frame does not keep it.
; PASSES: coro-split
; CHECK: @record = global <{ i32, i32 }> <{ i32 0, i32 16 }>
; CHECK-LABEL: define { ptr, i64 } @f(
; CHECK: %dynamic = call ptr @take(ptr %{{.*}}, i64 %n)
; CHECK-LABEL: @f.resume.0(
; CHECK: store ptr %sent.1, ptr %allocator.slot
; CHECK: [[ALLOCATOR:%.*]] = load ptr, ptr %allocator.slot
; CHECK: call void @give(ptr [[ALLOCATOR]], ptr %dynamic.reload)
; CHECK: frame f 8 8: dynamic@0
@record = global <{ i32, i32 }> <{ i32 0, i32 0 }>

define { ptr, i64 } @f(ptr %buffer, ptr %allocator, i64 %n) presplitcoroutine {
  %id = call token @llvm.coro.id.retcon.once.dynamic(i32 -1, i32 16, ptr @record, ptr %allocator, ptr %buffer, ptr @prototype, ptr @take, ptr @give)
  %self = call ptr @llvm.coro.begin(token %id, ptr null)
  %room = call token @llvm.coro.alloca.alloc.i64(i64 %n, i32 8)
  %bytes = call ptr @llvm.coro.alloca.get(token %room)
  call void @keep(ptr %bytes)
  %again = call ptr (...) @llvm.coro.suspend.retcon.p0(i64 %n)
  call void @llvm.coro.alloca.free(token %room)
  call void @llvm.coro.end(ptr %self, i1 false, token none)
  unreachable
}

declare void @prototype(ptr, ptr)
declare ptr @take(ptr, i64)
declare void @give(ptr, ptr)
declare ptr @llvm.coro.suspend.retcon.p0(...)
