//! Two strategies side by side. They keep pace by their work, so a step is one piece placed or one
//! square expanded by each, and the race ends with the first solution.

mod chart;
mod verdict;

pub(super) use chart::{Chart, Sample};

use super::Context;
use crate::edit::Edit;
use crate::frame::Block;
use crate::player::{Track, Unit};
use crate::questions::{Patience, Policy};
use crate::scene::{Scene, corners_of};
use crate::screen::{Headline, Screen};
use protocol::Refusal;
use protocol::request::{AnyRun, Finish, Race};
use protocol::words::{Message, message};
use solver::search::Ending;
use verdict::{MOST_WORK, has_finished, name, verdict};

const FIRST_LOOK_WORK: u64 = 20_000;
const STEPS_A_SECOND: f64 = 50_000.0;

/// One board of the two.
pub(super) struct Lane<'a> {
    pub run: AnyRun,
    pub scene: Scene,
    pub refusal: Option<&'a Refusal>,
    /// Whether the board shows the wanted step.
    pub is_there: bool,
    /// What it has just done, its counters, and how it stands. `None` until it has a board.
    pub state: Option<(Message, Block, Finish)>,
}

pub(super) fn screen(
    lanes: [Lane; 2],
    step: u64,
    chart: impl FnOnce() -> Chart,
    context: &Context,
) -> Screen {
    let finishes = finishes(&lanes, context);
    let refusal = lanes.iter().find_map(|lane| lane.refusal);
    let mut screen = Screen::pending(message!("searching"), refusal);
    screen.is_pending = lanes.iter().any(|lane| !lane.is_there);
    let mut track = Track::new(Unit::Step, step, None, STEPS_A_SECOND);
    match finishes {
        _ if refusal.is_some() => {}
        Some([one, other]) => {
            let (headline, details) = verdict([(&lanes[0].run, one), (&lanes[1].run, other)]);
            screen.headline = Headline::Answer(headline);
            screen.details = details;
            let does_stop = |finish: &Finish| finish.ending != Some(Ending::RunsAway);
            let stops = [one, other].into_iter().filter(does_stop);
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
    let has_boards = lanes.iter().all(|lane| lane.state.is_some());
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
    if let Some(space) = context.attention.chart.filter(|_| has_boards) {
        chart().add_to(&mut screen, space, context);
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
            let further = shown.filter(|shown| ahead.ending.is_none() && shown.work > ahead.work);
            further.or(Some(ahead))
        });
        Some([one?, other?])
    };
    let short = look(FIRST_LOOK_WORK)?;
    let is_enough = short.iter().all(|finish| finish.ending.is_some());
    if is_enough { Some(short) } else { look(MOST_WORK).or(Some(short)) }
}
