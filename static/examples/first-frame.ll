target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; Prints a label, then a running total each time it is resumed.
define ptr @totals(i64 %step, i64 %start) presplitcoroutine {
entry:
  %label = alloca [16 x i8]
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  ; %start is finished with before any suspend.
  call i32 (ptr, i64, ptr, ...) @snprintf(ptr %label, i64 16, ptr @from, i64 %start)
  %first = call i64 @labs(i64 %start)
  %ready = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %ready, label %leave [ i8 0, label %greet
                                   i8 1, label %cleanup ]
greet:
  call i32 @puts(ptr %label)
  br label %loop
loop:
  %total = phi i64 [ %first, %greet ], [ %next, %again ]
  call void @print(i64 %total)
  %pause = call i8 @llvm.coro.suspend(token none, i1 false)
  switch i8 %pause, label %leave [ i8 0, label %again
                                   i8 1, label %cleanup ]
again:
  ; Both were made before the suspend above.
  %next = add i64 %total, %step
  br label %loop
cleanup:
  %owned = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

define i32 @main() {
  %totals = call ptr @totals(i64 5, i64 100)
  call void @llvm.coro.resume(ptr %totals)
  call void @llvm.coro.resume(ptr %totals)
  call void @llvm.coro.resume(ptr %totals)
  call void @llvm.coro.destroy(ptr %totals)
  ret i32 0
}

@from = private constant [9 x i8] c"from %ld\00"
@format = private constant [5 x i8] c"%ld\0A\00"

define void @print(i64 %number) {
  call i32 (ptr, ...) @printf(ptr @format, i64 %number)
  ret void
}

declare ptr @malloc(i64)
declare void @free(ptr)
declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)
declare i32 @snprintf(ptr, i64, ptr, ...)
declare i64 @labs(i64)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @llvm.coro.resume(ptr)
declare void @llvm.coro.destroy(ptr)
