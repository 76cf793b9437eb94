//! Checks a program's answers to the test cases, and shows the smallest that fails.

use super::cases::{Case, Function, Suite};
use super::findings::{Fault, Findings, Printed, Witness};
use super::pasted::Pasted;
use super::slips::{Answered, explain};
use crate::text::claims::{self, Clarity};
use crate::text::words::{
    commonest, has_word, is_hole, is_number, read_number, without_label, wording, words,
};
use crate::text::{Parts, Source, Topic, excerpt};
use crate::{Refusal, Result};
use rustc_hash::FxHashSet;
use solver::board::Board;

/// What a program printed for one case.
pub struct Given {
    pub line: u32,
    pub text: String,
}

/// What a program's output gives for answers, numbers or not.
pub async fn answers_printed(
    output: &dyn Source,
    function: Function,
    cases: usize,
) -> Result<Vec<Given>> {
    Ok(answers_in(&mut Pasted::of(output, "").await?, function, cases))
}

/// `output` answers `cases`, which are written as those of `suite` are.
pub async fn examine_cases(output: &dyn Source, suite: Suite, cases: &[Case]) -> Result<Findings> {
    examine(Pasted::of(output, "").await?, suite, cases).await
}

pub(super) async fn examine(mut pasted: Pasted, suite: Suite, cases: &[Case]) -> Result<Findings> {
    let given = answers_in(&mut pasted, suite.function, cases.len());
    if let Some(extra) = given.get(cases.len()) {
        return Err(Refusal::TooManyAnswers { answers: given.len(), cases: cases.len() }
            .on_line(extra.line));
    }
    if given.is_empty() {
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
    let witness = |index: usize| {
        let (case, truth, Given { line, text }) =
            (cases[index].clone(), answers[index].truth, &given[index]);
        Witness {
            line: Some(*line),
            fault: Fault::Case { number: index + 1, case, truth, given: excerpt(text) },
        }
    };
    let mut first_open = None;
    if let Some(index) = shown {
        first_open = Some((index + 1, cases[index].clone(), cases[index].solve().await?.1));
    }
    let causes = if failed > 0 { explain(suite.function, &answers).await } else { Vec::new() };
    Ok(Findings {
        witnesses: Vec::from_iter(first_failure.map(witness)),
        is_complete: given.len() == cases.len(),
        skipped: pasted.skipped,
        board: shown.map_or(Board::INFINITE, |index| cases[index].board()),
        labels: suite.labels(),
        printed: Printed::Cases {
            suite,
            cases: cases.len(),
            answers: given.len(),
            failed,
            first_open,
            causes,
        },
    })
}

/// A line of numbers has that many answers, and a sentence may state one. Other words in place of a
/// number are a wrong answer, unless they come before all the answers or after.
fn answers_in(pasted: &mut Pasted, function: Function, cases: usize) -> Vec<Given> {
    let lines = std::mem::take(&mut pasted.lines);
    let topic = if matches!(function, Function::Reach(_)) { Topic::Squares } else { Topic::Moves };
    let body = |parts: &Parts| without_label(parts.line()).trim().to_string();
    let numbers = |parts: &Parts| {
        let body = body(parts);
        if words(&body).all(is_number) {
            return words(&body).map(String::from).collect();
        }
        let stated = claims::read(parts.number, parts.line(), topic).claims.pop();
        let plain = stated.filter(|claim| claim.clarity >= Clarity::Likely);
        Vec::from_iter(plain.map(|claim| claim.number().to_string()))
    };
    let mut numbers: Vec<Vec<String>> = lines.iter().map(numbers).collect();
    // One statement prints the answers, so what is too many is in the lines of another.
    if numbers.iter().map(Vec::len).sum::<usize>() > cases {
        let answering = lines.iter().zip(&numbers).filter(|line| !line.1.is_empty());
        let usual = commonest(answering.map(|line| wording(line.0.line())));
        let others =
            lines.iter().zip(&mut numbers).filter(|line| Some(wording(line.0.line())) != usual);
        others.filter(|line| has_word(line.0.line())).for_each(|line| line.1.clear());
    }
    let first = numbers.iter().position(|line| !line.is_empty()).unwrap_or(0);
    let end = numbers.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1);
    let is_short = numbers.iter().map(Vec::len).sum::<usize>() < cases;
    let among_answers: FxHashSet<_> = lines[first..end].iter().map(body).collect();
    let mut given = Vec::new();
    for (parts, mut texts) in lines.iter().zip(numbers) {
        let body = body(parts);
        let is_answer =
            is_short && !body.is_empty() && (is_hole(&body) || among_answers.contains(&body));
        match texts[..] {
            [] if is_answer => texts.push(body),
            [] => pasted.skipped.add(parts.number, parts.line()),
            _ => {}
        }
        given.extend(texts.into_iter().map(|text| Given { line: parts.number, text }));
    }
    given
}
