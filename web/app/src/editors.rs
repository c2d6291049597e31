//! The two editors: one for the IR or SIL, one for the source that it was compiled from.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use coroscope_engine::highlight::{Class, Syntax, editor_tokens};
use coroscope_engine::selection::Selection;
use serde::Serialize;
use strum::VariantNames;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use yew::Callback;

use crate::glue::{Editor, to_js};
use crate::page::Action;

const INPUT_HINT: &str = "Paste LLVM IR or Swift SIL here, or drop a file.\n\nUnsplit IR comes from\n  \
    clang++ -std=c++20 -g -S -emit-llvm \\\n    -Xclang -disable-llvm-passes \\\n    -fno-discard-value-names\nor\n  \
    swift-frontend -frontend -emit-irgen";

/// As web/glue/editor/highlighting.ts has it.
#[derive(Serialize)]
struct Highlighter {
    classes: &'static [&'static str],
    #[serde(with = "serde_wasm_bindgen::preserve")]
    tokens: JsValue,
}

pub struct TextEditor {
    pub view: Editor,
    syntax: Rc<Cell<Syntax>>,
}

impl TextEditor {
    fn new(label: &str, hint: &str, on_edit: Callback<bool>, on_line: Callback<u32>) -> Self {
        let syntax = Rc::new(Cell::new(Syntax::default()));
        let current = syntax.clone();
        let tokens = Closure::<dyn Fn(String) -> Vec<u32>>::new(move |line: String| {
            editor_tokens(current.get(), &line).into_flattened()
        });
        let highlighter = to_js(&Highlighter { classes: Class::VARIANTS, tokens: tokens.into_js_value() });
        // The editor may not be changed while it reports a change, so the page hears of it just afterwards.
        let on_edit = Closure::<dyn Fn(bool)>::new(move |replaces_all| emit_soon(&on_edit, replaces_all));
        let on_line = Closure::<dyn Fn(u32)>::new(move |line| emit_soon(&on_line, line));
        let view = Editor::new(label, hint, highlighter, on_edit.into_js_value(), on_line.into_js_value());
        Self { view, syntax }
    }

    pub fn set_syntax(&self, syntax: Syntax) {
        if self.syntax.replace(syntax) != syntax {
            self.view.rehighlight();
        }
    }

    pub fn light(&self, lines: &BTreeMap<u32, &str>) {
        #[derive(Serialize)]
        struct LitLine<'a> {
            line: u32,
            role: &'a str,
        }
        self.view.light(to_js(&lines.iter().map(|(&line, role)| LitLine { line, role }).collect::<Vec<_>>()));
    }
}

fn emit_soon<T: 'static>(callback: &Callback<T>, value: T) {
    let callback = callback.clone();
    yew::platform::spawn_local(async move { callback.emit(value) });
}

pub struct Editors {
    pub input: TextEditor,
    pub source: TextEditor,
}

impl Editors {
    pub fn new(send: &Callback<Action>) -> Self {
        let on_edit = send.reform(|replaces_all| Action::InputEdited { replaces_all });
        let on_line = send.reform(|line| Action::Select(Selection::Line(line)));
        let on_source_line = send.reform(|line| Action::Select(Selection::SourceLine(line)));
        Self {
            input: TextEditor::new("IR or SIL", INPUT_HINT, on_edit, on_line),
            source: TextEditor::new(
                "Source",
                "Type C++20 here.",
                send.reform(|_| Action::SourceEdited),
                on_source_line,
            ),
        }
    }
}
