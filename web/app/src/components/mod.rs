//! One component for each region of the screen, and the few parts that they share.

mod atlas;
mod calls;
mod code_view;
mod controls;
mod draft_list;
mod findings;
mod frame;
mod gallery;
mod graph_view;
mod header;
mod input;
mod machine;
mod messages;
mod notices;
mod ownership;
mod pane;
mod passes;
mod run;
mod source;
mod split;
mod text_field;
mod timeline;
mod workspace;

pub use frame::FramePane;
pub use passes::Passes;
pub use timeline::Timeline;
pub(crate) use workspace::Workspace;
