target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; The splitter writes the context's final size over the 16 here.
@job.pointer = global <{ i32, i32 }> <{
  i32 trunc (i64 sub (i64 ptrtoint (ptr @job to i64), i64 ptrtoint (ptr @job.pointer to i64)) to i32), i32 16 }>

define swifttailcc void @job(ptr swiftasync %context, i64 %seed) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @job.pointer)
  %handle = call ptr @llvm.coro.begin(token %id, ptr null)
  %resume = call ptr @llvm.coro.async.resume()
  ; 256 is 0x0100: parameter 0 is the context, and parameter 1 is swiftself.
  %got = call { ptr, ptr } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0p0s(i32 256, ptr %resume, ptr @project, ptr @dispatch, ptr %resume, ptr %context)
  %self = extractvalue { ptr, ptr } %got, 1
  call void @observe(ptr %self, i64 %seed)
  call void (ptr, i1, ...) @llvm.coro.end.async(ptr %handle, i1 false)
  unreachable
}

; Finds this function's context from the one that it is resumed with.
define internal ptr @project(ptr %context) alwaysinline {
  ret ptr %context
}

; What runs in place of the suspend.
define internal swifttailcc void @dispatch(ptr %resume, ptr %context) alwaysinline {
  musttail call swifttailcc void @schedule(ptr swiftasync %context, ptr %resume)
  ret void
}

declare swifttailcc void @schedule(ptr swiftasync, ptr)
declare void @observe(ptr, i64)

declare token @llvm.coro.id.async(i32, i32, i32, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare ptr @llvm.coro.async.resume()
declare { ptr, ptr } @llvm.coro.suspend.async.sl_p0p0s(i32, ptr, ptr, ...)
declare void @llvm.coro.end.async(ptr, i1, ...)
