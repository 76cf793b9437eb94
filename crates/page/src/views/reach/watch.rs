//! Watch: the sum, one ray at a time.

use super::answer::{scene, sum_screen};
use super::rays::{Ray, compass};
use crate::edit::Edit;
use crate::frame::Block;
use crate::player::{Track, Unit};
use crate::program::{self, Program};
use crate::scene::{LineStyle, Scene};
use crate::screen::Screen;
use crate::views::Context;
use crate::views::replay::{self, Trace, cells};
use protocol::position::{Code, Reach};
use protocol::refusal::invalid;
use protocol::request::ReachCounts;
use protocol::words::message;
use solver::board::Square;

/// Step 0 starts the sums, the next eight add a ray each, and this one subtracts.
const LAST_STEP: u64 = 9;
const STEPS_A_SECOND: f64 = 8.0;

/// The variables after a line.
#[derive(Clone, Default)]
struct Sums {
    queen: u64,
    king: u64,
    /// The index of the ray in hand, and its length once that is known.
    ray: Option<usize>,
    length: Option<u64>,
    test: String,
}

pub(super) fn watch_screen(reach: &Reach, counts: &ReachCounts, context: &Context) -> Screen {
    let (step, words) = (reach.activity.step.unwrap_or(0), context.words);
    if step > LAST_STEP {
        return sum_screen(counts).corrected(Edit::Step(LAST_STEP), None);
    }
    let rays = compass(&counts.rays);
    let added = &rays[..rays.len().min(step as usize)];
    let track = Some(Track::new(Unit::Step, step, Some(LAST_STEP.into()), STEPS_A_SECOND));
    let mut screen = Screen { track, legend: sum_screen(counts).legend, ..Screen::default() };
    let points = ["start", "loop", "add-queen", "add-king", "report"];
    let pseudo = || Program::pseudo(message!("rays-code"), &points, words);
    let real = program::reach(&reach.query, context.display.code, words);
    let program = replay::program(context, real, Some(1), pseudo, &mut screen);
    let sums = trace(added, step).show(&program, reach.activity, &mut screen);

    let Screen { headline, details, .. } = narration(&sums, &rays, counts, step);
    (screen.headline, screen.details) = (headline, details);
    screen.boards = vec![summed_scene(reach, &sums, &rays)];
    let index = sums.ray.map(|ray| format!("i = {}", ray as i64 + program.code.first_index()));
    let length = sums.length.map(|length| format!("length = {length}"));
    let variables = index.into_iter().chain(length);
    let (mut values, [queen, king]) = match program.code {
        Code::Pseudo => (Vec::new(), [message!("counter-queen"), message!("counter-king")]),
        _ => (variables.collect(), [message!("name-queen"), message!("name-king")]),
    };
    values.push(format!("{} = {}", words.text(queen), sums.queen));
    values.push(format!("{} = {}", words.text(king), sums.king));
    let cell = |(number, ray): (u64, &Ray)| (words.language().grouped(ray.length), number == step);
    let measured = sums.ray.map_or(added.len(), |ray| ray + usize::from(sums.length.is_some()));
    let lengths =
        cells(words.text(message!("rays-lengths")), (1..).zip(&added[..measured]).map(cell));
    screen.parts.insert("memory", vec![Block::Variables { values, test: sums.test }, lengths]);
    screen
}

fn narration(sums: &Sums, rays: &[Ray], counts: &ReachCounts, step: u64) -> Screen {
    let (headline, reason) = match (sums.ray.map(|ray| rays[ray].name.clone()), sums.length) {
        (Some(ray), None) => (message!("rays-next", ray = ray), message!("rays-next-detail")),
        (Some(ray), Some(count)) => {
            let reason =
                if count == 0 { message!("rays-add-none") } else { message!("rays-add-detail") };
            (message!("rays-add", ray = ray, count = count), reason)
        }
        _ if step == 0 => (message!("rays-start"), message!("rays-start-detail")),
        _ if sums.test.is_empty() => (message!("rays-done"), message!("rays-done-detail")),
        _ => return sum_screen(counts),
    };
    Screen::answer(headline, [reason])
}

/// Marks as many squares as the sums have counted. Until a king has its square, that is the queen's alone.
fn summed_scene(reach: &Reach, sums: &Sums, rays: &[Ray]) -> Scene {
    let (at, mut queen, mut king) = (reach.query.at, sums.queen, sums.king);
    let mut layers = Vec::new();
    for ray in rays {
        let length = ray.length.min(queen);
        let shared = length.min(king).min(1);
        (queen, king) = (queen - length, king - shared);
        layers.extend(ray.layers_so_far(at, length, shared));
    }
    let mut scene = scene(&reach.query, layers);
    let in_hand = sums.ray.zip(sums.length.filter(|&length| length > 0));
    let end = in_hand.map(|(ray, length)| at + rays[ray].step * length as i64);
    scene.lines.extend(end.map(|end| LineStyle::Attack.through(&[at, end])));
    scene
}

/// The step that adds the ray through `square`, if that is still to come.
pub(super) fn step_that_touches(reach: &Reach, square: Square) -> protocol::Result<u64> {
    let rays = compass(&ReachCounts::of(&reach.query)?.rays);
    let distance = (square - reach.query.at).king_moves();
    let is_on = |ray: &Ray| {
        (1..=ray.length as i64).contains(&distance)
            && reach.query.at + ray.step * distance == square
    };
    let step = rays.iter().position(is_on).map(|index| index as u64 + 1);
    step.filter(|&step| Some(step) > reach.activity.step)
        .ok_or_else(|| invalid!("no-step-touches", square = square))
}

/// The lines of the step that has `added` its last ray, or that starts or ends the sums.
fn trace(added: &[Ray], step: u64) -> Trace<Sums> {
    let sums_of = |rays: &[Ray]| Sums {
        queen: rays.iter().map(|ray| ray.length).sum(),
        king: rays.iter().map(|ray| ray.length.min(1)).sum(),
        ..Sums::default()
    };
    let after = sums_of(added);
    let Some((ray, earlier)) = added.split_last() else {
        let lines = vec![("start", after.clone()), ("start-king", after.clone())];
        return Trace { lines, summary: (vec!["start", "start-king"], after) };
    };
    if step == LAST_STEP {
        let test = format!("{} - {} = {}", after.queen, after.king, after.queen - after.king);
        let last = Sums { test, ..after.clone() };
        let lines = vec![("loop", after), ("report", last.clone())];
        return Trace { lines, summary: (vec!["report"], last) };
    }
    let mut sums = Sums { ray: Some(earlier.len()), ..sums_of(earlier) };
    let mut lines = vec![("loop", sums.clone())];
    sums.length = Some(ray.length);
    lines.push(("ray", sums.clone()));
    sums.queen = after.queen;
    lines.push(("add-queen", sums.clone()));
    sums.test = format!("{} {} 0", ray.length, if ray.length > 0 { ">" } else { "=" });
    lines.push(("any", sums.clone()));
    sums.king = after.king;
    lines.extend((ray.length > 0).then(|| ("add-king", sums.clone())));
    let last = if ray.length > 0 { "add-king" } else { "any" };
    Trace { lines, summary: (vec!["add-queen", last], sums) }
}
