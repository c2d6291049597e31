; Each load and store of a coroutine's frame names the field.

; CHECK-LABEL: {{^}}count:
; CHECK: // frame: {{.*}}kept
; CHECK-LABEL: {{^}}count.resume:
; CHECK: ldr x0, [x0, #16] // frame: {{.*}}kept
define ptr @count(i64 %kept) presplitcoroutine {
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %frame = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %how = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %how, label %leave [ i8 0, label %resumed ]
resumed:
  call void @use(i64 %kept)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %frame, i1 false, token none)
  ret ptr %frame
}

declare ptr @malloc(i64)
declare void @use(i64)
