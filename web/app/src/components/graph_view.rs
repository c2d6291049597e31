//! A graph that can be panned, zoomed and saved.
//!
//! Its colours are attributes, so that the saved file stands alone; on the page, the styles override them.

use coroscope::report::{EdgeKind, NodeKind};
use coroscope_engine::drawing::{Arrow, Drawing, LINE_HEIGHT, NodeBox, PADDING};
use coroscope_engine::selection::Selection;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, XmlSerializer};
use yew::prelude::*;

use super::controls::{Export, Icon};
use crate::page::{Page, Shared, use_page};

const ZOOM_STEP: f64 = 1.25;
const PAN_STEP: f64 = 48.0;
/// A graph that would have to shrink further to fit starts at its top instead.
const SMALLEST_READABLE: f64 = 0.72;

#[derive(Clone, Copy, PartialEq)]
struct Camera {
    x: f64,
    y: f64,
    scale: f64,
}

enum Move {
    To(Camera),
    Pan(f64, f64),
    /// By a factor, around a point of the screen.
    Zoom(f64, (f64, f64)),
    /// Brings the first of some points of the drawing to the middle, unless one is in sight already.
    Show {
        centres: Vec<(f64, f64)>,
        screen: (f64, f64),
    },
}

impl Reducible for Camera {
    type Action = Move;

    fn reduce(self: std::rc::Rc<Self>, movement: Move) -> std::rc::Rc<Self> {
        let Self { x, y, scale } = *self;
        std::rc::Rc::new(match movement {
            Move::To(camera) => camera,
            Move::Pan(right, down) => Self { x: x + right, y: y + down, scale },
            Move::Show { centres, screen: (width, height) } => {
                let is_in_sight = |&(across, down): &(f64, f64)| {
                    (0.0..width).contains(&(x + across * scale)) && (0.0..height).contains(&(y + down * scale))
                };
                match centres.first() {
                    Some((across, down)) if !centres.iter().any(is_in_sight) => {
                        Self { x: width / 2.0 - across * scale, y: height / 2.0 - down * scale, scale }
                    }
                    _ => return self,
                }
            }
            Move::Zoom(factor, (around_x, around_y)) => {
                let factor = (scale * factor).clamp(0.03, 4.0) / scale;
                Self {
                    x: around_x + (x - around_x) * factor,
                    y: around_y + (y - around_y) * factor,
                    scale: scale * factor,
                }
            }
        })
    }
}

fn is_lit(page: &Page, node: &NodeBox) -> bool {
    node.caption.origins.iter().any(|&lines| page.lit.covers(lines))
}

fn size_of(element: &NodeRef) -> (f64, f64) {
    element
        .cast::<Element>()
        .map(|it| (f64::from(it.client_width()), f64::from(it.client_height())))
        .unwrap_or_default()
}

fn fit(drawing: &Drawing, (width, height): (f64, f64), smallest: f64) -> Move {
    let scale = (width / drawing.size.0).min(height / drawing.size.1).clamp(smallest, 1.0);
    let entry = drawing.boxes.first().map_or(0.0, |entry| entry.centre.0);
    let middle = if drawing.size.0 * scale > width + 1.0 { entry } else { drawing.size.0 / 2.0 };
    Move::To(Camera { x: width / 2.0 - middle * scale, y: ((height - drawing.size.1 * scale) / 2.0).max(0.0), scale })
}

#[derive(Properties, PartialEq)]
pub struct GraphProps {
    pub drawing: Shared<Drawing>,
    /// Of the saved file.
    pub name: &'static str,
}

#[component]
pub fn GraphView(GraphProps { drawing, name }: &GraphProps) -> Html {
    let page = use_page();
    let frame = use_node_ref();
    let content = use_node_ref();
    let camera = use_reducer(|| Camera { x: 0.0, y: 0.0, scale: 1.0 });
    let dispatcher = camera.dispatcher();
    let go = Callback::from(move |movement| dispatcher.dispatch(movement));

    let start = (go.clone(), drawing.clone(), frame.clone());
    use_effect_with((drawing.size, page.shows_one_pane(), page.view.pane), move |_| {
        start.0.emit(fit(&start.1, size_of(&start.2), SMALLEST_READABLE));
    });
    let lit: Vec<(f64, f64)> =
        drawing.boxes.iter().filter(|node| is_lit(&page, node)).map(|node| node.centre).collect();
    let follow = (go.clone(), frame.clone());
    use_effect_with((page.reveals, drawing.size, page.view.pane), move |_| {
        let (go, frame) = follow;
        go.emit(Move::Show { centres: lit, screen: size_of(&frame) });
    });
    use_wheel_zoom(frame.clone(), go.clone());

    let dragged_from = use_mut_ref(|| None::<(i32, i32)>);
    let panning = go.clone();
    let onpointermove = move |event: PointerEvent| {
        let now = (event.buttons() == 1).then(|| (event.client_x(), event.client_y()));
        if let Some((from, to)) = dragged_from.replace(now).zip(now)
            && event.type_() == "pointermove"
        {
            panning.emit(Move::Pan(f64::from(to.0 - from.0), f64::from(to.1 - from.1)));
        }
    };
    let onpointermove = Callback::from(onpointermove);
    let command = {
        let drawing = drawing.clone();
        let frame = frame.clone();
        Callback::from(move |key: String| {
            let size = size_of(&frame);
            let centre = (size.0 / 2.0, size.1 / 2.0);
            go.emit(match key.as_str() {
                "ArrowLeft" => Move::Pan(PAN_STEP, 0.0),
                "ArrowRight" => Move::Pan(-PAN_STEP, 0.0),
                "ArrowUp" => Move::Pan(0.0, PAN_STEP),
                "ArrowDown" => Move::Pan(0.0, -PAN_STEP),
                "+" | "=" => Move::Zoom(ZOOM_STEP, centre),
                "-" => Move::Zoom(1.0 / ZOOM_STEP, centre),
                "0" => fit(&drawing, size, 0.03),
                _ => return,
            });
        })
    };
    let press = |key: &'static str| command.reform(move |_| key.to_owned());
    let saved = content.clone();
    let size = drawing.size;
    html! {
        <div class="graph">
            <div class="canvas" ref={frame} tabindex="0" role="group"
                aria-label="Graph: arrow keys pan, plus and minus zoom, 0 fits"
                onpointerdown={&onpointermove} onpointermove={&onpointermove}
                onkeydown={command.reform(|event: KeyboardEvent| event.key())}>
                <svg>
                    <g transform={format!("translate({:.1} {:.1}) scale({:.3})", camera.x, camera.y, camera.scale)}>
                        <g ref={content} font-family="monospace" font-size="12" text-anchor="middle">
                            <Shapes drawing={drawing.clone()} />
                        </g>
                    </g>
                </svg>
            </div>
            <div class="graph-tools">
                {Icon::Plus.button("Zoom in", press("+"))}
                {Icon::Minus.button("Zoom out", press("-"))}
                {Icon::Fit.button("Fit the whole graph", press("0"))}
                <Export what="as SVG" file={format!("{name}.svg")}
                    text={move |()| svg_file(&saved, size).unwrap_or_default()} />
            </div>
        </div>
    }
}

/// Yew's own wheel listener is passive, and could not keep the page from zooming too.
#[hook]
fn use_wheel_zoom(frame: NodeRef, go: Callback<Move>) {
    use_effect_with(frame, |frame| {
        let listener = frame.cast::<Element>().map(|element| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&element.clone(), "wheel", options, move |event| {
                event.prevent_default();
                let event = event.unchecked_ref::<WheelEvent>();
                let bounds = element.get_bounding_client_rect();
                let around = (f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
                go.emit(Move::Zoom((-event.delta_y() / 400.0).exp(), around));
            })
        });
        move || drop(listener)
    });
}

/// The browser's serialiser escapes the user's names, so they stay text.
fn svg_file(content: &NodeRef, (width, height): (f64, f64)) -> Option<String> {
    let shapes = XmlSerializer::new().ok()?.serialize_to_string(&content.get()?).ok()?;
    let size = format!(r#"width="{width:.0}" height="{height:.0}""#);
    Some(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="white"/>{shapes}</svg>"#))
}

#[derive(Properties, PartialEq)]
struct ShapesProps {
    drawing: Shared<Drawing>,
}

/// A component, so that panning does not draw them again.
#[component]
fn Shapes(ShapesProps { drawing }: &ShapesProps) -> Html {
    let page = use_page();
    let boxes = drawing.boxes.iter().map(|node| {
        let origins = &node.caption.origins;
        let main = if node.kind == NodeKind::Suspend { origins.last() } else { origins.first() };
        let onclick = page.reveal(main.map(|lines| Selection::Line(lines.first)).unwrap_or_default());
        node_box(node, is_lit(&page, node), onclick)
    });
    html! {
        <>
            <marker id="arrowhead" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="8" markerHeight="8" orient="auto"
                markerUnits="userSpaceOnUse"><path d="M0 0L8 4L0 8z" fill="#64748b" /></marker>
            {for drawing.arrows.iter().map(arrow)}
            {for boxes}
        </>
    }
}

fn arrow(Arrow { kind, path, label, label_centre: (x, y) }: &Arrow) -> Html {
    let (class, colour, dashes) = match kind {
        EdgeKind::Suspend => ("suspend", "#b45309", "6 3"),
        EdgeKind::Resume => ("resume", "#047857", "6 3"),
        EdgeKind::Destroy => ("destroy", "#be123c", "6 3"),
        EdgeKind::Unwind | EdgeKind::Bypass => ("rare", "#64748b", "2 3"),
        _ => ("branch", "#64748b", "none"),
    };
    html! {
        <g class={classes!("edge", format!("edge-{class}"))}>
            <path d={path.clone()} fill="none" stroke={colour} stroke-width="1.4" stroke-dasharray={dashes}
                marker-end="url(#arrowhead)" />
            <text x={format!("{x:.1}")} y={format!("{:.1}", y + 4.0)} fill={colour} stroke="white" stroke-width="5"
                paint-order="stroke">
                {label}
            </text>
        </g>
    }
}

fn node_box(
    NodeBox { kind, caption, centre, size: (width, height) }: &NodeBox,
    is_lit: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let (class, fill, radius) = match kind {
        NodeKind::Suspend => ("suspend", "#fef3c7", "12"),
        NodeKind::Terminal => ("terminal", "#e2e8f0", "16"),
        _ => ("code", "#f8fafc", "3"),
    };
    let lines = std::iter::once(&caption.title).chain(&caption.details).zip(0..).map(|(text, index)| {
        let y = PADDING + 12.0 + f64::from(index) * LINE_HEIGHT;
        let weight = if index == 0 { "bold" } else { "normal" };
        html! {
            <text x={format!("{:.1}", width / 2.0)} y={y.to_string()} font-weight={weight} fill="#0f172a">{text}</text>
        }
    });
    html! {
        <g class={classes!("node", format!("node-{class}"), is_lit.then_some("lit"))} {onclick}
            transform={format!("translate({:.1} {:.1})", centre.0 - width / 2.0, centre.1 - height / 2.0)}>
            <rect width={format!("{width:.1}")} height={height.to_string()} rx={radius} {fill} stroke="#64748b" />
            {for lines}
        </g>
    }
}
