//! The page, less the browser: all that it remembers and decides.
//!
//! The browser reports each [`PageEvent`] to [`handle`], and then paints [`controls`] and [`draw`].
//! Whatever else it must do, such as starting a request, comes as an [`Effect`]. Time is passed in,
//! in milliseconds, so a test can play the browser's part.

mod action;
mod cards;
mod draft;
mod draw;
mod edit;
mod event;
mod fields;
mod figure;
mod frame;
mod gallery;
mod handover;
mod history;
mod input;
mod own_program;
mod player;
mod pointer;
pub mod program;
mod questions;
mod resize;
mod scene;
mod screen;
mod state;
mod submission;
mod tools;
mod views;

pub use draw::{controls, draw};
pub use event::*;
pub use figure::*;
pub use frame::*;
pub use gallery::{GalleryBoard, GalleryFrame, GalleryGroup};
pub use handover::{LONGEST_IN_A_BOX, has_room_for, open_files};
pub use history::shared_link;
pub use input::{answered, handle, open};
pub use scene::{Area, Drawing, Scene, as_text, cell_names, drawing};
pub use state::Page;
