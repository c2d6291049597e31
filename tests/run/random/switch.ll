target triple = "aarch64-unknown-linux-gnu"

define ptr @subject(i64 %first, i8 %second) presplitcoroutine personality ptr @__gxx_personality_v0 {
entry:
  %promise = alloca i64, align 8
; ALLOCAS
  %id = call token @llvm.coro.id(i32 0, ptr %promise, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @aligned_alloc(i64 32, i64 %size)
  %handle = call ptr @llvm.coro.begin(token %id, ptr %memory)
  store i64 0, ptr %promise
  br label %body
body:
; BODY
  br label %finish
; EXITS
finish:
  %last = call i8 @llvm.coro.suspend(token none, i1 true)
  switch i8 %last, label %leave [ i8 0, label %never
                                  i8 1, label %cleanup ]
never:
  unreachable
cleanup:
  %owned = call ptr @llvm.coro.free(token %id, ptr %handle)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  ret ptr %handle
}

define i32 @main() {
entry:
  %handle = call ptr @subject(i64 1234567890123, i8 -7)
  %promise = call ptr @llvm.coro.promise(ptr %handle, i32 8, i1 false)
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %more, %resume ]
  %yielded = load i64, ptr %promise
  call void @meddle(i64 %yielded)
  %done = call i1 @llvm.coro.done(ptr %handle)
  %enough = icmp eq i32 %count, RESUMES
  %stop = or i1 %done, %enough
  br i1 %stop, label %destroy, label %resume
resume:
  call void @llvm.coro.resume(ptr %handle)
  %more = add i32 %count, 1
  br label %loop
destroy:
  call void @llvm.coro.destroy(ptr %handle)
  ret i32 0
}

define i64 @may_throw() {
  %number = call i64 @next()
  %throws = call i1 @coin()
  br i1 %throws, label %throw, label %return
throw:
  %exception = call ptr @__cxa_allocate_exception(i64 8)
  store i64 %number, ptr %exception
  call void @__cxa_throw(ptr %exception, ptr @_ZTIl, ptr null)
  unreachable
return:
  ret i64 %number
}

define void @handle({ ptr, i32 } %pad) {
  %exception = extractvalue { ptr, i32 } %pad, 0
  %object = call ptr @__cxa_begin_catch(ptr %exception)
  %number = load i64, ptr %object
  call void @print(i64 %number)
  call void @__cxa_end_catch()
  ret void
}

@_ZTIl = external constant ptr

declare i32 @__gxx_personality_v0(...)
declare ptr @__cxa_allocate_exception(i64)
declare void @__cxa_throw(ptr, ptr, ptr)
declare ptr @__cxa_begin_catch(ptr)
declare void @__cxa_end_catch()
declare token @llvm.coro.id(i32, ptr, ptr, ptr)
declare i64 @llvm.coro.size.i64()
declare token @llvm.coro.save(ptr)
declare i8 @llvm.coro.suspend(token, i1)
declare ptr @llvm.coro.free(token, ptr)
declare void @llvm.coro.end(ptr, i1, token)
declare ptr @llvm.coro.promise(ptr, i32, i1)
declare i1 @llvm.coro.done(ptr)
declare void @llvm.coro.resume(ptr)
declare void @llvm.coro.destroy(ptr)
