//! The work of two strategies as their problem grows: a chart on a log scale, a table and a CSV file.
//!
//! Each strategy is run on one size after another in the background, until its time is spent.

use super::verdict::{self, MOST_WORK, has_finished};
use crate::action::Action;
use crate::event::FigureSpace;
use crate::figure::{Figure, FigureLabel, FigureNode, Stroke};
use crate::frame::{Block, Row};
use crate::questions::{Patience, Policy};
use crate::screen::Screen;
use crate::views::Context;
use protocol::position::Problem;
use protocol::request::{AnyRun, Race};
use protocol::words::{Message, Words, message};

/// The time that each strategy gets for all its points.
const BUDGET_SECONDS: u32 = 3;
/// A smaller search is not charged: nearly all its time is spent waiting for a turn.
const LEAST_CHARGED_WORK: u64 = 10_000;
/// The room for the numbers up the side, in sizes of the text.
const AXIS_WIDTH: f64 = 6.0;
const LOOKS: [&str; 2] = ["first", "second"];

/// One size of the problem.
pub(crate) struct Sample {
    pub size: i64,
    pub runs: [AnyRun; 2],
    /// The same race, at that size.
    pub problem: Problem,
}

pub(crate) struct Chart {
    /// What the size is called, and which boards are searched.
    pub axis: Message,
    pub boards: Message,
    /// The smallest first.
    pub samples: Vec<Sample>,
    /// The size of the position on show, if it is one of them.
    pub present: Option<i64>,
}

/// One strategy's work at the sizes reached so far; `None` where it did not finish.
struct Series {
    name: String,
    work: Vec<Option<u64>>,
    is_growing: bool,
}

impl Chart {
    pub fn add_to(self, screen: &mut Screen, space: FigureSpace, context: &Context) {
        let words = context.words;
        let series = [0, 1].map(|lane| self.measure(lane, context));
        let reached = series.iter().map(|series| series.work.len()).max().unwrap_or(0);
        let open =
            |sample: &Sample| screen.add_action(Action::Open(Box::new(sample.problem.clone())));
        let actions: Vec<_> = self.samples[..reached].iter().map(open).collect();

        let unit = verdict::unit(&self.samples[0].runs[0]);
        let title = message!("chart-name", unit = unit, boards = self.boards.clone());
        let is_growing = series.iter().any(|series| series.is_growing);
        let remark = if is_growing { message!("chart-growing") } else { message!("chart-how") };
        let caption = [title.clone(), remark].map(|sentence| words.text(sentence));
        let mut figure = self.figure(&series, &actions, space, words);
        figure.name = words.text(title);
        screen.parts.insert("chart", vec![Block::Figure { figure }]);
        screen.set_text("chart-caption", caption.join(" "));
        if context.is_unfolded("chart-table") {
            let table = self.table(&series, &actions, screen, words);
            screen.parts.insert("chart-table", table);
            let limits = message!("chart-limits", seconds = BUDGET_SECONDS, limit = MOST_WORK);
            screen.set_text("chart-note", words.text(limits));
        }
    }

    fn measure(&self, lane: usize, context: &Context) -> Series {
        let name = context.words.text(verdict::name(&self.samples[0].runs[lane]));
        let mut series = Series { name, work: Vec::new(), is_growing: false };
        let mut left = f64::from(BUDGET_SECONDS) * 1000.0;
        for sample in &self.samples {
            let call = Race { run: sample.runs[lane].clone(), most_work: MOST_WORK };
            let reply = context.answers.ask(call, Policy::background(Patience::Milliseconds(left)));
            let Some(finish) = reply.value.filter(|finish| finish.ending.is_some()) else {
                series.is_growing = reply.running_unasked.is_some();
                break;
            };
            series.work.push(has_finished(finish).then_some(finish.work));
            left -= if finish.work < LEAST_CHARGED_WORK { 0.0 } else { reply.worked };
            if left <= 0.0 {
                break;
            }
        }
        series
    }

    fn figure(
        &self,
        series: &[Series; 2],
        actions: &[u32],
        space: FigureSpace,
        words: Words,
    ) -> Figure {
        let most = series.iter().flat_map(|series| series.work.iter().flatten()).max();
        let decades = most.map_or(0, |most| most.max(&1).ilog10() + 1).max(2);
        let power = |decade| words.language().grouped(10u64.pow(decade));
        let text = space.text;
        let (left, right) = (AXIS_WIDTH * text, space.width - text);
        // Then the two names stand one above the other.
        let is_narrow = space.width < 36.0 * text;
        let (top, bottom) = (if is_narrow { 3.2 } else { 2.0 } * text, space.height - 1.7 * text);
        let (first, last) = (self.samples[0].size, self.samples[self.samples.len() - 1].size);
        let x = |size: i64| left + (right - left) * (size - first) as f64 / (last - first) as f64;
        let height = bottom - top;
        let y = |work: u64| bottom - height * (work.max(1) as f64).log10() / f64::from(decades);

        let mut figure = Figure { room: (space.width, space.height), ..Figure::default() };
        let mut label = |point, text, look| figure.labels.push(FigureLabel { point, text, look });
        let labelled_every = (1.1 * text * f64::from(decades) / height).ceil().max(1.0) as u32;
        for decade in 0..=decades {
            let level = y(10u64.pow(decade));
            let points = vec![(left, level), (right, level)];
            figure.strokes.push(Stroke { points, look: "rule" });
            if decade % labelled_every == 0 {
                label((left - 0.6 * text, level), power(decade), "tick end");
            }
        }
        let axis = words.text(self.axis.clone());
        label((left - 0.6 * text, bottom + 1.1 * text), axis, "tick end axis");
        for sample in self.samples.iter().step_by(4) {
            label((x(sample.size), bottom + 1.1 * text), sample.size.to_string(), "tick");
        }
        for (lane, (series, look)) in series.iter().zip(LOOKS).enumerate() {
            // The two differ in shape as well as in colour.
            let key = format!("{} {}", ["●", "■"][lane], series.name);
            let (point, key_look) = match (is_narrow, lane) {
                (true, 0) => ((0.0, 0.7 * text), "key first"),
                (true, _) => ((0.0, 1.9 * text), "key second"),
                (false, 0) => ((space.width / 2.0 - 0.5 * text, 0.7 * text), "key first end"),
                (false, _) => ((space.width / 2.0 + 0.5 * text, 0.7 * text), "key second"),
            };
            label(point, key, key_look);
            let found = series.work.iter().zip(&self.samples).zip(actions);
            let found =
                found.filter_map(|((&work, sample), &action)| Some((action, sample.size, work?)));
            let points = found.clone().map(|(_, size, work)| (x(size), y(work))).collect();
            figure.strokes.push(Stroke { points, look });
            figure.nodes.extend(found.map(|(action, size, work)| {
                let (name, axis) = (series.name.clone(), self.axis.clone());
                let name =
                    message!("chart-point", name = name, axis = axis, size = size, work = work);
                let is_current = self.present == Some(size);
                // Where two points meet, the first still shows around the second.
                let side = text * [0.8, 0.5][lane] * if is_current { 1.5 } else { 1.0 };
                FigureNode {
                    centre: (x(size), y(work)),
                    size: (side, side),
                    is_square: lane == 1,
                    look,
                    is_current,
                    text: String::new(),
                    name: words.text(name),
                    action,
                }
            }));
        }
        figure
    }

    fn table(
        &self,
        series: &[Series; 2],
        actions: &[u32],
        screen: &mut Screen,
        words: Words,
    ) -> Vec<Block> {
        let headings =
            vec![words.text(self.axis.clone()), series[0].name.clone(), series[1].name.clone()];
        let mut csv = headings.join(",") + "\r\n";
        let mut rows = Vec::new();
        for (index, (sample, &action)) in self.samples.iter().zip(actions).enumerate() {
            let work = series.each_ref().map(|series| *series.work.get(index)?);
            let [one, other] = work.map(|work| work.map_or(String::new(), |work| work.to_string()));
            csv += &format!("{},{one},{other}\r\n", sample.size);
            let shown =
                work.map(|work| work.map_or("–".into(), |work| words.language().grouped(work)));
            let cells = [sample.size.to_string()].into_iter().chain(shown).collect();
            rows.push(Row { action, cells, verdict: None, is_chosen: false });
        }
        // Without the byte order mark, Excel would misread a Romanian or Chinese heading.
        let mark = if csv.is_ascii() { "" } else { "\u{feff}" };
        let save = Action::save_text("chessboard-strategies.csv".into(), format!("{mark}{csv}"));
        vec![
            screen.button(words.text(message!("chart-save")), save),
            Block::Table { headings, rows },
        ]
    }
}
