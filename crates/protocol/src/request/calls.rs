//! Every request, with the type of its answer and how that is found.

use super::cache::Caches;
use super::declare::calls;
use super::effort::{self, Finish, PiecesPlaced, SquaresExpanded, Until};
use super::exercises::{self, KnightTurn, PlacementTurn, Turns};
use super::knight_replay::{self, KnightFrame};
use super::listings::{self, Entries, ListingPart, ParsedBoards};
use super::placement_replay::{self, PlacementFrame, StepGoal};
use super::placements::{Estimate, PinReport, Placement};
use super::{
    AnyRun, KnightRun, Moment, PlacementRun, ReachCounts, SquareValues, gallery, touching,
};
use crate::Result;
use crate::files::Files;
use crate::review::class::{self, Marked};
use crate::review::listing::CheckedListing;
use crate::review::program::{
    self, CheckedProgram, Identity, ProgramMarks, ProgramOutput, ProgramReport,
};
use crate::review::{MarkSheet, Review, answers};
use crate::watch::{self, OwnRun, RunFrame, RunGoal, RunOutline, RunStart, Runner};
use crate::words::Language;
use checker::answers::Asked;
use checker::listing::{ClassTask, Settings};
use checker::{Labels, limits};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use solver::board::{Piece, Square, Window};
use solver::knight::{DistanceMap, KnightQuery};
use solver::placement::count::Share;
use solver::placement::strategy::faulty::Faulty;
use solver::placement::{Columns, Distinct, Level, PlacementQuery, Puzzle, SquareCounts, givens};
use solver::reach::{ReachQuery, queen_only_map};
use solver::search::{Replay, Timeline};
use std::pin::Pin;
use tester::source::SourceLanguage;
use tester::watch::Question;
use tester::{Assignment, Engine};

/// The page's usual workers hold only the solver, so the two kinds are apart.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Solver(SolverRequest),
    Checker(CheckerRequest),
}

pub type Reply = Result<Answer>;
pub type Answering<'a> = Pin<Box<dyn Future<Output = Reply> + 'a>>;

/// One kind of request, and the type of its answer.
pub trait Call: Into<Request> {
    type Value;

    /// The arguments of `request`, if it is of this kind.
    fn arguments_in(request: &Request) -> Option<&Self>;

    /// The value of `answer`, if it answers this kind.
    fn value_in(answer: &Answer) -> Option<&Self::Value>;
}

impl Request {
    #[inline]
    pub fn answer<'a>(self, caches: &'a Caches, engine: &'a dyn Engine) -> Answering<'a> {
        match self {
            Self::Solver(request) => request.answer(caches),
            Self::Checker(request) => request.answer(caches, engine),
        }
    }
}

impl SolverRequest {
    /// Whether its work may be dealt to a [pool](solver::placement::pool). The others limit their
    /// searches by counting pauses, which a round would slip past.
    pub fn can_lead(&self) -> bool {
        use SolverRequest::*;
        matches!(
            self,
            Placement(_)
                | Placements(_)
                | PlacementNumber(_)
                | CountPlacements(_)
                | CountDistinct(_)
                | CountBySquare(_)
        )
    }
}

calls! {
    solver(caches) {
        CountReach { query: ReachQuery } -> ReachCounts => ReachCounts::of(&query)?;
        /// The queen-only count from each square of a window.
        ReachMap { query: ReachQuery, window: Window } -> SquareValues =>
            queen_only_map(&query.terrain()?, window).await?;

        KnightDistance { query: KnightQuery } -> Option<u64> =>
            caches.routes.lend_or_make(query, KnightQuery::route)?.distance().await?;
        CountKnightPaths { query: KnightQuery } -> BigInt =>
            caches.routes.lend_or_make(query, KnightQuery::route)?.count_paths().await?.into();
        /// The shortest path with this `number`, from 1.
        KnightPath { query: KnightQuery, number: BigInt } -> Option<Vec<Square>> => match caches.routes.lend(&query) {
            Some(mut route) => route.path(number.magnitude()).await?,
            // A new route is not kept, or previewing paths would push out the one on the board.
            None => query.route()?.path(number.magnitude()).await?,
        };
        /// At most `count` shortest paths, from the one numbered `first` on.
        KnightPaths { query: KnightQuery, first: BigInt, count: u32 } -> Vec<Vec<Square>> =>
            gallery::paths(&mut *caches.routes.lend_or_make(query, KnightQuery::route)?, &first, count).await?;
        /// The distance from the start to each square of a window.
        DistancesMap { query: KnightQuery, window: Window } -> SquareValues => {
            let make = |query: &KnightQuery| DistanceMap::new(query.terrain()?, query.from);
            caches.distance_maps.lend_or_make(query, make)?.distances(window).await?
        };
        /// The squares of a window that lie on some shortest path.
        PathsMap { query: KnightQuery, window: Window } -> SquareValues =>
            caches.routes.lend_or_make(query, KnightQuery::route)?.squares_on_paths(window).await?;

        Placement as call -> Option<Columns> => call.solve().await?;
        /// At most `count` solutions from `first` on, or from it backwards if its number is negative.
        Placements { first: Placement, count: u32 } -> Vec<Columns> => gallery::solutions(first, count).await?;
        PlacementNumber { query: PlacementQuery, columns: Columns } -> Option<BigInt> =>
            query.puzzle()?.number_of(&columns).await?.map(BigInt::from);
        AnyPlacement { query: PlacementQuery, seed: u64 } -> Option<Columns> =>
            query.puzzle()?.any_solution(seed).await?;
        CheckPins { query: PlacementQuery } -> PinReport => PinReport::of(&query.puzzle()?);
        /// The squares of a window that a pin attacks or whose row it has taken.
        RuledOutMap { query: PlacementQuery, window: Window } -> SquareValues =>
            query.puzzle()?.ruled_out(window).into_iter().map(|is_out| is_out.then_some(1)).collect();
        ListingPart as call -> Entries => call.solve().await?;

        CountPlacements { query: PlacementQuery } -> BigInt => query.puzzle()?.count().await?.into();
        EstimateCount { query: PlacementQuery } -> Estimate => Estimate::of(&query.puzzle()?)?;
        /// Share `index`, from 0, of `of`.
        CountShare { query: PlacementQuery, index: u32, of: u32 } -> BigInt =>
            query.puzzle()?.count_share(Share::new(index, of)?).await?.into();
        /// How many of the `total` solutions differ by more than a turn or a mirror.
        CountDistinct { query: PlacementQuery, total: BigInt } -> BigInt =>
            Distinct::of(&query.puzzle()?)?.count(total.magnitude().clone()).await?.into();
        /// How many solutions use each square, or how many of the distinct ones.
        CountBySquare { query: PlacementQuery, is_distinct: bool } -> SquareCounts => match is_distinct {
            true => Distinct::of(&query.puzzle()?)?.count_by_square().await?,
            false => query.puzzle()?.count_by_square().await?,
        };

        /// The search at a moment, or after its last step if that comes sooner. So too for the next.
        /// Line by line, a frame comes `with_previous`.
        KnightStep { run: KnightRun, moment: Moment, window: Option<Window>, with_previous: bool } -> KnightFrame => {
            let ends = [run.query.from, run.query.to];
            let mut replay = caches.knight_replays.lend_or_make(run, |run| run.search().map(Replay::new))?;
            let mut previous = None;
            if let Some(earlier) = moment.before().filter(|_| with_previous) {
                previous = Some(knight_replay::frame(&mut replay, ends, earlier, window).await?.into());
            }
            KnightFrame { previous, ..knight_replay::frame(&mut replay, ends, moment, window).await? }
        };
        PlacementStep { run: PlacementRun, moment: Moment, with_previous: bool } -> PlacementFrame => {
            let mut replay = caches.placement_replays.lend_or_make(run.clone(), |run| run.search().map(Replay::new))?;
            let mut previous = None;
            if let Some(earlier) = moment.before().filter(|_| with_previous) {
                previous = Some(placement_replay::frame(&mut replay, &run, earlier).await.into());
            }
            PlacementFrame { previous, ..placement_replay::frame(&mut replay, &run, moment).await }
        };
        /// The first step after `after` that meets the `goal`, or else the last step.
        FindStep { run: PlacementRun, after: u64, goal: StepGoal } -> u64 => {
            let mut replay = caches.placement_replays.lend_or_make(run, |run| run.search().map(Replay::new))?;
            placement_replay::find_step(&mut replay, after, goal).await
        };
        /// The first moment `after` another, by the same measure, that touches `square`. None is a refusal.
        FindTouch { run: AnyRun, after: Moment, square: Square } -> u64 => touching::find(caches, run, after, square).await?;
        PlacementTimeline { run: PlacementRun } -> Timeline => run.search()?.timeline().await;
        /// The first step at which a search with mistakes differs from the right one.
        FirstAstray { run: PlacementRun } -> Option<u64> =>
            Faulty::new(run.query.puzzle()?, run.mistakes)?.first_astray().await;

        KnightEffort { run: KnightRun } -> SquaresExpanded => effort::knight_effort(run).await?;
        PlacementEffort { run: PlacementRun, until: Until } -> PiecesPlaced => effort::placement_effort(run, until).await?;
        /// Runs a search to its ending, unless that takes more than `most_work` or all its memory.
        Race { run: AnyRun, most_work: u64 } -> Finish => effort::race(run, most_work).await?;

        /// A few steps of breadth-first search that queue squares, to be predicted.
        KnightRound { query: KnightQuery, seed: u64 } -> Turns<KnightTurn> => exercises::knight_round(query, seed).await?;
        /// A few moves in a row of a search, to be predicted.
        PlacementRound { run: PlacementRun, seed: u64 } -> Turns<PlacementTurn> => exercises::placement_round(run, seed).await?;
        /// The queens that are given in a puzzle with exactly one completion.
        NewPuzzle { n: i64, level: Level, seed: u64 } -> Vec<Square> =>
            givens(&Puzzle::new(Piece::Queen, n)?, level, seed).await?;
    }

    // Those that are about one file take the first.
    checker(files, caches, engine) {
        ParseBoards {} -> ParsedBoards => listings::parse_boards(files[0].text(limits::TEXT_BYTES)?).await?;
        CheckListing { settings: Settings, language: Language } -> CheckedListing =>
            (*class::mark(&files[0], &settings, None, language, Labels::default()).await?).into();
        /// `class_task` is what the rest of its class has answered, if it is held to that.
        MarkFile { settings: Settings, class_task: Option<ClassTask>, language: Language, labels: Labels } -> Marked =>
            class::mark(&files[0], &settings, class_task, language, labels).await;
        MarkClass { settings: Settings, language: Language } -> MarkSheet => class::mark_class(&files, &settings, language).await;
        /// Output for Knight or Reach, with any `claim` that was typed beside it.
        CheckAnswers { claim: Option<BigInt>, asked: Asked, language: Language, labels: Labels } -> Review => {
            let review = answers::review(&files[0], claim.as_ref(), &asked, language, labels).await;
            review.map_err(|refusal| refusal.worded_in(language))?
        };
        MarkAnswers { asked: Asked, language: Language, labels: Labels } -> MarkSheet =>
            class::mark_answers(&files, &asked, language, labels).await;
        Recognise { asked: Option<Asked>, language: Language } -> bool =>
            class::recognise(&files, asked.as_ref(), language).await.map_err(|refusal| refusal.worded_in(language))?;

        /// `None` unless there is a program among the files, or what a kit has printed.
        Identify {} -> Option<Identity> => program::identify(&files);
        /// Without `own_files`, any file that the program opens has the `input`.
        RunProgram { written_in: Option<SourceLanguage>, input: String, own_files: Option<Vec<(String, String)>>, language: Language } -> ProgramOutput =>
            program::run(&files[0], written_in, &input, own_files, language, engine).await?;
        TestProgram { asked: Assignment, language: Language } -> ProgramReport =>
            program::report(&files[0], &asked, language, Some(caches), engine).await;
        CheckProgram { asked: Assignment, language: Language } -> CheckedProgram =>
            program::report(&files[0], &asked, language, None, engine).await.checked(language)?;
        /// A class that has programs. Its other files are listings, or else answer `output`.
        MarkPrograms { asked: Assignment, output: Option<Asked>, language: Language, labels: Labels } -> ProgramMarks =>
            program::mark(&files, &asked, output.as_ref(), language, labels, engine).await;

        /// Where to begin watching a program: where it goes astray or fails, or else at the user's `own` case.
        OpenRun { asked: Assignment, own: Option<Question>, language: Language } -> RunStart =>
            watch::open(Runner::of(&files[0], asked, language, caches, engine)?, own).await?;
        OutlineRun { run: OwnRun } -> RunOutline => watch::outline(run.runner(&files[0], caches, engine)?, &run).await?;
        /// The run after a step, or after its last if that comes sooner.
        RunStep { run: OwnRun, step: u64 } -> RunFrame => watch::frame(run.runner(&files[0], caches, engine)?, &run, step).await?;
        FindRunStep { run: OwnRun, goal: RunGoal } -> u64 => watch::find(run.runner(&files[0], caches, engine)?, &run, goal).await?;
    }
}
