; PASSES: coro-early
; CHECK: %resume.fn = call ptr @llvm.coro.subfn.addr(ptr %handle, i8 0)
; CHECK-NEXT: call fastcc void %resume.fn(ptr %handle)
; CHECK: %done = icmp eq ptr %{{.*}}, null
; CHECK: %promise = getelementptr inbounds i8, ptr %handle, i64 32
; CHECK: %back = getelementptr inbounds i8, ptr %promise, i64 -32
; CHECK: %destroy.fn = call ptr @llvm.coro.subfn.addr(ptr %back, i8 1)
define i1 @drive(ptr %handle) {
  call void @llvm.coro.resume(ptr %handle)
  %done = call i1 @llvm.coro.done(ptr %handle)
  %promise = call ptr @llvm.coro.promise(ptr %handle, i32 32, i1 false)
  %back = call ptr @llvm.coro.promise(ptr %promise, i32 32, i1 true)
  call void @llvm.coro.destroy(ptr %back)
  ret i1 %done
}
