//! Small switch coroutines, in IR and in C++.

/// The lines of `body` go between `coro.begin` and the end. A line `suspend` stands for a whole suspend point.
pub fn switch_coroutine(allocas: &str, body: &str) -> String {
    let mut suspends = 0..;
    let expand = |line: &str| match line.trim() {
        "suspend" => format!(
            "  %way{0} = call i8 @llvm.coro.suspend(token none, i1 false)\n  \
             switch i8 %way{0}, label %leave [ i8 0, label %resumed{0} i8 1, label %release ]\nresumed{0}:\n",
            suspends.next().unwrap()
        ),
        code => format!("  {code}\n"),
    };
    let body: String = body.lines().map(expand).collect();
    format!(
        r#"target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
define ptr @f(i64 %n) presplitcoroutine {{
  {allocas}
  %id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
  %size = call i64 @llvm.coro.size.i64()
  %memory = call ptr @malloc(i64 %size)
  %self = call ptr @llvm.coro.begin(token %id, ptr %memory)
{body}  br label %release
release:
  %owned = call ptr @llvm.coro.free(token %id, ptr %self)
  call void @free(ptr %owned)
  br label %leave
leave:
  call void @llvm.coro.end(ptr null, i1 false, token none)
  ret ptr %self
}}
declare ptr @malloc(i64)
declare void @free(ptr)
declare i64 @get()
declare void @put(i64)
declare void @keep(ptr)
"#
    )
}

/// C++ in which each suspend has a scope of its own, with a loop and an object to destroy.
pub fn scoped_suspends(count: usize) -> String {
    let scope = "{ Guard guard; for (int i = 0; i < n; i++) co_await std::suspend_always{}; }\n";
    format!(
        "{TASK}struct Guard {{ Guard(); ~Guard(); int state; }};\nTask steps(int n) {{\n{}}}\n",
        scope.repeat(count)
    )
}

/// Eight lines of C++ that define the coroutine type `Task`.
pub const TASK: &str = include_str!("../coroutines/task.h");
