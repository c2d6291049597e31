//! Findings as SARIF 2.1.0. The steps of each are one code flow.

use std::path::Path;

use coroscope::report::{Finding, FindingKind, SourcePlace, Step};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::check::Checked;
use crate::problem::read_source;

const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

pub fn log(checked: &Checked) -> Value {
    let report = &checked.report;
    let rule = |kind: &FindingKind| json!({"id": kind.name(), "shortDescription": {"text": kind.description()}});
    let note = |step: &Step| json!({"level": "note", "message": {"text": step.label}, "locations": [location(step)]});
    let mut notifications: Vec<Value> = report.cut_short.iter().map(note).collect();
    for error in &checked.errors {
        notifications.push(json!({"level": "error", "message": {"text": error}}));
    }
    let mut results: Vec<Value> = report.findings.iter().map(result).collect();
    for finding in &report.silenced {
        let mut silenced = result(finding);
        silenced["suppressions"] = json!([{"kind": "inSource"}]);
        results.push(silenced);
    }
    json!({
        "version": "2.1.0",
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "runs": [{
            "tool": {"driver": {
                "name": "coroscope",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": FindingKind::ALL.iter().map(rule).collect::<Value>(),
            }},
            "invocations": [{
                "executionSuccessful": checked.errors.is_empty(),
                "toolExecutionNotifications": notifications,
            }],
            "columnKind": "utf16CodeUnits",
            "results": results,
        }],
    })
}

fn result(finding: &Finding) -> Value {
    let steps: Value = finding.places.iter().map(|step| json!({"location": location(step)})).collect();
    json!({
        "ruleId": finding.kind.name(),
        "level": "error",
        "message": {"text": format!("{}. To mend it, {}.", finding.message, finding.help)},
        "locations": [location(&finding.places[0])],
        "codeFlows": [{"threadFlows": [{"locations": steps}]}],
    })
}

fn location(step: &Step) -> Value {
    let mut region = json!({"startLine": step.source.line});
    if let Some(column) = utf16_column(&step.source) {
        region["startColumn"] = column.into();
    }
    json!({
        "physicalLocation": {"artifactLocation": {"uri": uri(&step.source.file)}, "region": region},
        "message": {"text": step.label},
    })
}

fn utf16_column(place: &SourcePlace) -> Option<usize> {
    let text = read_source(&place.file)?;
    let before = text.lines().nth(place.line as usize - 1)?.get(..place.column? as usize - 1)?;
    Some(before.trim_start_matches('\u{feff}').encode_utf16().count() + 1)
}

/// Code scanning wants paths from the root of the checkout, which is taken to be the current folder.
fn uri(file: &str) -> String {
    let path = Path::new(file).canonicalize().unwrap_or_else(|_| file.into());
    let path = path.strip_prefix(Path::new(".").canonicalize().unwrap_or_default()).unwrap_or(&path);
    let scheme = if path.is_absolute() { "file://" } else { "" };
    format!("{scheme}{}", utf8_percent_encode(&path.to_string_lossy().replace('\\', "/"), ESCAPED_IN_PATHS))
}
