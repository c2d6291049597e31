//! A frame for someone who reads IR: every field by offset, holes included.

use coroscope::frame::{Field, Frame};
use coroscope::report::Storage;
use coroscope::shortened;

use crate::words::counted;

const LONGEST_TYPE: usize = 32;

/// Wider cells push their own row along, and not the whole column.
const WIDEST_ALIGNED: usize = 40;

#[derive(Default)]
struct Row {
    offset: String,
    size: String,
    name: String,
    ty: String,
    why: String,
}

const SHARED: &str = "| ";
const HOLE: &str = "(padding)";

pub fn table(frame: &Frame) -> String {
    let rows = rows(frame);
    let width = |cell: fn(&Row) -> &String| {
        rows.iter().map(|row| cell(row).chars().count()).filter(|&width| width <= WIDEST_ALIGNED).max().unwrap_or(0)
    };
    let offsets = width(|row| &row.offset);
    let sizes = width(|row| &row.size);
    let names = width(|row| &row.name);
    let types = width(|row| &row.ty);

    let mut lines = vec![heading(frame)];
    for Row { offset, size, name, ty, why } in &rows {
        let line = format!("  {offset:>offsets$}  {size:>sizes$}  {name:names$}  {ty:types$}  {why}");
        lines.push(line.trim_end().to_owned());
    }
    if rows.iter().any(|row| row.name.starts_with(SHARED)) {
        lines.push(format!("  {SHARED}shares bytes with a field above"));
    }
    let holes = counted(rows.iter().filter(|row| row.name == HOLE).count() as u64, "hole");
    let layouts = match &frame.explanation {
        None => String::new(),
        Some(known) if known.failure.is_some() => "; the other layout failed".to_owned(),
        Some(known) => {
            format!(
                "; LLVM's layout: {}; tight: {}; most live at once: {}",
                known.llvm_size, known.tight_size, known.floor
            )
        }
    };
    lines.push(format!("  padding: {} in {holes}{layouts}", counted(frame.padding, "byte")));
    lines.extend(frame.estimate.iter().map(|why| format!("  estimate: {why}")));
    for advice in &frame.advice {
        let mut details = Vec::new();
        let in_ir = advice.place.map(|place| format!("line {}", place.line));
        details.extend(advice.source_line.map(|line| format!("source line {line}")).or(in_ir));
        if advice.saves > 0 {
            details.push(format!("saves {}", counted(advice.saves, "byte")));
        }
        lines.push(format!("  advice ({}): {}", details.join(", "), advice.message));
    }
    lines.join("\n") + "\n"
}

fn rows(frame: &Frame) -> Vec<Row> {
    let [offset, size, name_title, ty, why] = ["offset", "size", "field", "type", "why"].map(str::to_owned);
    let mut rows = vec![Row { offset, size, name: name_title, ty, why }];
    let mut end = 0;
    for field in &frame.fields {
        rows.extend(hole(end, field.offset));
        let sharing = if field.size > 0 && field.offset < end { SHARED } else { "" };
        rows.push(Row {
            offset: field.offset.to_string(),
            size: field.size.to_string(),
            name: format!("{sharing}{}", name(field)),
            ty: type_of(field),
            why: field.explanation.as_ref().map(|known| known.reason.summary.clone()).unwrap_or_default(),
        });
        end = end.max(field.offset + field.size);
    }
    rows.extend(hole(end, frame.size));
    rows
}

fn hole(from: u64, to: u64) -> Option<Row> {
    (to > from).then(|| Row {
        offset: from.to_string(),
        size: (to - from).to_string(),
        name: HOLE.to_owned(),
        ..Row::default()
    })
}

fn heading(frame: &Frame) -> String {
    let storage = match frame.storage {
        Storage::Stack => ", on the stack".to_owned(),
        Storage::CallerBuffer { capacity } => format!(", in the caller's buffer of {capacity}"),
        Storage::AsyncContext { offset, total } => format!(", at offset {offset} of a context of {total}"),
        _ => String::new(),
    };
    let size = counted(frame.size, "byte");
    let suspends = counted(frame.suspends.len() as u64, "suspend");
    let align = frame.align.map(|align| format!(", aligned to {align}")).unwrap_or_default();
    format!("{}: {size}{align}{storage} ({} ABI, {suspends})", frame.display_name, frame.abi)
}

/// With the line that declares it, where debug info gives that.
pub fn name(field: &Field) -> String {
    match field.explanation.as_ref().and_then(|known| known.variable.as_ref()?.line) {
        Some(line) => format!("{} (line {line})", field.name),
        None => field.name.clone(),
    }
}

pub fn type_of(field: &Field) -> String {
    let Some(known) = &field.explanation else { return field.source_type.clone().unwrap_or_default() };
    shortened(known.variable.as_ref().and_then(|variable| variable.ty.as_deref()).unwrap_or(&known.ty), LONGEST_TYPE)
}
