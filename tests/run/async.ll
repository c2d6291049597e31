; Prints 55, the sum of the numbers up to 10, each added by an async call of its own.
target triple = "aarch64-unknown-linux-gnu"

@sumTu = global <{ i32, i32 }> <{ i32 trunc (i64 sub (i64 ptrtoint (ptr @sum to i64), i64 ptrtoint (ptr @sumTu to i64)) to i32), i32 16 }>

define swifttailcc void @sum(ptr swiftasync %context, i64 %n) presplitcoroutine {
entry:
  %id = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @sumTu)
  %handle = call ptr @llvm.coro.begin(token %id, ptr null)
  %last = icmp eq i64 %n, 0
  br i1 %last, label %leave, label %await
await:
  %child = call ptr @new_context(ptr %context)
  %resume = call ptr @llvm.coro.async.resume()
  %slot = getelementptr i8, ptr %child, i64 8
  store ptr %resume, ptr %slot
  %less = sub i64 %n, 1
  %results = call { ptr, i64 } (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr %resume, ptr @parent, ptr @jump, ptr @sum, ptr %child, i64 %less)
  call swiftcc void @swift_task_dealloc(ptr %child)
  %rest = extractvalue { ptr, i64 } %results, 1
  %all = add i64 %rest, %n
  br label %leave
leave:
  %total = phi i64 [ 0, %entry ], [ %all, %await ]
  %return.slot = getelementptr i8, ptr %context, i64 8
  %return = load ptr, ptr %return.slot
  call void (ptr, i1, ...) @llvm.coro.end.async(ptr %handle, i1 false, ptr @jump, ptr %return, ptr %context, i64 %total)
  unreachable
}

define ptr @new_context(ptr %parent) {
  %size = load i32, ptr getelementptr (i8, ptr @sumTu, i64 4)
  %bytes = zext i32 %size to i64
  %context = call swiftcc ptr @swift_task_alloc(i64 %bytes)
  store ptr %parent, ptr %context
  ret ptr %context
}

define ptr @parent(ptr %child) {
  %parent = load ptr, ptr %child
  ret ptr %parent
}

define swifttailcc void @jump(ptr %function, ptr %context, i64 %value) {
  musttail call swifttailcc void %function(ptr swiftasync %context, i64 %value)
  ret void
}

define swifttailcc void @done(ptr swiftasync %context, i64 %total) {
  call i32 (ptr, ...) @printf(ptr @format, i64 %total)
  call swiftcc void @swift_task_dealloc(ptr %context)
  ret void
}

define i32 @main() {
  %context = call ptr @new_context(ptr null)
  %slot = getelementptr i8, ptr %context, i64 8
  store ptr @done, ptr %slot
  call swifttailcc void @sum(ptr swiftasync %context, i64 10)
  ret i32 0
}

@format = constant [5 x i8] c"%ld\0A\00"

declare i32 @printf(ptr, ...)
declare swiftcc ptr @swift_task_alloc(i64)
declare swiftcc void @swift_task_dealloc(ptr)
declare token @llvm.coro.id.async(i32, i32, i32, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare ptr @llvm.coro.async.resume()
declare { ptr, i64 } @llvm.coro.suspend.async.sl_p0i64s(i32, ptr, ptr, ...)
declare void @llvm.coro.end.async(ptr, i1, ...)
