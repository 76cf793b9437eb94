//! What a view may look at, and how it asks for a map.

use super::forecast::Pointed;
use crate::action::Action;
use crate::draft::Draft;
use crate::event::{Attention, BoardView, Environment};
use crate::frame::Block;
use crate::own_program::OwnProgram;
use crate::questions::{Answers, Policy};
use crate::scene::Layer;
use crate::screen::Screen;
use crate::submission::Submission;
use protocol::Mark;
use protocol::position::{Aside, Code, Display, Position, Problem};
use protocol::request::{Call, SquareValues};
use protocol::words::{Message, Words, message};
use solver::board::Window;

/// All that a view may look at besides its position.
pub(crate) struct Context<'a> {
    pub answers: Answers<'a>,
    pub words: Words,
    pub display: Display,
    pub environment: &'a Environment,
    pub attention: &'a Attention,
    /// What Check has been given.
    pub submission: Option<&'a Submission>,
    pub draft: Option<&'a Draft>,
    /// That which is being watched.
    pub own_program: Option<&'a OwnProgram>,
    pub pointed: Option<&'a Pointed>,
}

impl Context<'_> {
    pub fn board_view(&self, board: usize) -> BoardView {
        self.attention.boards.get(board).copied().unwrap_or_default()
    }

    pub fn real_code(&self) -> Code {
        self.display.code.or_usual(self.words)
    }

    pub fn is_unfolded(&self, id: &str) -> bool {
        self.attention.unfolded.iter().any(|open| open == id)
    }

    /// A map of the squares in view. While the view pans, the last map stays until the next is ready.
    pub fn map<C: Call<Value = SquareValues> + PartialEq>(
        &self,
        mark: Mark,
        call_for: impl Fn(Window) -> C,
        window_of: fn(&C) -> Window,
    ) -> Option<Layer> {
        let window = self.board_view(0).window?;
        let reply = self.answers.ask(call_for(window), Policy::named(message!("work-map")));
        if let Some(values) = reply.value {
            return Some(Layer::mapped(mark, window, values));
        }
        let (earlier, values) =
            self.answers.latest(|other, _| *other == call_for(window_of(other)))?;
        Some(Layer::mapped(mark, window_of(earlier), values))
    }

    /// The note for a map that is wanted while the squares are too small for one.
    pub fn zoom_note(&self, is_wanted: bool) -> Option<Message> {
        (is_wanted && self.board_view(0).window.is_none()).then(|| message!("zoom-in-for-map"))
    }

    /// Says how many marked squares are `aside`.
    pub fn note_aside(&self, screen: &mut Screen, aside: &Aside) {
        let count = aside.blocked.len() + aside.pinned.len() + aside.forbidden.len();
        screen.notes.extend((count > 0).then(|| message!("squares-aside", count = count)));
    }

    pub fn link(&self, text: Message, problem: Problem) -> Block {
        let display = Display { embed: false, ..self.display };
        Block::Link { text: self.words.text(text), address: Position { problem, display }.link() }
    }

    pub fn button(&self, text: Message, action: Action, screen: &mut Screen) -> Block {
        screen.button(self.words.text(text), action)
    }
}
