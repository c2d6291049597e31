//! A frame as a table for the terminal, holes included.

use coroscope::report::{Field, Frame, Storage};

const LONGEST_NAME: usize = 28;
const LONGEST_TYPE: usize = 32;

pub fn table(frame: &Frame) -> String {
    let mut rows = vec![["offset", "size", "field", "type", "why"].map(str::to_owned)];
    let (mut end, mut holes) = (0, 0);
    let mut add_hole = |rows: &mut Vec<[String; 5]>, from: u64, to: u64| {
        if to > from {
            holes += 1;
            rows.push([
                from.to_string(),
                (to - from).to_string(),
                "(padding)".to_owned(),
                String::new(),
                String::new(),
            ]);
        }
    };
    for field in &frame.fields {
        add_hole(&mut rows, end, field.offset);
        let sharing = if field.size > 0 && field.offset < end { "| " } else { "" };
        rows.push([
            field.offset.to_string(),
            field.size.to_string(),
            format!("{sharing}{}", name(field)),
            type_of(field),
            field.reason.summary.clone(),
        ]);
        end = end.max(field.offset + field.size);
    }
    add_hole(&mut rows, end, frame.size);

    let [offsets, sizes, names, types] =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let mut lines = vec![heading(frame)];
    for [offset, size, name, ty, why] in &rows {
        lines.push(
            format!("  {offset:>offsets$}  {size:>sizes$}  {name:names$}  {ty:types$}  {why}").trim_end().to_owned(),
        );
    }
    if rows.iter().any(|row| row[2].starts_with("| ")) {
        lines.push("  | shares bytes with a field above".to_owned());
    }
    let layouts = match frame.failure {
        Some(_) => "the other layout failed".to_owned(),
        None => format!(
            "LLVM's layout: {}; tight: {}; most live at once: {}",
            frame.llvm_size, frame.tight_size, frame.floor
        ),
    };
    lines.push(format!("  padding: {} in {}; {layouts}", counted(frame.padding, "byte"), counted(holes, "hole")));
    lines.extend(frame.estimate.iter().map(|why| format!("  estimate: {why}")));
    for advice in &frame.advice {
        let line = advice
            .source_line
            .map(|line| format!("source line {line}"))
            .or(advice.place.map(|place| format!("line {}", place.line)));
        let saving = (advice.saves > 0).then(|| format!("saves {}", counted(advice.saves, "byte")));
        lines.push(format!(
            "  advice ({}): {}",
            [line, saving].into_iter().flatten().collect::<Vec<_>>().join(", "),
            advice.message
        ));
    }
    lines.join("\n") + "\n"
}

fn heading(frame: &Frame) -> String {
    let storage = match frame.storage {
        Storage::Stack => ", on the stack".to_owned(),
        Storage::CallerBuffer { capacity } => format!(", in the caller's buffer of {capacity}"),
        Storage::AsyncContext { offset, total } => format!(", at offset {offset} of a context of {total}"),
        _ => String::new(),
    };
    let (size, suspends) = (counted(frame.size, "byte"), counted(frame.suspends.len() as u64, "suspend"));
    format!("{}: {size}, aligned to {}{storage} ({} ABI, {suspends})", frame.display_name, frame.align, frame.abi)
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// With the line that declares it, where debug info gives that.
pub fn name(field: &Field) -> String {
    let line = field.variable.as_ref().and_then(|variable| variable.line).map(|line| format!(" (line {line})"));
    shortened(&field.name, LONGEST_NAME) + &line.unwrap_or_default()
}

pub fn type_of(field: &Field) -> String {
    shortened(field.variable.as_ref().and_then(|variable| variable.ty.as_deref()).unwrap_or(&field.ty), LONGEST_TYPE)
}

fn shortened(text: &str, longest: usize) -> String {
    if text.chars().count() <= longest {
        text.to_owned()
    } else {
        text.chars().take(longest - 3).collect::<String>() + "..."
    }
}
