; The error is kept in the frame as a value, and each function has a `swifterror` slot of its own.
; PASSES: coro-split
; CHECK-LABEL: @f.resume.0(
; CHECK: %[[SLOT:[a-z.]+]] = alloca swifterror ptr
; CHECK: store ptr %error.reload, ptr %[[SLOT]]
; CHECK-NEXT: call swiftcc void @throws(ptr swifterror %[[SLOT]])
; CHECK: frame f 8 8: error@0
define ptr @f(ptr %buffer) presplitcoroutine {
  %slot = alloca swifterror ptr
  %id = call token @llvm.coro.id.retcon.once(i32 8, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %self = call ptr @llvm.coro.begin(token %id, ptr null)
  store ptr null, ptr %slot
  call swiftcc void @throws(ptr swifterror %slot)
  %unwinds = call i1 (...) @llvm.coro.suspend.retcon.i1()
  call swiftcc void @throws(ptr swifterror %slot)
  call void @llvm.coro.end(ptr %self, i1 false, token none)
  unreachable
}
declare void @prototype(ptr, i1)
declare swiftcc void @throws(ptr swifterror)
