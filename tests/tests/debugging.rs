//! DWARF, as llvm-dwarfdump and gdb see it, and the report of where variables live.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use coroscope::report::{Availability, VariableTable};
use coroscope::{Options, Scope};
use coroscope_tests::backend::{APPLE, LINUX, assemble, assembly};
use coroscope_tests::coroutines::scoped_suspends;
use coroscope_tests::product::compile;
use coroscope_tests::tools::{attempt, clang_ir, fixture, link, llvm_opt, run};

fn unoptimised(name: &str) -> String {
    clang_ir(&fs::read_to_string(fixture(name)).unwrap(), &["-g"])
}

/// Still unsplit, with variables in SSA values.
fn optimised(name: &str) -> String {
    let ir = clang_ir(&fs::read_to_string(fixture(name)).unwrap(), &["-g", "-O2"]);
    llvm_opt(&ir, "coro-early,cgscc(inline,function(sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>))")
}

/// What gdb prints for `commands` at the second call of `landmark`.
fn debug(ir: &str, commands: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let (program, socket) = (link(folder.path(), &[&assembly(ir, LINUX)]), folder.path().join("gdb"));
    let mut qemu = Command::new("qemu-aarch64");
    qemu.args(["-L", "/usr/aarch64-linux-gnu", "-g"]).arg(&socket).arg(&program);
    let mut guest = qemu.stderr(Stdio::null()).spawn().expect("cannot run qemu-aarch64");
    while !socket.exists() && guest.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    let connect = format!("target remote {}", socket.display());
    let steps = ["set sysroot /usr/aarch64-linux-gnu", &connect, "break *landmark", "continue", "continue"];
    let mut gdb = Command::new("gdb-multiarch");
    gdb.args(["-nx", "-batch"]).arg(&program).args(steps.iter().chain(commands).flat_map(|step| ["-ex", step]));
    let said = attempt(&mut gdb, "");
    guest.kill().unwrap();
    guest.wait().unwrap();
    String::from_utf8_lossy(&[said.stdout, said.stderr].concat()).into_owned()
}

fn assert_says(said: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(said.contains(phrase), "no `{phrase}` in:\n{said}");
    }
}

#[test]
fn gdb_reads_variables_in_a_resume_function() {
    let commands =
        ["backtrace", "up 2", "print total", "print step", "print points[1]", "print stops", "info symbol $pc"];
    let said = debug(&unoptimised("backend/ticker.cpp"), &commands);
    assert_says(
        &said,
        &[
            "visit (doubled=1406)",
            ":29\n",
            "$1 = 703",
            "$2 = 2",
            "$3 = {x = 3, y = 4, unit = Unit::foot}",
            "$4 = 11",
            ".resume",
        ],
    );
}

#[test]
fn gdb_follows_variables_through_registers() {
    let said = debug(&optimised("backend/ticker.cpp"), &["print seen", "up 2", "print total", "backtrace"]);
    assert_says(&said, &["$1 = 1406", "$2 = 703", " main ("]);
}

#[test]
fn gdb_sees_a_value_after_its_last_use_until_its_register_is_reused() {
    let cpp = r#"extern "C" [[gnu::noinline]] void landmark(long seen) { asm volatile("" : : "r"(seen) : "memory"); }
        [[gnu::noinline]] void work(long n) { long kept = n * 7; landmark(1); asm volatile("" : : "r"(kept)); landmark(2); }
        int main(int argc, char **) { work(argc + 5); }"#;
    let ir = llvm_opt(&clang_ir(cpp, &["-g", "-O2"]), "function(sroa)");
    assert_says(&debug(&ir, &["up", "print kept"]), &["$1 = 42"]);
}

#[test]
fn debug_info_grows_in_step_with_the_suspends() {
    let [few, many] = [10, 100].map(|count| assembly(&clang_ir(&scoped_suspends(count), &["-g", "-O2"]), LINUX).len());
    assert!(many < 11 * few, "{few} bytes of assembly became {many}");
}

#[test]
fn dwarf_verifies_and_leaves_the_code_alone() {
    let inputs = ["backend/ticker.cpp", "backend/features.cpp"].map(|name| [unoptimised(name), optimised(name)]);
    for ir in inputs.as_flattened() {
        for triple in [LINUX, APPLE] {
            let object = assemble(&assembly(ir, triple), triple);
            let said = run(Command::new("llvm-dwarfdump-22").args(["--verify", "--verbose"]).arg(object.path()), "");
            assert_says(&said, &["Verifying unit: 1 / 1", "No errors."]);
        }
        // Splitting may add one alloca for the debugger, so both builds start from the split IR.
        let split = coroscope_tests::product::opt(ir, &Options::default());
        let stripped = run(Command::new("opt-22").args(["-S", "-strip-debug"]), &split);
        let [with, without] = [split, stripped].map(|ir| {
            let object = assemble(&assembly(&ir, LINUX), LINUX);
            let code = run(Command::new("llvm-objdump-22").arg("-d").arg(object.path()), "");
            code.lines().skip(2).collect::<Vec<_>>().join("\n")
        });
        coroscope_tests::backend::assert_same_lines(&with, &without);
    }
}

/// Each cell of a variable's row.
/// dsymutil drops every location list of a unit that has no address table.
#[test]
fn apple_units_name_their_address_table() {
    let object = assemble(&assembly(&optimised("backend/ticker.cpp"), APPLE), APPLE);
    let said = run(Command::new("llvm-dwarfdump-22").arg("--debug-info").arg(object.path()), "");
    assert_says(&said, &["DW_AT_addr_base"]);
}

fn row<'a>(table: &'a VariableTable, name: &str) -> Vec<(Availability, &'a str)> {
    let row = table.variables.iter().find(|row| row.variable.name == name).unwrap();
    row.whereabouts.iter().map(|cell| (cell.availability, &*cell.summary)).collect()
}

#[test]
fn the_report_says_where_a_variable_lives_or_why_not() {
    let functions = ["_Z6tickeri", "_Z6tickeri.resume"].map(String::from);
    let table =
        |ir: &str| compile(ir, &Options::default()).variables(Scope::Functions(&functions)).unwrap().tables.remove(0);

    let ir = unoptimised("backend/ticker.cpp");
    let frames = compile(&ir, &Options::default()).frames();
    let field = frames.coroutines[0].fields.iter().find(|field| field.name == "total").unwrap();
    let plain = table(&ir);
    assert_eq!(plain.functions, functions);
    assert_eq!(row(&plain, "total")[1], (Availability::Everywhere, &*format!("frame + {}", field.offset)));
    assert_eq!(row(&plain, "doubled")[1], (Availability::Everywhere, "stack"));

    let source = fs::read_to_string(fixture("backend/ticker.cpp")).unwrap();
    let eager = source
        .replace("suspend_always initial", "suspend_never initial")
        .replace("  long total", "  long early = start + 1;\n  landmark(early);\n  long total");
    let eager =
        table(&llvm_opt(&clang_ir(&eager, &["-g", "-O2"]), "coro-early,cgscc(inline,function(sroa,simplifycfg))"));
    assert_eq!(
        row(&eager, "early"),
        [(Availability::Partly, "x0"), (Availability::Nowhere, "not used after a suspend, so it was not kept")]
    );
}
