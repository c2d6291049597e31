//! Every field of a generated coroutine lies where LLVM puts it, under each ABI, on 64-bit and 32-bit targets.
//!
//! proptest shrinks a difference to the fewest fields that show it. `PROPTEST_CASES=5000` tries more coroutines.

use std::collections::BTreeMap;
use std::process::Command;

use coroscope_tests::product::{compile, with_passes};
use coroscope_tests::tools::{attempt, llvm_opt};
use proptest::prelude::*;
use proptest::sample::select;

const SUSPENDS: usize = 4;

const DATA_LAYOUTS: [&str; 3] = [
    // AArch64
    "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128",
    // 32-bit x86, where an `i64` is aligned to 4
    "e-m:e-p:32:32-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    // 32-bit Arm
    "e-m:e-p:32:32-i64:64-v128:64:128-a:0:32-n32-S64",
];

const TYPES: [&str; 11] =
    ["i1", "i8", "i16", "i32", "i64", "i128", "ptr", "double", "<4 x i32>", "{ i8, i64 }", "[3 x i16]"];

#[derive(Clone, Copy, Debug)]
enum Abi {
    Switch,
    Async,
    Retcon,
    RetconOnce,
}

#[derive(Clone, Debug)]
enum Form {
    Value,
    Local { length: u32, align: u32, has_markers: bool },
}

/// Something that is made before one suspend, and used after that or a later one.
#[derive(Clone, Debug)]
struct Item {
    ty: &'static str,
    form: Form,
    first: usize,
    more: usize,
}

#[derive(Clone, Debug)]
struct Coroutine {
    abi: Abi,
    data_layout: &'static str,
    promise: Option<&'static str>,
    shares_slots: bool,
    items: Vec<Item>,
}

fn items() -> impl Strategy<Value = Item> {
    let local = (1..6u32, 0..6u32, any::<bool>()).prop_map(|(length, shift, has_markers)| Form::Local {
        length,
        align: 1 << shift,
        has_markers,
    });
    let form = prop_oneof![Just(Form::Value), local];
    (select(&TYPES[..]), form, 0..SUSPENDS, 0..SUSPENDS).prop_map(|(ty, form, first, more)| Item {
        ty,
        form,
        first,
        more,
    })
}

fn coroutines(abi: Abi) -> impl Strategy<Value = Coroutine> {
    let promise = proptest::option::of(select(&TYPES[..]));
    (select(&DATA_LAYOUTS[..]), promise, any::<bool>(), proptest::collection::vec(items(), 1..12)).prop_map(
        move |(data_layout, promise, shares_slots, items)| Coroutine { abi, data_layout, promise, shares_slots, items },
    )
}

impl Coroutine {
    fn passes(&self) -> &'static str {
        if self.shares_slots { "coro-early,cgscc(coro-split<reuse-storage>)" } else { "coro-early,cgscc(coro-split)" }
    }

    fn text(&self) -> String {
        let suspends = if matches!(self.abi, Abi::RetconOnce) { 1 } else { SUSPENDS };
        let mut allocas = String::new();
        // What comes before each suspend, and after the last.
        let mut steps = vec![String::new(); suspends + 1];
        for (number, Item { ty, form, first, more }) in self.items.iter().enumerate() {
            let name = format!("%item{number}");
            let start = first % suspends;
            let end = suspends.min(start + more + 1);
            match *form {
                Form::Value => {
                    steps[start] += &format!("{name} = load volatile {ty}, ptr @world\n");
                    steps[end] += &format!("store volatile {ty} {name}, ptr @world\n");
                }
                Form::Local { length, align, has_markers } => {
                    allocas += &format!("{name} = alloca [{length} x {ty}], align {align}\n");
                    let marker = |kind| format!("call void @llvm.lifetime.{kind}.p0(ptr {name})\n");
                    let [born, dead] = if has_markers { ["start", "end"].map(marker) } else { Default::default() };
                    steps[start] += &format!("{born}call void @keep(ptr {name})\n");
                    steps[end] += &format!("call void @keep(ptr {name})\n{dead}");
                }
            }
        }
        let mut body = steps[0].clone();
        for (number, step) in steps[1..].iter().enumerate() {
            body += &self.suspend(number);
            body += step;
        }
        let shared = "@world = external global i8\ndeclare void @keep(ptr)\n";
        format!("target datalayout = \"{}\"\n{shared}{}", self.data_layout, self.function(&allocas, &body))
    }

    fn suspend(&self, number: usize) -> String {
        match self.abi {
            Abi::Switch => format!(
                "%how{number} = call i8 @llvm.coro.suspend(token none, i1 false)
                switch i8 %how{number}, label %leave [i8 0, label %resumed{number}]
                resumed{number}:\n"
            ),
            Abi::Async => format!(
                "%resume{number} = call ptr @llvm.coro.async.resume()
                call {{ptr}} (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0s(i32 0, ptr %resume{number}, \
                ptr @same, ptr @pause, ptr %resume{number}, ptr %context)\n"
            ),
            Abi::Retcon | Abi::RetconOnce => "call i1 (...) @llvm.coro.suspend.retcon.i1()\n".to_owned(),
        }
    }

    fn function(&self, allocas: &str, body: &str) -> String {
        let retcon = |intrinsic: &str, result: &str| {
            format!(
                "define ptr @f(ptr %buffer) presplitcoroutine {{
                {allocas}%id = call token @llvm.coro.id.{intrinsic}(i32 32, i32 8, ptr %buffer, ptr @prototype, ptr @take, ptr @keep)
                %frame = call ptr @llvm.coro.begin(token %id, ptr null)
                {body}call void @llvm.coro.end(ptr %frame, i1 false, token none)
                unreachable
                }}
                declare {result} @prototype(ptr, i1)
                declare ptr @take(i32)\n"
            )
        };
        match self.abi {
            Abi::Switch => {
                let promise = self.promise.map_or(String::new(), |ty| format!("%promise = alloca {ty}\n"));
                let named = if self.promise.is_some() { "%promise" } else { "null" };
                format!(
                    "define ptr @f(ptr %memory) presplitcoroutine {{
                    {promise}{allocas}%id = call token @llvm.coro.id(i32 0, ptr {named}, ptr null, ptr null)
                    %frame = call ptr @llvm.coro.begin(token %id, ptr %memory)
                    {body}br label %leave
                    leave:
                    call void @llvm.coro.end(ptr %frame, i1 false, token none)
                    ret ptr %frame
                    }}\n"
                )
            }
            Abi::Async => format!(
                "@record = global <{{i32, i32}}> <{{i32 0, i32 16}}>
                define swiftcc void @f(ptr swiftasync %context) presplitcoroutine {{
                {allocas}%id = call token @llvm.coro.id.async(i32 16, i32 16, i32 0, ptr @record)
                %frame = call ptr @llvm.coro.begin(token %id, ptr null)
                {body}call void (ptr, i1, ...) @llvm.coro.end.async(ptr %frame, i1 false)
                unreachable
                }}
                define ptr @same(ptr %context) {{ ret ptr %context }}
                define swiftcc void @pause(ptr %resume, ptr %context) {{
                tail call swiftcc void %resume(ptr swiftasync %context)
                ret void
                }}\n"
            ),
            Abi::Retcon => retcon("retcon", "ptr"),
            Abi::RetconOnce => retcon("retcon.once", "void"),
        }
    }
}

/// Each item's offset, by its name. LLVM names the address of a field after its content, and folds it for us.
fn offsets_in(split: &str) -> BTreeMap<String, u64> {
    let mut indices = BTreeMap::new();
    let mut probes = String::new();
    for line in split.lines().map(str::trim) {
        if line.starts_with("target datalayout") || line.starts_with("%f.Frame = type") {
            probes += &format!("{line}\n");
        } else if line.starts_with("%item") && line.contains("= getelementptr inbounds %f.Frame") {
            let (name, _) = line[1..].split_once(['.', ' ']).unwrap();
            let (_, index) = line.split_once("i32 0, i32 ").unwrap();
            indices.insert(name.to_owned(), index);
        }
    }
    for (name, index) in &indices {
        probes += &format!(
            "define i64 @{name}() {{
            %field = getelementptr %f.Frame, ptr null, i32 0, i32 {index}
            %offset = ptrtoint ptr %field to i64
            ret i64 %offset
            }}\n"
        );
    }
    let folded = llvm_opt(&probes, "instsimplify");
    let offsets = folded.lines().filter_map(|line| line.trim().strip_prefix("ret i64 "));
    indices.into_keys().zip(offsets.map(|offset| offset.parse().unwrap())).collect()
}

fn assert_agrees_with_llvm(coroutine: &Coroutine) {
    let text = coroutine.text();
    let flags = [&format!("-passes={}", coroutine.passes()), "-pass-remarks=coro-split", "-S"];
    let theirs = attempt(Command::new("opt-22").args(flags), &text);
    let remarks = String::from_utf8(theirs.stderr).unwrap();
    assert!(theirs.status.success(), "{remarks}\n{text}");

    let frame = compile(&text, &with_passes(coroutine.passes())).frames().coroutines.remove(0);
    let mut offsets = BTreeMap::new();
    for field in frame.fields.iter().filter(|field| field.name.starts_with("item")) {
        offsets.insert(field.name.clone(), field.offset);
    }
    assert_eq!(offsets.len(), coroutine.items.len(), "{text}");
    let mut comparable = offsets.clone();
    for (number, item) in coroutine.items.iter().enumerate() {
        // LLVM aligns such a slot at run time, through an address with no name. Its neighbours and the size pin it down.
        if matches!((coroutine.abi, &item.form), (Abi::Async, Form::Local { align: 17.., .. })) {
            comparable.retain(|_, offset| *offset != offsets[&format!("item{number}")]);
        }
    }
    assert_eq!(comparable, offsets_in(&String::from_utf8(theirs.stdout).unwrap()), "{text}");
    let ours = format!("(frame_size={}, align={})", frame.size, frame.align);
    assert!(remarks.contains(&ours), "{ours}, but LLVM says {remarks}\n{text}");
}

proptest! {
    // A failure prints its coroutine, which then belongs in tests/passes.
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn switch_frames(coroutine in coroutines(Abi::Switch)) {
        assert_agrees_with_llvm(&coroutine);
    }

    #[test]
    fn async_frames(coroutine in coroutines(Abi::Async)) {
        assert_agrees_with_llvm(&coroutine);
    }

    #[test]
    fn retcon_frames(coroutine in coroutines(Abi::Retcon)) {
        assert_agrees_with_llvm(&coroutine);
    }

    #[test]
    fn retcon_once_frames(coroutine in coroutines(Abi::RetconOnce)) {
        assert_agrees_with_llvm(&coroutine);
    }
}
