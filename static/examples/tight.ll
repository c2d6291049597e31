target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; Four values, each needed across a different suspend.
define ptr @relay() presplitcoroutine {
entry:
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  %a = call i64 @labs(i64 -1)
  %s0 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s0, label %leave [ i8 0, label %second
                                i8 1, label %cleanup ]
second:
  call void @print(i64 %a)
  %b = call i64 @labs(i64 -2)
  %s1 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s1, label %leave [ i8 0, label %third
                                i8 1, label %cleanup ]
third:
  call void @print(i64 %b)
  %c = call i64 @labs(i64 -3)
  %s2 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s2, label %leave [ i8 0, label %fourth
                                i8 1, label %cleanup ]
fourth:
  call void @print(i64 %c)
  %d = call i64 @labs(i64 -4)
  %s3 = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %s3, label %leave [ i8 0, label %last
                                i8 1, label %cleanup ]
last:
  call void @print(i64 %d)
  br label %cleanup
cleanup:
  %owned = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

define i32 @main() {
  %relay = call ptr @relay()
  call void @llvm.coro.resume(ptr %relay)
  call void @llvm.coro.resume(ptr %relay)
  call void @llvm.coro.resume(ptr %relay)
  call void @llvm.coro.resume(ptr %relay)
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
declare i64 @labs(i64)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @llvm.coro.resume(ptr)
