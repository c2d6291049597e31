//! What the program has printed, on both streams, in the order written.

use coroscope::report::Stream;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{RunProps, steer};
use crate::components::controls::counted;
use crate::page::use_page;

#[component]
pub fn Output(RunProps { view }: &RunProps) -> Html {
    let page = use_page();
    let scroller = use_node_ref();
    let steps = view.moment.as_ref().ok().map(|moment| moment.steps);
    use_effect_with((steps, scroller.clone()), |(_, scroller)| {
        if let Some(scroller) = scroller.cast::<HtmlElement>() {
            scroller.set_scroll_top(scroller.scroll_height());
        }
    });
    let Ok(moment) = &view.moment else { return Html::default() };
    let output = &moment.output;
    html! {
        <div class="run-printed">
            if output.omitted > 0 {
                <p class="run-note">
                    {format!("The first {} are left out. ", counted(output.omitted as u64, "byte"))}
                    <button class="link" onclick={steer(&page, |request, _| request.wants_all_output = true)}>
                        {"Show all"}
                    </button>
                </p>
            }
            <pre class="run-output" ref={scroller} role="group" aria-label="Output" tabindex="0">
                for piece in &output.pieces {
                    if piece.stream == Stream::Errors {
                        <span class="minus" title="Standard error">{&piece.text}</span>
                    } else {
                        {&piece.text}
                    }
                }
            </pre>
        </div>
    }
}
