//! The lines of a coroutine, with its fields and suspends beside them.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use coroscope::atlas::Card;
use coroscope::atlas::words::grouped;
use coroscope::frame::{Frame, Role};
use coroscope::report::{SourcePlace, SuspendKind};

use super::markup::{Text, span};

/// The paths come from the input, and a report is passed around. So nothing but source code is ever copied into one.
const EXTENSIONS: [&str; 19] = [
    "c", "c++", "cc", "ccm", "cpp", "cppm", "cxx", "h", "h++", "hh", "hpp", "hxx", "inl", "ipp", "ixx", "mm", "rs",
    "swift", "tcc",
];

/// Lines that are shown after each marked one, and the most that are shown only to join two.
const CONTEXT: u32 = 2;
const LONGEST_GAP_FILLED: u32 = 12;
const LONGEST_LINE: usize = 400;
const MOST_MARKS_ON_A_LINE: usize = 4;

/// Each file is read once. A relative path starts from the current directory.
#[derive(Default)]
pub struct Sources {
    files: HashMap<String, Option<Vec<String>>>,
}

impl Sources {
    pub fn excerpt(&mut self, frame: &Frame, card: &Card) -> String {
        let Some(start) = &frame.source else { return String::new() };
        let lines = self.files.entry(start.file.clone()).or_insert_with(|| read(Path::new(&start.file)));
        let Some(lines) = lines.as_ref().filter(|lines| (1..=lines.len()).contains(&(start.line as usize))) else {
            return format!(r#"<p class="why">Its source was not found at {}.</p>"#, Text(&card.place));
        };
        let line_count = lines.len() as u32;
        let marks = marks(frame, card, start);
        let mut html = String::from(r#"<div class="excerpt">"#);
        let mut next = start.line;
        for &marked in marks.range(..=line_count).map(|(line, _)| line) {
            if marked > next + LONGEST_GAP_FILLED {
                html += r#"<div><span class="line">⋯</span></div>"#;
                next = marked - CONTEXT;
            }
            while next <= line_count.min(marked + CONTEXT) {
                let code: String = lines[next as usize - 1].chars().take(LONGEST_LINE).collect();
                let beside = marks.get(&next).map(|marks| marks[..marks.len().min(MOST_MARKS_ON_A_LINE)].concat());
                html += &format!(
                    "<div><span class=\"line\">{next}</span><code>{}</code>{}</div>\n",
                    Text(&code),
                    beside.unwrap_or_default()
                );
                next += 1;
            }
        }
        html + "</div>"
    }
}

fn read(path: &Path) -> Option<Vec<String>> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    if !EXTENSIONS.contains(&extension.as_str()) || !path.is_file() {
        return None;
    }
    let bytes = std::fs::read(path).ok()?;
    Some(encoding_rs::UTF_8.decode(&bytes).0.lines().map(str::to_owned).collect())
}

/// HTML for each line that has something to say, from the coroutine's first on.
fn marks(frame: &Frame, card: &Card, start: &SourcePlace) -> BTreeMap<u32, Vec<String>> {
    let mut marks: BTreeMap<u32, Vec<String>> = BTreeMap::from([(start.line, Vec::new())]);
    let mut mark = |place: Option<&SourcePlace>, html: String| {
        if let Some(place) = place.filter(|place| place.file == start.file && place.line >= start.line) {
            marks.entry(place.line).or_default().push(html);
        }
    };
    for suspend in frame.suspends.iter().filter(|it| !matches!(it.kind, SuspendKind::Initial | SuspendKind::Final)) {
        let state = card.states.iter().find(|state| state.number == suspend.number);
        let kept = state.map(|state| format!(" with {} B", grouped(state.bytes))).unwrap_or_default();
        mark(suspend.source.as_ref(), span("mark waits", &format!("waits{kept}")));
    }
    for entry in &card.fields {
        let field = &frame.fields[entry.field];
        if matches!(field.role, Role::Variable | Role::Parameter | Role::Temporary) {
            let name = if field.role == Role::Temporary { "temporary" } else { &entry.label };
            let class = format!("mark {}", entry.colour.class());
            mark(field.source.as_ref(), span(&class, &format!("{name} {} B", grouped(entry.size))));
        }
    }
    marks
}
