//! A text field that the page can redraw while someone types in it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub value: AttrValue,
    /// Only where no `<label>` names it.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// After each key.
    #[prop_or_default]
    pub on_input: Callback<String>,
    /// On Enter, or when the focus leaves.
    #[prop_or_default]
    pub on_commit: Callback<String>,
}

/// Yew's own `value` is written back on every redraw, over whatever the page has not yet heard of.
#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with((props.value.clone(), field.clone()), |(value, field)| {
        if let Some(field) = field.cast::<HtmlInputElement>()
            && field.value() != value.as_str()
        {
            field.set_value(value);
        }
    });
    let text_of = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    html! {
        <input ref={field} type="text" spellcheck="false" class={props.class.clone()} aria-label={&props.label}
            placeholder={&props.placeholder}
            oninput={props.on_input.reform(move |event: InputEvent| text_of(&event))}
            onchange={props.on_commit.reform(move |event| text_of(&event))} />
    }
}
