target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

define ptr @impatient(i64 %n) presplitcoroutine {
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
  ; Removed: it resumes itself, and nothing else runs after the save.
  %save.a = call token @llvm.coro.save(ptr %handle)
  call void @llvm.coro.resume(ptr %handle)
  %a = call i8 @llvm.coro.suspend(token %save.a, i1 false)
  switch i8 %a, label %leave [ i8 0, label %second
                               i8 1, label %cleanup ]
second:
  ; Kept: for all the pass knows, this call resumes the coroutine first.
  %save.b = call token @llvm.coro.save(ptr %handle)
  call void @announce(ptr %handle)
  call void @llvm.coro.resume(ptr %handle)
  %b = call i8 @llvm.coro.suspend(token %save.b, i1 false)
  switch i8 %b, label %leave [ i8 0, label %last
                               i8 1, label %cleanup ]
last:
  call void @print(i64 %n)
  br label %cleanup
cleanup:
  %owned = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

declare void @announce(ptr)
declare void @print(i64)

declare ptr @malloc(i64)
declare void @free(ptr)
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i1 @llvm.coro.alloc(token)
declare i64 @llvm.coro.size.i64()
declare ptr @llvm.coro.begin(token, ptr)
declare token @llvm.coro.save(ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare void @llvm.coro.resume(ptr)
