//! The arguments of a subcommand as they were typed, and what they stand for.

use super::Result;
use crate::limits;
use checker::text::{excerpt, narrowed};
use js::incoming;
use macro_rules_attribute::apply;
use protocol::Choice;
use protocol::position::{Position, ViewName};
use protocol::typed::read_integer;
use protocol::words::{Language, message};
use solver::placement::count::Share;
use std::ops::RangeInclusive;
use tester::source::SourceLanguage;

const USUAL_SECONDS: f64 = 10.0;
const MOST_SECONDS: u32 = 86_400;

#[apply(incoming!)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Subcommand {
    #[default]
    Reach,
    Knight,
    Count,
    Sum,
    Solve,
    List,
    Check,
    Test,
}

#[apply(incoming!)]
#[derive(Clone, Debug, Default)]
pub struct Invocation {
    pub subcommand: Subcommand,
    /// A link, for `test` the name of a problem, or for `sum` a folder.
    pub subject: Option<String>,
    /// The options that are keys of a link, each with its text.
    pub keys: Vec<(String, String)>,
    pub language: Option<Language>,
    pub json: bool,
    pub csv: bool,
    pub infinite: bool,
    /// For `test`: whether it has one operand, which has not come after `--`.
    pub may_be_source: bool,
    /// The language of a source file.
    pub written_in: Option<String>,
    pub part: Option<String>,
    pub into: Option<String>,
    pub workers: Option<String>,
    pub timeout: Option<String>,
    /// The width of the terminal, if standard output is one.
    pub terminal_width: Option<u32>,
    pub shows_progress: bool,
    /// Where the command serves the page.
    pub address: String,
    pub version: String,
}

impl Invocation {
    /// The subject from its `#` on, so that a whole address serves too.
    fn link(&self) -> Option<&str> {
        let subject = self.subject.as_deref()?.trim();
        Some(subject.split_once('#').map_or(subject, |(_, link)| link))
    }

    /// That of the option, or else of the link.
    pub(super) fn language(&self) -> Language {
        let linked = || Position::salvage(self.link()?).display.language;
        self.language.or_else(linked).unwrap_or_default()
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.keys.iter().any(|(given, _)| given == key)
    }

    /// The same, with another `text` for the option `key`.
    pub(super) fn with_key(&self, key: &str, text: String) -> Self {
        let others = self.keys.iter().filter(|(given, _)| given != key).cloned();
        Self { keys: others.chain([(key.into(), text)]).collect(), ..self.clone() }
    }

    /// Those of `--n`, if it is a range.
    pub(super) fn sizes(&self) -> Result<Option<RangeInclusive<i64>>> {
        let Some((_, text)) = self.keys.iter().find(|(key, _)| key == "n") else { return Ok(None) };
        let narrow = narrowed(text);
        let Some((first, last)) = narrow.split_once("..") else { return Ok(None) };
        let read = |end| read_integer("n", end, self.language()).ok();
        let sizes = read(first).zip(read(last)).filter(|(first, last)| first <= last);
        let (first, last) =
            sizes.ok_or_else(|| message!("command-bad-range", text = excerpt(text)))?;
        Ok(Some(first..=last))
    }

    /// The position in the link, which must be one of `view`, with the options laid over it.
    pub(super) fn position(&self, view: ViewName) -> Result<Position> {
        let link = self.link().filter(|link| !link.is_empty()).unwrap_or(view.name());
        match ViewName::named("view", link.split(['?', '%']).next().unwrap_or(link)) {
            Ok(linked) if linked == view => self.laid_over(link),
            Ok(linked) => Err(message!("command-other-view", view = linked.name())),
            Err(_) => Err(message!("command-not-a-link", text = excerpt(link), view = view.name())),
        }
    }

    /// The position in Check, where each file settles the piece and n unless they are given.
    pub(super) fn task(&self) -> Result<Position> {
        let linked =
            self.link().and_then(|link| ViewName::named("", link.split(['?', '%']).next()?).ok());
        if let Some(view @ (ViewName::Knight | ViewName::Reach)) = linked {
            return self.position(view);
        }
        let fixed = ["piece", "n"].into_iter().filter(|key| self.has(key));
        let switches = fixed
            .map(|key| (format!("auto-{key}"), "0".into()))
            .chain([("check".into(), "1".into())]);
        Self { keys: self.keys.iter().cloned().chain(switches).collect(), ..self.clone() }
            .position(ViewName::Place)
    }

    pub(super) fn laid_over(&self, link: &str) -> Result<Position> {
        let changes: Vec<_> =
            self.keys.iter().map(|(key, text)| (key.as_str(), text.as_str())).collect();
        Ok(Position::read_with(link, &changes)?)
    }

    pub(super) fn written_in(&self) -> Result<Option<SourceLanguage>> {
        Ok(self
            .written_in
            .as_deref()
            .map(|name| SourceLanguage::named("language", name))
            .transpose()?)
    }

    pub(super) fn workers(&self) -> Result<Option<u32>> {
        let read = |text: &str| {
            whole_number(text, limits::WORKERS).ok_or_else(|| {
                message!("command-bad-workers", text = excerpt(text), limit = limits::WORKERS)
            })
        };
        self.workers.as_deref().map(read).transpose()
    }

    pub(super) fn part(&self) -> Result<Option<Share>> {
        let share = |text: &str| {
            let (number, of) = text.split_once('/')?;
            let of = whole_number(of, limits::COUNT_PARTS)?;
            Share::new(whole_number(number, of)? - 1, of).ok()
        };
        let read = |text: &str| {
            share(text).ok_or_else(|| {
                message!("command-bad-part", text = excerpt(text), limit = limits::COUNT_PARTS)
            })
        };
        self.part.as_deref().map(read).transpose()
    }

    pub(super) fn seconds(&self) -> Result<f64> {
        let Some(text) = &self.timeout else { return Ok(USUAL_SECONDS) };
        let seconds = text.strip_suffix('s').unwrap_or(text).trim().parse().ok();
        seconds.filter(|&seconds| seconds > 0.0 && seconds <= f64::from(MOST_SECONDS)).ok_or_else(
            || message!("command-bad-timeout", text = excerpt(text), limit = MOST_SECONDS),
        )
    }
}

/// From 1 to `most`, in any spelling that a link takes.
fn whole_number(text: &str, most: u32) -> Option<u32> {
    let number = read_integer("", text, Language::En).ok()?;
    u32::try_from(number).ok().filter(|number| (1..=most).contains(number))
}
