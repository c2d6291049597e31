//! The treemap, under the trail of what it has zoomed into.

use coroscope::atlas::{Outlook, Size, Spot, Step};
use coroscope_engine::explore::Answer;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{go, link, span};
use crate::components::controls::{focus_among, tab_index, use_size};
use crate::page::{Action, AtlasAction, Page, Shared, use_page};

#[derive(Properties, PartialEq)]
pub struct TreemapProps {
    pub answer: Shared<Answer>,
}

#[component]
pub fn Treemap(TreemapProps { answer }: &TreemapProps) -> Html {
    let page = use_page();
    let outlook = &answer.outlook;
    let element = use_node_ref();
    let send = page.send.clone();
    let size = use_size(element.clone(), (0, 0));
    use_effect_with(size, move |&(width, height)| {
        if width > 0 {
            send.emit(Action::Atlas(AtlasAction::Resize(Size { width: width as u16, height: height as u16 })));
        }
    });

    // The tile that was pressed is gone once the map has zoomed, so the keyboard needs another.
    let was_used = use_mut_ref(|| false);
    let used = was_used.clone();
    let map = element.clone();
    use_effect_with(outlook.path.clone(), move |_| {
        if used.take()
            && let Some(map) = map.cast::<HtmlElement>()
            && let Ok(Some(tile)) = map.query_selector("[tabindex='0']")
        {
            let _ = wasm_bindgen::JsCast::unchecked_into::<HtmlElement>(tile).focus();
        }
    });

    let depth = outlook.trail.len();
    let outwards = depth.checked_sub(1).map(|depth| spot(&page, outlook, &outlook.path[..depth]));
    let used = was_used.clone();
    let send = page.send.clone();
    let arrows = focus_among();
    let onkeydown = move |event: KeyboardEvent| match (event.key().as_str(), &outwards) {
        ("Escape" | "Backspace", Some(spot)) => {
            used.replace(true);
            send.emit(Action::Atlas(AtlasAction::Go(spot.clone())));
        }
        _ => arrows.emit(event),
    };
    html! {
        <>
            {trail(&page, outlook)}
            <div class="treemap" ref={element} role="group" aria-label="Treemap" {onkeydown}
                onclick={move |_| _ = was_used.replace(true)}>
                {tiles(&page, outlook)}
            </div>
        </>
    }
}

/// The state that was chosen lasts while the path stays in the same frame.
fn spot(page: &Page, outlook: &Outlook, path: &[Step]) -> Spot {
    let inside = path.strip_prefix(&outlook.card_path[..]);
    let stays = inside.is_some_and(|steps| !steps.iter().any(|step| matches!(step, Step::Frame(_))));
    Spot { path: path.to_vec(), state: if stays { page.view.spot.state } else { None } }
}

fn trail(page: &Page, outlook: &Outlook) -> Html {
    let top = if page.view.query.trim().is_empty() { "All frames" } else { "Frames found" };
    let mut crumbs = Vec::new();
    for (depth, name) in std::iter::once(top).chain(outlook.trail.iter().map(String::as_str)).enumerate() {
        let Spot { path, state } = spot(page, outlook, &outlook.path[..depth]);
        crumbs.push(if depth == outlook.trail.len() { span("here", name) } else { link(name, go(page, path, state)) });
    }
    html!(<nav class="trail" aria-label="Zoom">{for crumbs}</nav>)
}

fn tiles(page: &Page, outlook: &Outlook) -> Html {
    let selected = outlook.tiles.iter().position(|tile| tile.path.as_ref() == Some(&outlook.path));
    let mut tiles = Vec::new();
    for (index, tile) in outlook.tiles.iter().enumerate() {
        let onclick = tile.path.as_ref().map(|path| {
            let Spot { path, state } = spot(page, outlook, path);
            go(page, path, state)
        });
        let is_selected = selected == Some(index);
        let class = classes!("tile", tile.colour.class(), tile.is_open.then_some("open"), is_selected.then_some("lit"));
        let label = AttrValue::from(format!("{}, {}", tile.name, tile.measure));
        tiles.push(html! {
            <button {class} ~style={tile.position.clone()} title={&label} aria-label={label}
                aria-disabled={onclick.is_none().then_some("true")} tabindex={tab_index(index == selected.unwrap_or(0))}
                {onclick}>
                {span("name", &tile.name)}{span("size", &tile.measure)}
            </button>
        });
    }
    tiles.into_iter().collect()
}
