//! Watch: the replay of one of the knight's searches, or of two side by side.

mod board;
mod code;
mod memory;
mod moment;
mod reasons;

use super::layers::fixed_layers;
use crate::action::Action;
use crate::edit::Edit;
use crate::frame::Block;
use crate::player::{Track, Unit};
use crate::questions::Policy;
use crate::scene::Scene;
use crate::screen::Screen;
use crate::views::Context;
use crate::views::race::{self, Chart, Lane, Sample};
use crate::views::replay::{Fetched, counters, narrate};
use moment::{ShownStep, Stage};
use protocol::position::{Knight, Problem};
use protocol::request::{
    AnyRun, Finish, KnightDistance, KnightFrame, KnightRun, KnightStep, Moment,
};
use protocol::words::{Words, message};
use solver::board::Square;
use solver::knight::KnightQuery;
use solver::knight::strategy::KnightStrategy as Strategy;

/// The timeline of a search whose end is not in sight shows this many steps, or ten times more.
const LEAST_HORIZON: u64 = 100_000;
const STEPS_A_SECOND: f64 = 200_000.0;
const WAVES_A_SECOND: f64 = 60.0;
/// The chart goes up to this many moves, by twos.
const MOST_CHARTED: i64 = 58;

pub(super) fn has_waves(strategy: Strategy) -> bool {
    matches!(strategy, Strategy::Breadth | Strategy::BothEnds)
}

pub(super) fn watch_screen(knight: &Knight, context: &Context) -> Screen {
    let step = knight.activity.step.unwrap_or(0);
    let mut screen = match knight.versus {
        Some(versus) => race_screen(knight, [knight.strategy, versus], step, context),
        None => replay_screen(knight, step, context),
    };
    screen.legend =
        [knight.strategy].into_iter().chain(knight.versus).flat_map(board::legend).collect();
    screen.notes.extend(context.zoom_note(true));
    screen
}

fn fetch<'a>(
    knight: &'a Knight,
    strategy: Strategy,
    moment: Moment,
    board: usize,
    context: &Context<'a>,
) -> Fetched<'a, ShownStep<'a>> {
    let run = KnightRun { query: knight.query.clone(), strategy };
    let window = context.board_view(board).window;
    let with_previous = knight.activity.line.is_some() && strategy == Strategy::Breadth;
    let call = KnightStep { run: run.clone(), moment, window, with_previous };
    let reply = context.answers.ask(call, Policy::named(message!("work-search")));
    let is_alike = |other: &KnightStep, _: &_| {
        other.run == run && other.moment.is_like(moment) && other.with_previous == with_previous
    };
    let earlier =
        || context.answers.latest(is_alike).map(|(call, frame)| (call.moment, call.window, frame));
    let found = reply.value.map(|frame| (moment, window, frame)).or_else(earlier);
    Fetched {
        is_there: found.is_some_and(|found| found.0 == moment),
        shown: found.map(|(_, window, frame)| ShownStep { knight, strategy, window, frame }),
        refusal: reply.refusal,
    }
}

fn replay_screen(knight: &Knight, step: u64, context: &Context) -> Screen {
    let Fetched { shown, is_there, refusal } =
        fetch(knight, knight.strategy, Moment::Step(step), 0, context);
    let mut screen = Screen::pending(message!("searching"), refusal);
    screen.boards = vec![Scene::of(fixed_layers(&knight.query).into())];
    screen.track = Some(search_track(knight, step, shown.map(|shown| shown.frame)));
    let Some(shown @ ShownStep { frame, .. }) = shown else { return screen };
    if let Some(last) = frame.last_step.filter(|&last| step > last) {
        return screen.corrected(Edit::Step(last), None);
    }

    let ran = code::add_code(&mut screen, shown, context);
    let tried = ran.map(|(_, tried)| tried).filter(|_| knight.activity.line.is_some());
    let part_way = tried.and_then(|tried| moment::part_way(shown, tried));
    let now = ShownStep { frame: part_way.as_ref().unwrap_or(frame), ..shown };

    // The program counts one more level as it finds the queue empty.
    let wave = tried.map_or(frame.distance, |tried| tried.level.min(frame.distance));
    screen.parts.insert("first-lane", vec![counters_at(now, wave, context.words)]);
    screen.parts.insert("memory", memory::memory(now, ran, context));
    screen.boards = vec![board::search_scene(now, tried.and_then(|tried| tried.next))];
    let (deed, mut reason) = reasons::explain(now);
    if tried.is_some_and(|tried| tried.stage == Stage::Taken) {
        reason = message!("breadth-adding", moves = frame.distance, added = now.frame.added.len());
    }
    let explanation = is_there.then_some((deed, reason));
    narrate(&mut screen, explanation, frame.step, knight.activity);
    let may_never_end = knight.query.rows.is_none() && frame.last_step.is_none();
    if may_never_end && knight.strategy != Strategy::Depth {
        let policy = Policy::named(message!("work-route")).quiet();
        let distance = context.answers.ask(KnightDistance { query: knight.query.clone() }, policy);
        screen.notes.extend((distance.value == Some(&None)).then(|| message!("breadth-no-end")));
    }
    screen
}

fn search_track(knight: &Knight, step: u64, frame: Option<&KnightFrame>) -> Track {
    let last = frame.and_then(|frame| frame.last_step);
    let mut horizon = LEAST_HORIZON;
    while horizon < step {
        horizon *= 10;
    }
    let mut track = Track::new(Unit::Step, step, last.map(Into::into), STEPS_A_SECOND);
    track.horizon = last.or(Some(horizon));
    if has_waves(knight.strategy) {
        let next = frame.filter(|_| Some(step) != last).and_then(|frame| frame.next_wave.or(last));
        let previous = (step > 0).then(|| frame.and_then(|frame| frame.previous_wave).unwrap_or(0));
        let leap = |step: Option<u64>| step.map(|step| Action::Edit(Edit::Step(step)));
        track.jumps =
            vec![(message!("previous-wave"), leap(previous)), (message!("next-wave"), leap(next))];
        if knight.waves {
            track.beat = next;
            track.fastest = WAVES_A_SECOND;
        }
    }
    track
}

fn race_screen(knight: &Knight, strategies: [Strategy; 2], step: u64, context: &Context) -> Screen {
    let lanes = [0, 1].map(|board| {
        let strategy = strategies[board];
        let Fetched { shown, is_there, refusal } =
            fetch(knight, strategy, Moment::Work(step), board, context);
        let state = shown.map(|shown| {
            let KnightFrame { expanded, ending, route_length, .. } = *shown.frame;
            let finish = Finish { work: expanded, ending, moves: route_length };
            (
                reasons::explain(shown).0,
                counters_at(shown, shown.frame.distance, context.words),
                finish,
            )
        });
        let empty = || Scene::of(fixed_layers(&knight.query).into());
        let scene = shown.map_or_else(empty, |shown| board::search_scene(shown, None));
        let run = AnyRun::Knight(KnightRun { query: knight.query.clone(), strategy });
        Lane { run, scene, refusal, is_there, state }
    });
    race::screen(lanes, step, || chart(knight, strategies), context)
}

/// Routes of every even length, on the same kind of board with nothing blocked.
fn chart(knight: &Knight, strategies: [Strategy; 2]) -> Chart {
    let is_bounded = knight.query.rows.is_some();
    let query_for = |moves: i64| {
        // Two moves go three squares along the diagonal, or four along a row.
        let side = is_bounded.then_some(moves / 2 * 3 + 1);
        let (from, to) = match side {
            Some(side) => (Square::new(1, 1), Square::new(side, side)),
            None => (Square::new(0, 0), Square::new(0, 2 * moves)),
        };
        KnightQuery { rows: side, cols: side, from, to, ..KnightQuery::default() }
    };
    let sample = |moves| Sample {
        size: moves,
        runs: strategies
            .map(|strategy| AnyRun::Knight(KnightRun { query: query_for(moves), strategy })),
        problem: Problem::Knight(Knight {
            query: query_for(moves),
            activity: knight.activity.watching(0),
            path: 1.into(),
            strategy: knight.strategy,
            versus: knight.versus,
            ..Knight::default()
        }),
    };
    let sizes = (2..=MOST_CHARTED).step_by(2);
    Chart {
        axis: message!("chart-distance"),
        boards: if is_bounded { message!("chart-corners") } else { message!("chart-along-a-row") },
        present: sizes.clone().find(|&moves| query_for(moves) == knight.query),
        samples: sizes.map(sample).collect(),
    }
}

fn counters_at(ShownStep { strategy, frame, .. }: ShownStep, moves: u64, words: Words) -> Block {
    let waiting: Option<u64> = frame.regions.iter().map(|region| region.queue_length).sum();
    let mut counts = vec![(message!("counter-expanded"), frame.expanded)];
    counts.extend(waiting.map(|waiting| (message!("counter-queued"), waiting)));
    let distance = match strategy {
        Strategy::Breadth => message!("counter-wave"),
        Strategy::BothEnds => message!("counter-wave-from", back = frame.is_from_target),
        Strategy::AStar | Strategy::Depth => message!("counter-moves"),
    };
    counts.push((distance, moves));
    counters(words, counts)
}
