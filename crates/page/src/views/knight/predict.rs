//! Predict: the learner clicks the squares that breadth-first search puts in its queue.

use super::layers::{around, fixed_layers};
use crate::scene::{Layer, Scene, Shape, corners_of};
use crate::screen::Screen;
use crate::views::Context;
use crate::views::round::{Miss, Round};
use protocol::Mark;
use protocol::position::Knight;
use protocol::request::{KnightRound, KnightTurn, Turns};
use protocol::words::message;
use solver::board::Square;
use solver::knight::MOVES;

pub(super) fn round_screen(knight: &Knight, context: &Context) -> Screen {
    let call = KnightRound { query: knight.query.clone(), seed: knight.exercise.seed };
    let Some(Turns { turns, next_seed }) = context.answers.value(call) else {
        let boards = vec![Scene::of(fixed_layers(&knight.query).into())];
        return Screen { boards, ..Screen::pending(message!("searching"), None) };
    };
    let wanted = turns.iter().map(|turn| turn.added.clone()).collect();
    let explain = |turn: usize, square| miss(&turns[turn], square);
    let round = Round::play(wanted, &knight.exercise.guesses, explain);

    let turn = round.turn().map(|turn| &turns[turn]);
    let at = turn.map_or(knight.query.from, |turn| turn.taken);
    let mut layers = Vec::new();
    if let Some(turn) = turn {
        layers.push(Layer::charted(Mark::Visited, &turn.visited));
        layers.push(Layer::charted(Mark::Frontier, &turn.queued));
        layers.push(Layer::on(Mark::Added, &round.found));
    }
    layers.extend(fixed_layers(&knight.query));
    layers.push(Layer::shaped(Mark::Knight, Shape::Piece(at)));
    let mut screen =
        round.screen(message!("queue-task", square = at), layers, *next_seed, context.words);
    screen.legend = vec![Mark::Start, Mark::Target, Mark::Visited, Mark::Frontier, Mark::Added];
    // One view serves the whole round, so that the board holds still under the learner's hand.
    let corners = turns.iter().flat_map(|turn| around(&knight.query, turn.taken, 3));
    let scene = &mut screen.boards[0];
    scene.outline = corners_of(&Vec::from_iter(corners));
    scene.needed.get_or_insert(around(&knight.query, at, 2));
    screen
}

fn miss(turn: &KnightTurn, square: Square) -> Miss {
    let is_among = |seen: &[(Square, u64)]| seen.iter().any(|seen| seen.0 == square);
    if square == turn.taken {
        return Miss::free(message!("queue-own"));
    }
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
