target triple = "aarch64-unknown-linux-gnu"

@record = global <{ i32, i32 }> <{ i32 0, i32 16 }>

define swifttailcc void @subject(ptr swiftasync %context, i64 %first, i8 %second) presplitcoroutine {
entry:
; ALLOCAS
  %id = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @record)
  %handle = call ptr @llvm.coro.begin(token %id, ptr null)
  br label %body
body:
; BODY
  call void (ptr, i1, ...) @llvm.coro.end.async(ptr %handle, i1 false)
  unreachable
}

define ptr @same(ptr %context) {
  ret ptr %context
}

define swifttailcc void @pause(ptr %resume, ptr %context, i64 %yielded) {
  musttail call swifttailcc void @answer(ptr %resume, ptr %context, i64 %yielded)
  ret void
}

define swifttailcc void @answer(ptr %resume, ptr %context, i64 %yielded) noinline {
  call void @meddle(i64 %yielded)
  %answer = call i64 @next()
  musttail call swifttailcc void %resume(ptr swiftasync %context, i64 %answer)
  ret void
}

define i32 @main() {
  %size = load i32, ptr getelementptr (i8, ptr @record, i64 4)
  %bytes = zext i32 %size to i64
  %context = call ptr @aligned_alloc(i64 16, i64 %bytes)
  call swifttailcc void @subject(ptr swiftasync %context, i64 1234567890123, i8 -7)
  call void @free(ptr %context)
  ret i32 0
}

declare token @llvm.coro.id.async(i32, i32, i32, ptr)
declare ptr @llvm.coro.async.resume()
declare { ptr, i64 } @llvm.coro.suspend.async.sl_p0i64s(i32, ptr, ptr, ...)
declare void @llvm.coro.end.async(ptr, i1, ...)
