use coroscope::Scope;
use coroscope::report::{CallKind, CallReport, FlagOrigin, Passed, Signature};

use crate::asm;
use crate::failure::Outcome;
use crate::passes::compile;

/// The flags of a command that reports on the back end.
#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    pub backend: asm::Args,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(args: &Args) -> Outcome {
    let files = &args.backend.files;
    let options = args.backend.options()?;
    let input = args.backend.read()?;
    let report = compile(&input, &options)?.calls(Scope::Module).map_err(|error| input.failure(&error))?;
    if args.json { files.write_json(&report) } else { files.write(&render(&report)) }
}

fn render(report: &CallReport) -> String {
    let mut lines = vec![format!("Calls under {}", report.standard)];
    for function in &report.functions {
        lines.push(String::new());
        render_signature(&mut lines, "", &function.display_name, &function.signature);
        for call in &function.calls {
            let kind = match call.kind {
                CallKind::TailCall => "tail call",
                CallKind::Invoke => "invoke",
                _ => "call",
            };
            let line = call.place.map(|place| format!("line {}: ", place.line)).unwrap_or_default();
            let title = format!("{line}{kind} {}", call.display_name.as_deref().unwrap_or("through a pointer"));
            render_signature(&mut lines, "  ", &title, &call.signature);
        }
    }
    lines.join("\n") + "\n"
}

fn render_signature(lines: &mut Vec<String>, indent: &str, title: &str, signature: &Signature) {
    let stack = match (signature.stack_bytes, signature.callee_pops) {
        (0, _) => String::new(),
        (bytes, true) => format!(", {bytes} bytes of stack that the callee pops"),
        (bytes, false) => format!(", {bytes} bytes of stack"),
    };
    lines.push(format!("{indent}{title} ({}{stack})", signature.convention));
    let arguments = signature.arguments.iter().map(|passed| render_passed("", passed));
    let result = signature.result.iter().map(|passed| render_passed("returns ", passed));
    let remarks = signature.remarks.iter().map(|remark| format!("remark: {}", remark.message));
    lines.extend(arguments.chain(result).chain(remarks).map(|line| format!("{indent}    {}", line.trim_end())));
}

fn render_passed(role: &str, passed: &Passed) -> String {
    let locations: Vec<String> = passed.locations.iter().map(ToString::to_string).collect();
    let flags = passed.flags.iter().map(|flag| match flag.origin {
        FlagOrigin::CallSite => format!("{} (call site)", flag.name),
        FlagOrigin::Declaration => format!("{} (declaration)", flag.name),
        _ => flag.name.clone(),
    });
    let notes: Vec<String> = flags.chain(passed.reason.clone()).collect();
    let value = format!("{role}{} {}", passed.ty, passed.value.as_deref().unwrap_or(""));
    format!("{:<12} {value:<28} {}", locations.join(", "), notes.join("; "))
}
