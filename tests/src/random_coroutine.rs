//! Seeded random programs, each with one coroutine that prints everything that it keeps across its suspends.
//!
//! A program is well defined: a local is written before it is read, and its address is used only within its lifetime.

/// Each type of value, with the instructions that turn an `i64` named `%in` into one named `%out`, and back.
const TYPES: [(&str, &str, &str); 9] = [
    ("i1", "trunc i64 %in to i1", "zext i1 %in to i64"),
    ("i8", "trunc i64 %in to i8", "sext i8 %in to i64"),
    ("i16", "trunc i64 %in to i16", "zext i16 %in to i64"),
    ("i32", "trunc i64 %in to i32", "sext i32 %in to i64"),
    ("i64", "xor i64 %in, 21845", "mul i64 %in, 3"),
    ("i128", "sext i64 %in to i128", "trunc i128 %in to i64"),
    ("double", "sitofp i64 %in to double", "bitcast double %in to i64"),
    ("<2 x i32>", "bitcast i64 %in to <2 x i32>", "bitcast <2 x i32> %in to i64"),
    ("{ i8, i64 }", "insertvalue { i8, i64 } zeroinitializer, i64 %in, 1", "extractvalue { i8, i64 } %in, 1"),
];

const MAX_DEPTH: usize = 3;
const WATCH_SLOTS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Abi {
    Switch,
    Async,
    Retcon,
}

#[derive(Clone)]
struct Value {
    name: String,
    ty: usize,
}

/// An array of `i16`.
#[derive(Clone)]
struct Local {
    name: String,
    length: usize,
    has_markers: bool,
    /// The slot of `@watched` through which the driver reads and changes it.
    escapes_to: Option<usize>,
}

struct Generator {
    abi: Abi,
    state: u64,
    names: usize,
    allocas: String,
    code: String,
    /// Blocks for destroying and unwinding, which follow the rest.
    exits: String,
    block: String,
    values: Vec<Value>,
    locals: Vec<Local>,
    escapes: usize,
}

pub fn program(abi: Abi, seed: u64) -> String {
    let values = [("%first", 4), ("%second", 1)].map(|(name, ty)| Value { name: name.into(), ty }).into();
    let (allocas, code, exits, block) = (String::new(), String::new(), String::new(), "body".into());
    let mut generator =
        Generator { abi, state: seed, names: 0, allocas, code, exits, block, values, locals: vec![], escapes: 0 };
    generator.scope(0);
    let (frame, resumes) = match abi {
        Abi::Switch => (include_str!("../run/random/switch.ll"), generator.below(12)),
        Abi::Async => (include_str!("../run/random/async.ll"), 0),
        Abi::Retcon => (include_str!("../run/random/retcon.ll"), generator.below(12)),
    };
    let parts = [
        ("; ALLOCAS", generator.allocas),
        ("; BODY", generator.code),
        ("; EXITS", generator.exits),
        ("RESUMES", resumes.to_string()),
    ];
    parts.iter().fold(frame.to_owned(), |text, (mark, part)| text.replace(mark, part))
        + include_str!("../run/random/common.ll")
}

impl Generator {
    /// SplitMix64, so that a seed means the same program for ever.
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }

    fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}.{}", self.names)
    }

    fn emit(&mut self, line: &str) {
        self.code += &format!("  {line}\n");
    }

    fn define(&mut self, instruction: &str) -> String {
        let name = self.name("%v");
        self.emit(&format!("{name} = {instruction}"));
        name
    }

    fn start(&mut self, block: &str) {
        self.code += &format!("{block}:\n");
        block.clone_into(&mut self.block);
    }

    fn any_value(&mut self) -> Value {
        let index = self.below(self.values.len());
        self.values[index].clone()
    }

    fn any_number(&mut self) -> String {
        let Value { name, ty } = self.any_value();
        self.define(&TYPES[ty].2.replace("%in", &name))
    }

    fn keep(&mut self, number: &str) {
        let ty = self.below(TYPES.len());
        let name = self.define(&TYPES[ty].1.replace("%in", number));
        self.values.push(Value { name, ty });
    }

    /// Gives the value and the block that it ends with.
    fn scope(&mut self, depth: usize) -> (String, String) {
        let (values, locals) = (self.values.len(), self.locals.len());
        for _ in 0..2 + self.below(14 >> depth.min(2)) {
            self.statement(depth);
        }
        let result = self.any_number();
        self.end_locals(locals);
        self.values.truncate(values);
        self.locals.truncate(locals);
        (result, self.block.clone())
    }

    fn statement(&mut self, depth: usize) {
        match self.below(if depth < MAX_DEPTH { 15 } else { 12 }) {
            0 | 1 => {
                let (left, right) = (self.any_number(), self.any_number());
                let fresh = self.define("call i64 @next()");
                let sum = self.define(&format!("add i64 {left}, {right}"));
                let mixed = if self.below(2) == 0 { sum } else { self.define(&format!("xor i64 {sum}, {fresh}")) };
                self.keep(&mixed);
            }
            2 | 3 => self.print_value(),
            4 | 5 => self.add_local(),
            6 | 7 => self.use_local(),
            8 if self.abi == Abi::Switch => self.may_throw(),
            8..=11 => self.suspend(),
            12 => self.branch(depth),
            13 => self.repeat(depth),
            _ => drop(self.scope(depth + 1)),
        }
    }

    fn print_value(&mut self) {
        let number = self.any_number();
        self.emit(&format!("call void @print(i64 {number})"));
    }

    fn add_local(&mut self) {
        let (name, length, align) = (self.name("%local"), 1 + self.below(20), 2 << self.below(5));
        self.allocas += &format!("  {name} = alloca [{length} x i16], align {align}\n");
        let escapes_to = (self.below(3) == 0 && self.escapes < WATCH_SLOTS).then_some(self.escapes);
        let local = Local { name: name.clone(), length, has_markers: self.below(4) != 0, escapes_to };
        if local.has_markers {
            self.emit(&format!("call void @llvm.lifetime.start.p0(ptr {name})"));
        }
        self.fill(&local);
        if let Some(slot) = escapes_to {
            self.escapes += 1;
            self.emit(&format!("call void @watch(i64 {slot}, ptr {name})"));
        }
        self.locals.push(local);
    }

    fn fill(&mut self, Local { name, length, .. }: &Local) {
        let number = self.any_number();
        if self.below(2) == 0 {
            return self.emit(&format!("call void @fill(ptr {name}, i64 {length}, i64 {number})"));
        }
        let byte = self.define(&format!("trunc i64 {number} to i8"));
        self.emit(&format!("call void @llvm.memset.p0.i64(ptr {name}, i8 {byte}, i64 {}, i1 false)", 2 * length));
    }

    fn use_local(&mut self) {
        let index = self.below(self.locals.len().max(1));
        let Some(local) = self.locals.get(index).cloned() else { return self.add_local() };
        let index = self.below(local.length);
        let element = self.define(&format!("getelementptr i16, ptr {}, i64 {index}", local.name));
        if self.below(4) == 0 {
            self.suspend();
        }
        match self.below(5) {
            0 => self.fill(&local),
            1 => self.emit(&format!("store i16 {index}, ptr {element}")),
            2 => self.emit(&format!("call void @print_all(ptr {}, i64 {})", local.name, local.length)),
            _ => {
                let name = self.define(&format!("load i16, ptr {element}"));
                self.values.push(Value { name, ty: 2 });
            }
        }
    }

    /// Leaves the scope of every local from `first` on, reading some of them as a destructor would.
    fn end_locals(&mut self, first: usize) {
        for Local { name, length, has_markers, escapes_to } in self.locals.clone().drain(first..).rev() {
            if self.below(3) == 0 {
                self.emit(&format!("call void @print_all(ptr {name}, i64 {length})"));
            }
            if let Some(slot) = escapes_to {
                self.emit(&format!("call void @watch(i64 {slot}, ptr null)"));
            }
            if has_markers {
                self.emit(&format!("call void @llvm.lifetime.end.p0(ptr {name})"));
            }
        }
    }

    /// Adds a block that leaves every scope and then jumps to `target`. Gives its name.
    fn exit(&mut self, header: &str, target: &str) -> String {
        let (main_code, block) = (std::mem::take(&mut self.code), self.name("exit"));
        self.code = format!("{block}:\n{header}");
        for _ in 0..self.below(3) {
            self.print_value();
        }
        self.end_locals(0);
        self.emit(&format!("br label %{target}"));
        self.exits += &std::mem::replace(&mut self.code, main_code);
        block
    }

    fn suspend(&mut self) {
        let (resumed, number) = (self.name("resumed"), self.any_number());
        match self.abi {
            Abi::Switch => {
                self.emit(&format!("store i64 {number}, ptr %promise"));
                let save = self.define("call token @llvm.coro.save(ptr %handle)");
                let way = self.define(&format!("call i8 @llvm.coro.suspend(token {save}, i1 false)"));
                let exit = self.exit("", "cleanup");
                self.emit(&format!("switch i8 {way}, label %leave [ i8 0, label %{resumed} i8 1, label %{exit} ]"));
                self.start(&resumed);
            }
            Abi::Retcon => {
                let stops = self.define(&format!("call i1 (...) @llvm.coro.suspend.retcon.i1(i64 {number})"));
                let exit = self.exit("", "leave");
                self.emit(&format!("br i1 {stops}, label %{exit}, label %{resumed}"));
                self.start(&resumed);
            }
            Abi::Async => {
                let resume = self.define("call ptr @llvm.coro.async.resume()");
                let results = self.define(&format!(
                    "call {{ ptr, i64 }} (i32, ptr, ptr, ...) @llvm.coro.suspend.async.sl_p0i64s(i32 0, ptr {resume}, \
                     ptr @same, ptr @pause, ptr {resume}, ptr %context, i64 {number})"
                ));
                let answer = self.define(&format!("extractvalue {{ ptr, i64 }} {results}, 1"));
                self.keep(&answer);
            }
        }
    }

    /// The exception is caught on the spot, or ends the coroutine.
    fn may_throw(&mut self) {
        let (next, pad) = (self.name("next"), self.name("%pad"));
        let catching =
            format!("  {pad} = landingpad {{ ptr, i32 }} catch ptr null\n  call void @handle({{ ptr, i32 }} {pad})\n");
        let handler = if self.below(2) == 0 { self.exit(&catching, "finish") } else { self.name("caught") };
        let result = self.define(&format!("invoke i64 @may_throw() to label %{next} unwind label %{handler}"));
        if handler.starts_with("exit") {
            self.start(&next);
            return self.keep(&result);
        }
        let join = self.name("join");
        self.start(&handler);
        self.code += &catching;
        let (instead, end) = self.scope(MAX_DEPTH);
        self.emit(&format!("br label %{join}\n{next}:\n  br label %{join}"));
        self.start(&join);
        let merged = self.define(&format!("phi i64 [ {result}, %{next} ], [ {instead}, %{end} ]"));
        self.keep(&merged);
    }

    fn branch(&mut self, depth: usize) {
        let [left, right, join] = ["left", "right", "join"].map(|stem| self.name(stem));
        let condition = self.define("call i1 @coin()");
        self.emit(&format!("br i1 {condition}, label %{left}, label %{right}"));
        let inputs = [left, right].map(|block| {
            self.start(&block);
            let (value, end) = self.scope(depth + 1);
            self.emit(&format!("br label %{join}"));
            format!("[ {value}, %{end} ]")
        });
        self.start(&join);
        let name = self.define(&format!("phi i64 {}", inputs.join(", ")));
        self.values.push(Value { name, ty: 4 });
    }

    fn repeat(&mut self, depth: usize) {
        let [head, latch, after] = ["loop", "latch", "after"].map(|stem| self.name(stem));
        let (initial, before, rounds) = (self.any_number(), self.block.clone(), 1 + self.below(3));
        self.emit(&format!("br label %{head}"));
        self.start(&head);
        let count = self.define(&format!("phi i32 [ 0, %{before} ], [ %count.{latch}, %{latch} ]"));
        let carried = self.define(&format!("phi i64 [ {initial}, %{before} ], [ %carried.{latch}, %{latch} ]"));
        self.values.extend([Value { name: count.clone(), ty: 3 }, Value { name: carried.clone(), ty: 4 }]);
        let (value, _) = self.scope(depth + 1);
        self.emit(&format!("br label %{latch}"));
        self.start(&latch);
        self.emit(&format!("%carried.{latch} = add i64 {carried}, {value}\n  %count.{latch} = add i32 {count}, 1"));
        let again = self.define(&format!("icmp ult i32 %count.{latch}, {rounds}"));
        self.emit(&format!("br i1 {again}, label %{head}, label %{after}"));
        self.start(&after);
    }
}
