//! What the tests of the back end share.

use std::process::Command;

use coroscope::{Options, Scope};
use fastrand::Rng;

use crate::product::compile;
use crate::tools::run;

pub const LINUX: &str = "aarch64-linux-gnu";
pub const APPLE: &str = "arm64-apple-macos";

pub fn for_target(triple: &str) -> Options {
    let mut options = Options::default();
    options.target = Some(triple.to_owned());
    options
}

/// Our assembly. Every allocation in it has passed regalloc2's checker.
pub fn assembly(ir: &str, triple: &str) -> String {
    let listing = compile(ir, &for_target(triple)).assembly(Scope::Module);
    listing.unwrap_or_else(|error| panic!("{}", error.render("input", ir))).text
}

/// By LLVM's most travelled path: its quick selectors differ from it on rare types.
pub fn reference_assembly(ir: &str) -> String {
    run(Command::new("llc-22").args(["-O1", "-relocation-model=pic", "-mtriple", LINUX, "-o", "-"]), ir)
}

pub fn assemble(assembly: &str, triple: &str) -> tempfile::NamedTempFile {
    let object = tempfile::NamedTempFile::new().unwrap();
    run(Command::new("llvm-mc-22").args(["-triple", triple, "-filetype=obj", "-o"]).arg(object.path()), assembly);
    object
}

/// Fails at the first line that differs, which names its case.
pub fn assert_same_lines(ours: &str, reference: &str) {
    let wrong: Vec<_> = ours.lines().zip(reference.lines()).filter(|(a, b)| a != b).take(12).collect();
    assert!(wrong.is_empty(), "ours, then LLVM's: {wrong:#?}");
    assert_eq!(ours.lines().count(), reference.lines().count());
    assert!(!reference.is_empty());
}

/// The count and the element of `<4 x i32>` or `[2 x double]`.
pub fn elements(ty: &str) -> Option<(usize, &str)> {
    let (count, element) = ty.strip_prefix(['<', '['])?.strip_suffix(['>', ']'])?.split_once(" x ")?;
    Some((count.parse().ok()?, element))
}

/// The types of an aggregate's or a vector's members. Structs are flat.
pub fn members(ty: &str) -> Option<Vec<&str>> {
    let fields = ty.strip_prefix('{').map(|fields| fields.trim_end_matches('}').split(',').map(str::trim).collect());
    fields.or_else(|| elements(ty).map(|(count, element)| vec![element; count]))
}

/// A constant whose numbers come from `number`.
pub fn constant_of(ty: &str, number: &mut dyn FnMut(&str) -> String) -> String {
    let Some(members) = members(ty) else { return number(ty) };
    let values: Vec<String> =
        members.iter().map(|member| format!("{member} {}", constant_of(member, number))).collect();
    format!("{}{}{}", &ty[..1], values.join(", "), &ty[ty.len() - 1..])
}

/// Integers near the edges of their range are likely; floats are small multiples of a quarter.
pub fn random_number(rng: &mut Rng, ty: &str) -> String {
    let quarters = f64::from(rng.i8(..)) / 4.0;
    match ty {
        "ptr" => format!("inttoptr (i64 {} to ptr)", rng.u64(..) >> 16),
        "half" | "bfloat" | "float" | "double" => format!("{quarters:?}"),
        "fp128" if quarters == 0.0 => format!("0xL{:032X}", 0),
        "fp128" => {
            let bits = quarters.to_bits();
            let exponent = (bits >> 52 & 0x7FF) + 16383 - 1023;
            format!("0xL{:016X}{:016X}", 0, bits & 1 << 63 | exponent << 48 | bits << 12 >> 16)
        }
        _ => {
            let bits: u32 = ty[1..].parse().unwrap();
            let unused = 128u32.saturating_sub(bits);
            let value = match rng.u8(..8) {
                0 => rng.i128(-2..=2),
                1 => (i128::MAX >> unused).wrapping_add(rng.i128(0..=1)),
                2 => 1 << rng.u32(..128 - unused),
                3 => rng.i128(-5000..5000),
                4 => (1i128 << rng.u32(..128 - unused)).wrapping_sub(1),
                _ => rng.i128(..),
            };
            let upper = if bits > 200 && value.unsigned_abs() > 5000 { "31415926535897932384" } else { "" };
            format!("{}{upper}", (value << unused) >> unused)
        }
    }
}

pub fn random_constant(rng: &mut Rng, ty: &str) -> String {
    constant_of(ty, &mut |ty| random_number(rng, ty))
}

/// A module that prints values in hexadecimal.
#[derive(Default)]
pub struct Program {
    pub globals: String,
    pub code: String,
    count: usize,
}

const SHOW: &str = r#"
target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"
declare i32 @printf(ptr, ...)
@line = private constant [18 x i8] c"%s: %lx %lx %lx \0A\00"
define internal void @show(ptr %name, i64 %low, i64 %middle, i64 %high) noinline {
  call i32 (ptr, ...) @printf(ptr @line, ptr %name, i64 %low, i64 %middle, i64 %high)
  ret void
}
"#;

impl Program {
    pub fn line(&mut self, text: &str) {
        self.code += text;
        self.code.push('\n');
    }

    pub fn value(&mut self, instruction: &str) -> String {
        self.count += 1;
        self.line(&format!("  %v{} = {instruction}", self.count));
        format!("%v{}", self.count)
    }

    pub fn global(&mut self, ty: &str, constant: &str) -> String {
        self.count += 1;
        self.globals += &format!("@g{} = internal global {ty} {constant}, align 32\n", self.count);
        format!("@g{}", self.count)
    }

    /// A value that no compiler can fold. A narrow integer has rubbish above it in its register.
    pub fn opaque(&mut self, ty: &str, constant: &str) -> String {
        let narrow = ty.strip_prefix('i').and_then(|bits| bits.parse::<u32>().ok()).filter(|&bits| bits < 64);
        if let Some(bits) = narrow {
            let clean = constant.parse::<i64>().unwrap() & ((1u64 << bits) - 1) as i64;
            let dirty = self.opaque("i64", &(clean | 0x5A5A_5A5A_5A5A_5A5B << bits).to_string());
            return self.value(&format!("trunc i64 {dirty} to {ty}"));
        }
        let global = self.global(ty, constant);
        self.value(&format!("load volatile {ty}, ptr {global}"))
    }

    /// Prints a line for each number in a value.
    pub fn show(&mut self, name: &str, ty: &str, value: &str) {
        for (index, member) in members(ty).unwrap_or_default().into_iter().enumerate() {
            let take = if ty.starts_with('<') { "extractelement" } else { "extractvalue" };
            let part =
                self.value(&format!("{take} {ty} {value}, {}{index}", if ty.starts_with('<') { "i32 " } else { "" }));
            self.show(name, member, &part);
        }
        let (cast, integer) = match ty {
            _ if members(ty).is_some() => return,
            "ptr" => ("ptrtoint", "i64"),
            "half" | "bfloat" => ("bitcast", "i16"),
            "float" => ("bitcast", "i32"),
            "double" => ("bitcast", "i64"),
            "fp128" => ("bitcast", "i128"),
            _ => ("bitcast", ty),
        };
        let number = self.value(&format!("{cast} {ty} {value} to {integer}"));
        let wide = self.value(&format!("zext {integer} {number} to i320"));
        let words = [0, 64, 150].map(|shift| {
            let shifted = self.value(&format!("lshr i320 {wide}, {shift}"));
            format!("i64 {}", self.value(&format!("trunc i320 {shifted} to i64")))
        });
        let name = self.global(&format!("[{} x i8]", name.len() + 1), &format!("c\"{name}\\00\""));
        self.line(&format!("  call void @show(ptr {name}, {})", words.join(", ")));
    }

    pub fn text(&self) -> String {
        [SHOW, &self.globals, &self.code].concat()
    }
}
