//! Checks what a program for Knight or Reach has printed: for one position, or for the test cases.

mod cases;
mod matrix;
mod pasted;
mod path;
mod slips;
mod suite;

pub use cases::{Case, Function, Suite};
pub(crate) use suite::{Given, answers_printed, review_cases};

use super::class::Content;
use super::{Exhibit, Review, Shown};
use crate::notation::Labels;
use crate::refusal::Result;
use crate::request::{KnightQuery, ReachQuery};
use crate::wire::{apply, wire};
use crate::words::{Language, Words, message};
use matrix::Matrix;
use pasted::Pasted;

/// What the program was asked.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Asked {
    Reach(ReachQuery),
    Knight(KnightQuery),
    Suite(Suite),
}

pub(crate) async fn review_answers(
    content: &Content,
    asked: &Asked,
    language: Language,
    labels: Labels,
) -> Result<Review> {
    let mut pasted = Pasted::of(content).await?;
    let words_on = |board| Words::new(language).labelled(board, labels);
    let mut review = match asked {
        Asked::Suite(suite) => {
            return suite::review(pasted, *suite, &suite.cases(), language).await;
        }
        Asked::Knight(query) if Matrix::is_in(&pasted, query.rows.zip(query.cols)) => {
            Matrix::read(&mut pasted)?
                .review_distances(query, words_on(query.terrain()?.board()), labels)
                .await?
        }
        Asked::Knight(query) => path::review(&mut pasted, query, language, labels).await?,
        Asked::Reach(query) => {
            let (matrix, words) = (Matrix::read(&mut pasted)?, words_on(query.terrain()?.board()));
            match matrix.lone_value() {
                Some(given) => review_count(given, query, words, labels)?,
                None => matrix.review_counts(query, words, labels).await?,
            }
        }
    };
    review.add_skipped(&pasted.skipped, pasted.skipped_count, Words::new(language));
    Ok(review)
}

fn review_count(given: u64, query: &ReachQuery, words: Words, labels: Labels) -> Result<Review> {
    let truth = query.counts()?.queen_only;
    let answer = message!("reach-answer", count = truth);
    let mut review = Review::of_claim(given == truth, words, labels);
    review.details.push(words.sentence(message!(
        "claim-detail",
        claim = given,
        answer = answer.clone()
    )));
    review.exhibits.push(Exhibit {
        caption: words.text(answer),
        shown: Shown::Reach { query: query.clone() },
    });
    Ok(review)
}
