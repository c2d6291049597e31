//! Components drawn from what a session really answers, after it has crossed into JavaScript and back.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use coroscope_app::components::{FramePane, Passes, Timeline};
use coroscope_app::page::{Action, Page, Shared};
use coroscope_engine::Session;
use coroscope_engine::examples::EXAMPLES;
use coroscope_engine::protocol::{Reply, Request};
use coroscope_engine::selection::{Lit, Selection};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct Props {
    page: Shared<Page>,
    content: Html,
}

#[component]
fn Provider(Props { page, content }: &Props) -> Html {
    html!(<ContextProvider<Shared<Page>> context={page.clone()}>{content.clone()}</ContextProvider<Shared<Page>>>)
}

struct Drawn {
    root: Element,
    actions: Rc<RefCell<Vec<Action>>>,
}

impl Drawn {
    async fn new(selection: Selection, content: Html) -> Self {
        let actions = Rc::new(RefCell::new(Vec::new()));
        let sent = actions.clone();
        let mut page = Page { send: Callback::from(move |action| sent.borrow_mut().push(action)), ..Page::default() };
        let request = Request { wants: page.wants(), ..Request::default() };
        Session::new(|_| None).answer(Some(EXAMPLES[0].input.whole().to_owned()), request, &mut |reply| {
            let crossed = serde_wasm_bindgen::from_value(serde_wasm_bindgen::to_value(&reply).unwrap()).unwrap();
            if let Reply::Part(part) = crossed {
                page.results.take_in(part);
            }
        });
        page.lit = Rc::new(Lit::new(&selection, page.results.frame.as_deref(), &page.results.source_map));

        let root = gloo_utils::document().create_element("div").unwrap();
        gloo_utils::body().append_child(&root).unwrap();
        yew::Renderer::<Provider>::with_root_and_props(root.clone(), Props { page: Shared(Rc::new(page)), content })
            .render();
        yew::platform::time::sleep(Duration::ZERO).await;
        Self { root, actions }
    }

    fn texts(&self, selector: &str) -> Vec<String> {
        let found = self.root.query_selector_all(selector).unwrap();
        (0..found.length()).filter_map(|index| found.get(index)?.text_content()).collect()
    }

    fn click(&self, selector: &str) {
        self.root.query_selector(selector).unwrap().unwrap().unchecked_into::<HtmlElement>().click();
    }
}

#[wasm_bindgen_test]
async fn the_frame_pane_explains_the_selected_field() {
    let drawn = Drawn::new(Selection::Field("%total".to_owned()), html!(<FramePane />)).await;
    assert_eq!(drawn.texts(".frame-summary strong"), ["64 bytes"]);
    assert_eq!(drawn.texts(".piece.lit"), ["total"]);
    assert_eq!(drawn.texts(".step-label"), ["Defined", "Crosses suspend 1", "Needed"]);
}

#[wasm_bindgen_test]
async fn a_click_on_the_byte_map_selects_its_field() {
    let drawn = Drawn::new(Selection::Nothing, html!(<FramePane />)).await;
    drawn.click(".piece.kind-alloca");
    assert!(matches!(&drawn.actions.borrow()[..], [Action::Reveal(Selection::Field(key))] if key == "%label"));
}

#[wasm_bindgen_test]
async fn the_split_is_shown_first() {
    let drawn = Drawn::new(Selection::Nothing, html!(<><Timeline /><Passes /></>)).await;
    assert_eq!(drawn.texts(".step[aria-selected=true] .step-name"), ["coro-split"]);
    assert_eq!(drawn.texts(".chip")[..3], ["ramp", ".resume", ".destroy"]);
}
