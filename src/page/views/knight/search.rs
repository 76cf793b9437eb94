//! The replay of the breadth-first search.

use crate::board::{Offset, Square};
use crate::knight::Event;
use crate::page::edit::Edit;
use crate::page::frame::{Block, Item};
use crate::page::player::{Track, Unit};
use crate::page::questions::Policy;
use crate::page::resize::Resize;
use crate::page::scene::{LineStyle, Mark, Scene, Shape, corners_of};
use crate::page::screen::{Action, Headline, Screen};
use crate::page::views::Context;
use crate::page::views::trace::{counters, on_the_way, pseudo_code};
use crate::position::Knight;
use crate::request::{BreadthFirstFrame, BreadthFirstStep, KnightDistance, KnightQuery};
use crate::words::{Message, Words, message};

/// The timeline of a search whose end is not in sight shows this many steps, or ten times more.
const LEAST_HORIZON: u64 = 100_000;
/// The view includes a target that is at most this far beyond the search.
const NEAR_SQUARES: i64 = 8;
const STEPS_A_SECOND: f64 = 200_000.0;
const WAVES_A_SECOND: f64 = 60.0;

impl Knight {
    pub(super) fn search_screen(&self, context: &Context) -> Screen {
        let step = self.activity.step.unwrap_or(0);
        let call =
            BreadthFirstStep { query: self.query.clone(), step, window: context.sight(0).window };
        let reply = context.answers.ask(call.clone(), Policy::named(message!("work-search")));
        let earlier =
            || context.answers.latest(|other: &BreadthFirstStep, _| other.query == self.query);
        let shown = reply.value.map(|frame| (&call, frame)).or_else(earlier);

        let mut screen = Screen::pending(message!("searching"), reply.refusal);
        screen.boards = vec![Scene::of(self.fixed_layers().into())];
        screen.legend = vec![Mark::Start, Mark::Target, Mark::Visited, Mark::Frontier, Mark::Added];
        screen.notes.extend(context.zoom_note(true));
        screen.track = Some(track(step, shown.map(|(_, frame)| frame), self.waves));
        let Some((call, frame)) = shown else { return screen };
        if let Some(last) = frame.last_step.filter(|&last| step > last) {
            return screen.corrected(Edit::Step(last), None);
        }

        let (headline, reason) =
            if frame.step == step { explain(frame) } else { on_the_way(step, frame.step) };
        screen.headline = Headline::Answer(headline);
        screen.details.push(reason);
        screen.is_pending = frame.step != step;
        screen.boards = vec![self.scene(call, frame)];
        screen.parts.insert("code", vec![code(frame.event, context.words)]);
        screen.parts.insert("memory", memory(frame, context.words));
        if self.query.rows.is_none() && frame.last_step.is_none() {
            let policy = Policy::named(message!("work-route")).quiet();
            let distance =
                context.answers.ask(KnightDistance { query: self.query.clone() }, policy);
            screen
                .notes
                .extend((distance.value == Some(&None)).then(|| message!("breadth-no-end")));
        }
        screen
    }

    fn scene(&self, call: &BreadthFirstStep, frame: &BreadthFirstFrame) -> Scene {
        let knight = frame.current.unwrap_or(self.query.from);
        let maps = call.window.into_iter().flat_map(|window| {
            [
                Mark::Visited.mapped(window, &frame.visited),
                Mark::Frontier.mapped(window, &frame.frontier),
            ]
        });
        let mut scene = Scene::of(maps.collect());
        scene.layers.push(Mark::Frontier.shaped(Shape::Numbered(frame.queue_sample.clone())));
        scene.layers.push(Mark::Added.on(frame.added.iter().copied()));
        scene.layers.extend(self.fixed_layers());
        scene.layers.push(Mark::Knight.shaped(Shape::Piece(knight)));
        scene.lines.extend((frame.trail.len() > 1).then(|| LineStyle::Path.through(&frame.trail)));
        scene.outline = self.spread(frame.distance);
        scene
    }

    /// The corners of all that the search can have queued by the end of a wave. A move goes two
    /// squares at most, so the view opens out once a wave and holds still in between.
    fn spread(&self, wave: u64) -> Option<[Square; 2]> {
        let KnightQuery { from, to, .. } = self.query;
        let radius = 2 * (wave as i64 + 1);
        let board = Resize::to(self.query.rows.zip(self.query.cols));
        let corners = [-radius, radius].map(|side| board.nearest(from + Offset::new(side, side)));
        // A far target would shrink the search to a speck.
        let is_near = (to - from).king_moves() <= radius + NEAR_SQUARES;
        corners_of(&[corners[0], corners[1], if is_near { to } else { from }])
    }
}

fn track(step: u64, frame: Option<&BreadthFirstFrame>, plays_waves: bool) -> Track {
    let last = frame.and_then(|frame| frame.last_step);
    let next_wave = frame.filter(|_| Some(step) != last).and_then(|frame| frame.next_wave.or(last));
    let previous_wave =
        (step > 0).then(|| frame.and_then(|frame| frame.previous_wave).unwrap_or(0));
    let leap = |step: Option<u64>| step.map(|step| Action::Edit(Edit::Step(step)));
    let mut horizon = LEAST_HORIZON;
    while horizon < step {
        horizon *= 10;
    }
    let fastest = if plays_waves { WAVES_A_SECOND } else { STEPS_A_SECOND };
    Track {
        horizon: last.or(Some(horizon)),
        beat: next_wave.filter(|_| plays_waves),
        jumps: vec![
            (message!("previous-wave"), leap(previous_wave)),
            (message!("next-wave"), leap(next_wave)),
        ],
        ..Track::new(Unit::Step, step, last.map(Into::into), fastest)
    }
}

/// What a step did, and why.
fn explain(frame: &BreadthFirstFrame) -> (Message, Message) {
    let moves = frame.distance;
    match (frame.event, frame.current) {
        (Event::Start, _) => (message!("search-start"), message!("breadth-start-detail")),
        (_, None) => {
            (message!("no-route"), message!("breadth-exhausted", count = frame.visited_count))
        }
        (Event::Found, Some(square)) => (
            message!("breadth-found", moves = moves),
            message!("breadth-found-detail", square = square),
        ),
        (_, Some(square)) => {
            let reason = match frame.added.len() {
                0 => message!("breadth-adds-none", moves = moves),
                added => message!("breadth-adds", moves = moves, added = added),
            };
            (message!("breadth-take", square = square), reason)
        }
    }
}

fn code(event: Event, words: Words) -> Block {
    let lines = vec![
        (0, message!("breadth-code-start"), event == Event::Start),
        (0, message!("breadth-code-loop"), false),
        (1, message!("breadth-code-take"), event == Event::Expand),
        (1, message!("breadth-code-stop"), event == Event::Found),
        (1, message!("breadth-code-add"), event == Event::Expand),
        (0, message!("breadth-code-fail"), event == Event::Exhausted),
    ];
    pseudo_code(words, lines)
}

fn memory(frame: &BreadthFirstFrame, words: Words) -> Vec<Block> {
    let counts = vec![
        (message!("counter-visited"), frame.visited_count),
        (message!("counter-queued"), frame.queue_length),
        (message!("counter-wave"), frame.distance),
    ];
    let cells = frame.queue.iter().map(|square| Item {
        text: words.notation().square_name(*square),
        is_lit: frame.added.contains(square),
    });
    let is_cut = frame.queue_length > frame.queue.len() as u64;
    let cells = cells.chain(is_cut.then(|| Item { text: "…".into(), is_lit: false })).collect();
    let queue = Block::Cells { name: words.text(message!("breadth-queue")), cells };
    vec![counters(words, counts), queue]
}
