//! Puts the examination of a listing into words, and picks the boards that show it.

use super::examination::Examination;
use super::judge::{Evidence, Fault};
use super::task::{Origin, Task};
use super::{Brief, ListingReview};
use crate::board::{Board, Square};
use crate::check::{Culprit, Exhibit, Review, Shown, Verdict, link_to};
use crate::notation::Labels;
use crate::placement::strategy::faulty::Faulty;
use crate::placement::text::{Form, Reading, Written};
use crate::placement::{Mistake, Mistakes, squares_of};
use crate::request::PlacementQuery;
use crate::wire::Squares;
use crate::words::{Fact, Language, Message, Words, message};

/// More programs than this with the same output are named by their ids only.
const MOST_CULPRITS: usize = 4;

/// `other` is the reading that was passed over.
pub(super) async fn word(
    examined: Examination,
    other: Option<Reading>,
    brief: &Brief,
) -> ListingReview {
    let labels = examined
        .trial
        .reading
        .labels()
        .filter(|_| !examined.survey.has_fen)
        .unwrap_or(brief.labels);
    let writer = Writer { examined: &examined, language: brief.language, labels };
    let words = writer.words(examined.task.puzzle.n());
    let mut review = Review::new(examined.verdict, writer.headline(), words, labels);
    let findings = writer.findings();
    review.details = writer.gist().into_iter().map(|detail| words.sentence(detail)).collect();
    review
        .details
        .extend(findings.iter().map(|(finding, n, _)| writer.words(*n).sentence(finding.clone())));
    review.details.extend(writer.total().map(|total| words.sentence(total)));
    review.exhibits =
        findings.into_iter().filter_map(|finding| finding.2).chain(writer.first_board()).collect();
    review.notes = writer.notes().into_iter().map(|note| words.text(note)).collect();
    review.other_reading = other.map(|other| words.text(offer(&other)));
    let remarks = &examined.survey.remarks;
    // The line with the total was read, and has its own sentence.
    let mut skipped = remarks.skipped.clone();
    skipped.retain(|(line, _)| examined.total.is_none_or(|(total, _)| total.line != *line));
    let count = remarks.skipped_count - (remarks.skipped.len() - skipped.len()) as u32;
    review.add_skipped(&skipped, count, words);

    for mistake in examined.explanations.iter().flat_map(|found| found.mistakes.iter()) {
        review.causes.extend(
            (!review.causes.iter().any(|id| id == mistake.id())).then(|| mistake.id().to_string()),
        );
    }
    for found in examined.explanations.iter().take(MOST_CULPRITS) {
        if let Ok(search) = Faulty::try_new(found.puzzle.clone(), found.mistakes) {
            let step = search.first_astray().await.unwrap_or(0);
            review.culprits.push(Culprit {
                mistakes: found.mistakes,
                query: (&found.puzzle).into(),
                step,
            });
        }
    }
    let query = PlacementQuery::from(&examined.task.puzzle);
    let problem = match (review.culprits.first(), review.exhibits.first()) {
        (Some(culprit), _) => culprit.replay(),
        (_, Some(exhibit)) if examined.verdict != Verdict::Right => exhibit.shown.problem(),
        _ => crate::check::links::homework(query.clone(), examined.task.is_distinct),
    };
    let link = link_to(problem, labels, brief.language);
    let gist = writer.in_brief().map_or(String::new(), |gist| words.text(gist));
    let task = words.text(describe(&examined.task));
    ListingReview {
        review,
        query,
        task,
        boards: examined.judge.boards,
        is_for_other_task: examined.other_task.is_some(),
        gist,
        link,
    }
}

struct Writer<'a> {
    examined: &'a Examination,
    language: Language,
    labels: Labels,
}

/// A sentence, the side of the board whose squares it names, and that board.
type Finding = (Message, usize, Option<Exhibit>);

impl Writer<'_> {
    fn words(&self, n: usize) -> Words {
        let board = Board::try_bounded(n as i64, n as i64).unwrap_or(Board::INFINITE);
        Words::new(self.language).labelled(board, self.labels)
    }

    fn headline(&self) -> Message {
        match self.examined.verdict {
            Verdict::Right => message!("listing-right"),
            Verdict::Partial => message!("listing-incomplete"),
            Verdict::Wrong if self.examined.other_task.is_some() => message!("listing-other-task"),
            Verdict::Wrong => message!("listing-mistakes"),
        }
    }

    /// How it stands to the task, and the mistakes that account for that.
    fn gist(&self) -> Vec<Message> {
        let Examination { judge, census, explanations, other_task, .. } = self.examined;
        let (task, boards, found) = (describe(&self.examined.task), judge.boards, judge.solutions);
        let summary = match (&census.total, other_task) {
            (_, Some(other)) => {
                message!("summary-other-task", task = task, other = describe(other))
            }
            _ if boards == 0 && census.is_complete => {
                message!("summary-rightly-empty", task = task)
            }
            (Some(total), _) if boards == 0 => {
                message!("summary-empty", task = task, total = total.clone())
            }
            _ if found < boards => {
                message!("summary-bad", task = task, boards = boards, bad = boards - found)
            }
            _ if census.is_complete && judge.is_in_order => {
                message!("summary-in-order", task = task, total = boards)
            }
            _ if census.is_complete => message!("summary-other-order", task = task, total = boards),
            (Some(total), _) => {
                message!("summary-share", task = task, found = found, total = total.clone())
            }
            (None, _) => message!("summary-some", task = task, total = found),
        };
        let causes = explanations
            .iter()
            .take(MOST_CULPRITS)
            .enumerate()
            .map(|(index, found)| found.mistakes.blamed(index));
        [summary].into_iter().chain(causes).collect()
    }

    fn findings(&self) -> Vec<Finding> {
        let Examination { judge, census, task, stump, is_cut, other_task, .. } = self.examined;
        if other_task.is_some() {
            return Vec::new();
        }
        let n = task.puzzle.n();
        let mut findings: Vec<_> =
            judge.evidence.iter().map(|kind| self.bad_boards(kind)).collect();
        if let Some(board) = stump {
            let cut = message!("finding-cut", number = judge.boards + 1, line = board.line);
            let caption = message!("caption-board", number = judge.boards + 1);
            findings.push((cut, n, Some(self.exhibit(caption, board, Vec::new()))));
        } else if *is_cut {
            findings.push((message!("finding-cut-between"), n, None));
        }
        if let Some(missing) = census.missing.as_ref().filter(|_| judge.solutions > 0) {
            let sentence = match missing.number {
                Some(number) => message!("finding-missing", number = number),
                None => message!("finding-missing-unnumbered"),
            };
            let board =
                Written { n, pieces: squares_of(&missing.columns).collect(), ..Written::default() };
            let exhibit = self.exhibit(message!("caption-missing"), &board, Vec::new());
            findings.push((sentence, n, Some(exhibit)));
        }
        findings
    }

    fn bad_boards(&self, Evidence { count, board, number, fault }: &Evidence) -> Finding {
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
        (sentence, board.n, Some(self.exhibit(caption, board, blamed)))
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

    fn exhibit(&self, caption: Message, board: &Written, blamed: Vec<Square>) -> Exhibit {
        let puzzle = &self.examined.task.puzzle;
        let on_board = |squares: &[Square]| {
            Squares(squares.iter().copied().filter(|&square| board.holds(square)).collect())
        };
        let query = if board.n == puzzle.n() {
            puzzle.into()
        } else {
            let open = PlacementQuery::open(puzzle.piece(), board.n.max(1) as i64);
            PlacementQuery { forbidden: on_board(&board.forbidden), ..open }
        };
        let pieces = on_board(&board.pieces);
        Exhibit {
            caption: self.words(board.n).text(caption),
            shown: Shown::Board { query, pieces, blamed: Squares(blamed) },
        }
    }

    /// It shows how the text was read, unless it is on show for a fault.
    fn first_board(&self) -> Option<Exhibit> {
        let Examination { trial, judge, other_task, .. } = self.examined;
        let is_shown = other_task.is_none() && judge.evidence.iter().any(|kind| kind.number == 1);
        let first = trial.first.as_ref().filter(|_| judge.boards > 0 && !is_shown)?;
        let mut exhibit = self.exhibit(message!("caption-first"), first, Vec::new());
        if let (Shown::Board { query, .. }, Some(other)) = (&mut exhibit.shown, other_task) {
            *query = (&other.puzzle).into();
        }
        Some(exhibit)
    }

    fn total(&self) -> Option<Message> {
        let (given, is_true) =
            self.examined.total.filter(|_| self.examined.other_task.is_none())?;
        let (line, count) = (given.line, given.count);
        Some(match (is_true, &self.examined.census.total) {
            (Some(true), _) => message!("total-true", line = line, count = count),
            (Some(false), Some(total)) => {
                message!("total-false", line = line, count = count, total = total.clone())
            }
            (Some(false), None) => message!("total-too-low", line = line, count = count),
            (None, _) => message!("total-unchecked", line = line, count = count),
        })
    }

    fn notes(&self) -> Vec<Message> {
        let Examination { task, trial, survey, .. } = self.examined;
        let (piece, n) = (task.puzzle.piece(), task.puzzle.n());
        let letter = trial
            .letters
            .first()
            .copied()
            .filter(|&letter| letter != piece && trial.letters.len() == 1);
        let has_knights = trial.first.as_ref().is_some_and(|first| first.has_knights);
        let notes = [
            (survey.boards > 0).then(|| {
                if survey.has_fen { message!("read-fen") } else { how_read(&trial.reading) }
            }),
            (survey.boards > 0 && trial.reading.has_index).then(|| message!("read-index")),
            match task.piece_origin {
                _ if has_knights => None,
                Origin::User => {
                    letter.map(|letter| message!("piece-other-letters", piece = letter))
                }
                Origin::Text => Some(message!("piece-from-letters", piece = piece)),
                Origin::Name => Some(message!("piece-from-name", piece = piece)),
                Origin::Assumed => Some(message!("piece-assumed", piece = piece)),
            },
            match task.size_origin {
                Origin::User => None,
                Origin::Text => Some(message!("size-from-boards", n = n)),
                Origin::Name => Some(message!("size-from-name", n = n)),
                Origin::Assumed => Some(message!("size-assumed", n = n)),
            },
            match task.marks_origin {
                Some(Origin::Text) => Some(message!("marks-from-board")),
                Some(Origin::Name) => Some(message!("marks-from-name")),
                _ => None,
            },
        ];
        notes.into_iter().flatten().collect()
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

fn how_read(reading: &Reading) -> Message {
    match &reading.form {
        Form::Lists { first, is_run_together: false } => message!("read-lists", first = *first),
        Form::Lists { first, .. } => message!("read-digits", first = *first),
        Form::Pairs { first } => message!("read-pairs", first = *first),
        Form::Names => message!("read-names"),
        Form::Grid(grid) => match grid.alphabet.own_piece() {
            Some(symbol) => message!("read-grids-with", symbol = symbol),
            None if grid.alphabet.is_numbers() => message!("read-matrices"),
            None => message!("read-grids"),
        },
    }
}

fn offer(reading: &Reading) -> Message {
    match (reading.first_column(), reading.grid()) {
        (Some(first), _) => message!("read-instead-from", first = first),
        (_, Some(grid)) if grid.alphabet.has_star_for_piece() => {
            message!("read-instead-star-piece")
        }
        _ => message!("read-instead-star-forbidden"),
    }
}

impl Mistakes {
    /// Says that they give the user's output. `index` is their place among all that do.
    pub(crate) fn blamed(self, index: usize) -> Message {
        match index {
            0 => message!("cause-exactly", how = self.how()),
            _ => message!("cause-also", how = self.how()),
        }
    }
}
