target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

@watched = global ptr null

define ptr @two_locals() presplitcoroutine {
entry:
  %private = alloca i64
  %published = alloca i64
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  ; Only loaded and stored, and only before the suspend.
  store i64 1, ptr %private
  %one = load i64, ptr %private
  ; Never named after the suspend either, but its address gets out.
  store i64 %one, ptr %published
  store ptr %published, ptr @watched
  %pause = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %pause, label %leave [ i8 0, label %cleanup
                                   i8 1, label %cleanup ]
cleanup:
  %owned = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

define i32 @main() {
  %paused = call ptr @two_locals()
  %address = load ptr, ptr @watched
  %value = load i64, ptr %address
  call void @print(i64 %value)
  call void @llvm.coro.destroy(ptr %paused)
  ret i32 0
}

@format = private constant [5 x i8] c"%ld\0A\00"

define void @print(i64 %number) {
  call i32 (ptr, ...) @printf(ptr @format, i64 %number)
  ret void
}

declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @printf(ptr, ...)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @llvm.coro.destroy(ptr)
