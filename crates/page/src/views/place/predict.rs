//! Predict: the learner clicks where the search puts its next piece, or the piece that it takes back.

use super::watch::{explain_objection, pieces_layer, run};
use crate::resize::Resize;
use crate::scene::{Layer, corners_of};
use crate::screen::Screen;
use crate::views::Context;
use crate::views::round::{Miss, Round};
use protocol::Mark;
use protocol::position::Place;
use protocol::request::{PlacementRound, PlacementTurn, Turns};
use protocol::words::{Fact, message};
use solver::board::Square;
use solver::placement::Objection;
use solver::placement::strategy::PlacementStrategy;

const VIEW_MARGIN: i64 = 3;

pub(super) fn round_screen(place: &Place, context: &Context) -> Screen {
    let piece = place.query.piece;
    let call =
        PlacementRound { run: run(place, place.predicted_strategy()), seed: place.exercise.seed };
    let Some(Turns { turns, next_seed }) = context.answers.value(call) else {
        return Screen::pending(message!("searching"), None);
    };
    let wanted = turns.iter().map(|turn| vec![turn.answer]).collect();
    let explain = |turn: usize, square| miss(place, &turns[turn], square);
    let round = Round::play(wanted, &place.exercise.guesses, explain);

    let turn = round.turn().map(|turn| &turns[turn]);
    let (mut pieces, mut emptied) =
        turn.map_or((Vec::new(), None), |turn| (turn.pieces.to_vec(), turn.emptied));
    if let Some(last) = turn.filter(|_| round.is_over()) {
        emptied = last.takes_back().then(|| pieces.pop()).flatten();
        pieces.extend(emptied.is_none().then_some(last.answer));
    }
    let layers = vec![Layer::on(Mark::taken_back(piece), emptied), pieces_layer(piece, &pieces)];
    let mut task = message!("next-move-task", piece = piece);
    if turn.is_some_and(|turn| turn.follows_solution) {
        task = message!("next-move-after-solution", task = task);
    }
    let mut screen = round.screen(task, layers, *next_seed, context.words);
    // The margin keeps the view from pointing at the answer.
    let board = Resize::to(Some((place.query.n, place.query.n)));
    let in_play = emptied.into_iter().chain(pieces.pop()).chain(turn.map(|turn| turn.answer));
    let corners = Vec::from_iter(in_play.flat_map(|square| board.around(square, VIEW_MARGIN)));
    screen.boards[0].needed = screen.boards[0].needed.or(corners_of(&corners));
    screen
}

fn miss(place: &Place, turn: &PlacementTurn, square: Square) -> Miss {
    let (piece, row) = (place.query.piece, Fact::Row(turn.row));
    let strategy = place.predicted_strategy();
    // Forward checking takes a piece back for a dry row, whichever row would have come next.
    let is_dry =
        turn.takes_back() && turn.emptied.is_none() && strategy != PlacementStrategy::Backtracking;
    let is_placed = turn.pieces.contains(&square);
    let is_filled = turn.pieces.iter().any(|piece| piece.row == square.row);
    let objection = place.checked_puzzle().objection(&turn.pieces, square).filter(|_| !is_filled);
    let is_other_row = square.row != turn.row;
    let is_row_chosen = strategy == PlacementStrategy::Fewest && turn.emptied.is_none();
    let reason = match objection {
        _ if is_placed && turn.takes_back() => message!("next-move-not-last"),
        _ if is_placed => message!("next-move-stays", row = row),
        _ if is_filled => message!("next-move-row-filled", piece = piece),
        Some(objection) => explain_objection(place, objection, square),
        None if is_dry => message!("next-move-dry", row = row),
        None if is_other_row && is_row_chosen => message!("next-move-fewest", row = row),
        None if is_other_row => message!("next-move-other-row", row = row),
        None if turn.takes_back() || square < turn.answer => message!("next-move-tried"),
        None => message!("next-move-later"),
    };
    let culprit = match objection {
        Some(Objection::Attacked(by) | Objection::PinnedElsewhere(by)) => Some(by),
        _ => None,
    };
    Miss { culprit, ..reason.into() }
}
