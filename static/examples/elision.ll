target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; The handle never leaves this function, which destroys it on every path.
define void @keeps_it() {
  %ticker = call ptr @ticker(i64 1)
  call void @llvm.coro.resume(ptr %ticker)
  call void @llvm.coro.destroy(ptr %ticker)
  ret void
}

; Here it outlives the call, so the frame must too.
define void @gives_it_away() {
  %ticker = call ptr @ticker(i64 2)
  store ptr %ticker, ptr @saved
  ret void
}

define ptr @ticker(i64 %n) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %needs.heap = call i1 @llvm.coro.alloc(token %id)
  br i1 %needs.heap, label %allocate, label %begin
allocate:
  %size = call i64 @llvm.coro.size.i64()
  %heap = call ptr @malloc(i64 %size)
  br label %begin
begin:
  %memory = phi ptr [ null, %entry ], [ %heap, %allocate ]
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  br label %loop
loop:
  call void @print(i64 %n)
  %pause = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %pause, label %leave [ i8 0, label %loop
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
  call void @keeps_it()
  call void @gives_it_away()
  %ticker = load ptr, ptr @saved
  call void @llvm.coro.destroy(ptr %ticker)
  ret i32 0
}

@saved = global ptr null
@format = private constant [5 x i8] c"%ld\0A\00"

define void @print(i64 %number) {
  call i32 (ptr, ...) @printf(ptr @format, i64 %number)
  ret void
}

declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @printf(ptr, ...)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i1 @llvm.coro.alloc(token)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @llvm.coro.resume(ptr)
declare void @llvm.coro.destroy(ptr)
