//! Checks a program's answers to the test cases, and shows the smallest that fails.

use super::cases::{Case, Function, Suite};
use super::pasted::Pasted;
use super::slips::{Answered, explain};
use crate::board::Board;
use crate::check::class::Content;
use crate::check::{Exhibit, Review, Shown, Verdict};
use crate::knight::Route;
use crate::refusal::{Refusal, Result, excerpt};
use crate::text::words::{is_hole, read_number, without_label, words};
use crate::wire::Squares;
use crate::words::{Language, Message, Words, message};
use rustc_hash::FxHashSet;

/// What a program printed for one case.
pub(crate) struct Given {
    pub line: u32,
    pub text: String,
}

/// What a program's output gives for answers, numbers or not.
pub(crate) async fn answers_printed(output: &Content) -> Result<Vec<Given>> {
    Ok(answers_in(&mut Pasted::of(output).await?))
}

/// `output` answers `cases`, which are written as those of `suite` are.
pub(crate) async fn review_cases(
    output: &Content,
    suite: Suite,
    cases: &[Case],
    language: Language,
) -> Result<Review> {
    review(Pasted::of(output).await?, suite, cases, language).await
}

pub(super) async fn review(
    mut pasted: Pasted,
    suite: Suite,
    cases: &[Case],
    language: Language,
) -> Result<Review> {
    let given = answers_in(&mut pasted);
    if let Some(extra) = given.get(cases.len()) {
        return Err(Refusal::TooManyAnswers { answers: given.len(), cases: cases.len() }
            .on_line(extra.line));
    }
    if given.is_empty() && pasted.skipped_count > 0 {
        return Err(Refusal::NoAnswer);
    }
    let mut answers = Vec::new();
    for (case, given) in cases.iter().zip(&given) {
        answers.push(Answered {
            case,
            truth: case.solve().await?.0,
            given: read_number(&given.text),
        });
    }
    let fails = |answer: &Answered| answer.given != Some(answer.truth);
    let (failed, first_failure) =
        (answers.iter().filter(|answer| fails(answer)).count(), answers.iter().position(fails));
    let shown = first_failure.or((given.len() < cases.len()).then_some(given.len()));
    let (verdict, headline) = match (first_failure, shown) {
        (Some(_), _) => {
            (Verdict::Wrong, message!("cases-failed", failed = failed, cases = cases.len()))
        }
        (_, Some(_)) => (
            Verdict::Partial,
            message!("cases-stopped", answers = given.len(), cases = cases.len()),
        ),
        _ => (Verdict::Right, message!("cases-passed", cases = cases.len())),
    };
    let labels = suite.labels();
    let words = Words::new(language)
        .labelled(shown.map_or(Board::INFINITE, |index| cases[index].board()), labels);
    let mut review = Review::new(verdict, headline, words, labels);
    let mut details = Vec::new();
    if let Some(index) = shown {
        let (case, number) = (&cases[index], index + 1);
        let (truth, shown) = case.solve().await?;
        let (input, asked) = (suite.line(case), case.question());
        details.push(match given.get(index) {
            Some(given) => message!(
                "case-failure",
                number = number,
                asked = asked,
                truth = truth,
                given = excerpt(&given.text)
            ),
            None => message!("case-unanswered", number = number, asked = asked),
        });
        review.exhibits.push(Exhibit {
            caption: words.text(message!("case-input", number = number, input = input)),
            shown,
        });
    } else if !suite.has_large {
        details.push(message!("cases-try-large"));
    }
    details.extend(
        (first_failure.is_some() && given.len() < cases.len())
            .then(|| message!("cases-also-stopped", answers = given.len())),
    );
    let found = if failed > 0 { explain(suite.function, &answers).await } else { Vec::new() };
    for (index, slips) in found.iter().enumerate() {
        let how = slips
            .iter()
            .map(|slip| slip.how())
            .reduce(|one, other| message!("mistake-both", one = one, other = other));
        details.extend(how.map(|how| {
            if index == 0 {
                message!("slip-exactly", how = how)
            } else {
                message!("cause-also", how = how)
            }
        }));
        review.causes.extend(slips.iter().map(|slip| slip.id().to_string()));
    }
    review.causes.sort();
    review.causes.dedup();
    review.details = details.into_iter().map(|detail| words.sentence(detail)).collect();
    if suite.function != Function::InfiniteKnight {
        review.notes.push(
            words.text(message!("cases-counted-from", first = i64::from(!suite.is_from_zero))),
        );
    }
    review.add_skipped(&pasted.skipped, pasted.skipped_count, words);
    Ok(review)
}

/// A line of numbers has that many answers. Words in place of a number are a wrong answer, unless
/// they come before all the answers or after.
fn answers_in(pasted: &mut Pasted) -> Vec<Given> {
    let lines = std::mem::take(&mut pasted.lines);
    let bodies: Vec<_> = lines.iter().map(|parts| without_label(parts.line()).trim()).collect();
    let is_numbers =
        |body: &&str| !body.is_empty() && words(body).all(|word| read_number(word).is_some());
    let first = bodies.iter().position(is_numbers).unwrap_or(0);
    let end = bodies.iter().rposition(is_numbers).map_or(0, |last| last + 1);
    let among_answers: FxHashSet<_> = bodies[first..end].iter().collect();
    let mut given = Vec::new();
    for (parts, body) in lines.iter().zip(&bodies) {
        let answer = |text: &str| Given { line: parts.number, text: text.into() };
        if is_numbers(body) {
            given.extend(words(body).map(answer));
        } else if !body.is_empty() && (is_hole(body) || among_answers.contains(body)) {
            given.push(answer(body));
        } else {
            pasted.skip(parts);
        }
    }
    given
}

impl Case {
    /// The answer, and the board that shows it.
    pub(crate) async fn solve(&self) -> Result<(i64, Shown)> {
        Ok(match self.clone() {
            Self::Reach(query) => (query.counts()?.queen_only as i64, Shown::Reach { query }),
            Self::Knight(query) => {
                let path = Route::try_new(query.terrain()?, query.from, query.to)?
                    .try_path(&1u32.into())
                    .await?;
                let squares = Squares(path.unwrap_or_default());
                (squares.len() as i64 - 1, Shown::Path { query, squares, illegal: None })
            }
        })
    }

    pub(crate) fn board(&self) -> Board {
        let board = match self {
            Self::Reach(query) => Board::try_bounded(query.rows, query.cols),
            Self::Knight(query) => Board::try_from_sides(query.rows, query.cols),
        };
        board.unwrap_or(Board::INFINITE)
    }

    pub(crate) fn question(&self) -> Message {
        match self {
            Self::Reach(query) => {
                message!("case-reach", rows = query.rows, cols = query.cols, at = query.at)
            }
            Self::Knight(query) => match query.rows.zip(query.cols) {
                Some((rows, cols)) => {
                    message!(
                        "case-knight",
                        rows = rows,
                        cols = cols,
                        from = query.from,
                        to = query.to
                    )
                }
                None => message!("case-infinite", from = query.from, to = query.to),
            },
        }
    }
}
