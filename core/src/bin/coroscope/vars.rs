use coroscope::Scope;
use coroscope::report::{Availability, VariableReport, VariableRow, VariableTable};

use crate::calls::Args;
use crate::failure::Outcome;
use crate::passes::compile;

pub fn run(args: &Args) -> Outcome {
    let files = &args.backend.files;
    let options = args.backend.options()?;
    let input = args.backend.read()?;
    let report = compile(&input, &options)?.variables(Scope::Module).map_err(|error| input.failure(&error))?;
    if args.json { files.write_json(&report) } else { files.write(&render(&report)) }
}

fn render(report: &VariableReport) -> String {
    match (report.has_debug_info, &*report.tables) {
        (false, _) => "The input has no debug info. Compile it with -g to see its variables.\n".to_owned(),
        (true, []) => "The debug info names no local variables.\n".to_owned(),
        (true, tables) => tables.iter().map(render_table).collect::<Vec<_>>().join("\n"),
    }
}

fn render_table(table: &VariableTable) -> String {
    let short_name = |symbol: &String| match symbol.strip_prefix(&table.name) {
        Some("") => "ramp".to_owned(),
        suffix => suffix.unwrap_or(symbol).trim_start_matches('.').to_owned(),
    };
    let columns: Vec<String> = table.functions.iter().map(short_name).collect();
    let width = columns.iter().map(String::len).max().unwrap_or(0);
    let mut lines = vec![table.display_name.clone()];
    for row in &table.variables {
        let cells = row.whereabouts.iter().map(|cell| match cell.availability {
            Availability::Nowhere if cell.frame_offset.is_some() => cell.summary.clone(),
            Availability::Nowhere => format!("unavailable: {}", cell.summary),
            Availability::Partly => format!("{} (while live)", cell.summary),
            _ => cell.summary.clone(),
        });
        if columns.len() == 1 {
            lines.extend(cells.map(|cell| format!("  {}: {cell}", title(row))));
        } else {
            lines.push(format!("  {}", title(row)));
            lines.extend(columns.iter().zip(cells).map(|(column, cell)| format!("    {column:<width$}  {cell}")));
        }
    }
    lines.join("\n") + "\n"
}

fn title(row: &VariableRow) -> String {
    let line = row.variable.line.map(|line| format!("line {line}"));
    let inlined = row.inlined_from.as_ref().map(|function| format!("inlined from {function}"));
    let details: Vec<String> = [row.variable.ty.clone(), line, inlined].into_iter().flatten().collect();
    format!("{} ({})", row.variable.name, details.join(", "))
}
