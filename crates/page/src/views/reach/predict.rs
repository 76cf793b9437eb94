//! Predict: the learner clicks the queen-only squares of a few rays, one ray at a time.

use super::answer::scene;
use super::hand;
use super::rays::{Ray, compass};
use crate::resize::Resize;
use crate::scene::Layer;
use crate::screen::Screen;
use crate::views::Context;
use crate::views::round::{Miss, Round};
use fastrand::Rng;
use protocol::Mark;
use protocol::position::Reach;
use protocol::request::{MOST_SEEDS, ReachCounts};
use protocol::words::message;
use solver::board::Square;

const TURNS: usize = 4;
/// With two rays, every other seed gives the same round.
const SEEDS_TRIED: u64 = 30;
/// Of a longer ray only the nearest squares are asked for. No ray of a chessboard is longer.
const MOST_WANTED: u64 = 6;

pub(super) fn round_screen(reach: &Reach, counts: &ReachCounts, context: &Context) -> Screen {
    let seed = reach.exercise.seed;
    let rays = rays_of(counts, seed);
    let is_other = |&other: &u64| {
        rays_of(counts, other).iter().zip(&rays).any(|(one, own)| one.step != own.step)
    };
    let next_seed = (1..=SEEDS_TRIED).map(|ahead| seed % MOST_SEEDS + ahead).find(is_other);
    let wanted = |ray: &Ray| -> Vec<Square> {
        let distances = 2..=ray.length.min(MOST_WANTED + 1) as i64;
        distances.map(|distance| reach.query.at + ray.step * distance).collect()
    };
    let explain = |_, square| match hand::objection(reach, square, counts) {
        Some(reason) if square == reach.query.at => Miss::free(reason),
        Some(reason) => Miss::from(reason),
        None => Miss::free(message!("find-elsewhere")),
    };
    let round = Round::play(rays.iter().map(wanted).collect(), &reach.exercise.guesses, explain);

    let task = match round.turn().map(|turn| &rays[turn]) {
        Some(&Ray { ref name, arrow, length, .. }) if length > MOST_WANTED + 1 => {
            message!("find-ray-nearest", ray = name.clone(), arrow = arrow, count = MOST_WANTED)
        }
        Some(ray) => message!("find-ray", ray = ray.name.clone(), arrow = ray.arrow),
        None => message!("round-empty"),
    };
    let earlier = rays[..round.turn().unwrap_or(0)].iter().flat_map(wanted);
    let found = Layer::on(Mark::QueenOnly, earlier.chain(round.found.iter().copied()));
    let mut screen =
        round.screen(task, scene(&reach.query, [found]).layers, next_seed, context.words);
    let board = Resize::to(Some((reach.query.rows, reach.query.cols)));
    screen.boards[0].needed.get_or_insert(board.around(reach.query.at, MOST_WANTED as i64 + 1));
    screen
}

fn rays_of(counts: &ReachCounts, seed: u64) -> Vec<Ray> {
    let mut random = Rng::with_seed(seed);
    let mut rays: Vec<_> = compass(&counts.rays).into_iter().filter(|ray| ray.length > 1).collect();
    rays.sort_by_cached_key(|_| random.u32(..));
    rays.truncate(TURNS);
    rays
}
