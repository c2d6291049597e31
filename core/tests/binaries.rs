//! Frames read from what GCC, clang, rustc and swiftc have built.
#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::path::Path;

use common::{coroscope, folder_with, frames, run, tool};
use coroscope::frame::{Allocation, Field, Frame, Report, Role};
use coroscope::report::{AdviceKind, Storage};

const SERVE: &str = "_ZN3net5serveEi";

fn sources() -> tempfile::TempDir {
    folder_with(&[
        ("server.cpp", include_bytes!("../../tests/built/server.cpp")),
        ("service.rs", include_bytes!("../../tests/built/service.rs")),
        ("context.ll", include_bytes!("../../tests/built/context.ll")),
    ])
}

fn named<'a>(report: &'a Report, name: &str) -> &'a Frame {
    report.coroutines.iter().find(|frame| frame.name == name).unwrap_or_else(|| panic!("there is no {name}"))
}

fn labelled<'a>(frame: &'a Frame, label: &str) -> &'a Field {
    frame.fields.iter().find(|field| field.label == label).unwrap_or_else(|| panic!("no {label} in {frame:#?}"))
}

/// Its role, size, type and line.
fn summary(field: &Field) -> (Role, u64, &str, u32) {
    (field.role, field.size, field.source_type.as_deref().unwrap(), field.source.as_ref().unwrap().line)
}

/// The lines that the program prints: a name and a size.
fn printed_sizes(folder: &Path, program: &str) -> Vec<(String, u64)> {
    let output = tool(folder, &folder.join(program).display().to_string());
    output
        .lines()
        .map(|line| line.rsplit_once(' ').unwrap())
        .map(|it| (it.0.to_owned(), it.1.parse().unwrap()))
        .collect()
}

#[test]
fn both_cpp_compilers_give_the_sources_names() {
    let folder = sources();
    for (compiler, page_type) in
        [("g++ -O2", "short int[100]"), ("clang++-22", "short[100]"), ("clang++-14", "short[100]")]
    {
        tool(folder.path(), &format!("{compiler} -std=c++20 -g -c server.cpp"));
        let report = frames(folder.path(), "server.o");
        let serve = named(&report, SERVE);
        assert_eq!((report.coroutines.len(), serve.title.as_str()), (3, "net::serve(int)"), "{compiler}");
        assert_eq!(serve.source.as_ref().map(|place| (place.file.as_str(), place.line)), Some(("server.cpp", 28)));
        assert_eq!(summary(labelled(serve, "request")), (Role::Variable, 48, "Request", 29), "{compiler}");
        assert_eq!(summary(labelled(serve, "tries_1_2")), (Role::Variable, 4, "int", 30), "{compiler}");
        assert_eq!(summary(labelled(serve, "page")), (Role::Variable, 200, page_type, 34), "{compiler}");
        assert_eq!(summary(labelled(serve, "port")), (Role::Parameter, 4, "int", 28), "{compiler}");
        assert_eq!(labelled(serve, "promise").source_type.as_deref(), Some("Task::promise_type"), "{compiler}");
        assert_eq!(labelled(serve, "request").members[0].name, "route");
    }
}

#[test]
fn an_optimised_clang_build_has_the_splitters_layout_and_marks_what_it_infers() {
    let folder = sources();
    tool(folder.path(), "clang++-22 -std=c++20 -g -O2 -c server.cpp");
    let built = frames(folder.path(), "server.o");
    let split = frames(folder.path(), "server.cpp --clang=clang++-22 -- -O2");
    assert_eq!(named(&built, SERVE).size, named(&split, SERVE).size);
    let page = labelled(named(&built, SERVE), "probably page");
    assert_eq!((page.role, page.offset), (Role::Unknown, labelled(named(&split, SERVE), "page").offset));
}

#[test]
fn every_packaging_gives_the_same_frames() {
    let packagings: [&[&str]; 11] = [
        &["CXX -c server.cpp -o built -gdwarf-4"],
        &["CXX server.cpp -o built -gz=zlib"],
        &["CXX server.cpp -o built", "llvm-objcopy-22 --compress-debug-sections=zstd built"],
        &["CXX server.cpp -o built -shared -fPIC -fdebug-types-section"],
        &["CXX -c server.cpp -o built -fdebug-types-section -gdwarf-4"],
        &["CXX -c server.cpp -o one.o", "CXX -c server.cpp -o two.o", "llvm-ar-22 rc built one.o two.o"],
        &["CXX -c server.cpp", "llvm-ar-22 rc --thin built server.o"],
        &["CXX -c server.cpp -gsplit-dwarf", "CXX server.o -o built"],
        &["CXX -c server.cpp -gsplit-dwarf -gdwarf-4", "CXX server.o -o built"],
        &[
            "CXX -c server.cpp -gsplit-dwarf -gdwarf-4",
            "CXX server.o -o built",
            "llvm-dwp-22 server.dwo -o built.dwp",
            "rm server.dwo",
        ],
        &[
            "CXX server.cpp -o whole",
            "llvm-objcopy-22 --only-keep-debug whole built.debug",
            "llvm-objcopy-22 --strip-all --add-gnu-debuglink=built.debug whole built",
        ],
    ];
    for compiler in ["g++ -std=c++20 -g", "clang++-22 -std=c++20 -g"] {
        let plain = sources();
        tool(plain.path(), &format!("{compiler} -c server.cpp"));
        let without_alignment = |mut report: Report| {
            // DWARF 4 need not have it.
            for frame in &mut report.coroutines {
                frame.align = None;
                frame.fields.iter_mut().for_each(|field| field.align = None);
            }
            report.to_json()
        };
        let expected = without_alignment(frames(plain.path(), "server.o"));
        for steps in packagings {
            let folder = sources();
            for step in steps {
                tool(folder.path(), &step.replace("CXX", compiler));
            }
            assert_eq!(without_alignment(frames(folder.path(), "built")), expected, "{compiler}: {steps:?}");
        }
    }
}

#[test]
fn a_mach_o_library_is_read_through_its_objects_or_its_dsym() {
    let folder = sources();
    let folder = folder.path();
    tool(folder, "clang++-22 -std=c++20 -g -fno-exceptions --target=aarch64-linux-gnu -S -emit-llvm server.cpp");
    let mut portable = String::new();
    for line in fs::read_to_string(folder.join("server.ll")).unwrap().lines() {
        if !line.starts_with('$') && !line.starts_with("target ") {
            let words = line.split(' ').filter(|word| !word.starts_with("comdat")).collect::<Vec<_>>();
            portable += &(words.join(" ") + "\n");
        }
    }
    fs::write(folder.join("server.ll"), portable).unwrap();
    tool(folder, "llc-22 -O0 -mtriple=arm64-apple-macos14 -filetype=obj server.ll -o server.o");
    let expected = frames(folder, "server.o");
    assert_eq!(summary(labelled(named(&expected, SERVE), "page")), (Role::Variable, 200, "short[100]", 34));

    let platform = "-arch arm64 -platform_version macos 14 14";
    tool(folder, &format!("ld64.lld-22 {platform} -dylib -undefined dynamic_lookup server.o -o server.dylib"));
    assert_eq!(frames(folder, "server.dylib"), expected);
    tool(folder, "dsymutil-22 server.dylib");
    fs::remove_file(folder.join("server.o")).unwrap();
    assert_eq!(frames(folder, "server.dylib"), expected);
    assert_eq!(frames(folder, "server.dylib.dSYM"), expected);
}

#[test]
fn split_ir_and_bitcode_give_the_objects_frames_and_say_what_they_lack() {
    let folder = sources();
    for output in ["-c", "-S -emit-llvm", "-c -emit-llvm"] {
        tool(folder.path(), &format!("clang++-22 -std=c++20 -g {output} server.cpp"));
    }
    let expected = named(&frames(folder.path(), "server.o"), SERVE).clone();
    for file in ["server.ll", "server.bc"] {
        let report = frames(folder.path(), file);
        let serve = named(&report, SERVE);
        assert_eq!((serve.size, serve.suspends.len()), (expected.size, expected.suspends.len()));
        for label in ["request", "page", "port"] {
            assert_eq!(summary(labelled(serve, label)), summary(labelled(&expected, label)));
        }
        let done = coroscope(folder.path(), &format!("frames --max-size=1000 {file}"));
        assert_eq!(done.status, Some(0), "{}", done.errors);
        assert!(done.errors.contains("already split") && done.errors.contains("for the reasons"), "{}", done.errors);
    }
}

#[test]
fn what_was_not_measured_fails_a_budget() {
    let folder = sources();
    let folder = folder.path();
    fs::write(folder.join("program.pdb"), b"Microsoft C/C++ MSF 7.00\r\n\x1aDS\0\0\0").unwrap();
    tool(folder, "g++ -std=c++20 server.cpp -o bare");
    tool(folder, "g++ -std=c++20 -g1 server.cpp -o gcc-lines");
    tool(folder, "clang++-22 -std=c++20 -gline-tables-only server.cpp -o clang-lines");
    tool(folder, "g++ -std=c++20 -g -gsplit-dwarf -c server.cpp -o skeleton.o");
    fs::remove_file(folder.join("skeleton.dwo")).unwrap();
    tool(folder, "rustc --edition=2024 service.rs");
    tool(folder, "rustc --edition=2024 service.rs --emit=llvm-ir");
    for (file, words) in [
        ("bare", "no debug info; build it with -g"),
        ("gcc-lines", "no frame is described for"),
        ("clang-lines", "no frame is described for"),
        ("skeleton.o", "skeleton.dwo, which is missing"),
        ("service", "`debug = true`"),
        ("service.ll", "rustc -g --emit=llvm-ir"),
        ("service.rs", "this is Rust source"),
        ("program.pdb", "a PDB is not supported"),
    ] {
        let done = coroscope(folder, &format!("frames --max-size=100000 {file}"));
        assert!(done.status == Some(1) && done.errors.contains(words), "{file}: {}", done.errors);
    }
}

const TINY_TASK: &str = "#include <coroutine>
struct Task { struct promise_type {
  Task get_return_object() { return {}; }
  std::suspend_always initial_suspend() { return {}; }
  std::suspend_never final_suspend() noexcept { return {}; }
  void return_void() {}
  void unhandled_exception() {}
}; };
";

#[test]
fn a_namesake_without_debug_info_fails_a_budget() {
    let folder = sources();
    let folder = folder.path();
    for (file, caller) in [("a.cpp", "main"), ("b.cpp", "other")] {
        let source = format!("{TINY_TASK}static Task run() {{ co_return; }}\nint {caller}() {{ run(); return 0; }}");
        fs::write(folder.join(file), source).unwrap();
    }
    for compiler in ["g++", "clang++-22"] {
        for (flag, status) in [("-g", 0), ("-g0", 1)] {
            tool(folder, &format!("{compiler} -std=c++20 {flag} -c b.cpp"));
            tool(folder, &format!("{compiler} -std=c++20 -g a.cpp b.o -o both"));
            let done = coroscope(folder, "frames --max-size=1000 both");
            assert_eq!(done.status, Some(status), "{compiler} {flag}: {}", done.errors);
        }
    }
}

#[test]
fn a_reference_to_a_temporary_is_no_field_of_its_own() {
    let folder = sources();
    let source = "struct Big { char bytes[300]; }; Big make(); void use(const Big&);
Task hold() { const Big& bound = make(); co_await std::suspend_always{}; use(bound); }";
    fs::write(folder.path().join("a.cpp"), TINY_TASK.to_owned() + source).unwrap();
    tool(folder.path(), "clang++-22 -std=c++20 -O2 -g -c a.cpp");
    let report = frames(folder.path(), "a.o");
    let large = report.coroutines[0].fields.iter().find(|field| field.size == 300).unwrap();
    assert_eq!(report.coroutines[0].fields.iter().filter(|field| field.offset == large.offset).count(), 1);
}

#[test]
fn damage_is_an_error_and_a_name_stays_text() {
    let folder = sources();
    tool(folder.path(), "g++ -std=c++20 -g -c server.cpp");
    let whole = fs::read(folder.path().join("server.o")).unwrap();
    let mut random = 1u64;
    let mut refused = 0;
    for _ in 0..300 {
        let mut bytes = whole.clone();
        for _ in 0..10 {
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            bytes[(random >> 33) as usize % whole.len()] = (random >> 24) as u8;
        }
        refused += usize::from(coroscope::binary::read(&bytes).is_err());
    }
    assert!((1..300).contains(&refused), "{refused}");

    let mut bytes = whole.clone();
    let at = whole.windows(6).position(|window| window == b"route\0").unwrap();
    bytes[at..at + 5].copy_from_slice(b"\x1b[2J\n");
    fs::write(folder.path().join("server.o"), bytes).unwrap();
    assert!(coroscope(folder.path(), "frames server.o").output.contains("\u{FFFD}[2J\u{FFFD}: char[40]"));
}

#[test]
fn futures_have_rustcs_sizes_and_the_sources_names() {
    let folder = sources();
    let folder = folder.path();
    tool(folder, "rustc --edition=2024 -g service.rs -o dev");
    tool(folder, "rustc --edition=2024 -g service.rs -o release -O -Csymbol-mangling-version=v0");
    tool(folder, "rustc --edition=2024 -g service.rs -o unit.ll --emit=llvm-ir");
    for file in ["dev", "release", "unit.ll"] {
        let report = frames(folder, file);
        for (name, size) in printed_sizes(folder, "dev") {
            let frame = named(&report, &name);
            assert_eq!(frame.size, size, "{file}: {name}");
            assert!(frame.padding < 16, "{file}: {frame:#?}");
        }
        let table = labelled(named(&report, "service::compact"), "table");
        assert_eq!(summary(table), (Role::Variable, 4000, "[u64; 500]", 9), "{file}");
        let dispatch = named(&report, "service::dispatch");
        assert_eq!(dispatch.suspends.iter().map(|it| it.source_line.unwrap()).collect::<Vec<_>>(), [17, 20]);
        assert_eq!(labelled(dispatch, "awaited future").holds, ["service::compact"]);
        assert_eq!(dispatch.awaits[0].allocation, Allocation::Inline);
    }
    insta::assert_snapshot!(coroscope(folder, "frames dev").output);
}

#[test]
fn advice_on_a_future_saves_what_it_says() {
    let folder = sources();
    let folder = folder.path();
    tool(folder, "rustc --edition=2024 -g service.rs -o before");
    tool(folder, "rustc --edition=2024 -g service.rs -o after --cfg advised");
    let before = frames(folder, "before");
    let kinds = [AdviceKind::BoxFuture, AdviceKind::NarrowScope, AdviceKind::ParameterStoredTwice];
    for ((name, size), kind) in printed_sizes(folder, "after").into_iter().zip(kinds) {
        let frame = named(&before, &name);
        assert_eq!((frame.advice[0].kind, frame.advice[0].saves), (kind, frame.size - size), "{name}");
    }
    let after = frames(folder, "after");
    let boxed = &named(&after, "service::dispatch").awaits[0];
    assert_eq!((boxed.allocation, boxed.callee.as_deref()), (Allocation::Heap, Some("service::compact")));
    assert!(coroscope(folder, "diff after before").output.contains("+1000  block: [u8; 1000] (service.rs:26): new"));
}

#[test]
fn a_swift_context_has_its_records_size() {
    let folder = sources();
    tool(folder.path(), "llc-22 -O0 -filetype=obj context.ll -o linux.o");
    tool(folder.path(), "llc-22 -O0 -filetype=obj context.ll -o apple.o -mtriple=arm64-apple-macos14");
    for file in ["context.ll", "linux.o", "apple.o"] {
        let report = frames(folder.path(), file);
        let count = named(&report, "$s4main5countyyYaF");
        assert_eq!(
            (count.storage, count.title.as_str()),
            (Storage::AsyncContext { offset: 16, total: 64 }, "main.count()")
        );
        let total = labelled(count, "total");
        assert_eq!((total.offset, summary(total)), (8, (Role::Variable, 8, "Int", 4)), "{file}");
        assert_eq!(count.padding, 0);
    }
    let done = run(env!("CARGO_BIN_EXE_coroscope"), folder.path(), "frames - --max-size=63", {
        fs::File::open(folder.path().join("linux.o")).unwrap().into()
    });
    assert!(done.errors.contains("the context of main.count() takes 64 bytes"), "{}", done.errors);
}
