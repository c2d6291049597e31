; PASSES: coro-split
; CHECK: %frame = alloca [24 x i8], align 8
; CHECK-NOT: call {{.*}}@malloc
; CHECK: call void @free(ptr null)
; CHECK: remark: no suspend is left, so the frame of 24 bytes leaves the heap
define ptr @f() presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %on.heap = call i1 @llvm.coro.alloc(token %id)
  br i1 %on.heap, label %allocate, label %begin
allocate:
  %size = call i64 @llvm.coro.size.i64()
  %block = call ptr @malloc(i64 %size)
  br label %begin
begin:
  %memory = phi ptr [ null, %entry ], [ %block, %allocate ]
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}
