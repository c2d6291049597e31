//! IR made for the benchmark.

use coroscope_tests::coroutines::scoped_suspends;
use coroscope_tests::tools::{clang_ir, llvm_opt};

pub const FLAVOURS: [&str; 3] = ["debug", "raw", "optimised"];

/// `debug` is -O0 -g, `raw` is -O2 as the front end emits it, and `optimised` is that after inlining, still unsplit.
pub fn workload(flavour: &str, copies: usize) -> String {
    let flags = [if flavour == "debug" { "-g" } else { "-O2" }, &format!("-DCOPIES={copies}")];
    let ir = clang_ir(include_str!("workload.cpp"), &flags);
    let scalar = "sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,loop-mssa(loop-rotate,licm),gvn,dse,adce,simplifycfg";
    if flavour == "optimised" {
        llvm_opt(&ir, &format!("coro-early,cgscc(inline,function({scalar})),globaldce"))
    } else {
        ir
    }
}

pub fn repeated(count: usize, text: impl Fn(usize, usize) -> String) -> String {
    (0..count).map(|n| text(n, n + 1)).collect()
}

/// Each step keeps a local and a value across its own suspend.
pub fn switch_suspends(count: usize) -> String {
    let locals = repeated(count, |n, _| format!("%local{n} = alloca [2 x i64]\n"));
    let steps = repeated(count, |n, next| {
        format!(
            "step{n}:
            call void @llvm.lifetime.start.p0(ptr %local{n})
            %value{n} = call i64 @produce(ptr %local{n})
            %how{n} = call i8 @llvm.coro.suspend(token none, i1 false)
            switch i8 %how{n}, label %end [i8 0, label %resumed{n} i8 1, label %step{count}]
            resumed{n}:
            call void @consume(ptr %local{n}, i64 %value{n})
            call void @llvm.lifetime.end.p0(ptr %local{n})
            br label %step{next}\n"
        )
    });
    format!(
        "define ptr @task(ptr %memory) presplitcoroutine {{
        {locals}%id = call token @llvm.coro.id(i32 0, ptr null, ptr null, ptr null)
        %frame = call ptr @llvm.coro.begin(token %id, ptr %memory)
        br label %step0
        {steps}step{count}:
        call void @consume(ptr %frame, i64 0)
        br label %end
        end:
        call void @llvm.coro.end(ptr %frame, i1 false, token none)
        ret ptr %frame
        }}
        declare i64 @produce(ptr)
        declare void @consume(ptr, i64)\n"
    )
}

pub fn async_suspends(count: usize) -> String {
    let steps = repeated(count, |n, _| {
        format!(
            "%value{n} = call i64 @produce()
            %resume{n} = call ptr @llvm.coro.async.resume()
            call {{ptr}} (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %resume{n}, ptr @project, ptr @leave, ptr %resume{n}, ptr %context)
            call void @consume(i64 %value{n})\n"
        )
    });
    format!(
        "@descriptor = global <{{i32, i32}}> <{{i32 0, i32 16}}>
        define swifttailcc void @task(ptr swiftasync %context) presplitcoroutine {{
        %id = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @descriptor)
        %frame = call ptr @llvm.coro.begin(token %id, ptr null)
        {steps}call void (ptr, i1, ...) @llvm.coro.end.async(ptr %frame, i1 false)
        unreachable
        }}
        define internal ptr @project(ptr %context) alwaysinline {{ ret ptr %context }}
        define internal swifttailcc void @leave(ptr %resume, ptr %context) alwaysinline {{
        musttail call swifttailcc void %resume(ptr swiftasync %context)
        ret void
        }}
        declare i64 @produce()
        declare void @consume(i64)\n"
    )
}

pub fn cpp_scopes(count: usize) -> String {
    clang_ir(&scoped_suspends(count), &["-O2", "-g"])
}

pub fn functions(count: usize) -> String {
    repeated(count, |n, next| {
        format!("define i64 @f{n}(i64 %x) {{\n%y = call i64 @f{next}(i64 %x)\n%z = add i64 %x, %y\nret i64 %z\n}}\n")
    }) + &format!("declare i64 @f{count}(i64)\n")
}

/// A chain of tests that all share one exit.
pub fn blocks(count: usize) -> String {
    let tests = repeated(count, |n, next| {
        format!("b{n}:\n%c{n} = call i1 @test(ptr %p)\nbr i1 %c{n}, label %b{next}, label %exit\n")
    });
    let inputs = repeated(count, |n, _| format!("[{n}, %b{n}], "));
    format!(
        "declare i1 @test(ptr)\ndefine i32 @f(ptr %p) {{\n{tests}b{count}:\nbr label %exit\nexit:\n%r = phi i32 {inputs}[-1, %b{count}]\nret i32 %r\n}}\n"
    )
}

/// Globals whose debug types each point at the next.
pub fn metadata(count: usize) -> String {
    let nodes = repeated(count, |n, next| {
        let (pair, variable, ty, pointee) = (10 + 3 * n, 11 + 3 * n, 12 + 3 * n, 12 + 3 * next);
        format!(
            "@g{n} = global ptr null, !dbg !{pair}
            !{pair} = !DIGlobalVariableExpression(var: !{variable}, expr: !DIExpression())
            !{variable} = distinct !DIGlobalVariable(name: \"g{n}\", scope: !0, file: !1, line: {next}, type: !{ty}, isLocal: false, isDefinition: true)
            !{ty} = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{pointee}, size: 64)\n"
        )
    });
    let listed = (0..count).map(|n| format!("!{}", 10 + 3 * n)).collect::<Vec<_>>().join(", ");
    format!(
        "{nodes}!{} = !DIBasicType(name: \"int\", size: 32, encoding: DW_ATE_signed)
        !llvm.dbg.cu = !{{!0}}
        !llvm.module.flags = !{{!2}}
        !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !3)
        !1 = !DIFile(filename: \"a.c\", directory: \"/\")
        !2 = !{{i32 2, !\"Debug Info Version\", i32 3}}
        !3 = !{{{listed}}}\n",
        12 + 3 * count
    )
}

/// C++ source. Every other coroutine awaits the one before it, and the rest are leaves.
pub fn many_coroutines(count: usize) -> String {
    let mut cpp = include_str!("../../builds/several.cpp").to_owned() + "void fill(char *);\n";
    for index in 0..count {
        let awaited = if index % 2 == 0 { "Wait(n)".to_owned() } else { format!("step{}(n + 1)", index - 1) };
        cpp += &format!(
            "Task step{index}(long n) {{ char text[64]; fill(text); co_await {awaited}; co_return text[n]; }}\n"
        );
    }
    cpp
}
