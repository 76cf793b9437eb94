//! Watch: the replay of one search for placements, or of two side by side.

mod backtracking;
mod board;
mod code;
pub(crate) mod faulty;
mod reasons;
mod requests;

pub(crate) use board::pieces_layer;
pub(super) use reasons::explain_objection;
pub(super) use requests::run;

use crate::edit::Edit;
use crate::frame::Block;
use crate::player::{Track, Unit};
use crate::questions::Policy;
use crate::screen::Screen;
use crate::views::Context;
use crate::views::race::{self, Chart, Lane, Sample};
use crate::views::replay::{Fetched, counters, narrate};
use crate::views::tree::{ShownTree, add_tree};
use backtracking::Now;
use protocol::position::{Exercise, Place, Problem};
use protocol::request::{
    AnyRun, Finish, Moment, PlacementFrame, PlacementStep, PlacementTimeline, StepGoal,
};
use protocol::words::{Words, message};
use requests::find_step;
use solver::placement::PlacementQuery;
use solver::placement::strategy::{Node, PlacementEvent as Event, PlacementStrategy as Strategy};
use solver::search::Timeline;
use std::ops::RangeInclusive;

const STEPS_A_SECOND: f64 = 10_000_000.0;
const CHARTED_SIZES: RangeInclusive<i64> = 4..=32;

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
) -> Fetched<'a, &'a PlacementFrame> {
    let run = run(place, strategy);
    let policy = Policy::named(message!("work-search")).steady();
    let with_previous = place.activity.line.is_some() && strategy == Strategy::Backtracking;
    let reply =
        context.answers.ask(PlacementStep { run: run.clone(), moment, with_previous }, policy);
    let is_alike = |other: &PlacementStep, _: &_| {
        other.run == run && other.moment.is_like(moment) && other.with_previous == with_previous
    };
    let shown = reply.value.or_else(|| Some(context.answers.latest(is_alike)?.1));
    Fetched { shown, is_there: reply.value.is_some(), refusal: reply.refusal }
}

fn replay_screen(place: &Place, step: u64, context: &Context) -> Screen {
    let Fetched { shown: frame, is_there, refusal } =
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
    let Now { frame, compared } = match is_faulty {
        true => Now { frame, compared: None },
        false => code::add_code(place, &mut screen, frame, context),
    };
    if let Some(track) = screen.track.as_mut().filter(|_| frame.step == step) {
        track.is_turning_point =
            matches!(frame.event, Event::Backtrack(..) | Event::DeadEnd(..) | Event::Solution);
    }
    let explanation = is_there.then(|| reasons::explain(place, place.strategy, frame));
    narrate(&mut screen, explanation, frame.step, place.activity);
    if matches!(frame.event, Event::Start | Event::Done(_)) && is_there && place.query.marked() > 0
    {
        screen.details.push(message!("only-marked"));
    }
    let mut scene = board::search_scene(place, place.strategy, frame, context.board_view(0).window);
    scene.lines.extend(compared);
    screen.boards = vec![scene];
    screen.parts.insert("first-lane", vec![counters_at(place.strategy, frame, context.words)]);
    if is_faulty {
        faulty::add_mistakes(place, &mut screen, frame, context);
    } else if let Some((space, tree)) = context.attention.tree.zip(frame.tree.as_ref()) {
        let go_to = &|node: &Node, path| {
            let after = if node.is_visited { 0 } else { frame.step };
            find_step(place, after, StepGoal::Node(path), message!("work-search"))
        };
        // The part that is still to come has the answers of a round of Predict.
        let (hides_rest, names_rows) = (place.exercise.predict, place.strategy == Strategy::Fewest);
        let shown =
            ShownTree { tree, event: frame.event, n: place.query.n, hides_rest, names_rows, go_to };
        add_tree(shown, &mut screen, space, context.words);
    }
    screen
}

fn search_track(place: &Place, step: u64, last: Option<u64>, timeline: Option<&Timeline>) -> Track {
    let run_to = |goal, work| (last != Some(step)).then(|| find_step(place, step, goal, work));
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
        let Fetched { shown: frame, is_there, refusal } =
            fetch(place, strategy, Moment::Work(step), context);
        let state = frame.map(|frame| {
            let finish = Finish { work: frame.counters.placed, ending: frame.ending, moves: None };
            let (deed, _) = reasons::explain(place, strategy, frame);
            (deed, counters_at(strategy, frame, context.words), finish)
        });
        let scene = frame.map(|frame| board::search_scene(place, strategy, frame, window));
        let run = AnyRun::Placement(run(place, strategy));
        Lane { run, scene: scene.unwrap_or_default(), refusal, is_there, state }
    });
    race::screen(lanes, step, || chart(place, strategies), context)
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

fn counters_at(strategy: Strategy, frame: &PlacementFrame, words: Words) -> Block {
    let counts = frame.counters;
    let shown = [
        (strategy == Strategy::Backtracking, message!("counter-tries"), counts.tries),
        (true, message!("counter-placed"), counts.placed),
        (strategy != Strategy::Repair, message!("counter-backtracks"), counts.backtracks),
        (true, message!("counter-solutions"), counts.solutions),
    ];
    let kept =
        shown.into_iter().filter_map(|(is_kept, name, count)| is_kept.then_some((name, count)));
    counters(words, kept.collect())
}
