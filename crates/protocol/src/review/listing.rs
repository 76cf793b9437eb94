//! Puts the examination of a listing into words, and picks the boards that show it.

use super::notes::notes;
use super::positions::{self, homework, link_to};
use super::{Culprit, Example, Review};
use crate::files::Upload;
use crate::naming::name_mistakes;
use crate::words::{Fact, Language, Message, Words, message};
use crate::{Choice, Result};
use checker::boards::{Reading, Written};
use checker::listing::{Evidence, Examination, Falsehood, Fault, Settings, Task, examine_listing};
use checker::text::claims::Claim;
use checker::{ExampleBoard, Goal, Labels, Verdict};
use num_bigint::BigUint;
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
    let Examination { task, explanations, .. } = &examined;
    let mut review = writer.review();
    for found in explanations.iter().take(MOST_CULPRITS) {
        if let Ok(search) = Faulty::new(found.puzzle.clone(), found.mistakes) {
            let step = search.first_astray().await.unwrap_or(0);
            let query = (&found.puzzle).into();
            review.culprits.push(Culprit { mistakes: found.mistakes, query, step });
        }
    }
    let (query, verdict) = (PlacementQuery::from(&task.puzzle), review.verdict);
    let problem = match (review.culprits.first(), review.examples.first()) {
        (Some(culprit), _) => positions::replay(culprit),
        (_, Some(example)) if verdict != Verdict::Right => positions::problem(&example.shown),
        _ => homework(query.clone(), task.is_distinct, task.goal),
    };
    let worded_task = message!("task-with-goal", task = describe(task), goal = task.goal.name());
    let would_meet = |&goal: &Goal| verdict == Verdict::Partial && goal != task.goal;
    let offer = |goal: Goal| (goal, words.text(message!("judge-as", goal = goal.name())));
    Ok(ListingReview {
        review,
        query,
        goal: task.goal,
        task: words.text(worded_task),
        boards: examined.judge.boards,
        has_total: examined.total.is_some(),
        other_goal: examined.fitting_goal().filter(would_meet).map(offer),
        is_for_other_task: examined.other_task.is_some(),
        gist: writer.gist().map_or(String::new(), |gist| words.text(gist)),
        link: link_to(problem, labels, language),
    })
}

struct Writer<'a> {
    examined: &'a Examination,
    language: Language,
    labels: Labels,
}

impl Writer<'_> {
    /// All but its culprits, which take a search.
    fn review(&self) -> Review {
        let Examination { task, contents, total, explanations, other_task, .. } = self.examined;
        let (verdict, words) = (self.examined.verdict(), self.words(task.puzzle.n()));
        let mut skipped = contents.remarks.skipped.clone();
        total.iter().for_each(|total| skipped.remove(total.line));
        let mut review = Review::new(verdict, self.headline(verdict), &skipped, words, self.labels);
        review.details.push(words.sentence(self.summary()));
        for (index, found) in explanations.iter().take(MOST_CULPRITS).enumerate() {
            review.details.push(words.sentence(blame(found.mistakes, index)));
        }
        for falsehood in self.examined.falsehoods() {
            self.add_witness(falsehood, &mut review);
        }
        if other_task.is_none() {
            self.add_lacks(&mut review);
        }
        review.details.extend(self.sound_total().map(|total| words.sentence(total)));
        review.examples.extend(self.first_board());
        review.notes = notes(self.examined).into_iter().map(|note| words.text(note)).collect();
        let offer = |first: i64| words.text(message!("read-instead-from", first = first));
        review.other_reading = self.examined.other_reading.as_ref().map(Reading::first).map(offer);
        for mistake in explanations.iter().flat_map(|found| found.mistakes.iter()) {
            if !review.causes.iter().any(|id| id == mistake.id()) {
                review.causes.push(mistake.id().into());
            }
        }
        review
    }

    fn words(&self, n: usize) -> Words {
        let board = Board::bounded(n as i64, n as i64).unwrap_or(Board::INFINITE);
        Words::new(self.language).labelled(board, self.labels)
    }

    fn headline(&self, verdict: Verdict) -> Message {
        let Examination { task, judge, other_task, total, contents, .. } = self.examined;
        let has_only_total = judge.boards == 0 && total.is_some();
        let seeks_some = task.goal != Goal::Count && task.goal != Goal::All;
        match verdict {
            Verdict::Right if task.has_named_marks => {
                message!("listing-right-for", task = describe(task))
            }
            Verdict::Right if seeks_some && judge.boards == 0 => message!("claim-right"),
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

    /// How it stands to the task.
    fn summary(&self) -> Message {
        let Examination { judge, census, other_task, .. } = self.examined;
        let (task, boards, found) = (describe(&self.examined.task), judge.boards, judge.solutions);
        if let Some(other) = other_task {
            let other = Words::new(self.language).text(describe(other));
            return message!("summary-other-task", task = task, other = other);
        }
        match (self.examined.task.goal, census.total.clone()) {
            _ if found < boards => {
                message!("summary-bad", task = task, boards = boards, bad = boards - found)
            }
            (Goal::Count, Some(total)) => {
                message!("summary-count", task = task, total = total)
            }
            _ if boards == 0 && census.is_complete => {
                message!("summary-rightly-empty", task = task)
            }
            (Goal::All, Some(total)) if boards == 0 => {
                message!("summary-empty", task = task, total = total)
            }
            _ if boards == 0 => message!("summary-none", task = task),
            _ if census.is_complete && judge.out_of_order.is_none() => {
                message!("summary-in-order", task = task, total = boards)
            }
            _ if census.is_complete => message!("summary-other-order", task = task, total = boards),
            (Goal::One, _) => message!("summary-one", task = task, total = found),
            (_, Some(total)) => {
                message!("summary-share", task = task, found = found, total = total)
            }
            (_, None) => message!("summary-some", task = task, total = found),
        }
    }

    /// Its line and its sentence, with the board that shows it if one does.
    fn add_witness(&self, falsehood: Falsehood, review: &mut Review) {
        let Examination { task, census, other_task, .. } = self.examined;
        let n = task.puzzle.n();
        let (line, side, finding) = match falsehood {
            Falsehood::Boards(kind) => {
                let (finding, example) = self.bad_boards(kind);
                review.examples.extend(other_task.is_none().then_some(example));
                (kind.board.line, kind.board.n, finding)
            }
            Falsehood::Order(line) => (line, n, message!("finding-order", line = line)),
            Falsehood::Total(claim) => (claim.line, n, false_total(claim, census.total.clone())),
        };
        review.witnessed.push(line);
        review.details.push(self.words(side).sentence(finding));
    }

    /// What is not there, each with a board that shows it.
    fn add_lacks(&self, review: &mut Review) {
        let Examination { judge, census, task, stump, is_cut, .. } = self.examined;
        let (n, number) = (task.puzzle.n(), judge.boards + 1);
        let mut say = |lack| review.details.push(self.words(n).sentence(lack));
        if let Some(board) = stump {
            say(message!("finding-cut", number = number, line = board.line));
            let caption = message!("caption-board", number = number);
            review.examples.push(self.example(caption, board, Vec::new()));
        } else if *is_cut {
            say(message!("finding-cut-between"));
        }
        let Some(missing) = census.missing.as_ref().filter(|_| judge.solutions > 0) else { return };
        let is_skipped = task.goal == Goal::First && missing.number <= Some(judge.solutions);
        if task.goal == Goal::All || is_skipped {
            say(match missing.number {
                Some(number) => message!("finding-missing", number = number),
                None => message!("finding-missing-unnumbered"),
            });
            let pieces = squares_of(&missing.columns).collect();
            let board = Written { n, pieces, ..Written::default() };
            review.examples.push(self.example(message!("caption-missing"), &board, Vec::new()));
        }
    }

    fn bad_boards(&self, evidence: &Evidence) -> (Message, Example) {
        let &Evidence { count, ref board, number, ref fault } = evidence;
        let named = self.fault(fault, board);
        let mut finding = message!("finding", number = number, line = board.line, fault = named);
        if count > 1 {
            finding = message!("finding-and-more", finding = finding, count = count - 1);
        }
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
        (finding, self.example(message!("caption-board", number = number), board, blamed))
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
        let open = || PlacementQuery::open(puzzle.piece(), board.n.max(1) as i64);
        let mut query = if board.n == puzzle.n() { puzzle.into() } else { open() };
        // The page copies a position as one board, with stars. They are shown, and set no task.
        if self.examined.judge.boards == 1 && query.marked() == 0 {
            query.forbidden = on_board(&board.forbidden);
        }
        let shown = ExampleBoard::Board { query, pieces: on_board(&board.pieces), blamed };
        Example { caption: self.words(board.n).text(caption), shown }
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
        let Claim { line, value, .. } = self.examined.total.as_ref()?;
        match (value.as_ref()?, self.examined.total_is_true()) {
            (count, Some(true)) => Some(message!("total-true", line = *line, count = count)),
            (count, None) => Some(message!("total-unchecked", line = *line, count = count)),
            _ => None,
        }
    }

    /// For a cell of a table.
    fn gist(&self) -> Option<Message> {
        let Examination { explanations, other_task, judge, task, .. } = self.examined;
        let name = |mistake: Mistake| message!("mistake-name", mistake = mistake.id());
        let both = |one, other| message!("mistake-plus", one = one, other = other);
        let each = explanations.iter().take(MOST_CULPRITS);
        let each = each.filter_map(|found| found.mistakes.iter().map(name).reduce(both));
        let causes = each.reduce(|one, other| message!("mistake-or", one = one, other = other));
        let bad = judge.boards - judge.solutions;
        let is_short = self.examined.verdict() == Verdict::Partial
            && (judge.boards == 0 || task.goal == Goal::Count);
        causes.or(match other_task {
            Some(other) => Some(message!("brief-other-task", task = describe(other))),
            _ if bad > 0 => Some(message!("brief-bad", bad = bad)),
            _ if self.examined.total_is_true() == Some(false) => {
                Some(message!("brief-false-total"))
            }
            _ => is_short.then(|| self.headline(Verdict::Partial)),
        })
    }
}

/// `total` is the true one, if it is known.
fn false_total(&Claim { line, ref value, .. }: &Claim, total: Option<BigUint>) -> Message {
    match (value, total) {
        (None, _) => message!("total-none", line = line),
        (Some(count), None) => message!("total-too-low", line = line, count = count),
        (Some(count), Some(total)) => {
            message!("total-false", line = line, count = count, total = total)
        }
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

/// Says that they give the user's output. `index` is their place among all that do.
pub fn blame(mistakes: Mistakes, index: usize) -> Message {
    match index {
        0 => message!("cause-exactly", how = name_mistakes(mistakes)),
        _ => message!("cause-also", how = name_mistakes(mistakes)),
    }
}
