//! Watch: the replay of one search for placements, or of two side by side.

mod backtracking;
mod board;
mod code;
pub(crate) mod faulty;
pub(crate) mod reasons;
pub(super) mod requests;
mod tree;

pub(super) use board::pieces_layer;

use crate::edit::Edit;
use crate::frame::Block;
use crate::player::{Track, Unit};
use crate::questions::Policy;
use crate::scene::Scene;
use crate::screen::{Headline, Screen};
use crate::views::Context;
use crate::views::chart::{Chart, Sample};
use crate::views::race::{self, Lane};
use crate::views::trace::{count_lines_ahead, counters, on_the_way};
use protocol::Refusal;
use protocol::position::{Exercise, Place, Problem};
use protocol::request::*;
use protocol::words::{Words, message};
use requests::{STEPS_A_SECOND, find, run};
use solver::placement::PlacementQuery;
use solver::placement::strategy::{PlacementEvent as Event, PlacementStrategy as Strategy};
use solver::search::Timeline;
use std::borrow::Cow;
use std::ops::RangeInclusive;

const CHARTED_SIZES: RangeInclusive<i64> = 4..=32;

/// The frame that was asked for, or else the last one of the same search.
struct Fetched<'a> {
    frame: Option<&'a PlacementFrame>,
    is_there: bool,
    refusal: Option<&'a Refusal>,
}

pub(super) fn watch_screen(place: &Place, context: &Context) -> Screen {
    let step = place.activity.step.unwrap_or(0);
    let mut screen = match place.versus {
        Some(versus) => race_screen(place, [place.strategy, versus], step, context),
        None => replay_screen(place, step, context),
    };
    screen.legend =
        place.strategies().flat_map(|strategy| board::legend(place, strategy)).collect();
    screen
}

fn fetch<'a>(
    place: &Place,
    strategy: Strategy,
    moment: Moment,
    context: &Context<'a>,
) -> Fetched<'a> {
    let run = run(place, strategy);
    let policy = Policy::named(message!("work-search")).steady();
    let reply = context.answers.ask(PlacementStep { run: run.clone(), moment }, policy);
    let is_alike = |other: &PlacementStep, _: &_| other.run == run && other.moment.is_like(moment);
    let earlier = || Some(context.answers.latest(is_alike)?.1);
    Fetched {
        frame: reply.value.or_else(earlier),
        is_there: reply.value.is_some(),
        refusal: reply.refusal,
    }
}

fn replay_screen(place: &Place, step: u64, context: &Context) -> Screen {
    let Fetched { frame, is_there, refusal } =
        fetch(place, place.strategy, Moment::Step(step), context);
    let call = PlacementTimeline { run: run(place, place.strategy) };
    let timeline = context.answers.ask(call, Policy::unseen()).value;
    let is_end = |frame: &&PlacementFrame| match place.strategy {
        Strategy::Repair => frame.ending.is_some(),
        _ => matches!(frame.event, Event::Done(_)),
    };
    let known_end =
        timeline.filter(|timeline| timeline.is_complete).map(|timeline| timeline.length);
    let last = frame.filter(is_end).map(|frame| frame.step).or(known_end);

    let mut screen = Screen::pending(message!("searching"), refusal);
    screen.track = Some(search_track(place, step, last, timeline));
    if let Some(last) = last.filter(|&last| step > last) {
        return screen.corrected(Edit::Step(last), None);
    }
    let Some(frame) = frame else { return screen };

    let is_faulty = !place.mistakes.is_empty();
    let (frame, compared) = if is_faulty {
        (Cow::Borrowed(frame), None)
    } else {
        code::add_code(place, &mut screen, frame, context)
    };
    if !is_there {
        count_lines_ahead(&mut screen, place.activity);
    }
    let (headline, reason) = if is_there {
        reasons::explain(place, place.strategy, &frame)
    } else {
        on_the_way(step, frame.step)
    };
    screen.headline = Headline::Answer(headline);
    screen.details.push(reason);
    let is_summary = matches!(frame.event, Event::Start | Event::Done(_)) && is_there;
    screen
        .details
        .extend((is_summary && place.query.marked() > 0).then(|| message!("only-marked")));
    screen.is_pending = !is_there;
    screen.boards =
        vec![board::search_scene(place, place.strategy, &frame, context.board_view(0).window)];
    screen.boards[0].lines.extend(compared);
    screen.parts.insert("first-lane", vec![tallies(place.strategy, &frame, context.words)]);
    if is_faulty {
        faulty::add_mistakes(place, &mut screen, &frame, context);
    } else if let Some(room) = context.attention.tree {
        tree::add_tree(place, &mut screen, &frame, room, context.words);
    }
    screen
}

fn search_track(place: &Place, step: u64, last: Option<u64>, timeline: Option<&Timeline>) -> Track {
    let run_to = |goal, work| (last != Some(step)).then(|| find(place, step, goal, work));
    let jumps = vec![
        (message!("next-backtrack"), run_to(StepGoal::Backtrack, message!("work-next-backtrack"))),
        (message!("next-solution"), run_to(StepGoal::Solution, message!("work-next-solution"))),
    ];
    Track {
        horizon: timeline.map(|timeline| timeline.length),
        marks: timeline.map_or(Vec::new(), |timeline| timeline.marks.clone()),
        jumps: if place.strategy == Strategy::Repair { Vec::new() } else { jumps },
        ..Track::new(Unit::Step, step, last.map(Into::into), STEPS_A_SECOND)
    }
}

fn race_screen(place: &Place, strategies: [Strategy; 2], step: u64, context: &Context) -> Screen {
    let lanes = [0, 1].map(|board| {
        let (strategy, window) = (strategies[board], context.board_view(board).window);
        let Fetched { frame, is_there, refusal } =
            fetch(place, strategy, Moment::Work(step), context);
        let state = frame.map(|frame| {
            let finish = Finish { work: frame.counters.placed, ending: frame.ending, moves: None };
            (
                reasons::explain(place, strategy, frame).0,
                tallies(strategy, frame, context.words),
                finish,
            )
        });
        Lane {
            run: AnyRun::Placement(run(place, strategy)),
            scene: frame.map_or_else(Scene::default, |frame| {
                board::search_scene(place, strategy, frame, window)
            }),
            refusal: refusal.cloned(),
            is_there,
            state,
        }
    });
    let has_boards = lanes.iter().all(|lane| lane.state.is_some());
    let mut screen = race::screen(lanes, step, context);
    if let Some(room) = context.attention.chart.filter(|_| has_boards) {
        chart(place, strategies).add_to(&mut screen, room, context);
    }
    screen
}

/// The same piece on empty boards, since marked squares mean nothing at another size.
fn chart(place: &Place, strategies: [Strategy; 2]) -> Chart {
    let sample = |n| {
        let place = Place {
            activity: place.activity.watching(0),
            exercise: Exercise { seed: place.exercise.seed, ..Exercise::default() },
            strategy: place.strategy,
            versus: place.versus,
            ..Place::of(PlacementQuery::open(place.query.piece, n))
        };
        let runs = strategies.map(|strategy| AnyRun::Placement(run(&place, strategy)));
        Sample { size: n, runs, problem: Problem::Place(place) }
    };
    Chart {
        axis: message!("chart-size"),
        boards: message!("chart-empty-boards"),
        samples: CHARTED_SIZES.map(sample).collect(),
        present: (place.query.marked() == 0).then_some(place.query.n),
    }
}

fn tallies(strategy: Strategy, frame: &PlacementFrame, words: Words) -> Block {
    let counts = frame.counters;
    let shown = [
        (strategy == Strategy::Backtracking, message!("counter-tries"), counts.tries),
        (true, message!("counter-placed"), counts.placed),
        (strategy != Strategy::Repair, message!("counter-backtracks"), counts.backtracks),
        (true, message!("counter-solutions"), counts.solutions),
    ];
    counters(
        words,
        shown
            .into_iter()
            .filter_map(|(is_kept, name, count)| is_kept.then_some((name, count)))
            .collect(),
    )
}
