//! Puts the examination of a listing into words, and picks the boards that show it.

use super::notes::notes;
use super::positions::{self, homework, link_to};
use super::summary::Review;
use crate::files::Upload;
use crate::naming::name_mistakes;
use crate::review::{Culprit, Example};
use crate::words::{Fact, Language, Message, Sentence, Words, message};
use crate::{Choice, Result};
use checker::boards::Written;
use checker::listing::{Evidence, Examination, Falsehood, Fault, Settings, Task, examine_listing};
use checker::text::claims::Claim;
use checker::{ExampleBoard, Goal, Labels, Verdict};
use serde::{Deserialize, Serialize};
use solver::board::{Board, Piece, Square};
use solver::placement::strategy::faulty::Faulty;
use solver::placement::{Mistake, Mistakes, PlacementQuery, squares_of};

/// More programs than this with the same output are named by their ids only.
const MOST_CULPRITS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListingReview {
    pub review: Review,
    /// The task that it was checked against, and that task in words.
    pub query: PlacementQuery,
    pub goal: Goal,
    pub task: String,
    pub boards: u32,
    /// Whether it gives a total, or says that there is no solution.
    pub has_total: bool,
    /// A goal that it would meet, if it falls short of its own, and the words that offer it.
    pub other_goal: Option<(Goal, String)>,
    /// Whether it is the right listing for another task than the one that was set.
    pub is_for_other_task: bool,
    /// The mistake in a few words, or else the first fault; empty if there is neither.
    pub gist: String,
    /// Leads to the faulty program's replay, or else to the board that the review shows first.
    pub link: String,
}

/// The result of the module's `checkListing`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckedListing {
    pub verdict: Verdict,
    pub piece: Piece,
    pub n: u32,
    pub goal: Goal,
    pub boards: u32,
    pub causes: Vec<String>,
    pub message: String,
    pub link: String,
}

impl From<ListingReview> for CheckedListing {
    fn from(found: ListingReview) -> Self {
        Self {
            verdict: found.review.verdict,
            piece: found.query.piece,
            n: found.query.n as u32,
            goal: found.goal,
            boards: found.boards,
            message: found.review.message(),
            causes: found.review.causes,
            link: found.link,
        }
    }
}

/// `labels` are for a text that has none of its own.
pub async fn review(
    file: &Upload,
    settings: &Settings,
    language: Language,
    labels: Labels,
) -> Result<ListingReview> {
    let examined =
        examine_listing(file.text(checker::limits::CHECKED_BYTES)?, &file.name, settings).await?;
    let labels = examined.attempt.reading.labels().unwrap_or(labels);
    let writer = Writer { examined: &examined, language, labels };
    let words = writer.words(examined.task.puzzle.n());
    let (witnesses, bad_boards): (Vec<_>, Vec<_>) =
        examined.falsehoods().into_iter().map(|falsehood| writer.witness(falsehood)).unzip();
    let mut skipped = examined.contents.remarks.skipped.clone();
    examined.total.iter().for_each(|(total, _)| skipped.remove(total.line));
    let verdict = examined.verdict();
    let mut review = Review::new(verdict, writer.headline(verdict), &skipped, words, labels);
    review.details.extend(writer.gist().into_iter().map(|detail| words.sentence(detail)));
    for (line, sentence) in witnesses {
        review.witnessed.push(line);
        review.details.push(sentence);
    }
    let (lacks, lacking): (Vec<_>, Vec<_>) = writer.lacks().into_iter().unzip();
    review
        .details
        .extend(lacks.into_iter().chain(writer.sound_total()).map(|detail| words.sentence(detail)));
    review.examples =
        bad_boards.into_iter().chain(lacking).chain([writer.first_board()]).flatten().collect();
    review.notes = notes(&examined).into_iter().map(|note| words.text(note)).collect();
    let first = examined.other_reading.as_ref().map(|other| other.first());
    review.other_reading =
        first.map(|first| words.text(message!("read-instead-from", first = first)));
    let other_goal = examined
        .fitting_goal()
        .filter(|&goal| review.verdict == Verdict::Partial && goal != examined.task.goal);

    for mistake in examined.explanations.iter().flat_map(|found| found.mistakes.iter()) {
        review.causes.extend(
            (!review.causes.iter().any(|id| id == mistake.id())).then(|| mistake.id().to_string()),
        );
    }
    for found in examined.explanations.iter().take(MOST_CULPRITS) {
        if let Ok(search) = Faulty::new(found.puzzle.clone(), found.mistakes) {
            let step = search.first_astray().await.unwrap_or(0);
            review.culprits.push(Culprit {
                mistakes: found.mistakes,
                query: (&found.puzzle).into(),
                step,
            });
        }
    }
    let query = PlacementQuery::from(&examined.task.puzzle);
    let problem = match (review.culprits.first(), review.examples.first()) {
        (Some(culprit), _) => positions::replay(culprit),
        (_, Some(example)) if review.verdict != Verdict::Right => {
            positions::problem(&example.shown)
        }
        _ => homework(query.clone(), examined.task.is_distinct, examined.task.goal),
    };
    let link = link_to(problem, labels, language);
    let gist = writer.in_brief().map_or(String::new(), |gist| words.text(gist));
    let task = words.text(describe_with_goal(&examined.task));
    Ok(ListingReview {
        review,
        query,
        goal: examined.task.goal,
        task,
        boards: examined.judge.boards,
        has_total: examined.total.is_some(),
        other_goal: other_goal
            .map(|goal| (goal, words.text(message!("judge-as", goal = goal.name())))),
        is_for_other_task: examined.other_task.is_some(),
        gist,
        link,
    })
}

struct Writer<'a> {
    examined: &'a Examination,
    language: Language,
    labels: Labels,
}

impl Writer<'_> {
    fn words(&self, n: usize) -> Words {
        let board = Board::bounded(n as i64, n as i64).unwrap_or(Board::INFINITE);
        Words::new(self.language).labelled(board, self.labels)
    }

    fn headline(&self, verdict: Verdict) -> Message {
        let Examination { task, judge, other_task, total, contents, .. } = self.examined;
        let has_only_total = judge.boards == 0 && total.is_some();
        match verdict {
            Verdict::Right if task.has_named_marks => {
                message!("listing-right-for", task = describe(task))
            }
            Verdict::Right
                if task.goal != Goal::Count && task.goal != Goal::All && judge.boards == 0 =>
            {
                message!("claim-right")
            }
            Verdict::Right => message!("listing-right", goal = task.goal.name()),
            Verdict::Partial if contents.boards == 0 && contents.remarks.skipped.count == 0 => {
                message!("listing-empty")
            }
            Verdict::Partial if has_only_total => message!("listing-only-total"),
            Verdict::Partial if task.goal == Goal::Count => message!("listing-no-total"),
            Verdict::Partial => message!("listing-incomplete"),
            Verdict::Wrong if other_task.is_some() => message!("listing-other-task"),
            Verdict::Wrong if has_only_total => message!("claim-wrong"),
            Verdict::Wrong => message!("listing-mistakes"),
        }
    }

    /// How it stands to the task, and the mistakes that account for that.
    fn gist(&self) -> Vec<Message> {
        let Examination { judge, census, explanations, other_task, .. } = self.examined;
        let (task, boards, found) = (describe(&self.examined.task), judge.boards, judge.solutions);
        let other =
            other_task.as_ref().map(|other| Words::new(self.language).text(describe(other)));
        let summary = match (self.examined.task.goal, &census.total) {
            _ if other.is_some() => {
                message!("summary-other-task", task = task, other = other.unwrap_or_default())
            }
            _ if found < boards => {
                message!("summary-bad", task = task, boards = boards, bad = boards - found)
            }
            (Goal::Count, Some(total)) => {
                message!("summary-count", task = task, total = total.clone())
            }
            _ if boards == 0 && census.is_complete => {
                message!("summary-rightly-empty", task = task)
            }
            (Goal::All, Some(total)) if boards == 0 => {
                message!("summary-empty", task = task, total = total.clone())
            }
            _ if boards == 0 => message!("summary-none", task = task),
            _ if census.is_complete && judge.out_of_order.is_none() => {
                message!("summary-in-order", task = task, total = boards)
            }
            _ if census.is_complete => message!("summary-other-order", task = task, total = boards),
            (Goal::One, _) => message!("summary-one", task = task, total = found),
            (_, Some(total)) => {
                message!("summary-share", task = task, found = found, total = total.clone())
            }
            (_, None) => message!("summary-some", task = task, total = found),
        };
        let causes = explanations
            .iter()
            .take(MOST_CULPRITS)
            .enumerate()
            .map(|(index, found)| blame(found.mistakes, index));
        [summary].into_iter().chain(causes).collect()
    }

    /// Its line and its sentence, with the board that shows it if one does.
    fn witness(&self, falsehood: Falsehood) -> ((u32, Sentence), Option<Example>) {
        let Examination { task, census, other_task, .. } = self.examined;
        let (line, finding) = match (falsehood, &census.total) {
            (Falsehood::Boards(kind), _) => {
                let (finding, example) = self.bad_boards(kind);
                let sentence = self.words(kind.board.n).sentence(finding);
                return ((kind.board.line, sentence), other_task.is_none().then_some(example));
            }
            (Falsehood::Order(line), _) => (line, message!("finding-order", line = line)),
            (Falsehood::Total(&Claim { line, value: None, .. }), _) => {
                (line, message!("total-none", line = line))
            }
            (Falsehood::Total(&Claim { line, value: Some(ref count), .. }), Some(total)) => {
                (line, message!("total-false", line = line, count = count, total = total.clone()))
            }
            (Falsehood::Total(&Claim { line, value: Some(ref count), .. }), None) => {
                (line, message!("total-too-low", line = line, count = count))
            }
        };
        ((line, self.words(task.puzzle.n()).sentence(finding)), None)
    }

    /// What is not there, each with a board that shows it.
    fn lacks(&self) -> Vec<(Message, Option<Example>)> {
        let Examination { judge, census, task, stump, is_cut, other_task, .. } = self.examined;
        let mut lacks = Vec::new();
        if let Some(board) = stump {
            let cut = message!("finding-cut", number = judge.boards + 1, line = board.line);
            let caption = message!("caption-board", number = judge.boards + 1);
            lacks.push((cut, Some(self.example(caption, board, Vec::new()))));
        } else if *is_cut {
            lacks.push((message!("finding-cut-between"), None));
        }
        let is_due = |number: Option<u32>| {
            task.goal == Goal::All || task.goal == Goal::First && number <= Some(judge.solutions)
        };
        if let Some(missing) =
            census.missing.as_ref().filter(|missing| judge.solutions > 0 && is_due(missing.number))
        {
            let sentence = match missing.number {
                Some(number) => message!("finding-missing", number = number),
                None => message!("finding-missing-unnumbered"),
            };
            let (n, pieces) = (task.puzzle.n(), squares_of(&missing.columns).collect());
            let board = Written { n, pieces, ..Written::default() };
            lacks.push((
                sentence,
                Some(self.example(message!("caption-missing"), &board, Vec::new())),
            ));
        }
        if other_task.is_some() { Vec::new() } else { lacks }
    }

    fn bad_boards(
        &self,
        Evidence { count, board, number, fault }: &Evidence,
    ) -> (Message, Example) {
        let (count, number, line) = (*count, *number, board.line);
        let found =
            message!("finding", number = number, line = line, fault = self.fault(fault, board));
        let sentence = match count {
            1 => found,
            _ => message!("finding-and-more", finding = found, count = count - 1),
        };
        let blamed = match *fault {
            Fault::SharedRow(pair) | Fault::SharedColumn(pair) | Fault::SharedDiagonal(pair) => {
                pair.into()
            }
            Fault::Forbidden(square) | Fault::PinLeftOut(square) => vec![square],
            Fault::EmptyRow(row) | Fault::OffBoard(Square { row, .. }) => (1..=board.n as i64)
                .map(|col| Square::new(row, col))
                .filter(|&square| board.holds(square))
                .collect(),
            _ => Vec::new(),
        };
        let caption = message!("caption-board", number = number);
        (sentence, self.example(caption, board, blamed))
    }

    fn fault(&self, fault: &Fault, board: &Written) -> Message {
        let Task { puzzle, is_distinct, .. } = &self.examined.task;
        let piece = puzzle.piece();
        match *fault {
            Fault::Misshapen(ref refusal) => {
                message!("fault-shape", cause = Message::from(refusal.clone()))
            }
            Fault::OtherSize => message!("fault-size", side = board.n, n = puzzle.n()),
            Fault::Knights => message!("fault-knights"),
            Fault::OffBoard(square) => message!("fault-off-board", square = square),
            Fault::SharedRow([one, other]) => {
                message!("fault-row", piece = piece, one = one, other = other)
            }
            Fault::SharedColumn([one, other]) => {
                message!("fault-column", piece = piece, one = one, other = other)
            }
            Fault::SharedDiagonal([one, other]) => {
                message!("fault-diagonal", piece = piece, one = one, other = other)
            }
            Fault::EmptyRow(row) => {
                message!("fault-empty-row", piece = piece, row = Fact::Row(row))
            }
            Fault::Forbidden(square) => message!("fault-forbidden", square = square),
            Fault::PinLeftOut(square) => message!("fault-pin", square = square),
            Fault::Repeats(line) if *is_distinct => message!("fault-image", line = line),
            Fault::Repeats(line) => message!("fault-repeats", line = line),
        }
    }

    fn example(&self, caption: Message, board: &Written, blamed: Vec<Square>) -> Example {
        let puzzle = &self.examined.task.puzzle;
        let on_board = |squares: &[Square]| {
            squares.iter().copied().filter(|&square| board.holds(square)).collect()
        };
        let mut query = if board.n == puzzle.n() {
            puzzle.into()
        } else {
            PlacementQuery::open(puzzle.piece(), board.n.max(1) as i64)
        };
        // The page copies a position as one board, with stars. They are shown, and set no task.
        if self.examined.judge.boards == 1 && query.pinned.len() + query.forbidden.len() == 0 {
            query.forbidden = on_board(&board.forbidden);
        }
        let pieces = on_board(&board.pieces);
        Example {
            caption: self.words(board.n).text(caption),
            shown: ExampleBoard::Board { query, pieces, blamed },
        }
    }

    /// It shows how the text was read, unless it is on show for a fault.
    fn first_board(&self) -> Option<Example> {
        let Examination { judge, other_task, .. } = self.examined;
        let is_shown = other_task.is_none() && judge.evidence.iter().any(|kind| kind.number == 1);
        let first = judge.first.as_ref().filter(|_| !is_shown)?;
        let mut example = self.example(message!("caption-first"), first, Vec::new());
        if let (ExampleBoard::Board { query, .. }, Some(other)) = (&mut example.shown, other_task) {
            *query = (&other.puzzle).into();
        }
        Some(example)
    }

    /// A total that is not false.
    fn sound_total(&self) -> Option<Message> {
        let (Claim { line, value, .. }, is_true) = self.examined.total.as_ref()?;
        match (value.as_ref()?, is_true) {
            (count, Some(true)) => Some(message!("total-true", line = *line, count = count)),
            (count, None) => Some(message!("total-unchecked", line = *line, count = count)),
            _ => None,
        }
    }

    /// For a cell of a table.
    fn in_brief(&self) -> Option<Message> {
        let Examination { explanations, other_task, judge, total, .. } = self.examined;
        let name = |mistake: Mistake| message!("mistake-name", mistake = mistake.id());
        let each = explanations.iter().take(MOST_CULPRITS).filter_map(|found| {
            found
                .mistakes
                .iter()
                .map(name)
                .reduce(|one, other| message!("mistake-plus", one = one, other = other))
        });
        let bad = judge.boards - judge.solutions;
        each.reduce(|one, other| message!("mistake-or", one = one, other = other))
            .or(other_task
                .as_ref()
                .map(|other| message!("brief-other-task", task = describe(other))))
            .or((bad > 0).then(|| message!("brief-bad", bad = bad)))
            .or(matches!(total, Some((_, Some(false)))).then(|| message!("brief-false-total")))
            .or_else(|| {
                let is_short = self.examined.verdict() == Verdict::Partial
                    && (judge.boards == 0 || self.examined.task.goal == Goal::Count);
                is_short.then(|| self.headline(Verdict::Partial))
            })
    }
}

fn describe(Task { puzzle, is_distinct, .. }: &Task) -> Message {
    let (pins, bans) = (puzzle.pinned().len(), puzzle.forbidden().len());
    let mut task = message!("task-pieces", piece = puzzle.piece(), n = puzzle.n());
    if pins + bans > 0 {
        task = message!("task-with-marks", task = task, pins = pins, bans = bans);
    }
    if *is_distinct { message!("task-distinct", task = task) } else { task }
}

fn describe_with_goal(task: &Task) -> Message {
    message!("task-with-goal", task = describe(task), goal = task.goal.name())
}

/// Says that they give the user's output. `index` is their place among all that do.
pub fn blame(mistakes: Mistakes, index: usize) -> Message {
    match index {
        0 => message!("cause-exactly", how = name_mistakes(mistakes)),
        _ => message!("cause-also", how = name_mistakes(mistakes)),
    }
}
