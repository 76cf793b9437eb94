//! What a view says about a position, as far as the solver has answered.

use crate::action::Action;
use crate::edit::Edit;
use crate::frame::{Block, Editor, ShownProgram};
use crate::gallery::{GalleryFrame, Pictures};
use crate::player::Track;
use crate::scene::Scene;
use checker::Labels;
use num_bigint::BigInt;
use protocol::position::ViewName;
use protocol::words::{Message, Sentence};
use protocol::{Mark, Refusal};
use solver::board::{Board, Square};
use std::collections::BTreeMap;

#[derive(Default)]
pub(super) struct Screen {
    pub headline: Headline,
    /// The sentences under the headline.
    pub details: Vec<Message>,
    /// Set until all of the answer is known. Play waits for it.
    pub is_pending: bool,
    /// Why there is no answer.
    pub refusal: Option<Refusal>,
    /// Set if the position names something that is not there, such as a step past the last.
    pub correction: Option<Correction>,
    pub boards: Vec<Scene>,
    /// Set if the board is another than the position's.
    pub stage: Option<Stage>,
    /// Marks to list in any case, so that the legend holds still during play.
    pub legend: Vec<Mark>,
    /// What a click on the square that is pointed at would leave.
    pub forecast: Option<Forecast>,
    pub gallery: Option<(GalleryFrame, Pictures)>,
    pub track: Option<Track>,
    pub parts: BTreeMap<&'static str, Vec<Block>>,
    /// What the buttons among the parts do.
    pub actions: Vec<Action>,
    pub program: Option<ShownProgram>,
    /// Set if Check's box has a program.
    pub editor: Option<Editor>,
    /// Whether the answer is about programs that have been tested.
    pub has_program_report: bool,
    pub has_own_tree: bool,
    pub handling: Option<Handling>,
    /// Set once an exercise takes no more clicks.
    pub is_round_over: bool,
    /// Small print, outside the answer.
    pub notes: Vec<Message>,
    /// The count in the answer, which may be too long to stand there in full.
    pub count: Option<BigInt>,
    /// The solution that a mode of Placements has found, for the view to put on the board.
    pub solution: Vec<u32>,
}

#[derive(Default)]
pub(super) enum Headline {
    /// The question has been refused.
    #[default]
    NoAnswer,
    Answer(Message),
    /// Says that work is going on, and so is replaced if none is.
    Working(Message),
    /// A headline and details that the solver has worded.
    Worded(Sentence, Vec<Sentence>),
}

/// Where a program that has been handed over belongs.
#[derive(Clone, Copy)]
pub(super) enum Handling {
    IntoBox,
    ToView(ViewName),
}

pub(super) type Forecast = Result<Message, Missing>;

/// Why there is no forecast.
pub(super) enum Missing {
    Coming,
    /// It would take long, or the click would change nothing.
    ForGood,
}

/// The board of an example, and the squares on it to keep in view.
#[derive(Clone, PartialEq)]
pub(super) struct Stage {
    pub board: Board,
    pub labels: Labels,
    pub subjects: Vec<Square>,
}

pub(super) struct Correction {
    pub edit: Edit,
    /// Set if the user is to be told.
    pub reason: Option<Message>,
}

impl Screen {
    pub fn answer(headline: Message, details: impl IntoIterator<Item = Message>) -> Self {
        let (headline, details) = (Headline::Answer(headline), Vec::from_iter(details));
        Self { headline, details, boards: vec![Scene::default()], ..Self::default() }
    }

    /// The screen while the answer is being worked on, or after it has been refused.
    pub fn pending(work: Message, refusal: Option<&Refusal>) -> Self {
        let headline = if refusal.is_some() { Headline::NoAnswer } else { Headline::Working(work) };
        let boards = vec![Scene::default()];
        Self { headline, is_pending: true, refusal: refusal.cloned(), boards, ..Self::default() }
    }

    pub fn corrected(self, edit: Edit, reason: Option<Message>) -> Self {
        Self { correction: Some(Correction { edit, reason }), ..self }
    }

    /// A gallery that has only the reason why it has no boards.
    pub fn set_empty_gallery(&mut self, caption: String) {
        self.gallery =
            Some((GalleryFrame { caption, ..GalleryFrame::default() }, Pictures::default()));
    }

    /// Fills a part of the panel with plain text.
    pub fn set_text(&mut self, part: &'static str, text: String) {
        self.parts.insert(part, vec![Block::Text { text }]);
    }

    /// Keeps `action` for a button, and gives its index.
    pub fn add_action(&mut self, action: Action) -> u32 {
        self.actions.push(action);
        self.actions.len() as u32 - 1
    }

    /// A button with only `text` on it.
    pub fn button(&mut self, text: String, action: Action) -> Block {
        Block::Button { text, picture: None, is_chosen: None, action: self.add_action(action) }
    }
}
