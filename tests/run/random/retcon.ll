target triple = "aarch64-unknown-linux-gnu"

define { ptr, i64 } @subject(ptr %buffer, i64 %first, i8 %second) presplitcoroutine {
entry:
; ALLOCAS
  %id = call token @llvm.coro.id.retcon(i32 64, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %handle = call ptr @llvm.coro.begin(token %id, ptr null)
  br label %body
body:
; BODY
  br label %leave
; EXITS
leave:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  unreachable
}

define i32 @main() {
entry:
  %buffer = alloca [64 x i8], align 8
  %started = call { ptr, i64 } @subject(ptr %buffer, i64 1234567890123, i8 -7)
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %more, %resume ]
  %pair = phi { ptr, i64 } [ %started, %entry ], [ %resumed, %resume ]
  %continuation = extractvalue { ptr, i64 } %pair, 0
  %done = icmp eq ptr %continuation, null
  br i1 %done, label %end, label %resume
resume:
  %yielded = extractvalue { ptr, i64 } %pair, 1
  call void @meddle(i64 %yielded)
  %enough = icmp eq i32 %count, RESUMES
  %resumed = call { ptr, i64 } %continuation(ptr %buffer, i1 %enough)
  %more = add i32 %count, 1
  br label %loop
end:
  ret i32 0
}

declare { ptr, i64 } @prototype(ptr, i1)
declare ptr @malloc(i64)
declare token @llvm.coro.id.retcon(i32, i32, ptr, ptr, ptr, ptr)
declare i1 @llvm.coro.suspend.retcon.i1(...)
declare void @llvm.coro.end(ptr, i1, token)
