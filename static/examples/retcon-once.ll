target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
target triple = "aarch64-unknown-linux-gnu"

; Lends out a temporary, and writes it back when the caller has finished with it.
define swiftcc { ptr, ptr } @fahrenheit.modify(ptr noalias %buffer, ptr swiftself %self) presplitcoroutine {
entry:
  %temporary = alloca double
  %id = call token @llvm.coro.id.retcon.once(i32 32, i32 8, ptr %buffer, ptr @prototype, ptr @malloc, ptr @free)
  %handle = call ptr @llvm.coro.begin(token %id, ptr null)
  %celsius = load double, ptr %self
  %scaled = fmul double %celsius, 1.8
  %fahrenheit = fadd double %scaled, 32.0
  store double %fahrenheit, ptr %temporary
  %aborted = call i1 (...) @llvm.coro.suspend.retcon.i1(ptr %temporary)
  br i1 %aborted, label %done, label %write.back
write.back:
  %changed = load double, ptr %temporary
  %shifted = fsub double %changed, 32.0
  %result = fdiv double %shifted, 1.8
  store double %result, ptr %self
  br label %done
done:
  call void @llvm.coro.end(ptr %handle, i1 false, token none)
  unreachable
}

declare swiftcc void @prototype(ptr, i1)
declare ptr @malloc(i64)
declare void @free(ptr)
declare token @llvm.coro.id.retcon.once(i32, i32, ptr, ptr, ptr, ptr)
declare ptr @llvm.coro.begin(token, ptr)
declare i1 @llvm.coro.suspend.retcon.i1(...)
declare void @llvm.coro.end(ptr, i1, token)
