//! The replay of the backtracking search.

use super::screen::ModeScreen;
use super::tree::TreePicture;
use crate::board::{Offset, Square};
use crate::notation::Labels;
use crate::page::edit::Edit;
use crate::page::frame::{Block, Item};
use crate::page::player::{Track, Unit};
use crate::page::questions::Policy;
use crate::page::scene::{Layer, Line, LineStyle, Mark, Scene};
use crate::page::screen::{Action, Headline, Purpose, Screen};
use crate::page::views::Context;
use crate::page::views::trace::{counters, on_the_way, pseudo_code};
use crate::placement::backtracking::{Counters, Event, Objection};
use crate::position::Place;
use crate::request::{
    BacktrackingFrame, BacktrackingStep, BacktrackingTimeline, NextBacktrackingEvent,
};
use crate::search::Timeline;
use crate::words::{Fact, Message, Words, message};

/// The array shows its last entries only, once it is longer than this.
const MOST_ENTRIES: usize = 32;
/// More lines than this to an exhausted row would hide the board.
const MOST_REASONS: usize = 12;
const STEPS_A_SECOND: f64 = 10_000_000.0;

impl Place {
    pub(super) fn search_screen<'a>(&self, context: &Context<'a>) -> ModeScreen<'a> {
        let step = self.activity.step.unwrap_or(0);
        let (answers, query) = (&context.answers, || self.query.clone());
        let policy = Policy::named(message!("work-search")).steady();
        let reply = answers.ask(BacktrackingStep { query: query(), step }, policy);
        let earlier =
            || Some(answers.latest(|other: &BacktrackingStep, _| other.query == self.query)?.1);
        let frame = reply.value.or_else(earlier);
        let timeline = answers.ask(BacktrackingTimeline { query: query() }, Policy::unseen()).value;
        let end_seen = frame.filter(|frame| frame.event == Event::Done).map(|frame| frame.step);
        let last = end_seen
            .or(timeline.filter(|timeline| timeline.is_complete).map(|timeline| timeline.length));

        let mut screen = Screen::pending(message!("searching"), reply.refusal);
        let ghost = Mark::taken_back(self.query.piece);
        screen.legend = vec![Mark::Trying, Mark::Rejected, Mark::Tried, Mark::Exhausted, ghost];
        screen.track = Some(self.track(step, last, timeline));
        if let Some(last) = last.filter(|&last| step > last) {
            return screen.corrected(Edit::Step(last), None).into();
        }
        let Some(frame) = frame else { return screen.into() };

        let (headline, reason) =
            if frame.step == step { self.explain(frame) } else { on_the_way(step, frame.step) };
        screen.headline = Headline::Answer(headline);
        screen.details.push(reason);
        let is_summary = matches!(frame.event, Event::Start | Event::Done) && frame.step == step;
        screen
            .details
            .extend((is_summary && self.query.marked() > 0).then(|| message!("only-marked")));
        screen.is_pending = frame.step != step;
        screen.boards = vec![Scene {
            lines: lines(frame),
            follow: frame.square,
            ..Scene::of(self.marks(frame))
        }];
        screen.parts.insert("code", vec![code(frame.event, context)]);
        screen.parts.insert("memory", memory(frame, context.words));
        if let Some(room) = context.attention.tree {
            let tree = TreePicture::of(frame, self.query.n, room, context.words);
            let caption = Block::Text { text: tree.caption.clone() };
            screen.parts.extend([("tree", vec![Block::Tree { tree }]), ("caption", vec![caption])]);
        }
        ModeScreen { screen, columns: &frame.columns }
    }

    fn track(&self, step: u64, last: Option<u64>, timeline: Option<&Timeline>) -> Track {
        let run_to = |event, work| {
            let call = NextBacktrackingEvent { query: self.query.clone(), step, event };
            (last != Some(step)).then(|| Action::run(call, Policy::named(work), Purpose::GoToStep))
        };
        Track {
            horizon: timeline.map(|timeline| timeline.length),
            marks: timeline.map_or(Vec::new(), |timeline| timeline.marks.clone()),
            jumps: vec![
                (
                    message!("next-backtrack"),
                    run_to(Event::Backtrack, message!("work-next-backtrack")),
                ),
                (
                    message!("next-solution"),
                    run_to(Event::Solution, message!("work-next-solution")),
                ),
            ],
            ..Track::new(Unit::Step, step, last.map(Into::into), STEPS_A_SECOND)
        }
    }

    /// What a step did, and why.
    fn explain(&self, frame: &BacktrackingFrame) -> (Message, Message) {
        let (piece, n) = (self.query.piece, self.query.n);
        let Counters { tries, solutions, .. } = frame.counters;
        let Some(square) = frame.square else {
            let row = Fact::Row(1);
            return match (frame.event, solutions) {
                (Event::Start, _) => {
                    (message!("search-start"), message!("back-aim", piece = piece, n = n))
                }
                (_, 0) if self.query.marked() > 0 => (
                    message!("back-over"),
                    message!("back-found-none-marked", row = row, tries = tries),
                ),
                (_, 0) => {
                    (message!("back-over"), message!("back-found-none", row = row, tries = tries))
                }
                _ => (
                    message!("back-over"),
                    message!("back-found", row = row, tries = tries, solutions = solutions),
                ),
            };
        };
        let (row, below) = (Fact::Row(square.row), Fact::Row(square.row + 1));
        match frame.event {
            Event::Solution => (
                message!("back-solution", number = solutions),
                message!("back-solution-detail", piece = piece, tries = tries),
            ),
            Event::Try => {
                (message!("back-try", square = square), message!("back-try-detail", piece = piece))
            }
            Event::Place if square.row == n => {
                (message!("back-place", square = square), message!("back-place-last"))
            }
            Event::Place => (
                message!("back-place", square = square),
                message!("back-place-detail", row = below),
            ),
            Event::Backtrack => (
                message!("back-backtrack", row = row),
                message!("back-backtrack-detail", row = below, piece = piece, square = square),
            ),
            _ => {
                (message!("back-reject", square = square), self.objection(frame.objection, square))
            }
        }
    }

    fn objection(&self, objection: Option<Objection>, square: Square) -> Message {
        let piece = self.query.piece;
        match objection {
            Some(Objection::Attacked(by)) if by.col == square.col => {
                message!("back-column", piece = piece, square = by)
            }
            Some(Objection::Attacked(by)) => message!("back-diagonal", piece = piece, square = by),
            Some(Objection::PinnedElsewhere(pin)) => message!("back-pinned", square = pin),
            Some(Objection::Forbidden) | None => message!("back-forbidden"),
        }
    }

    fn marks(&self, frame: &BacktrackingFrame) -> Vec<Layer> {
        let from_left =
            |mark: Mark, row, length| mark.along(Square::new(row, 0), Offset::new(0, 1), 1, length);
        let tried = (1..)
            .zip(&frame.columns)
            .map(|(row, &col)| from_left(Mark::Tried, row, i64::from(col) - 1));
        let mut layers: Vec<_> = tried.collect();
        let (mark, exhausted_row) = match frame.event {
            Event::Try => (Some(Mark::Trying), None),
            Event::Reject => (Some(Mark::Rejected), None),
            Event::Backtrack => (
                Some(Mark::taken_back(self.query.piece)),
                frame.square.map(|square| square.row + 1),
            ),
            Event::Done => (None, Some(1)),
            Event::Start | Event::Place | Event::Solution => (None, None),
        };
        if let Some((mark, square)) = mark.zip(frame.square) {
            layers.extend([from_left(Mark::Tried, square.row, square.col - 1), mark.on([square])]);
        }
        layers.extend(exhausted_row.map(|row| from_left(Mark::Exhausted, row, self.query.n)));
        layers
    }
}

/// Joins a rejected square, or each square of an exhausted row, to the piece that rules it out.
fn lines(frame: &BacktrackingFrame) -> Vec<Line> {
    match frame.objection.zip(frame.square) {
        Some((Objection::Attacked(by) | Objection::PinnedElsewhere(by), square)) => {
            vec![LineStyle::Conflict.through(&[by, square])]
        }
        _ if frame.dead_ends.len() > MOST_REASONS => Vec::new(),
        _ => frame.dead_ends.iter().map(|pair| LineStyle::Reason.through(pair)).collect(),
    }
}

fn code(event: Event, context: &Context) -> Block {
    // Chess labels number the rows from the bottom, and k follows the labels.
    let signs = if context.display.labels == Labels::Chess { ["−", "+"] } else { ["+", "−"] };
    let [down, up] = signs.map(|sign| Fact::Text(sign.into()));
    let lines = vec![
        (0, message!("back-code-head"), event == Event::Start),
        (1, message!("back-code-report"), event == Event::Solution),
        (1, message!("back-code-loop"), event == Event::Try),
        (2, message!("back-code-skip"), event == Event::Reject),
        (2, message!("back-code-place", down = down), event == Event::Place),
        (1, message!("back-code-return", up = up), matches!(event, Event::Backtrack | Event::Done)),
    ];
    pseudo_code(context.words, lines)
}

fn memory(frame: &BacktrackingFrame, words: Words) -> Vec<Block> {
    let counts = frame.counters;
    let counts = vec![
        (message!("counter-tries"), counts.tries),
        (message!("counter-placed"), counts.placed),
        (message!("counter-backtracks"), counts.backtracks),
        (message!("counter-solutions"), counts.solutions),
    ];
    vec![array(frame, words), counters(words, counts)]
}

/// The array x, ending with the column under test.
fn array(frame: &BacktrackingFrame, words: Words) -> Block {
    let name_of = |col| words.notation().col_name(col);
    let mut entries: Vec<_> = frame.columns.iter().map(|&col| name_of(col.into())).collect();
    let under_test = frame.square.filter(|_| matches!(frame.event, Event::Try | Event::Reject));
    entries.extend(under_test.map(|square| name_of(square.col) + "?"));
    let (length, hidden) = (entries.len(), entries.len().saturating_sub(MOST_ENTRIES));
    let name = match length {
        0 => message!("back-array-empty"),
        _ => message!(
            "back-array",
            first = Fact::Row(hidden as i64 + 1),
            last = Fact::Row(length as i64)
        ),
    };
    let cells =
        (1..).zip(entries).skip(hidden).map(|(row, text)| Item { text, is_lit: row == length });
    Block::Cells { name: words.text(name), cells: cells.collect() }
}
