//! Functions in which much is live across much, so that work for each pair of the two would show.

use crate::inputs::repeated;

fn coroutine(allocas: &str, body: &str) -> String {
    format!(
        "define ptr @task(ptr %memory) presplitcoroutine {{
        {allocas}%id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
        %frame = call ptr @llvm.coro.begin(token %id, ptr %memory)
        br label %start
        start:
        {body}br label %end
        end:
        call void @llvm.coro.end(ptr %frame, i1 false, token none)
        ret ptr %frame
        }}
        declare i64 @produce()
        declare i1 @test()
        declare void @consume(...)\n"
    )
}

fn suspend(number: usize) -> String {
    format!(
        "%how{number} = call i8 @llvm.coro.suspend(token none, i1 false)
        switch i8 %how{number}, label %end [i8 0, label %resumed{number}]
        resumed{number}:\n"
    )
}

fn suspends(count: usize) -> String {
    repeated(count, |n, _| suspend(n))
}

pub fn values_across_suspends(count: usize) -> String {
    let made = repeated(count, |n, _| format!("%value{n} = call i64 @produce()\n"));
    let used = repeated(count, |n, _| format!("call void (...) @consume(i64 %value{n})\n"));
    coroutine("", &format!("{made}{}{used}", suspends(count)))
}

pub fn locals_across_suspends(count: usize) -> String {
    let allocas = repeated(count, |n, _| format!("%local{n} = alloca [{} x i16]\n", 1 + n % 7));
    let each = |marker: &str| repeated(count, |n, _| format!("call void @llvm.lifetime.{marker}.p0(ptr %local{n})\n"));
    let used = repeated(count, |n, _| format!("call void (...) @consume(ptr %local{n})\n"));
    coroutine(&allocas, &format!("{}{used}{}{used}{}", each("start"), suspends(count), each("end")))
}

/// Each loop counts in its own value, and the innermost suspends.
pub fn nested_loops(count: usize) -> String {
    let heads = repeated(count, |n, _| {
        let before = if n == 0 { "start".to_owned() } else { format!("head{}", n - 1) };
        format!("br label %head{n}\nhead{n}:\n%i{n} = phi i64 [0, %{before}], [%next{n}, %latch{n}]\n")
    });
    let latches = repeated(count, |_, next| {
        let n = count - next;
        format!(
            "br label %latch{n}
            latch{n}:
            %next{n} = add i64 %i{n}, 1
            %again{n} = call i1 @test()
            br i1 %again{n}, label %head{n}, label %after{n}
            after{n}:\n"
        )
    });
    coroutine("", &format!("{heads}{}{latches}", suspend(0)))
}

/// The last pointer may be any of the locals.
pub fn merged_pointers(count: usize) -> String {
    let allocas = repeated(count + 1, |n, _| format!("%local{n} = alloca i64\n"));
    let choices = repeated(count, |n, next| {
        let earlier = if n == 0 { "%local0".to_owned() } else { format!("%either{n}") };
        format!("%which{n} = call i1 @test()\n%either{next} = select i1 %which{n}, ptr {earlier}, ptr %local{next}\n")
    });
    coroutine(&allocas, &format!("{choices}{}call void (...) @consume(ptr %either{count})\n", suspend(0)))
}

/// SIL in which each loop borrows what the one round it has borrowed.
pub fn nested_borrows(count: usize) -> String {
    let heads = repeated(count, |n, next| {
        format!(
            "  br head{n}\nhead{n}:\n  %view{next} = begin_borrow %view{n}\n  cond_br %more, inside{n}, done{n}\ninside{n}:\n"
        )
    });
    let latches = repeated(count, |_, next| {
        let (n, inner) = (count - next, count - next + 1);
        format!("  end_borrow %view{inner}\n  br head{n}\ndone{n}:\n  end_borrow %view{inner}\n")
    });
    format!(
        "import Builtin\nclass Box {{}}\nsil [ossa] @walk : $(@guaranteed Box, Builtin.Int1) -> () {{
start(%view0 : @guaranteed $Box, %more : $Builtin.Int1):\n{heads}{latches}  %nothing = tuple ()\n  return %nothing\n}}\n"
    )
}
