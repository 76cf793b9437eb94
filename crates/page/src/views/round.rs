//! Predict: a short round of turns, in each of which the learner must find some squares.
//!
//! The link keeps only the clicks. Playing them again gives the turn, the score and the last reply.

use super::replay::cells;
use crate::action::Action;
use crate::edit::Edit;
use crate::scene::{Layer, LineStyle, corners_of};
use crate::screen::Screen;
use protocol::Mark;
use protocol::words::{Message, Words, message};
use solver::board::Square;

/// After so many wrong clicks in a turn, its answer is shown.
const MISSES_BEFORE_HELP: usize = 2;

/// Why a square is not one of those wanted.
pub(super) struct Miss {
    pub reason: Message,
    /// The square to join it to on the board.
    pub culprit: Option<Square>,
    /// Set if it is no mistake, and only beside the question.
    pub is_free: bool,
}

impl Miss {
    pub fn free(reason: Message) -> Self {
        Self { is_free: true, ..reason.into() }
    }
}

impl From<Message> for Miss {
    fn from(reason: Message) -> Self {
        Self { reason, culprit: None, is_free: false }
    }
}

pub(super) struct Round {
    /// The squares wanted in each turn.
    wanted: Vec<Vec<Square>>,
    /// For each finished turn, whether it had no wrong click.
    results: Vec<bool>,
    /// What has been found in the present turn, or in the last once all are over.
    pub found: Vec<Square>,
    misses: usize,
    last_click: Option<(Square, Option<Miss>)>,
}

impl Round {
    /// `explain` takes the index of a turn and a square that it does not want.
    pub fn play(
        wanted: Vec<Vec<Square>>,
        guesses: &[Square],
        explain: impl Fn(usize, Square) -> Miss,
    ) -> Self {
        let mut round =
            Self { wanted, results: Vec::new(), found: Vec::new(), misses: 0, last_click: None };
        for &guess in guesses {
            let Some(wanted) = round.wanted.get(round.results.len()) else { break };
            let miss = (!wanted.contains(&guess)).then(|| explain(round.results.len(), guess));
            round.misses += usize::from(miss.as_ref().is_some_and(|miss| !miss.is_free));
            round.found.extend((miss.is_none() && !round.found.contains(&guess)).then_some(guess));
            round.last_click = Some((guess, miss));
            if round.found.len() == wanted.len() {
                round.results.push(std::mem::take(&mut round.misses) == 0);
                if !round.is_over() {
                    round.found.clear();
                }
            }
        }
        round
    }

    pub fn is_over(&self) -> bool {
        self.results.len() == self.wanted.len()
    }

    /// The index of the turn on the board, unless the round has none.
    pub fn turn(&self) -> Option<usize> {
        Some(self.results.len().min(self.wanted.len().checked_sub(1)?))
    }

    /// Adds the reply to the last click to a board's `layers`, and words the screen around `task`.
    /// `next_seed` gives another round.
    pub fn screen(
        self,
        task: Message,
        layers: Vec<Layer>,
        next_seed: Option<u64>,
        words: Words,
    ) -> Screen {
        let (turns, is_over) = (self.wanted.len(), self.is_over());
        let number = message!("round-turn", number = self.results.len() + 1, turns = turns);
        let mut screen = match &self.last_click {
            _ if turns == 0 => {
                Screen::answer(message!("round-empty"), [message!("round-empty-detail")])
            }
            _ if is_over => {
                let score = self.results.iter().filter(|&&is_clean| is_clean).count();
                let headline = message!("round-score", score = score, turns = turns);
                Screen::answer(headline, [message!("round-score-detail")])
            }
            None => Screen::answer(number, [task]),
            Some((_, None)) if self.found.is_empty() => {
                Screen::answer(message!("round-right-next", turn = number), [task])
            }
            Some((_, None)) => Screen::answer(message!("round-right-more"), [task]),
            Some((square, Some(Miss { reason, .. }))) => {
                Screen::answer(message!("round-wrong", square = *square), [reason.clone(), task])
            }
        };
        screen.is_round_over = is_over;
        let scene = &mut screen.boards[0];
        scene.layers = layers;
        if let Some((square, Some(Miss { culprit, is_free: false, .. }))) = self.last_click {
            scene.mark(Mark::Rejected, [square]);
            scene.lines.extend(culprit.map(|by| LineStyle::Conflict.through(&[by, square])));
        }
        if self.misses >= MISSES_BEFORE_HELP {
            let wanted = self.wanted[self.results.len()].iter().copied();
            let hinted = Vec::from_iter(wanted.filter(|square| !self.found.contains(square)));
            scene.needed = corners_of(&hinted);
            scene.mark(Mark::Hinted, hinted);
        }
        let progress = (0..turns).map(|turn| match self.results.get(turn) {
            Some(&is_clean) => (if is_clean { "✓" } else { "✗" }.into(), false),
            None => ((turn + 1).to_string(), turn == self.results.len()),
        });
        let progress = cells(words.text(message!("round-progress")), progress);
        screen.parts.extend((turns > 0).then(|| ("round", vec![progress])));
        let new_round = |seed| {
            screen.button(words.text(message!("new-round")), Action::Edit(Edit::Reseed(seed)))
        };
        let button = Vec::from_iter(next_seed.map(new_round));
        screen.parts.insert("new-round", button);
        screen
    }
}
