
@format = constant [5 x i8] c"%ld\0A\00"
@state = global i64 1
@watched = global [64 x ptr] zeroinitializer

define void @print(i64 %number) {
  call i32 (ptr, ...) @printf(ptr @format, i64 %number)
  ret void
}

define i64 @next() {
  %old = load i64, ptr @state
  %scaled = mul i64 %old, 6364136223846793005
  %new = add i64 %scaled, 1442695040888963407
  store i64 %new, ptr @state
  %high = ashr i64 %new, 13
  ret i64 %high
}

define i1 @coin() {
  %number = call i64 @next()
  %heads = icmp slt i64 %number, 0
  ret i1 %heads
}

define void @watch(i64 %index, ptr %local) {
  %slot = getelementptr ptr, ptr @watched, i64 %index
  store ptr %local, ptr %slot
  ret void
}

; Runs while the coroutine is suspended: prints and changes every local whose address has escaped.
define void @meddle(i64 %yielded) {
entry:
  call void @print(i64 %yielded)
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %more, %latch ]
  %slot = getelementptr ptr, ptr @watched, i64 %index
  %local = load ptr, ptr %slot
  %empty = icmp eq ptr %local, null
  br i1 %empty, label %latch, label %touch
touch:
  call void @print_all(ptr %local, i64 1)
  call void @fill(ptr %local, i64 1, i64 %yielded)
  br label %latch
latch:
  %more = add i64 %index, 1
  %again = icmp ult i64 %more, 64
  br i1 %again, label %loop, label %end
end:
  ret void
}

define void @fill(ptr %local, i64 %length, i64 %seed) {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %more, %loop ]
  %wide = add i64 %seed, %index
  %value = trunc i64 %wide to i16
  %element = getelementptr i16, ptr %local, i64 %index
  store i16 %value, ptr %element
  %more = add i64 %index, 1
  %again = icmp ult i64 %more, %length
  br i1 %again, label %loop, label %end
end:
  ret void
}

define void @print_all(ptr %local, i64 %length) {
entry:
  br label %loop
loop:
  %index = phi i64 [ 0, %entry ], [ %more, %loop ]
  %hash = phi i64 [ 0, %entry ], [ %mixed, %loop ]
  %element = getelementptr i16, ptr %local, i64 %index
  %value = load i16, ptr %element
  %wide = zext i16 %value to i64
  %scaled = mul i64 %hash, 65599
  %mixed = add i64 %scaled, %wide
  %more = add i64 %index, 1
  %again = icmp ult i64 %more, %length
  br i1 %again, label %loop, label %end
end:
  call void @print(i64 %mixed)
  ret void
}

declare i32 @printf(ptr, ...)
declare ptr @aligned_alloc(i64, i64)
declare void @free(ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.lifetime.end.p0(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
