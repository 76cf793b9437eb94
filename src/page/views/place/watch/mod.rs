//! Watch: the replay of one search for placements, or of two side by side.

mod backtracking;
mod board;
mod code;
mod faulty;
mod reasons;
mod tree;

pub(super) use board::pieces_layer;

use crate::Refusal;
use crate::page::edit::Edit;
use crate::page::frame::Block;
use crate::page::player::{Track, Unit};
use crate::page::questions::Policy;
use crate::page::scene::Scene;
use crate::page::screen::{Action, Headline, Purpose, Screen};
use crate::page::views::Context;
use crate::page::views::chart::{Chart, Sample};
use crate::page::views::race::{self, Lane};
use crate::page::views::trace::{count_lines_ahead, counters, on_the_way};
use crate::placement::Puzzle;
use crate::placement::strategy::{PlacementEvent as Event, PlacementStrategy as Strategy};
use crate::position::{Exercise, Place, Problem};
use crate::request::*;
use crate::search::Timeline;
use crate::words::{Message, Words, message};
use std::borrow::Cow;
use std::ops::RangeInclusive;

const STEPS_A_SECOND: f64 = 10_000_000.0;
const CHARTED_SIZES: RangeInclusive<i64> = 4..=32;

/// The frame that was asked for, or else the last one of the same search.
struct Fetched<'a> {
    frame: Option<&'a PlacementFrame>,
    is_there: bool,
    refusal: Option<&'a Refusal>,
}

impl Place {
    pub(super) fn watch_screen(&self, context: &Context) -> Screen {
        let step = self.activity.step.unwrap_or(0);
        let mut screen = match self.versus {
            Some(versus) => self.race_screen([self.strategy, versus], step, context),
            None => self.replay_screen(step, context),
        };
        screen.legend = self.strategies().flat_map(|strategy| self.legend(strategy)).collect();
        screen
    }

    pub(super) fn run(&self, strategy: Strategy) -> PlacementRun {
        let seed = if strategy == Strategy::Repair { self.exercise.seed } else { 0 };
        PlacementRun { query: self.query.clone(), strategy, seed, mistakes: self.mistakes }
    }

    pub(super) fn checked_puzzle(&self) -> Puzzle {
        self.query.puzzle().expect("the position has been checked")
    }

    fn fetch<'a>(&self, strategy: Strategy, moment: Moment, context: &Context<'a>) -> Fetched<'a> {
        let run = self.run(strategy);
        let policy = Policy::named(message!("work-search")).steady();
        let reply = context.answers.ask(PlacementStep { run: run.clone(), moment }, policy);
        let is_alike =
            |other: &PlacementStep, _: &_| other.run == run && other.moment.is_like(moment);
        let earlier = || Some(context.answers.latest(is_alike)?.1);
        Fetched {
            frame: reply.value.or_else(earlier),
            is_there: reply.value.is_some(),
            refusal: reply.refusal,
        }
    }

    fn replay_screen(&self, step: u64, context: &Context) -> Screen {
        let Fetched { frame, is_there, refusal } =
            self.fetch(self.strategy, Moment::Step(step), context);
        let call = PlacementTimeline { run: self.run(self.strategy) };
        let timeline = context.answers.ask(call, Policy::unseen()).value;
        let is_end = |frame: &&PlacementFrame| match self.strategy {
            Strategy::Repair => frame.ending.is_some(),
            _ => matches!(frame.event, Event::Done(_)),
        };
        let known_end =
            timeline.filter(|timeline| timeline.is_complete).map(|timeline| timeline.length);
        let last = frame.filter(is_end).map(|frame| frame.step).or(known_end);

        let mut screen = Screen::pending(message!("searching"), refusal);
        screen.track = Some(self.search_track(step, last, timeline));
        if let Some(last) = last.filter(|&last| step > last) {
            return screen.corrected(Edit::Step(last), None);
        }
        let Some(frame) = frame else { return screen };

        let is_faulty = !self.mistakes.is_empty();
        let (frame, compared) = if is_faulty {
            (Cow::Borrowed(frame), None)
        } else {
            self.add_code(&mut screen, frame, context)
        };
        if !is_there {
            count_lines_ahead(&mut screen, self.activity);
        }
        let (headline, reason) = if is_there {
            self.explain(self.strategy, &frame)
        } else {
            on_the_way(step, frame.step)
        };
        screen.headline = Headline::Answer(headline);
        screen.details.push(reason);
        let is_summary = matches!(frame.event, Event::Start | Event::Done(_)) && is_there;
        screen
            .details
            .extend((is_summary && self.query.marked() > 0).then(|| message!("only-marked")));
        screen.is_pending = !is_there;
        screen.boards = vec![self.search_scene(self.strategy, &frame, context.sight(0).window)];
        screen.boards[0].lines.extend(compared);
        screen.parts.insert("first-lane", vec![tallies(self.strategy, &frame, context.words)]);
        if is_faulty {
            self.add_mistakes(&mut screen, &frame, context);
        } else if let Some(room) = context.attention.tree {
            self.add_tree(&mut screen, &frame, room, context.words);
        }
        screen
    }

    /// The action that runs to the first step `after` another that meets the `goal`.
    fn find(&self, after: u64, goal: Goal, work: Message) -> Action {
        let call = FindStep { run: self.run(self.strategy), after, goal };
        Action::run(call, Policy::named(work), Purpose::GoToStep)
    }

    fn search_track(&self, step: u64, last: Option<u64>, timeline: Option<&Timeline>) -> Track {
        let run_to = |goal, work| (last != Some(step)).then(|| self.find(step, goal, work));
        let jumps = vec![
            (message!("next-backtrack"), run_to(Goal::Backtrack, message!("work-next-backtrack"))),
            (message!("next-solution"), run_to(Goal::Solution, message!("work-next-solution"))),
        ];
        Track {
            horizon: timeline.map(|timeline| timeline.length),
            marks: timeline.map_or(Vec::new(), |timeline| timeline.marks.clone()),
            jumps: if self.strategy == Strategy::Repair { Vec::new() } else { jumps },
            ..Track::new(Unit::Step, step, last.map(Into::into), STEPS_A_SECOND)
        }
    }

    fn race_screen(&self, strategies: [Strategy; 2], step: u64, context: &Context) -> Screen {
        let lanes = [0, 1].map(|board| {
            let (strategy, window) = (strategies[board], context.sight(board).window);
            let Fetched { frame, is_there, refusal } =
                self.fetch(strategy, Moment::Work(step), context);
            let state = frame.map(|frame| {
                let finish =
                    Finish { work: frame.counters.placed, ending: frame.ending, moves: None };
                (self.explain(strategy, frame).0, tallies(strategy, frame, context.words), finish)
            });
            Lane {
                run: Run::Placement(self.run(strategy)),
                scene: frame.map_or_else(Scene::default, |frame| {
                    self.search_scene(strategy, frame, window)
                }),
                refusal: refusal.cloned(),
                is_there,
                state,
            }
        });
        let has_boards = lanes.iter().all(|lane| lane.state.is_some());
        let mut screen = race::screen(lanes, step, context);
        if let Some(room) = context.attention.chart.filter(|_| has_boards) {
            self.chart(strategies).add_to(&mut screen, room, context);
        }
        screen
    }

    /// The same piece on empty boards, since marked squares mean nothing at another size.
    fn chart(&self, strategies: [Strategy; 2]) -> Chart {
        let sample = |n| {
            let place = Self {
                activity: self.activity.watching(0),
                exercise: Exercise { seed: self.exercise.seed, ..Exercise::default() },
                strategy: self.strategy,
                versus: self.versus,
                ..Self::of(PlacementQuery::open(self.query.piece, n))
            };
            let runs = strategies.map(|strategy| Run::Placement(place.run(strategy)));
            Sample { size: n, runs, problem: Problem::Place(place) }
        };
        Chart {
            axis: message!("chart-size"),
            boards: message!("chart-empty-boards"),
            samples: CHARTED_SIZES.map(sample).collect(),
            present: (self.query.marked() == 0).then_some(self.query.n),
        }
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
