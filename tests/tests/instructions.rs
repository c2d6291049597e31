//! Every operation, at many types and on seeded operands, gives what it gives when llc compiles it.

use coroscope_tests::backend::{
    APPLE, LINUX, Program, assemble, assembly, assert_same_lines, constant_of, elements, random_constant,
    random_number, reference_assembly,
};
use coroscope_tests::tools::execute;
use fastrand::Rng;

const INTEGERS: [&str; 12] = ["i1", "i3", "i8", "i16", "i24", "i32", "i47", "i64", "i65", "i96", "i128", "i256"];
const FLOATS: [&str; 4] = ["half", "float", "double", "fp128"];
const INTEGER_VECTORS: [&str; 11] = [
    "<4 x i32>",
    "<2 x i64>",
    "<8 x i8>",
    "<8 x i16>",
    "<4 x i8>",
    "<2 x i16>",
    "<3 x i32>",
    "<3 x i8>",
    "<4 x i64>",
    "<1 x i64>",
    "<2 x i128>",
];
const FLOAT_VECTORS: [&str; 6] =
    ["<4 x float>", "<2 x double>", "<2 x float>", "<3 x float>", "<4 x double>", "<4 x half>"];

fn element(ty: &str) -> &str {
    elements(ty).map_or(ty, |(_, element)| element)
}

fn bits(ty: &str) -> u32 {
    element(ty)[1..].parse().unwrap()
}

/// `ty` with another element.
fn shaped(ty: &str, element: &str) -> String {
    elements(ty).map_or(element.to_owned(), |(count, _)| format!("<{count} x {element}>"))
}

struct Cases {
    rng: Rng,
    program: Program,
    count: usize,
}

impl Cases {
    fn new() -> Self {
        let seed = std::env::var("COROSCOPE_SEED").map_or(1, |seed| seed.parse().unwrap());
        Self { rng: Rng::with_seed(seed), program: Program::default(), count: 0 }
    }

    /// `steps` are instructions separated by `;`. `$0` is the first operand, and `$p` the previous step's result.
    fn add(&mut self, steps: &str, result: &str, operands: &[(&str, String)]) {
        self.count += 1;
        self.program.line(&format!("define internal void @case{}() noinline {{", self.count));
        let mut text = steps.to_owned();
        for (index, (ty, constant)) in operands.iter().enumerate() {
            let is_literal = self.rng.u8(..6) < if index == 0 { 1 } else { 2 };
            let value = if is_literal { constant.clone() } else { self.program.opaque(ty, constant) };
            text = text.replace(&format!("${index}"), &value);
        }
        let last =
            text.split(';').fold(String::new(), |previous, step| self.program.value(&step.replace("$p", &previous)));
        self.program.show(
            &format!("{text} of {:?}", operands.iter().map(|o| &o.1).collect::<Vec<_>>()).replace('"', ""),
            result,
            &last,
        );
        self.program.line("  ret void\n}");
    }

    fn random(&mut self, steps: &str, result: &str, types: &[&str]) {
        for _ in 0..if elements(types[0]).is_some() { 1 } else { 3 } {
            let operands: Vec<_> = types.iter().map(|&ty| (ty, random_constant(&mut self.rng, ty))).collect();
            self.add(steps, result, &operands);
        }
    }

    fn with_second(&mut self, steps: &str, ty: &str, mut second: impl FnMut(&mut Rng, &str) -> String) {
        for _ in 0..3 {
            let first = random_constant(&mut self.rng, ty);
            let (same, is_splat) = (second(&mut self.rng, element(ty)), self.rng.bool());
            let second = constant_of(ty, &mut |ty| if is_splat { same.clone() } else { second(&mut self.rng, ty) });
            self.add(steps, ty, &[(ty, first), (ty, second)]);
        }
    }

    fn check(mut self) {
        self.program.line("define i32 @main() {");
        (1..=self.count).for_each(|case| self.program.line(&format!("  call void @case{case}()")));
        self.program.line("  ret i32 0\n}");
        let ir = with_declarations(&self.program.text());
        assert_same_lines(&execute(&[&assembly(&ir, LINUX)]), &execute(&[&reference_assembly(&ir)]));
        assemble(&assembly(&ir, APPLE), APPLE);
    }
}

/// LLVM adds the type suffixes and the declarations of intrinsics.
fn with_declarations(ir: &str) -> String {
    coroscope_tests::tools::llvm_opt(ir, "verify")
}

fn amount(rng: &mut Rng, ty: &str) -> String {
    rng.u32(..bits(ty)).to_string()
}

#[test]
fn integer_arithmetic() {
    let mut cases = Cases::new();
    for ty in INTEGERS.into_iter().chain(INTEGER_VECTORS) {
        for op in ["add", "sub", "mul", "and", "or", "xor"] {
            cases.random(&format!("{op} {ty} $0, $1"), ty, &[ty, ty]);
        }
        for op in ["shl", "lshr", "ashr"] {
            cases.with_second(&format!("{op} {ty} $0, $1"), ty, amount);
        }
        for op in ["udiv", "sdiv", "urem", "srem"].into_iter().filter(|_| (2..=128).contains(&bits(ty))) {
            let divisor = |rng: &mut Rng, ty: &str| {
                Some(random_number(rng, ty)).filter(|n| n != "0" && n != "-1").unwrap_or("2".into())
            };
            cases.with_second(&format!("{op} {ty} $0, $1"), ty, divisor);
        }
    }
    cases.check();
}

#[test]
fn folded_operands() {
    let mut cases = Cases::new();
    for ty in ["i8", "i16", "i32", "i47", "i64"] {
        for op in ["add", "sub", "and", "or", "xor"] {
            for inner in ["shl T $1, 3", "lshr T $1, 5", "ashr T $1, 2", "mul T $1, $0", "xor T $1, -1"] {
                cases.random(&format!("{inner};{op} T $0, $p").replace('T', ty), ty, &[ty, ty]);
            }
        }
        for narrow in ["i8", "i16", "i32"].into_iter().filter(|narrow| bits(narrow) < bits(ty)) {
            cases.random(&format!("sext {narrow} $1 to {ty};add {ty} $p, $0"), ty, &[ty, narrow]);
            cases.random(&format!("zext {narrow} $1 to {ty};sub {ty} $0, $p"), ty, &[ty, narrow]);
        }
        cases.random(&format!("lshr {ty} $0, 3;and {ty} $p, 15"), ty, &[ty]);
        cases.random(&format!("and {ty} $0, 12;icmp eq {ty} $p, 0;select i1 $p, {ty} $1, {ty} 1"), ty, &[ty, ty]);
        cases.random(&format!("getelementptr [3 x i32], ptr null, {ty} $0, {ty} $1"), "ptr", &[ty, ty]);
    }
    cases.check();
}

#[test]
fn comparisons_and_selects() {
    let mut cases = Cases::new();
    for ty in INTEGERS.into_iter().chain(INTEGER_VECTORS) {
        let boolean = shaped(ty, "i1");
        for predicate in ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"] {
            cases.random(&format!("icmp {predicate} {ty} $0, $1"), &boolean, &[ty, ty]);
            let same = random_constant(&mut cases.rng, ty);
            cases.add(&format!("icmp {predicate} {ty} $0, $1"), &boolean, &[(ty, same.clone()), (ty, same)]);
        }
        cases.random(&format!("icmp slt {ty} $0, $1;select {boolean} $p, {ty} $2, {ty} $3"), ty, &[ty; 4]);
        cases.random(&format!("select i1 $2, {ty} $0, {ty} $1"), ty, &[ty, ty, "i1"]);
        for op in ["and", "or"] {
            cases.random(
                &format!("icmp ult {ty} $0, $1;{op} {boolean} $2, $p;select {boolean} $p, {ty} $0, {ty} $1"),
                ty,
                &[ty, ty, &boolean],
            );
        }
    }
    for ty in ["float", "double", "half", "fp128", "<4 x float>"] {
        for predicate in
            ["oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno"]
        {
            let (compare, boolean) = (format!("fcmp {predicate} {ty}"), shaped(ty, "i1"));
            cases.random(&format!("{compare} $0, $1"), &boolean, &[ty, ty]);
            cases.random(&format!("fneg {ty} $0;fneg {ty} $p;{compare} $p, $0"), &boolean, &[ty]);
            cases.random(&format!("fsub {ty} $0, $0;fdiv {ty} $p, $p;{compare} $p, $1"), &boolean, &[ty, ty]);
        }
        cases.random(&format!("select i1 $2, {ty} $0, {ty} $1"), ty, &[ty, ty, "i1"]);
    }
    cases.check();
}

#[test]
fn integer_intrinsics() {
    let mut cases = Cases::new();
    for ty in INTEGERS[1..].iter().chain(&INTEGER_VECTORS[..8]).copied() {
        for name in ["smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat"] {
            cases.random(&format!("call {ty} @llvm.{name}({ty} $0, {ty} $1)"), ty, &[ty, ty]);
        }
        for name in ["sshl.sat", "ushl.sat"] {
            cases.with_second(&format!("call {ty} @llvm.{name}({ty} $0, {ty} $1)"), ty, amount);
        }
        let pair = format!("{{{ty}, {}}}", shaped(ty, "i1"));
        for name in ["sadd", "uadd", "ssub", "usub", "smul", "umul"] {
            cases.random(&format!("call {pair} @llvm.{name}.with.overflow({ty} $0, {ty} $1)"), &pair, &[ty, ty]);
        }
        for name in ["ctpop", "bitreverse"].into_iter().chain(bits(ty).is_multiple_of(16).then_some("bswap")) {
            cases.random(&format!("call {ty} @llvm.{name}({ty} $0)"), ty, &[ty]);
        }
        for name in ["ctlz", "cttz", "abs"] {
            cases.random(&format!("call {ty} @llvm.{name}({ty} $0, i1 false)"), ty, &[ty]);
        }
        for (name, low) in [("fshl", "$1"), ("fshr", "$1"), ("fshl", "$0"), ("fshr", "$0")] {
            cases.random(&format!("call {ty} @llvm.{name}({ty} $0, {ty} {low}, {ty} $2)"), ty, &[ty; 3]);
        }
        for name in ["scmp", "ucmp"] {
            cases.random(
                &format!("call {} @llvm.{name}({ty} $0, {ty} $1)", shaped(ty, "i8")),
                &shaped(ty, "i8"),
                &[ty, ty],
            );
        }
        for name in ["add", "mul", "and", "xor", "smin", "umax"].into_iter().filter(|_| elements(ty).is_some()) {
            cases.random(&format!("call {} @llvm.vector.reduce.{name}({ty} $0)", element(ty)), element(ty), &[ty]);
        }
    }
    cases.check();
}

#[test]
fn floating_point() {
    let mut cases = Cases::new();
    for ty in FLOATS.into_iter().chain(FLOAT_VECTORS) {
        for op in ["fadd", "fsub", "fmul"] {
            cases.random(&format!("{op} {ty} $0, $1"), ty, &[ty, ty]);
        }
        for op in ["fdiv", "frem"] {
            let divisor = |rng: &mut Rng, ty: &str| {
                std::iter::repeat_with(|| random_number(rng, ty))
                    .find(|n| n != "0.0" && !n.ends_with(&"0".repeat(32)))
                    .unwrap()
            };
            cases.with_second(&format!("{op} {ty} $0, $1"), ty, divisor);
        }
        cases.random(&format!("fneg {ty} $0"), ty, &[ty]);
        cases.random(&format!("call {ty} @llvm.fabs({ty} $0);call {ty} @llvm.sqrt({ty} $p)"), ty, &[ty]);
        for name in ["floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"] {
            cases.random(&format!("call {ty} @llvm.{name}({ty} $0)"), ty, &[ty]);
        }
        for name in ["minnum", "maxnum", "copysign"] {
            cases.random(&format!("call {ty} @llvm.{name}({ty} $0, {ty} $1)"), ty, &[ty, ty]);
        }
        cases.random(&format!("call {ty} @llvm.fma({ty} $0, {ty} $1, {ty} $2)"), ty, &[ty; 3]);
        for classes in [3, 0x204, 0x60, 0x1F8, 0x100, 0x3C, 0x90] {
            let boolean = shaped(ty, "i1");
            cases.random(&format!("call {boolean} @llvm.is.fpclass({ty} $0, i32 {classes})"), &boolean, &[ty]);
            cases.random(
                &format!("fdiv {ty} $0, zeroinitializer;call {boolean} @llvm.is.fpclass({ty} $p, i32 {classes})"),
                &boolean,
                &[ty],
            );
        }
    }
    for ty in ["float", "double"] {
        cases.random(&format!("call {{{ty}, i32}} @llvm.frexp({ty} $0)"), &format!("{{{ty}, i32}}"), &[ty]);
        cases.random(&format!("call {ty} @llvm.ldexp({ty} $0, i32 3)"), ty, &[ty]);
        cases.random(&format!("call {ty} @llvm.powi({ty} $0, i32 3)"), ty, &[ty]);
        cases.random(&format!("call i64 @llvm.lround({ty} $0)"), "i64", &[ty]);
        for name in ["fptosi", "fptoui"] {
            cases.random(&format!("call i4 @llvm.{name}.sat({ty} $0)"), "i4", &[ty]);
        }
    }
    cases.check();
}

#[test]
fn conversions() {
    let mut cases = Cases::new();
    for shape in ["i1", "<4 x i1>", "<2 x i1>"] {
        let integers = if elements(shape).is_some() { &["i1", "i8", "i16", "i32", "i64"][..] } else { &INTEGERS };
        for (from, to) in
            integers.iter().flat_map(|from| integers.iter().map(move |to| (shaped(shape, from), shaped(shape, to))))
        {
            let ops: &[&str] = if bits(&from) > bits(&to) { &["trunc"] } else { &["zext", "sext"] };
            ops.iter()
                .filter(|_| from != to)
                .for_each(|op| cases.random(&format!("{op} {from} $0 to {to}"), &to, &[&from]));
        }
        for (rank, float) in FLOATS.map(|float| shaped(shape, float)).iter().enumerate() {
            for integer in ["i8", "i32", "i47", "i64", "i128"].map(|integer| shaped(shape, integer)) {
                cases.random(&format!("fptosi {float} $0 to {integer}"), &integer, &[float]);
                cases.random(
                    &format!("call {float} @llvm.fabs({float} $0);fptoui {float} $p to {integer}"),
                    &integer,
                    &[float],
                );
                for op in ["sitofp", "uitofp"].into_iter().filter(|_| rank > 0 || bits(&integer) == 8) {
                    cases.random(&format!("{op} {integer} $0 to {float}"), float, &[&integer]);
                }
            }
            for wider in FLOATS[rank + 1..].iter().map(|wider| shaped(shape, wider)) {
                cases.random(&format!("fpext {float} $0 to {wider}"), &wider, &[float]);
                cases.random(&format!("fptrunc {wider} $0 to {float}"), float, &[&wider]);
            }
        }
    }
    let same_sizes: [&[&str]; 4] = [
        &["i8", "<8 x i1>"],
        &["i32", "<4 x i8>", "<2 x i16>", "<1 x i32>"],
        &["i96", "<3 x i32>", "<6 x i16>"],
        &["i128", "<2 x i64>", "<16 x i8>", "<1 x i128>"],
    ];
    for (from, to) in same_sizes
        .into_iter()
        .flat_map(|types| types.iter().flat_map(move |from| types.iter().map(move |to| (from, to))))
    {
        cases.random(&format!("bitcast {from} $0 to {to}"), to, &[from]);
    }
    cases.check();
}

#[test]
fn lanes_memory_and_atomics() {
    let mut cases = Cases::new();
    for ty in INTEGER_VECTORS.into_iter().chain(FLOAT_VECTORS) {
        let (count, element) = elements(ty).unwrap();
        for _ in 0..3 {
            let [vector, other] = [(); 2].map(|()| (ty, random_constant(&mut cases.rng, ty)));
            let (index, value) =
                (("i32", cases.rng.usize(..count).to_string()), (element, random_constant(&mut cases.rng, element)));
            cases.add(&format!("extractelement {ty} $0, i32 $1"), element, &[vector.clone(), index.clone()]);
            cases.add(&format!("insertelement {ty} $0, {element} $2, i32 $1"), ty, &[vector.clone(), index, value]);
            let mask = constant_of("<4 x i32>", &mut |_| cases.rng.usize(..2 * count).to_string());
            cases.add(
                &format!("shufflevector {ty} $0, {ty} $1, <4 x i32> {mask}"),
                &format!("<4 x {element}>"),
                &[vector, other],
            );
        }
    }
    for ty in ["i8", "i16", "i32", "i64", "i128", "float", "double"] {
        let integer = [
            "xchg",
            "add",
            "sub",
            "and",
            "nand",
            "or",
            "xor",
            "max",
            "min",
            "umax",
            "umin",
            "uinc_wrap",
            "udec_wrap",
            "usub_cond",
            "usub_sat",
        ];
        let ops = match ty {
            "float" | "double" => &["xchg", "fadd", "fsub", "fmax", "fmin"],
            "i128" => &integer[..11],
            _ => &integer,
        };
        for op in ops {
            let initial = random_constant(&mut cases.rng, ty);
            let cell = cases.program.global(ty, &initial);
            cases.random(&format!("atomicrmw {op} ptr {cell}, {ty} $0 seq_cst"), ty, &[ty]);
            cases.add(&format!("load atomic {ty}, ptr {cell} acquire, align 16"), ty, &[]);
        }
        for expected in ["-7", "-7", "5"].into_iter().filter(|_| ty.starts_with('i')) {
            let cell = cases.program.global(ty, "-7");
            let (pair, operands) = (format!("{{{ty}, i1}}"), [(ty, expected.to_owned()), (ty, "99".to_owned())]);
            cases.add(&format!("cmpxchg ptr {cell}, {ty} $0, {ty} $1 acq_rel monotonic"), &pair, &operands);
            cases.add(&format!("load {ty}, ptr {cell}"), ty, &[]);
        }
    }
    cases.check();
}
