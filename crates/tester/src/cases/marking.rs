//! Holds one run of a program for Knight or Reach to the truth.

use super::feed::Feed;
use super::reading::{Spot, numbers};
use crate::Result;
use crate::build::Exchange;
use crate::engine::StopKind;
use checker::answers::{Asked, Case, Mismatch, Printed, examine_answers};
use checker::{ExampleBoard, Verdict};
use solver::board::{Square, Window};
use solver::knight::{DistanceMap, KnightQuery};

/// Programs write such a number, or a negative one, for a square that was never reached.
const LEAST_INFINITY: i64 = 999;

/// What the program prints for a case.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Prints {
    Number(Spot),
    Path,
    Matrix,
}

pub enum Mark {
    Right,
    Wrong(Mismatch),
    /// It has crashed, passed a limit or printed nothing.
    Broken,
    /// What it has printed was not understood, or our engine could not go on.
    Undecided,
}

pub struct Marked {
    pub case: Case,
    pub exchange: Exchange,
    pub mark: Mark,
    /// What a right program prints.
    pub expected: String,
    pub example: ExampleBoard,
    /// Each question that it has been asked, the truth and its answer. A matrix answers many.
    pub(super) answers: Vec<(Case, i64, Option<i64>)>,
}

impl Marked {
    pub fn is_right(&self) -> bool {
        matches!(self.mark, Mark::Right)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.mark, Mark::Wrong(_) | Mark::Broken)
    }

    /// The number that it has given for its case, or for the first square of a matrix.
    pub(crate) fn given(&self) -> Option<i64> {
        self.answers.first()?.2
    }

    pub(super) fn gives_no_route(&self) -> bool {
        self.answers.iter().any(|&(_, truth, given)| truth > 0 && given <= Some(0))
    }

    pub(super) async fn of(
        case: &Case,
        exchange: Exchange,
        prints: &Prints,
        feed: &Feed,
    ) -> Result<Self> {
        let (truth, example) = case.solve().await?;
        let (expected, answers) = (truth.to_string(), Vec::new());
        let mut marked = Self {
            case: case.clone(),
            exchange,
            mark: Mark::Undecided,
            expected,
            example,
            answers,
        };
        match (prints, case) {
            (Prints::Number(spot), _) => marked.mark_number(spot, truth),
            (Prints::Path, Case::Knight(query)) => marked.mark_path(query, truth, feed).await,
            (Prints::Matrix, Case::Knight(query)) => marked.mark_matrix(query).await?,
            _ => {}
        }
        let (exchange, is_silent) = (&marked.exchange, marked.exchange.text().is_empty());
        let has_stopped = exchange.ran.stop.as_ref().is_some_and(|stop| stop.fault != "exit-code");
        let is_answered = !matches!(marked.mark, Mark::Undecided) && exchange.may_be_whole();
        marked.mark = match marked.mark {
            _ if exchange.is(StopKind::Unsupported) => Mark::Undecided,
            mark if is_answered => mark,
            // Few tasks say what to print where there is no route.
            _ if truth < 0 && !has_stopped => Mark::Right,
            _ if truth < 0 || !has_stopped && !is_silent => Mark::Undecided,
            _ => Mark::Broken,
        };
        Ok(marked)
    }

    fn mark_number(&mut self, spot: &Spot, truth: i64) {
        let text = self.exchange.text();
        // A special case may have a sentence of its own.
        let elsewhere = || {
            numbers(&text)
                .last()
                .copied()
                .filter(|&last| last == truth || text.trim() == last.to_string())
        };
        let Some(mut given) = spot.number_in(&self.exchange).or_else(elsewhere) else { return };
        if truth < 0 && !(1..LEAST_INFINITY).contains(&given) {
            given = truth;
        }
        self.answers.push((self.case.clone(), truth, Some(given)));
        self.mark = match given == truth {
            true => Mark::Right,
            false => Mark::Wrong(Mismatch::Number { given: given.into(), truth }),
        };
    }

    async fn mark_path(&mut self, query: &KnightQuery, truth: i64, feed: &Feed) {
        let (text, asked) = (self.exchange.text(), Asked::Knight(query.clone()));
        let Ok(mut found) = Box::pin(examine_answers(&text, "", None, &asked, feed.labels)).await
        else {
            return;
        };
        let Printed::Path { yours: Some(yours), .. } = &found.printed else { return };
        let ExampleBoard::Path { squares, .. } = yours else { return };
        self.answers.push((self.case.clone(), truth, Some(squares.len() as i64 - 1)));
        self.mark = Mark::Right;
        if found.verdict() == Verdict::Wrong {
            self.example = yours.clone();
            self.mark = Mark::Wrong(found.witnesses.swap_remove(0).mismatch);
        }
    }

    async fn mark_matrix(&mut self, query: &KnightQuery) -> Result<()> {
        let (rows, cols) = query.rows.zip(query.cols).unwrap_or_default();
        let window = Window::new(Square::new(1, 1), rows as u32, cols as u32)?;
        let due = DistanceMap::new(query.terrain()?, query.from)?.distances(window).await?;
        let shown = |value: &Option<u64>| value.map_or(-1, |moves| moves as i64);
        let row_of = |row: &[Option<u64>]| {
            Vec::from_iter(row.iter().map(|value| shown(value).to_string())).join(" ")
        };
        self.expected = Vec::from_iter(due.chunks(cols as usize).map(row_of)).join("\n");
        let printed = Vec::from_iter(self.exchange.text().lines().flat_map(numbers));
        if printed.len() != due.len() {
            return Ok(());
        }
        let given = printed
            .iter()
            .map(|&moves| (0..LEAST_INFINITY).contains(&moves).then_some(moves as u64));
        let cells = Vec::from_iter(window.squares().zip(given).zip(due));
        let wrong = cells.iter().filter(|((_, given), due)| given != due);
        // The nearest wrong distance is the one from which the others follow.
        let nearest = wrong.clone().min_by_key(|(_, due)| due.unwrap_or(u64::MAX));
        self.mark = nearest.map_or(Mark::Right, |&((square, given), due)| {
            Mark::Wrong(Mismatch::Cell { square, given, due })
        });
        let values =
            cells.iter().filter_map(|&((square, given), _)| Some((square, given?))).collect();
        let wrong = wrong.map(|((square, _), _)| *square).collect();
        self.example = ExampleBoard::Distances { query: query.clone(), values, wrong };
        let answer = |((to, given), due): &((Square, _), _)| {
            (Case::Knight(KnightQuery { to: *to, ..query.clone() }), shown(due), Some(shown(given)))
        };
        self.answers.extend(cells.iter().take(100).map(answer));
        Ok(())
    }
}

/// The words that it has where there is no route are false where there is one.
pub(super) async fn mark_claims_of_no_route(marks: &mut [Marked]) -> Result<()> {
    let without_route = marks.iter().filter(|marked| marked.is_right() && marked.expected == "-1");
    let claims = without_route.filter(|marked| !marked.exchange.is_silent());
    let claims = Vec::from_iter(claims.map(|marked| marked.exchange.text()));
    for marked in marks.iter_mut().filter(|marked| matches!(marked.mark, Mark::Undecided)) {
        if marked.exchange.ran.stop.is_none() && claims.contains(&marked.exchange.text()) {
            let truth = marked.case.solve().await?.0;
            marked.answers.push((marked.case.clone(), truth, Some(-1)));
            marked.mark = Mark::Wrong(Mismatch::Number { given: (-1).into(), truth });
        }
    }
    Ok(())
}
