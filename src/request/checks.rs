//! Requests that check what a program has printed.

use super::Solver;
use crate::check::answers::{Asked, Suite, review_answers};
use crate::check::class::{Content, Marked, Table, Upload, mark_class};
use crate::check::listing::{Brief, ListingReview, review_listing};
use crate::check::{Review, Verdict};
use crate::notation::Labels;
use crate::placement::Piece;
use crate::program::{Code, Program};
use crate::refusal::Result;
use crate::wire::{Text, apply, wire};
use crate::words::{Language, Words};
use std::rc::Rc;

/// The module's `checkListing`.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CheckListing {
    pub text: Text,
    pub name: String,
    pub brief: Brief,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CheckedListing {
    pub verdict: Verdict,
    pub piece: Piece,
    pub n: u32,
    pub boards: u32,
    pub causes: Vec<String>,
    pub message: String,
    pub link: String,
}

impl CheckListing {
    pub(super) async fn solve(self, _: &Solver) -> Result<CheckedListing> {
        let found = review_listing(&self.text, &self.name, &self.brief).await;
        found.map(Into::into).map_err(|refusal| refusal.worded_in(self.brief.language))
    }
}

impl From<ListingReview> for CheckedListing {
    fn from(found: ListingReview) -> Self {
        Self {
            verdict: found.review.verdict,
            piece: found.query.piece,
            n: found.query.n as u32,
            boards: found.boards,
            message: found.review.message(),
            causes: found.review.causes,
            link: found.link,
        }
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct MarkFile {
    pub file: Upload,
    pub brief: Brief,
}

impl MarkFile {
    pub(super) async fn solve(self, _: &Solver) -> Result<Marked> {
        Ok(self.file.mark(&self.brief).await)
    }
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct MarkClass {
    pub files: Rc<Vec<Upload>>,
    pub brief: Brief,
}

impl MarkClass {
    pub(super) async fn solve(self, _: &Solver) -> Result<Table> {
        Ok(mark_class(&self.files, &self.brief).await)
    }
}

/// Checks the output of a program for Knight or Reach.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct CheckAnswers {
    pub content: Content,
    pub asked: Asked,
    pub language: Language,
    pub labels: Labels,
}

impl CheckAnswers {
    pub(super) async fn solve(self, _: &Solver) -> Result<Review> {
        let review = review_answers(&self.content, &self.asked, self.language, self.labels).await;
        review.map_err(|refusal| refusal.worded_in(self.language))
    }
}

/// What it takes to test a learner's function.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct TestKit {
    pub suite: Suite,
    pub code: Code,
    pub language: Language,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Kit {
    pub cases: u32,
    pub input: String,
    pub driver: String,
    pub driver_name: String,
}

impl TestKit {
    pub(super) async fn solve(self, _: &Solver) -> Result<Kit> {
        let driver = Program::driver(self.suite, self.code, Words::new(self.language));
        let cases = self.suite.cases().len() as u32;
        Ok(Kit {
            cases,
            input: self.suite.input(),
            driver: driver.text(),
            driver_name: driver.file_name,
        })
    }
}
