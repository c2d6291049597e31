//! The playground's page.
//!
//! [`app::App`] owns all state and side effects. Components read a [`page::Page`] and send [`page::Action`]s.

mod app;
mod clang;
mod compiler;
pub mod components;
mod document;
mod drafts;
mod editors;
mod explorer;
mod glue;
mod history;
pub mod page;
mod results;
mod storage;

pub fn run() {
    yew::Renderer::<app::App>::new().render();
    glue::keep_for_offline(coroscope_engine::examples::served_files());
}
