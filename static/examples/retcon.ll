target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; Each suspend returns the function to call next, and the value that it yields.
define { ptr, i64 } @fibonacci(ptr %buffer) presplitcoroutine {
entry:
  ; The caller's buffer has 16 bytes. Make it 8, and the frame moves to the heap.
  %id = call token @llvm.coro.id.retcon(i32 16, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %handle = call ptr @llvm.coro.begin(token %id, ptr null)
  br label %loop
loop:
  %a = phi i64 [ 1, %entry ], [ %b, %next ]
  %b = phi i64 [ 2, %entry ], [ %sum, %next ]
  %stop = call i1 (...) @llvm.coro.suspend.retcon.i1(i64 %a)
  br i1 %stop, label %done, label %next
next:
  %sum = add i64 %a, %b
  br label %loop
done:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  unreachable
}

declare { ptr, i64 } @prototype(ptr, i1 zeroext)
declare ptr @malloc(i64)
declare void @free(ptr)
declare token @llvm.coro.id.retcon(i32, i32, ptr, ptr, ptr, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare i1 @llvm.coro.suspend.retcon.i1(...)
declare void @llvm.coro.end(ptr, i1, token)
