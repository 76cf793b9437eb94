//! Puts the findings on output for Knight or Reach into words.

use super::{Example, Review};
use crate::Result;
use crate::files::Upload;
use crate::naming::reach_answer;
use crate::words::{Language, Message, Words, message};
use checker::answers::{
    Asked, BadHop, Case, Findings, Function, Mismatch, Printed, Slip, Witness, examine_answers,
};
use checker::{Labels, Verdict, limits};
use num_bigint::BigInt;
use solver::board::Offset;

/// `typed` is a number that was given beside the file.
pub async fn review(
    file: &Upload,
    typed: Option<&BigInt>,
    asked: &Asked,
    language: Language,
    labels: Labels,
) -> Result<Review> {
    let text = file.text(limits::ANSWER_BYTES)?;
    Ok(word(examine_answers(text, &file.name, typed, asked, labels).await?, language))
}

pub fn word(found: Findings, language: Language) -> Review {
    let (verdict, labels) = (found.verdict(), found.labels);
    let words = Words::new(language).labelled(found.board, labels);
    let mut review =
        Review::new(verdict, headline(&found.printed, verdict), &found.skipped, words, labels);
    review.witnessed.extend(found.witnesses.iter().filter_map(|witness| witness.line));
    let mut details = Vec::from_iter(found.witnesses.into_iter().map(finding));
    let (mut notes, mut examples) = (Vec::new(), Vec::new());
    let counted_from = message!("cases-counted-from", first = i64::from(labels != Labels::Zero));
    match found.printed {
        Printed::Count { goal, truth, is_of_queen, example } => {
            details.push(message!("answer-is", answer = reach_answer(goal, truth)));
            let fits_queen = is_of_queen && verdict == Verdict::Wrong;
            notes.extend(fits_queen.then(|| message!("goal-queen-would-fit")));
            examples.push((reach_answer(goal, truth), example));
        }
        Printed::Path { fewest, yours, shortest, is_detour } => {
            details.extend(match fewest {
                None => Some(message!("path-no-route")),
                Some(_) if verdict != Verdict::Right => None,
                Some(moves) if yours.is_none() => Some(message!("path-count-right", moves = moves)),
                Some(moves) => Some(message!("path-shortest", moves = moves)),
            });
            let is_numbered = found.board.size().is_some() && labels != Labels::Chess;
            notes.extend((yours.is_some() && is_numbered).then_some(counted_from));
            let caption = fewest
                .map_or(message!("no-route"), |moves| message!("path-a-shortest", moves = moves));
            examples.extend(yours.map(|yours| (message!("path-yours"), yours)));
            examples.extend(shortest.map(|shortest| (caption, shortest)));
            if is_detour {
                examples.reverse();
            }
        }
        Printed::Matrix { cells, wrong, unfilled, example } => {
            if wrong == 0 {
                details.insert(0, message!("matrix-all", count = cells - unfilled));
            }
            examples.push((message!("matrix-yours"), example));
        }
        Printed::Cases { suite, cases, answers, failed, first_open, causes } => {
            if let Some((number, case, example)) = first_open {
                if failed == 0 {
                    let asked = question(&case);
                    details.push(message!("case-unanswered", number = number, asked = asked));
                }
                let caption = message!("case-input", number = number, input = suite.line(&case));
                examples.push((caption, example));
            } else if !suite.has_large {
                details.push(message!("cases-try-large"));
            }
            if failed > 0 && answers < cases {
                details.push(message!("cases-also-stopped", answers = answers));
            }
            details.extend(causes.iter().enumerate().filter_map(|(at, slips)| blame(slips, at)));
            review.causes.extend(causes.iter().flatten().map(|slip| slip.id().to_string()));
            review.causes.sort();
            review.causes.dedup();
            notes.extend((suite.function != Function::InfiniteKnight).then_some(counted_from));
        }
    }
    review.details.extend(details.into_iter().map(|detail| words.sentence(detail)));
    review.notes.extend(notes.into_iter().map(|note| words.text(note)));
    let captioned = |(caption, shown)| Example { caption: words.text(caption), shown };
    review.examples.extend(examples.into_iter().map(captioned));
    review
}

fn headline(printed: &Printed, verdict: Verdict) -> Message {
    use {Printed::*, Verdict::*};
    match (printed, verdict) {
        (&Cases { cases, .. }, Right) => message!("cases-passed", cases = cases),
        (&Cases { cases, answers, .. }, Partial) => {
            message!("cases-stopped", answers = answers, cases = cases)
        }
        (&Cases { cases, failed, .. }, Wrong) => {
            message!("cases-failed", failed = failed, cases = cases)
        }
        (Matrix { .. }, Right) => message!("matrix-right"),
        (&Matrix { unfilled, .. }, Partial) => message!("matrix-unfilled", count = unfilled),
        (&Matrix { wrong: count @ 1.., .. }, Wrong) => message!("matrix-wrong", count = count),
        (_, Right) => message!("claim-right"),
        _ => message!("claim-wrong"),
    }
}

fn finding(Witness { line, mismatch }: Witness) -> Message {
    match (line, mismatch) {
        (None, Mismatch::Number { given, truth }) => {
            message!("typed-false", given = given, truth = truth)
        }
        (None, mismatch) | (_, mismatch @ Mismatch::Case { .. }) => described(mismatch),
        (Some(line), mismatch) => {
            message!("refused-on-line", line = line, cause = described(mismatch))
        }
    }
}

pub(super) fn described(mismatch: Mismatch) -> Message {
    let value = |value: Option<u64>| {
        value.map_or(message!("matrix-none"), |value| message!("matrix-value", value = value))
    };
    match mismatch {
        Mismatch::Case { number, case, truth, given } => {
            message!(
                "case-failure",
                number = number,
                asked = question(&case),
                truth = truth,
                given = given
            )
        }
        Mismatch::Number { given, truth } => message!("answer-false", given = given, truth = truth),
        Mismatch::Cell { square, given, due } => {
            message!("matrix-first", square = square, given = value(given), due = value(due))
        }
        Mismatch::OtherStart { square, from } => {
            message!("path-other-start", square = square, from = from)
        }
        Mismatch::OtherEnd { square, to } => message!("path-other-end", square = square, to = to),
        Mismatch::Longer { moves, fewest } => {
            message!("path-longer", moves = moves, fewest = fewest)
        }
        Mismatch::Hop { number, from, to, why } => match why {
            BadHop::OffBoard => message!("hop-off-board", number = number, from = from, to = to),
            BadHop::NoMove => message!("hop-no-move", number = number, from = from, to = to),
            BadHop::Blocked => message!("hop-blocked", number = number, from = from, to = to),
        },
    }
}

/// Says that they give the user's answers. `index` is their place among all that do.
pub(super) fn blame(slips: &[Slip], index: usize) -> Option<Message> {
    let each = slips.iter().map(|slip| match slip {
        Slip::MissingMove(Offset { down, right }) => {
            message!("slip-missing-move", down = format!("{down:+}"), right = format!("{right:+}"))
        }
        Slip::MistypedMove(meant, typed) => {
            let pair = |step: &Offset| format!("({:+}, {:+})", step.down, step.right);
            message!("slip-mistyped-move", meant = pair(meant), typed = pair(typed))
        }
        other => message!("slip-how", slip = other.id()),
    });
    let how = each.reduce(|one, other| message!("mistake-both", one = one, other = other))?;
    Some(if index == 0 {
        message!("slip-exactly", how = how)
    } else {
        message!("cause-also", how = how)
    })
}

pub fn question(case: &Case) -> Message {
    match case {
        Case::Reach(query, _) if !query.blocked.is_empty() => {
            let (rows, at, count) = (query.rows, query.at, query.blocked.len());
            message!("case-reach-blocked", rows = rows, cols = query.cols, at = at, count = count)
        }
        Case::Reach(query, _) => {
            message!("case-reach", rows = query.rows, cols = query.cols, at = query.at)
        }
        Case::Knight(query) => match query.rows.zip(query.cols) {
            Some((rows, cols)) => {
                message!("case-knight", rows = rows, cols = cols, from = query.from, to = query.to)
            }
            None => message!("case-infinite", from = query.from, to = query.to),
        },
    }
}
