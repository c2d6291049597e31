//! Seeded signatures, with llc on the other side of each call.

use std::collections::BTreeSet;
use std::process::Command;

use coroscope::Scope;
use coroscope::report::Location;
use coroscope_tests::backend::{
    APPLE, LINUX, Program, assembly, assert_same_lines, for_target, random_constant, reference_assembly,
};
use coroscope_tests::product::compile;
use coroscope_tests::tools::{execute, run};
use fastrand::Rng;

const TYPES: [&str; 25] = [
    "i1",
    "i8",
    "i16",
    "i32",
    "i64",
    "i64",
    "i128",
    "ptr",
    "half",
    "float",
    "double",
    "double",
    "fp128",
    "[2 x i64]",
    "[3 x float]",
    "[4 x double]",
    "[2 x <4 x i32>]",
    "[3 x i32]",
    "{i8, double, i64}",
    "<4 x i32>",
    "<2 x float>",
    "<4 x i8>",
    "<4 x i64>",
    "<1 x i64>",
    "<3 x i8>",
];
const LARGE_RESULTS: [&str; 3] = ["[9 x i64]", "[5 x i128]", "{i64, i64, i64, i64, i8, float, double, i64, i64, i32}"];
const RECORD: &str = "[5 x i64]";

struct Argument {
    ty: &'static str,
    flag: &'static str,
}

impl Argument {
    fn is_in_memory(&self) -> bool {
        self.flag.starts_with("byval") || self.flag == "swifterror"
    }

    fn declared(&self) -> String {
        format!("{} {}", if self.is_in_memory() { "ptr" } else { self.ty }, self.flag)
    }
}

fn signature(rng: &mut Rng, convention: &str) -> Vec<Argument> {
    let count = rng.choice([3, 9, 20]).unwrap();
    let mut random = || match TYPES[rng.usize(..TYPES.len())] {
        ty @ ("i8" | "i16") => Argument { ty, flag: rng.choice(["", "signext", "zeroext"]).unwrap() },
        "ptr" if convention == "ccc" && rng.bool() => Argument { ty: RECORD, flag: "byval([5 x i64]) align 8" },
        ty => Argument { ty, flag: "" },
    };
    let mut arguments: Vec<Argument> = (0..count).map(|_| random()).collect();
    let special: &[&str] = match convention {
        "swiftcc" => &["swiftself", "swifterror"],
        "swifttailcc" => &["swiftself", "swiftasync"],
        _ => &[],
    };
    special.iter().for_each(|flag| arguments.insert(rng.usize(..count), Argument { ty: "ptr", flag }));
    arguments
}

fn list(arguments: &[Argument], mut each: impl FnMut(usize, &Argument) -> String) -> String {
    arguments.iter().enumerate().map(|(index, argument)| each(index, argument)).collect::<Vec<_>>().join(", ")
}

/// Starts a function that prints its parameters.
fn receive(program: &mut Program, head: &str, name: &str, arguments: &[Argument]) {
    program.line(&format!(
        "define {head} @{name}({}) {{",
        list(arguments, |index, a| format!("{} %a{index}", a.declared()))
    ));
    for (index, argument) in arguments.iter().enumerate() {
        let (ty, value) = match (argument.flag, argument.ty) {
            ("signext" | "zeroext", ty) => {
                ("i32", program.value(&format!("{}ext {ty} %a{index} to i32", &argument.flag[..1])))
            }
            (_, ty) if argument.is_in_memory() => (ty, program.value(&format!("load {ty}, ptr %a{index}"))),
            (_, ty) => (ty, format!("%a{index}")),
        };
        program.show(&format!("{name} argument {index}, {}", argument.declared()), ty, &value);
        if argument.is_in_memory() {
            program.line(&format!("  store ptr inttoptr (i64 77 to ptr), ptr %a{index}"));
        }
    }
}

/// Declares a function, and gives the text of a call to it with the values passed.
fn call(program: &mut Program, rng: &mut Rng, head: &str, name: &str, arguments: &[Argument]) -> (String, Vec<String>) {
    program.globals += &format!("declare {head} @{name}({})\n", list(arguments, |_, argument| argument.declared()));
    let (mut values, has_flags) = (Vec::new(), rng.bool() || head.starts_with("swift"));
    let text = list(arguments, |_, argument| {
        let mut value = program.opaque(argument.ty, &random_constant(rng, argument.ty));
        if argument.is_in_memory() {
            let slot = program.value(&format!(
                "alloca {} {}",
                if argument.ty == "ptr" { "swifterror" } else { "" },
                argument.ty
            ));
            program.line(&format!("  store {} {value}, ptr {slot}", argument.ty));
            value = slot;
        }
        values.push(value.clone());
        let declared = argument.declared();
        format!("{} {value}", if has_flags { &declared } else { declared.strip_suffix(argument.flag).unwrap() })
    });
    (format!("call {head} @{name}({text})"), values)
}

fn modules(rng: &mut Rng, convention: &str) -> [String; 2] {
    const FUNCTIONS: usize = 14;
    let (mut callers, mut callees) = (Program::default(), Program::default());
    let is_tail = convention.contains("tail");
    for number in 0..FUNCTIONS {
        let (name, arguments) = (format!("callee{number}"), signature(rng, convention));
        let result = rng.choice(if number % 4 == 0 { &LARGE_RESULTS[..] } else { &TYPES }).unwrap();
        let head = format!("{convention} {}", if is_tail { "void" } else { result });
        receive(&mut callees, &head, &name, &arguments);
        if is_tail {
            let (back, onward) = (format!("back{number}"), signature(rng, convention));
            let (text, _) = call(&mut callees, rng, &head, &back, &onward);
            callees.line(&format!("  musttail {text}\n  ret void\n}}"));
            receive(&mut callers, &head, &back, &onward);
            callers.line("  ret void\n}");
        } else {
            callees.line(&format!("  ret {result} {}\n}}", random_constant(rng, result)));
        }

        callers.line(&format!("define void @caller{number}() {{"));
        // Without a dynamic alloca, llc spills into the padding of the argument area, which a tail callee owns.
        let bytes = callers.opaque("i64", "24");
        let room = callers.value(&format!("alloca i8, i64 {bytes}"));
        callers.line(&format!("  store volatile i8 0, ptr {room}"));
        let (text, values) = call(&mut callers, rng, &head, &name, &arguments);
        let types = ["i64", "double"].repeat(if number % 2 == 0 { 3 } else { 12 });
        let held: Vec<_> = types.into_iter().map(|ty| (ty, callers.opaque(ty, &random_constant(rng, ty)))).collect();
        if is_tail {
            callers.line(&text);
        } else {
            let answer = callers.value(&text);
            callers.show(&format!("{name} result"), result, &answer);
        }
        for (argument, slot) in arguments.iter().zip(values).filter(|(argument, _)| argument.is_in_memory()) {
            let after = callers.value(&format!("load {}, ptr {slot}", argument.ty));
            callers.show(&format!("{name} left in memory"), argument.ty, &after);
        }
        held.iter().for_each(|(ty, value)| callers.show(&format!("{name} preserved"), ty, value));
        callers.line("  ret void\n}");
    }
    callers.line("define i32 @main() {");
    (0..FUNCTIONS).for_each(|number| callers.line(&format!("  call void @caller{number}()")));
    callers.line("  ret i32 0\n}");
    [callers.text(), callees.text()]
}

fn seeded() -> Rng {
    Rng::with_seed(std::env::var("COROSCOPE_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

#[test]
fn calls_work_with_llc_on_either_side() {
    for convention in ["ccc", "fastcc", "swiftcc", "tailcc", "swifttailcc"] {
        let sides = modules(&mut seeded(), convention);
        let [our_callers, our_callees] = sides.each_ref().map(|side| assembly(side, LINUX));
        let [their_callers, their_callees] = sides.each_ref().map(|side| reference_assembly(side));
        let reference = execute(&[&their_callers, &their_callees]);
        assert_same_lines(&execute(&[&our_callers, &their_callees]), &reference);
        assert_same_lines(&execute(&[&their_callers, &our_callees]), &reference);
    }
}

/// A register by its bank and number, or `('@', offset)` for the stack.
type Place = (char, u64);

fn register(name: &str) -> Place {
    (if name.starts_with(['w', 'x']) { 'x' } else { 'v' }, name[1..].parse().unwrap())
}

/// For each function, the registers and stack slots in which llc receives parameters.
fn places_by_llc(ir: &str) -> Vec<BTreeSet<Place>> {
    let machine_ir = run(Command::new("llc-22").args(["-mtriple", APPLE, "-stop-after=finalize-isel", "-o", "-"]), ir);
    let place = |line: &str| {
        let after = |key: &str| line.split_once(key).and_then(|(_, rest)| rest.split([',', '\'']).next());
        let offset = after("type: default, offset: ").filter(|_| !line.contains("name:"));
        after("- { reg: '$").map(register).or(offset.map(|offset| ('@', offset.parse().unwrap())))
    };
    machine_ir.split("\nname: ").skip(1).map(|function| function.lines().filter_map(place).collect()).collect()
}

#[test]
fn apple_parameters_are_where_llc_puts_them() {
    let (mut rng, mut ir) = (seeded(), String::from("@sink = external global [64 x i8]\n"));
    for (number, convention) in ["ccc", "swiftcc", "swifttailcc"].repeat(30).into_iter().enumerate() {
        let mut arguments = signature(&mut rng, convention);
        arguments.retain(|argument| argument.flag != "swifterror");
        ir += &format!(
            "define {convention} void @f{number}({}) {{\n",
            list(&arguments, |index, a| format!("{} %a{index}", a.declared()))
        );
        for (index, argument) in arguments.iter().enumerate() {
            ir += &format!(
                "  store volatile {} %a{index}, ptr @sink\n",
                if argument.is_in_memory() { "ptr" } else { argument.ty }
            );
        }
        ir += "  ret void\n}\n";
    }
    let ir = format!("target datalayout = \"e-m:o-i64:64-i128:128-n32:64-S128\"\n{ir}");
    let (report, reference) = (compile(&ir, &for_target(APPLE)).calls(Scope::Module).unwrap(), places_by_llc(&ir));
    assert_eq!(report.functions.len(), reference.len());
    for (function, theirs) in report.functions.iter().zip(reference) {
        let locations = function.signature.arguments.iter().flat_map(|argument| &argument.locations);
        let ours = locations.map(|location| match location {
            Location::Register { name } => register(name),
            Location::Stack { offset, .. } => ('@', *offset),
            other => panic!("{other:?}"),
        });
        let types: Vec<_> = function.signature.arguments.iter().map(|argument| &argument.ty).collect();
        assert_eq!(ours.collect::<BTreeSet<_>>(), theirs, "{types:?}");
    }
}
