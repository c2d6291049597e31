//! Two panes with a divider that can be dragged, or moved by the arrow keys.

use web_sys::Element;
use yew::prelude::*;

const SMALLEST_SHARE: f64 = 12.0;
const KEY_STEP: f64 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Row,
    Column,
}

#[derive(Properties, PartialEq)]
pub struct SplitProps {
    pub direction: Direction,
    pub label: AttrValue,
    /// The first pane's share in percent, until the divider is moved.
    pub share: f64,
    pub first: Html,
    pub second: Html,
}

#[component]
pub fn Split(props: &SplitProps) -> Html {
    let share = use_state(|| None);
    let whole = use_node_ref();
    let divider = use_node_ref();
    let current = share.unwrap_or(props.share);
    let set = Callback::from(move |wanted: f64| share.set(Some(wanted.clamp(SMALLEST_SHARE, 100.0 - SMALLEST_SHARE))));
    let direction = props.direction;

    let onpointerdown = Callback::from(|event: PointerEvent| {
        event.prevent_default();
        let _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
    });
    let dragged_to = {
        let whole = whole.clone();
        let divider = divider.clone();
        move |event: PointerEvent| {
            divider.cast::<Element>().filter(|divider| divider.has_pointer_capture(event.pointer_id()))?;
            let bounds = whole.cast::<Element>()?.get_bounding_client_rect();
            Some(match direction {
                Direction::Row => 100.0 * (f64::from(event.client_x()) - bounds.left()) / bounds.width(),
                Direction::Column => 100.0 * (f64::from(event.client_y()) - bounds.top()) / bounds.height(),
            })
        }
    };
    let onkeydown = set.filter_reform(move |event: KeyboardEvent| match event.key().as_str() {
        "ArrowLeft" | "ArrowUp" => Some(current - KEY_STEP),
        "ArrowRight" | "ArrowDown" => Some(current + KEY_STEP),
        _ => None,
    });
    let (class, orientation) = if direction == Direction::Row { ("row", "vertical") } else { ("column", "horizontal") };
    let onpointermove = set.filter_reform(dragged_to);
    html! {
        <div class={classes!("split", format!("split-{class}"))} ref={whole} ~style={format!("--{class}-share:{current:.1}%")}>
            {props.first.clone()}
            <div class="divider" ref={divider} role="separator" tabindex="0" aria-label={&props.label}
                aria-orientation={orientation}
                aria-valuenow={format!("{current:.0}")} {onpointerdown}
                onpointermove={move |event| _ = onpointermove.emit(event)}
                onkeydown={move |event| _ = onkeydown.emit(event)} />
            {props.second.clone()}
        </div>
    }
}
