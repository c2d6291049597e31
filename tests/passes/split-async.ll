; The frame follows the context's header, and the record gets the whole context's size.
; PASSES: coro-split
; CHECK: @f.record = global <{ i32, i32 }> <{ i32 0, i32 32 }>
; CHECK-LABEL: define swifttailcc void @f(
; CHECK: %frame = getelementptr inbounds i8, ptr %context, i64 16
; CHECK: musttail call swifttailcc void @schedule(ptr swiftasync %context, ptr @fTQ0_)
; CHECK-LABEL: define internal swifttailcc void @fTQ0_(ptr swiftasync %context, ptr swiftself %result.1, i64 %result.2)
; CHECK: load ptr, ptr %context
; CHECK: call void @put(i64 %n.reload)
; CHECK-NEXT: call void @put(i64 %result.2)
; CHECK-NEXT: ret void
; CHECK: frame f 8 8: n@0
@f.record = global <{ i32, i32 }> <{ i32 0, i32 16 }>
define swifttailcc void @f(ptr swiftasync %context, i64 %n) presplitcoroutine {
  %id = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @f.record)
  %self = call ptr @llvm.coro.begin(token %id, ptr null)
  %next = call ptr @llvm.coro.async.resume()
  %got = call { ptr, ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0p0i64s(i32 256, ptr %next, ptr @__swift_async_resume_project_context, ptr @hop, ptr %next, ptr %context)
  %answer = extractvalue { ptr, ptr, i64 } %got, 2
  call void @put(i64 %n)
  call void @put(i64 %answer)
  call void (ptr, i1, ...) @llvm.coro.end.async(ptr %self, i1 false)
  unreachable
}
define internal ptr @__swift_async_resume_project_context(ptr %callee) {
  %caller = load ptr, ptr %callee
  ret ptr %caller
}
define internal swifttailcc void @hop(ptr %next, ptr %context) {
  musttail call swifttailcc void @schedule(ptr swiftasync %context, ptr %next)
  ret void
}
declare swifttailcc void @schedule(ptr swiftasync, ptr)
