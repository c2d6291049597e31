//! `frames --html`. tests/site/report.spec.ts opens one in a browser.
#![cfg(feature = "cli")]

mod common;

use std::fs;

use common::{coroscope, folder_with};

const SAVED: &str = include_str!("../../static/examples/built/server.json");
const SOURCE: &str = include_str!("../../static/examples/built/server.rs");

fn report(files: &[(&str, &[u8])], words: &str) -> String {
    let folder = folder_with(files);
    coroscope(folder.path(), &format!("frames --html report.html {words}"));
    fs::read_to_string(folder.path().join("report.html")).unwrap()
}

#[test]
fn a_source_gives_the_same_excerpts_however_it_was_saved() {
    let with = |source: &str| report(&[("a.json", SAVED.as_bytes()), ("server.rs", source.as_bytes())], "a.json");
    let html = with(SOURCE);
    assert!(html.contains(">26</span><code>        let mut buffer = [0u8; 4096];</code>"), "{html}");
    assert_eq!(with(&format!("\u{feff}{}", SOURCE.replace('\n', "\r\n"))), html);
    assert!(with("fn main() {}").contains("Its source was not found at server.rs:52."));
}

#[test]
fn names_and_source_stay_text() {
    let saved = SAVED.replace("buffer", r#"\"><script>"#).replace("server::", "<script>::");
    let source = SOURCE.replace("buffer", "</code><script>");
    let html = report(&[("a.json", saved.as_bytes()), ("server.rs", source.as_bytes())], "a.json");
    assert!(!html.contains("<script") && html.contains("&quot;&gt;&lt;script&gt;"));
}

#[test]
fn only_source_code_is_copied_into_it() {
    let saved = SAVED.replace("server.rs", "notes.env");
    let html = report(&[("a.json", saved.as_bytes()), ("notes.env", "private\n".repeat(99).as_bytes())], "a.json");
    assert!(!html.contains("private") && html.contains("not found at notes.env"));
}

#[test]
fn with_top_every_link_has_its_section_and_nested_frames_still_count() {
    let html = report(&[("a.json", SAVED.as_bytes())], "a.json --top 2");
    assert!(html.contains("2 of 7 frames") && html.contains(">buffer</span> in server::handle"), "{html}");
    assert_eq!(html.matches(r#"class="frame-card""#).count(), 2);
    for link in html.split(r##"href="#"##).skip(1) {
        let (id, _) = link.split_once('"').unwrap();
        assert!(html.contains(&format!(r#"id="{id}""#)), "{id}");
    }
}

#[test]
fn an_input_that_failed_is_named_in_it() {
    let html = report(&[("a.json", SAVED.as_bytes()), ("b.json", b"{")], "a.json b.json");
    let (_, note) = html.split_once(">incomplete<").unwrap();
    assert!(note.split("</p>").next().unwrap().contains("b.json") && html.contains("7 frames"));
}

#[test]
fn a_report_that_cannot_be_written_fails_the_command() {
    let folder = folder_with(&[("a.json", SAVED.as_bytes())]);
    let done = coroscope(folder.path(), "frames a.json --html absent/report.html");
    assert_eq!(done.status, Some(1));
    assert!(done.errors.contains("cannot write absent/report.html"), "{}", done.errors);
}
