//! Marks many files against one task, as a table.

use super::Verdict;
use super::listing::{Brief, ListingReview, review_listing};
use crate::job::{part, report};
use crate::limits;
use crate::refusal::{Refusal, Result};
use crate::wire::{Text, apply, wire};
use crate::words::{Message, Words, message};

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    /// With its folders, if it came in any. Pasted text has none.
    pub name: String,
    pub content: Content,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Text(Text),
    /// It has so many bytes, and was not read.
    TooLarge(f64),
    Unreadable,
}

/// The review of a file, or why there is none.
#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub enum Marked {
    Reviewed(Box<ListingReview>),
    Refused(Refusal),
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// How many files are right, and under that the rest of the tally.
    pub headline: String,
    pub details: Vec<String>,
    pub headings: Vec<String>,
    /// One for each file, in order. A file that was refused has no verdict.
    pub rows: Vec<(Option<Verdict>, Vec<String>)>,
    pub csv: String,
}

impl Content {
    /// Or why the file has none. `limit` is the most bytes that its reader takes.
    pub(crate) fn text(&self, limit: usize) -> Result<&Text> {
        match self {
            Self::Text(text) => Ok(text),
            Self::TooLarge(bytes) => Err(Refusal::TextTooLarge {
                megabytes: (bytes / f64::from(1 << 20)).ceil() as usize,
                limit: limit >> 20,
            }),
            Self::Unreadable => Err(Refusal::FileUnreadable),
        }
    }
}

impl Upload {
    pub(crate) async fn mark(&self, brief: &Brief) -> Marked {
        let reviewed = match self.content.text(limits::CHECKED_BYTES) {
            Ok(text) => review_listing(text, &self.name, brief).await,
            Err(refusal) => Err(refusal),
        };
        match reviewed {
            Ok(reviewed) => Marked::Reviewed(reviewed.into()),
            Err(refusal) => Marked::Refused(refusal.worded_in(brief.language)),
        }
    }
}

/// Refuses so many files, of so many bytes in all, unless they can be marked together.
pub(crate) fn check_room(files: usize, bytes: usize) -> Result<()> {
    match files {
        0 => Err(Refusal::NoFiles),
        _ if files > limits::CHECKED_FILES => {
            Err(Refusal::TooManyFiles { limit: limits::CHECKED_FILES })
        }
        _ if bytes > limits::CHECKED_BYTES => {
            Err(Refusal::FilesTooLarge { limit: limits::CHECKED_BYTES >> 20 })
        }
        _ => Ok(()),
    }
}

pub(crate) async fn mark_class(files: &[Upload], brief: &Brief) -> Table {
    let mut marks = Vec::new();
    let share = 1.0 / files.len() as f64;
    for (index, file) in files.iter().enumerate() {
        marks.push((file.name.clone(), part(index as f64 * share, share, file.mark(brief)).await));
        report((index + 1) as f64 * share).await;
    }
    tabulate(&marks, Words::new(brief.language))
}

/// Each mark comes with the name of its file.
pub(crate) fn tabulate(marks: &[(String, Marked)], words: Words) -> Table {
    let (mut rows, mut tasks) = (Vec::new(), Vec::new());
    for (name, marked) in marks {
        let (verdict, boards, cause, task) = match marked {
            Marked::Reviewed(found) => (
                Some(found.review.verdict),
                found.boards.to_string(),
                found.gist.clone(),
                found.task.clone(),
            ),
            Marked::Refused(reason) => {
                (None, String::new(), words.text(reason.clone()), String::new())
            }
        };
        rows.push((verdict, vec![name.clone(), words.text(name_of(verdict)), boards, cause]));
        tasks.push(task);
    }

    let mut headings = vec![
        message!("class-file"),
        message!("class-verdict"),
        message!("class-boards"),
        message!("class-cause"),
    ];
    let mut named = tasks.iter().filter(|task| !task.is_empty());
    let task = match named.next().cloned() {
        Some(first) if named.all(|task| *task == first) => {
            Some(message!("class-one-task", task = first))
        }
        Some(_) => {
            headings.push(message!("class-task"));
            rows.iter_mut().zip(tasks).for_each(|(row, task)| row.1.push(task));
            Some(message!("class-many-tasks"))
        }
        None => None,
    };
    let count = |verdict| rows.iter().filter(|row| row.0 == verdict).count();
    let headline =
        message!("class-headline", right = count(Some(Verdict::Right)), files = marks.len());
    let rest = message!(
        "class-tally",
        partial = count(Some(Verdict::Partial)),
        wrong = count(Some(Verdict::Wrong)),
        unread = count(None)
    );
    let headings: Vec<_> = headings.into_iter().map(|heading| words.text(heading)).collect();
    Table {
        headline: words.text(headline),
        details: [rest].into_iter().chain(task).map(|detail| words.text(detail)).collect(),
        csv: csv([&headings].into_iter().chain(rows.iter().map(|row| &row.1))),
        headings,
        rows,
    }
}

fn name_of(verdict: Option<Verdict>) -> Message {
    match verdict {
        Some(Verdict::Right) => message!("class-right"),
        Some(Verdict::Partial) => message!("class-partial"),
        Some(Verdict::Wrong) => message!("class-wrong"),
        None => message!("class-unread"),
    }
}

/// Spreadsheets take a file for UTF-8 only if it starts with a byte order mark.
fn csv<'a>(rows: impl Iterator<Item = &'a Vec<String>>) -> String {
    let line = |row: &Vec<String>| {
        let cells = [as_text(&row[0])].into_iter().chain(row[1..].iter().cloned());
        cells.map(quoted).collect::<Vec<_>>().join(",") + "\r\n"
    };
    ["\u{feff}".to_string()].into_iter().chain(rows.map(line)).collect()
}

/// An apostrophe keeps a spreadsheet from taking a file's name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let start = crate::notation::narrowed(name.trim_start());
    let has_extension = name
        .rsplit_once('.')
        .is_some_and(|(_, extension)| extension.starts_with(char::is_alphabetic));
    let is_at_risk = start.starts_with(['=', '+', '-', '@'])
        || !has_extension && start.starts_with(|symbol: char| !symbol.is_alphabetic());
    if is_at_risk { format!("'{name}") } else { name.into() }
}

fn quoted(cell: String) -> String {
    if cell.contains(['"', ',', ';', '\t', '\r', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}
