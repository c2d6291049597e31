//! The two editors: one for the IR or SIL, one for the source that it was compiled from.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use coroscope_engine::highlight::{Class, Syntax, editor_tokens};
use coroscope_engine::run::Breakpoint;
use js_sys::JsString;
use serde::Serialize;
use strum::VariantNames;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::convert::FromWasmAbi;
use yew::Callback;

use crate::glue::{Editor, to_js};
use crate::page::Action;

const INPUT_HINT: &str = "Paste LLVM IR or Swift SIL here, or drop a file or a binary.\n\nUnsplit IR comes from\n  \
    clang++ -std=c++20 -g -S -emit-llvm \\\n    -Xclang -disable-llvm-passes \\\n    -fno-discard-value-names\nor\n  \
    swift-frontend -frontend -emit-irgen";

/// As web/glue/editor/highlighting.ts has it.
#[derive(Serialize)]
struct Highlighter {
    classes: &'static [&'static str],
    #[serde(with = "serde_wasm_bindgen::preserve")]
    tokens: JsValue,
}

/// As web/glue/editor/editor.ts has them.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listeners {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    edit: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    move_to_line: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    press_line_number: JsValue,
}

pub enum Edit {
    Change,
    /// Another text has been pasted over the whole of the old one.
    Replacement {
        old: JsString,
    },
}

/// How many edits the editors hold that the page has yet to hear of.
#[derive(Clone, Copy, Default)]
pub struct Unheard {
    pub changes: u32,
    pub replacements: u32,
}

impl Unheard {
    fn count_of(&mut self, edit: &Edit) -> &mut u32 {
        match edit {
            Edit::Change => &mut self.changes,
            Edit::Replacement { .. } => &mut self.replacements,
        }
    }
}

pub struct TextEditor {
    pub view: Editor,
    syntax: Rc<Cell<Syntax>>,
}

impl TextEditor {
    fn new(
        label: &str,
        hint: &str,
        send: &Callback<Action>,
        edited: impl Fn(Edit) -> Action + 'static,
        line: fn(u32) -> Breakpoint,
    ) -> Self {
        let syntax = Rc::new(Cell::new(Syntax::default()));
        let current = syntax.clone();
        let tokens = Closure::<dyn Fn(String) -> Vec<u32>>::new(move |line: String| match current.get() {
            // The editor has a grammar for that.
            Syntax::Cpp => Vec::new(),
            syntax => editor_tokens(syntax, &line).into_flattened(),
        });
        let highlighter = to_js(&Highlighter { classes: Class::VARIANTS, tokens: tokens.into_js_value() });
        let listeners = Listeners {
            edit: listener(send, move |old: Option<JsString>| {
                edited(old.map_or(Edit::Change, |old| Edit::Replacement { old }))
            }),
            move_to_line: listener(send, move |number| Action::Select(line(number).into())),
            press_line_number: listener(send, move |number| Action::ToggleBreakpoint(line(number))),
        };
        let view = Editor::new(label, hint, highlighter, to_js(&listeners));
        Self { view, syntax }
    }

    pub fn set_syntax(&self, syntax: Syntax) {
        if self.syntax.replace(syntax) != syntax {
            self.view.rehighlight(syntax == Syntax::Cpp);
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

/// The editor may not be changed while it reports a change, so the page hears of it just afterwards.
fn listener<T: FromWasmAbi + 'static>(send: &Callback<Action>, action: impl Fn(T) -> Action + 'static) -> JsValue {
    let send = send.clone();
    let closure = Closure::<dyn Fn(T)>::new(move |value| {
        let send = send.clone();
        let action = action(value);
        yew::platform::spawn_local(async move { send.emit(action) });
    });
    closure.into_js_value()
}

pub struct Editors {
    pub input: TextEditor,
    pub source: TextEditor,
    pub unheard: Rc<Cell<Unheard>>,
}

impl Editors {
    pub fn new(send: &Callback<Action>) -> Self {
        let unheard = Rc::new(Cell::new(Unheard::default()));
        let counting = |action: fn(Edit) -> Action| {
            let unheard = unheard.clone();
            move |edit| {
                let mut counts = unheard.get();
                *counts.count_of(&edit) += 1;
                unheard.set(counts);
                action(edit)
            }
        };
        let input = TextEditor::new("IR or SIL", INPUT_HINT, send, counting(Action::InputEdited), Breakpoint::Input);
        let source =
            TextEditor::new("Source", "Type C++20 here.", send, counting(Action::SourceEdited), Breakpoint::Source);
        Self { input, source, unheard }
    }

    pub fn mark_heard(&self, edit: &Edit) {
        let mut counts = self.unheard.get();
        *counts.count_of(edit) -= 1;
        self.unheard.set(counts);
    }
}
