//! Two strategies side by side. They keep pace by their work, so a step is one piece placed or one
//! square expanded by each, and the race ends with the first solution.

use super::Context;
use crate::edit::Edit;
use crate::frame::Block;
use crate::player::{Track, Unit};
use crate::questions::{Patience, Policy};
use crate::scene::{Scene, corners_of};
use crate::screen::{Headline, Screen};
use protocol::request::{AnyRun, Finish, Race};
use protocol::words::{Message, message};
use protocol::{Choice, Refusal};
use solver::search::Ending;

/// A search is run this far ahead to see how it ends: a few seconds' worth at most.
pub(super) const MOST_WORK: u64 = 2_000_000;
const FIRST_LOOK_WORK: u64 = 20_000;
const STEPS_A_SECOND: f64 = 50_000.0;

/// One board of the two.
pub(super) struct Lane {
    pub run: AnyRun,
    pub scene: Scene,
    pub refusal: Option<Refusal>,
    /// Whether the board shows the wanted step.
    pub is_there: bool,
    /// What it has just done, its counters, and how it stands. `None` until it has a board.
    pub state: Option<(Message, Block, Finish)>,
}

pub(super) fn name(run: &AnyRun) -> Message {
    let strategy = match run {
        AnyRun::Placement(run) => run.strategy.name(),
        AnyRun::Knight(run) => run.strategy.name(),
    };
    message!("strategy", strategy = strategy)
}

/// The catalogues' name for its work.
pub(super) fn unit(run: &AnyRun) -> &'static str {
    if matches!(run, AnyRun::Placement(_)) { "placed" } else { "expanded" }
}

pub(super) fn screen(lanes: [Lane; 2], step: u64, context: &Context) -> Screen {
    let finishes = finishes(&lanes, context);
    let refusal = lanes.iter().find_map(|lane| lane.refusal.as_ref());
    let mut screen = Screen::pending(message!("searching"), refusal);
    screen.is_pending = lanes.iter().any(|lane| !lane.is_there);
    let mut track = Track::new(Unit::Step, step, None, STEPS_A_SECOND);
    match finishes {
        _ if refusal.is_some() => {}
        Some([one, other]) => {
            let (headline, details) = verdict([(&lanes[0].run, one), (&lanes[1].run, other)]);
            screen.headline = Headline::Answer(headline);
            screen.details = details;
            let stops =
                [one, other].into_iter().filter(|finish| finish.ending != Some(Ending::RunsAway));
            let furthest = stops.clone().map(|finish| finish.work).max();
            let last = furthest.filter(|_| one.ending.is_some() && other.ending.is_some());
            track.last = last.map(Into::into);
            track.horizon = furthest;
            track.marks = stops.filter(has_finished).map(|finish| finish.work).collect();
            if let Some(last) = last.filter(|&last| step > last) {
                screen = screen.corrected(Edit::Step(last), None);
            }
        }
        _ => screen.headline = Headline::Answer(message!("race-comparing")),
    }
    screen.track = Some(track);
    screen.boards.clear();
    for (lane, part) in lanes.into_iter().zip(["first-lane", "second-lane"]) {
        let (deed, counters) = lane.state.map(|(deed, counters, _)| (deed, counters)).unzip();
        let text = deed.map_or(String::new(), |deed| context.words.text(deed));
        let heading = Block::Summary { heading: context.words.text(name(&lane.run)), text };
        screen.parts.insert(part, [heading].into_iter().chain(counters).collect());
        screen.boards.push(lane.scene);
    }
    // Areas can be compared only at one zoom.
    if let Some((one, other)) = screen.boards[0].outline.zip(screen.boards[1].outline) {
        let both = corners_of(&[one, other].concat());
        screen.boards.iter_mut().for_each(|scene| scene.outline = both);
    }
    screen
}

/// How the two end, as far as is known. A short look gives a first answer while a long one is under way.
fn finishes(lanes: &[Lane; 2], context: &Context) -> Option<[Finish; 2]> {
    let look = |most_work| {
        let [one, other] = lanes.each_ref().map(|lane| {
            let call = Race { run: lane.run.clone(), most_work };
            let ahead = *context.answers.ask(call, Policy::background(Patience::Endless)).value?;
            // The player may have gone further than that.
            let shown = lane.state.as_ref().map(|state| state.2);
            Some(
                shown
                    .filter(|shown| ahead.ending.is_none() && shown.work > ahead.work)
                    .unwrap_or(ahead),
            )
        });
        Some([one?, other?])
    };
    let short = look(FIRST_LOOK_WORK)?;
    if short.iter().all(|finish| finish.ending.is_some()) {
        Some(short)
    } else {
        look(MOST_WORK).or(Some(short))
    }
}

fn has_finished(finish: &Finish) -> bool {
    matches!(finish.ending, Some(Ending::Found | Ending::Exhausted))
}

/// Who finishes first, and by how much.
fn verdict(mut racers: [(&AnyRun, Finish); 2]) -> (Message, Vec<Message>) {
    racers.sort_by_key(|(_, finish)| (!has_finished(finish), finish.work));
    let [(winner, best), (loser, worst)] = racers;
    let (unit, work) = (unit(winner), best.work);
    let first = message!("race-first", name = name(winner));
    let (headline, mut details) = match (has_finished(&best), has_finished(&worst)) {
        (true, true) if work == worst.work => {
            (message!("race-tie"), vec![message!("race-tie-detail", unit = unit, work = work)])
        }
        (true, true) => {
            let (other, fewer) = (worst.work, worst.work - work);
            (
                first,
                vec![message!(
                    "race-margin",
                    unit = unit,
                    work = work,
                    other = other,
                    fewer = fewer
                )],
            )
        }
        (true, false) => {
            (first, vec![message!("race-work", unit = unit, work = work), fate(loser, worst)])
        }
        (false, _) => (message!("race-neither"), vec![fate(winner, best), fate(loser, worst)]),
    };
    details.extend(
        (best.ending == Some(Ending::Exhausted)).then(|| message!("race-proof", unit = unit)),
    );
    let longer = racers.into_iter().max_by_key(|(_, finish)| finish.moves);
    if let (Some((one, other)), Some((run, _))) = (best.moves.zip(worst.moves), longer)
        && one != other
    {
        let (moves, least) = (one.max(other), one.min(other));
        details.push(message!("race-longer", name = name(run), moves = moves, least = least));
    }
    (headline, details)
}

/// What has become of a search that has not finished.
fn fate(run: &AnyRun, finish: Finish) -> Message {
    let (name, work) = (name(run), finish.work);
    match finish.ending {
        Some(Ending::RunsAway) => message!("race-runs-away", name = name),
        Some(_) => message!("race-gave-up", name = name, unit = unit(run), work = work),
        None => message!("race-unfinished", name = name, unit = unit(run), work = work),
    }
}
