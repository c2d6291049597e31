; PASSES: coro-cleanup
; CHECK: @short = global <{ i32, i32 }> <{ i32 0, i32 96 }>
; CHECK: %destroy.slot = getelementptr inbounds i8, ptr @NoopCoro.Frame.Const, i64 8
; CHECK-NEXT: %function = load ptr, ptr %destroy.slot
; CHECK-NOT: llvm.coro
@short = global <{ i32, i32 }> <{ i32 0, i32 16 }>
@long = global <{ i32, i32 }> <{ i32 0, i32 96 }>
define ptr @f() {
  call void @llvm.coro.async.size.replace(ptr @short, ptr @long)
  %idle = call ptr @llvm.coro.noop()
  %function = call ptr @llvm.coro.subfn.addr(ptr %idle, i8 1)
  ret ptr %function
}
