//! A frame for someone who gave us source: the largest fields first, each with its place and its reason.

use std::collections::HashSet;

use coroscope::frame::{Allocation, Await, Chains, Compiler, Field, Frame, Member, Role};
use coroscope::report::{Abi, SourcePlace, Storage};
use coroscope::{shortened, shrink};

use crate::futures_table;
use crate::words::{bytes, counted, grouped};

const LONGEST_TYPE: usize = 44;

/// Places line up after labels of at most this width.
const WIDEST_ALIGNED: usize = 56;

/// A struct opens into its largest members from this size on.
const SMALLEST_OPENED: u64 = 32;
const MOST_MEMBERS: usize = 4;

/// The futures in a field are opened if it takes at least this fraction of its frame.
const NESTED_SHARE: u64 = 4;

/// One entry, and the lines below it.
struct Row {
    size: String,
    what: String,
    place: String,
    notes: Vec<String>,
}

pub fn table(frame: &Frame, chains: &Chains<'_>) -> String {
    let mut lines = vec![heading(frame)];
    lines.extend(frame.estimate.iter().map(|why| format!("  estimate: {why}")));
    let rows = rows(frame, chains);
    let sizes = rows.iter().map(|row| row.size.len()).max().unwrap_or(0);
    let widths = rows.iter().filter(|row| !row.place.is_empty()).map(|row| row.what.chars().count());
    let whats = widths.filter(|&width| width <= WIDEST_ALIGNED).max().unwrap_or(0);
    for Row { size, what, place, notes } in rows {
        lines.push(format!("  {size:>sizes$}  {what:whats$}  {place}").trim_end().to_owned());
        lines.extend(notes.iter().map(|note| format!("  {:sizes$}  {note}", "")));
    }

    if frame.abi == Abi::Poll {
        lines.extend(futures_table::await_lines(frame));
    }
    lines.extend(await_lines(frame, chains));
    for advice in &frame.advice {
        let saving = if advice.saves > 0 { format!(", saves {}", bytes(advice.saves)) } else { String::new() };
        lines.push(format!("  advice ({}{saving}): {}", near(frame, advice.source.as_ref()), advice.message));
    }
    for hint in shrink::hints(frame) {
        lines.push(format!("  hint ({}): {}", near(frame, hint.source.as_ref()), hint.message));
    }
    if shrink::idle_field(frame).is_some() {
        lines.push("  `coroscope shrink` may find an edit that makes this frame smaller".to_owned());
    }
    lines.join("\n") + "\n"
}

/// Calls that fared alike stand together, under their reason.
fn await_lines(frame: &Frame, chains: &Chains<'_>) -> Vec<String> {
    let mut groups: Vec<Vec<&Await>> = Vec::new();
    for call in frame.awaits.iter().filter(|call| call.allocation != Allocation::Inline) {
        match groups.iter_mut().find(|group| group[0].why == call.why) {
            Some(group) => group.push(call),
            None => groups.push(vec![call]),
        }
    }
    let mut lines = Vec::new();
    for group in groups {
        let allocation = match group[0].allocation {
            Allocation::Heap => "on the heap",
            Allocation::Elided => "with no allocation",
            _ => "with unknown allocation",
        };
        lines.push(format!("  starts {allocation} ({})", group[0].why));
        for call in group {
            let callee = match chains.callee(call) {
                Some(callee) => format!("{}  {}", callee.title, bytes(callee.size)),
                None => shortened(call.callee.as_deref().unwrap_or("a coroutine"), WIDEST_ALIGNED),
            };
            lines.push(format!("    {}  {callee}", near(frame, call.source.as_ref())));
        }
    }
    lines
}

fn heading(frame: &Frame) -> String {
    let place = frame.source.as_ref().map(|place| format!("  {}:{}", place.file, place.line)).unwrap_or_default();
    let storage = match frame.storage {
        Storage::Stack => " on the stack".to_owned(),
        Storage::Inline => String::new(),
        Storage::AsyncContext { offset, .. } => format!(" of async context, with its header of {offset}"),
        Storage::CallerBuffer { .. } => " in the caller's buffer".to_owned(),
        // Debug info does not say whether a call is elided.
        _ if frame.explanation.is_none() => String::new(),
        _ if frame.on_stack_of.is_empty() => " on the heap".to_owned(),
        _ => {
            let hosts: Vec<String> = frame.on_stack_of.iter().map(|host| shortened(host, LONGEST_TYPE)).collect();
            format!(" on the heap, or for some calls on the stack of {}", hosts.join(" and "))
        }
    };
    let count = frame.suspends.len() as u64;
    let suspends = match frame.abi {
        Abi::Poll => format!(", {}", counted(count, "await")),
        // Debug info may lack some.
        _ if frame.explanation.is_none() => String::new(),
        _ => format!(", {}", counted(count, "suspend")),
    };
    let tight = match &frame.explanation {
        Some(known) if known.failure.is_none() && known.llvm_size != frame.size => {
            format!("; LLVM's layout takes {}", grouped(known.llvm_size))
        }
        _ => String::new(),
    };
    format!("{}{place}  {}{storage}{suspends}{tight}", frame.title, bytes(frame.total_size()))
}

/// The heading has the path of the coroutine's own file.
pub fn near(frame: &Frame, place: Option<&SourcePlace>) -> String {
    let Some(place) = place else { return String::new() };
    let is_own_file = frame.source.as_ref().is_some_and(|own| own.file == place.file);
    let column = place.column.map(|column| format!(":{column}")).unwrap_or_default();
    format!("{}:{}{column}", if is_own_file { place.file_name() } else { &place.file }, place.line)
}

/// The sizes that are not in parentheses add up to the frame's.
fn rows(frame: &Frame, chains: &Chains<'_>) -> Vec<Row> {
    let mut fields: Vec<&Field> = frame.fields.iter().filter(|field| field.size > 0).collect();
    fields.sort_by_key(|field| (std::cmp::Reverse(field.size), field.is_routine(), field.source.clone()));
    let mut slots: Vec<Vec<&Field>> = Vec::new();
    for field in fields {
        let holds = |host: &Field| host.offset <= field.offset && field.offset + field.size <= host.offset + host.size;
        match slots.iter_mut().find(|slot| holds(slot[0])) {
            Some(slot) => slot.push(field),
            None => slots.push(vec![field]),
        }
    }

    let mut rows = Vec::new();
    let mut routine: Vec<&Field> = Vec::new();
    let mut opened = HashSet::new();
    for slot in slots {
        if slot[0].is_routine() {
            routine.push(slot[0]);
            continue;
        }
        let mut row = field_row(frame, slot[0]);
        if slot[0].size * NESTED_SHARE >= frame.size && opened.insert(&slot[0].holds) {
            row.notes.extend(futures_table::nested_lines(slot[0], chains));
        }
        let (awaiters, others): (Vec<&Field>, Vec<&Field>) =
            slot[1..].iter().filter(|guest| !guest.is_routine()).partition(|guest| guest.role == Role::Awaiter);
        if !awaiters.is_empty() {
            row.notes
                .push(format!("at other times these bytes hold {}", counted(awaiters.len() as u64, "other awaiter")));
        }
        rows.push(row);
        for guest in others {
            let mut row = field_row(frame, guest);
            row.size = format!("({})", row.size);
            row.what += ", in the same bytes";
            rows.push(row);
        }
    }
    if !routine.is_empty() {
        rows.push(plain_row(routine.iter().map(|field| field.size).sum(), routine_words(frame, &routine)));
    }
    if frame.padding > 0 {
        rows.push(plain_row(frame.padding, "padding".to_owned()));
    }
    rows
}

fn routine_words(frame: &Frame, fields: &[&Field]) -> String {
    let is_gcc = frame.compiler == Some(Compiler::Gcc);
    let mut parts = Vec::new();
    for (role, words) in [
        (
            Role::Header,
            if is_gcc { "resume and destroy pointers, GCC's own notes" } else { "resume and destroy pointers" },
        ),
        (Role::Index, if frame.abi == Abi::Poll { "state" } else { "suspend index" }),
        (Role::Promise, "promise"),
        (Role::Awaiter, "one-byte awaiters"),
    ] {
        if fields.iter().any(|field| field.role == role) {
            parts.push(words);
        }
    }
    parts.join(", ")
}

fn plain_row(size: u64, what: String) -> Row {
    Row { size: grouped(size), what, place: String::new(), notes: Vec::new() }
}

fn field_row(frame: &Frame, field: &Field) -> Row {
    let mut notes = Vec::new();
    if !matches!(field.role, Role::Promise | Role::Awaiter) {
        notes.extend(field.explanation.iter().map(|known| known.reason.why.clone()));
    }
    if field.size >= SMALLEST_OPENED || field.role == Role::Promise {
        notes.extend(member_words(&field.members));
    }
    let place = if field.role == Role::Promise { String::new() } else { near(frame, field.source.as_ref()) };
    Row { size: grouped(field.size), what: what(field), place, notes }
}

/// A temporary's label has its type already.
pub fn what(field: &Field) -> String {
    let kind = if field.role == Role::Parameter && !field.label.contains(' ') { "parameter " } else { "" };
    match field.source_type.as_deref() {
        Some(ty) if field.role != Role::Temporary => format!("{kind}{}: {}", field.label, shortened(ty, LONGEST_TYPE)),
        _ => format!("{kind}{}", field.label),
    }
}

fn member_words(members: &[Member]) -> Option<String> {
    let mut members: Vec<&Member> = members.iter().collect();
    members.sort_by_key(|member| std::cmp::Reverse(member.size));
    let mut parts = Vec::new();
    for member in members.iter().take(MOST_MEMBERS) {
        let ty = shortened(&member.source_type, LONGEST_TYPE);
        let name =
            if member.name == member.source_type { format!("base {ty}") } else { format!("{}: {ty}", member.name) };
        parts.push(format!("{name} ({})", grouped(member.size)));
    }
    if members.len() > MOST_MEMBERS {
        parts.push(format!("{} more", members.len() - MOST_MEMBERS));
    }
    (!parts.is_empty()).then(|| format!("holds {}", parts.join(", ")))
}
