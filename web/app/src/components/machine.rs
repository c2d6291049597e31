//! The Assembly pane.

use coroscope_engine::sheet::Side;
use coroscope_engine::view::Pane;
use yew::prelude::*;

use super::code_view::{CodeView, export, use_viewport};
use super::controls::tabs;
use super::pane::{Region, outcome};
use super::passes::jumps;
use crate::page::{Shared, use_page};

#[component]
pub fn MachinePane() -> Html {
    let page = use_page();
    let assembly = page.results.assembly.as_ref();
    let viewport = use_viewport(assembly.and_then(|it| it.clone().ok()).map(Shared), None);
    let heading = tabs("Assembly view", page.view.machine_tab, &page.change(|view, tab| view.machine_tab = tab));
    let (tools, body) = match viewport {
        Some(viewport) => (
            export(&viewport.sheet, Side::After, "the assembly", "assembly"),
            html! { <><div class="sub-bar">{jumps(&viewport)}</div><CodeView {viewport} side={Side::After} label="Assembly code" /></> },
        ),
        None => (Html::default(), outcome(&page, assembly, |_| Html::default())),
    };
    html! { <Region pane={Pane::Assembly} {heading} {tools}>{body}</Region> }
}
