//! The Assembly pane.

use coroscope_engine::sheet::Side;
use coroscope_engine::view::{MachineTab, Pane};
use yew::prelude::*;

use super::calls::{self, Calls};
use super::code_view::{self, CodeView, use_viewport};
use super::controls::tabs;
use super::pane::{Region, outcome};
use super::passes::jumps;
use crate::page::{Shared, use_page};

#[component]
pub fn MachinePane() -> Html {
    let page = use_page();
    let assembly = page.results.assembly.as_ref();
    let calls = page.results.calls.as_ref();
    let viewport = use_viewport(assembly.and_then(|it| it.clone().ok()).map(Shared), None);
    let heading = tabs("Assembly view", page.view.machine_tab, &page.change(|view, tab| view.machine_tab = tab));
    let (tools, body) = match (page.view.machine_tab, viewport) {
        (MachineTab::Calls, _) => (
            calls.and_then(|calls| calls.as_ref().ok()).map(calls::export),
            outcome(&page, calls, |view| html!(<Calls {view} />)),
        ),
        (MachineTab::Code, Some(viewport)) => (
            Some(code_view::export(&page, &viewport.sheet, Side::After, "the assembly", "assembly")),
            html! {
                <>
                    <div class="sub-bar">
                        <div class="chips">{jumps(&viewport)}</div>
                        <button class="chip toggle" aria-pressed={page.view.shows_directives.to_string()}
                            onclick={page.change(|view, _| view.shows_directives ^= true)}>{"directives"}</button>
                    </div>
                    <CodeView {viewport} side={Side::After} label="Assembly code" />
                </>
            },
        ),
        (MachineTab::Code, None) => (None, outcome(&page, assembly, |_| Html::default())),
    };
    html! { <Region pane={Pane::Assembly} {heading} tools={tools.unwrap_or_default()}>{body}</Region> }
}
