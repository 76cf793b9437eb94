//! Predict: the learner clicks the squares that breadth-first search puts in its queue.

use crate::board::{Offset, Square};
use crate::knight::MOVES;
use crate::page::resize::Resize;
use crate::page::scene::{Layer, Mark, Scene, Shape, corners_of};
use crate::page::screen::Screen;
use crate::page::views::Context;
use crate::page::views::round::{Miss, Round};
use crate::position::Knight;
use crate::request::{KnightRound, KnightTurn};
use crate::words::message;

impl Knight {
    pub(super) fn round_screen(&self, context: &Context) -> Screen {
        let call = KnightRound { query: self.query.clone(), seed: self.exercise.seed };
        let Some(turns) = context.answers.value(call) else {
            let boards = vec![Scene::of(self.fixed_layers().into())];
            return Screen { boards, ..Screen::pending(message!("searching"), None) };
        };
        let wanted = turns.iter().map(|turn| turn.added.clone()).collect();
        let explain = |turn: usize, square| self.miss(&turns[turn], square);
        let round = Round::play(wanted, &self.exercise.guesses, explain);

        let turn = round.turn().map(|turn| &turns[turn]);
        let knight = turn.map_or(self.query.from, |turn| turn.taken);
        let mut layers = Vec::from(self.fixed_layers());
        layers.splice(..0, turn.map_or(Vec::new(), |turn| seen_layers(turn, &round.found)));
        layers.push(Mark::Knight.shaped(Shape::Piece(knight)));
        let mut screen =
            round.screen(message!("queue-task", square = knight), layers, context.words);
        screen.legend = vec![Mark::Start, Mark::Target, Mark::Visited, Mark::Frontier, Mark::Added];
        // One view serves the whole round, so that the board holds still under the learner's hand.
        let board = Resize::to(self.query.rows.zip(self.query.cols));
        let around = |turn: &KnightTurn| {
            [-3, 3].map(|side| board.nearest(turn.taken + Offset::new(side, side)))
        };
        screen.boards[0].outline = corners_of(&Vec::from_iter(turns.iter().flat_map(around)));
        screen
    }

    fn miss(&self, turn: &KnightTurn, square: Square) -> Miss {
        let is_among = |seen: &[(Square, u64)]| seen.iter().any(|seen| seen.0 == square);
        if !MOVES.contains(&(square - turn.taken)) {
            return message!("queue-no-move", square = turn.taken).into();
        }
        let reason = match (is_among(&turn.visited), is_among(&turn.queued)) {
            (true, _) => message!("queue-visited"),
            (_, true) => message!("queue-queued"),
            _ => message!("queue-blocked"),
        };
        Miss { culprit: Some(turn.taken), ..reason.into() }
    }
}

/// The search as the turn finds it, and the squares that the learner has `found` since.
fn seen_layers(turn: &KnightTurn, found: &[Square]) -> Vec<Layer> {
    let mut layers =
        vec![Mark::Visited.charted(&turn.visited), Mark::Frontier.charted(&turn.queued)];
    layers.push(Mark::Added.on(found.iter().copied()));
    layers
}
