//! The Input pane: the example's lesson, the source, the IR or SIL, and what the compiler says about them.

use coroscope_engine::highlight::Syntax;
use coroscope_engine::view::{Pane, Provenance};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::controls::Export;
use super::findings::findings;
use super::messages::Messages;
use super::ownership::ownership;
use super::pane::{Region, prose};
use super::split::{Direction, Split};
use super::text_field::TextField;
use crate::editors::Editors;
use crate::page::{Action, ClangStatus, Page, Shared, SourcePane, use_page};

#[component]
pub fn InputPane() -> Html {
    let page = use_page();
    let editors: Shared<Editors> = use_context().expect("the app provides the editors");
    let syntax = page.results.contents.as_ref().map(|contents| contents.syntax).unwrap_or_default();
    let exported = editors.clone();
    let tools = html! {
        <Export what="the input" file={format!("input.{}", syntax.extension())}
            text={move |()| String::from(exported.input.view.text())} />
    };
    let heading = html!(<span class="document-name">{page.title()}</span>);
    let input = html!(<Mounted element={editors.input.view.element()} />);
    html! {
        <Region pane={Pane::Input} {heading} {tools}>
            if !page.is_saved_frames { {lesson(&page)} }
            if page.results.verdict.is_cpp {
                <div class="offer">
                    <p>{"This looks like C++. clang can compile it here, after a download of 27 MB."}</p>
                    <button class="button primary" onclick={page.on(|| Action::TreatAsCpp)}>{"Compile as C++"}</button>
                </div>
            }
            if let Some(source) = &page.source {
                <Split direction={Direction::Column} label="Height of the source" key={source.syntax.name()}
                    share={source_share(&page, source)}
                    first={source_part(&page, source, &editors)}
                    second={html!(<div class="part"><div class="sub-bar"><h3>{syntax.name()}</h3></div>{input}</div>)}
                    />
            } else {
                {input}
            }
            {ownership(&page)}
            {findings(&page)}
            <Messages />
        </Region>
    }
}

/// Someone who reads the frame beside the C++ has little use for the IR.
fn source_share(page: &Page, source: &SourcePane) -> f64 {
    match source.syntax {
        Syntax::Cpp if page.shows(Pane::Source) => 78.0,
        Syntax::Cpp => 60.0,
        _ => 32.0,
    }
}

pub fn lesson(page: &Page) -> Html {
    let Some(example) = page.example else { return Html::default() };
    html! {
        <details class="lesson" open={!page.is_embedded}>
            <summary>{example.summary}</summary>
            for paragraph in example.lesson.lines() { <p>{prose(paragraph)}</p> }
        </details>
    }
}

fn source_part(page: &Page, source: &SourcePane, editors: &Shared<Editors>) -> Html {
    let exported = editors.clone();
    html! {
        <div class="part">
            <div class="sub-bar">
                <h3>{source.syntax.name()}</h3>
                if source.syntax == Syntax::Cpp {
                    {clang_controls(page, source)}
                } else {
                    <p>{"For reference: only the code below is compiled."}</p>
                }
                <Export what="the source" file={format!("input.{}", source.syntax.extension())}
                    text={move |()| String::from(exported.source.view.text())} />
            </div>
            <Mounted element={editors.source.view.element()} />
            if source.syntax == Syntax::Cpp { <p class="small-print" role="status">{clang_status(page, source)}</p> }
        </div>
    }
}

fn clang_controls(page: &Page, source: &SourcePane) -> Html {
    let is_needed = source.is_ahead() && (page.clang != ClangStatus::Ready || source.is_ir_edited);
    html! {
        <>
            <TextField class="flags" label="clang flags" value={source.flags.clone()}
                on_input={page.send.reform(Action::SetFlags)} />
            if page.clang.is_busy() {
                <button class="button" onclick={page.on(|| Action::StopClang)}>{"Stop"}</button>
            } else {
                <button class={classes!("button", is_needed.then_some("primary"))}
                    onclick={page.on(|| Action::CompileSource)}>
                    {"Compile"}
                </button>
            }
        </>
    }
}

fn clang_status(page: &Page, source: &SourcePane) -> Html {
    match &page.clang {
        ClangStatus::Loading(percent) => {
            html! {
                <>
                    <progress aria-label="Loading clang" max="100" value={percent.to_string()}
                        />{format!(" Loading clang: {percent}%")}
                </>
            }
        }
        ClangStatus::Compiling => html!(<><progress aria-label="Compiling C++" />{" clang is compiling…"}</>),
        ClangStatus::Unavailable(cause) => {
            html!({ format!("clang could not be loaded: {cause}. Pasted IR still works.") })
        }
        _ => html!({ provenance(page, source) }),
    }
}

/// What the IR below has to do with the source above.
fn provenance(page: &Page, source: &SourcePane) -> String {
    let fact = match &source.provenance {
        _ if source.is_ir_edited => return "You edited the IR, so clang waits. Compile replaces it.".to_owned(),
        Provenance::Compiled { toolchain } => return format!("By {toolchain}."),
        Provenance::NotCompiled => "Not compiled yet.",
        Provenance::Outdated => "The results are those of an earlier source.",
        Provenance::Unknown => "This IR was made with WASI’s headers, and perhaps from an earlier source.",
    };
    if page.clang == ClangStatus::Ready {
        fact.to_owned()
    } else {
        format!("{fact} Compile loads clang 22 from this site: 27 MB, once.")
    }
}

#[derive(Properties, PartialEq)]
struct MountedProps {
    element: HtmlElement,
}

/// Holds an element that Yew does not manage.
#[component]
fn Mounted(MountedProps { element }: &MountedProps) -> Html {
    html!(<div class="editor">{Html::VRef(element.clone().into())}</div>)
}
