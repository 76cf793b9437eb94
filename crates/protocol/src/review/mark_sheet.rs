//! The marks of many files, as a table to show and to save.

use crate::refusal::Kind;
use crate::words::{Message, Words, message};
use crate::{Refusal, csv};
use checker::Verdict;
use checker::listing::ClassTask;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MarkSheet {
    /// How many files are right, and under that the rest of the tally.
    pub headline: String,
    pub details: Vec<String>,
    pub headings: Vec<String>,
    /// One for each file, in order. A file that has no mark has no verdict.
    pub rows: Vec<(Option<Verdict>, Vec<String>)>,
    pub csv: String,
    /// The task that most files answer, if they were all held to it.
    pub class_task: Option<ClassTask>,
}

pub(super) struct Row<'a> {
    pub name: &'a str,
    pub mark: Result<Verdict, &'a Refusal>,
    /// What follows the name and the verdict.
    pub cells: Vec<String>,
}

impl MarkSheet {
    /// The `headings` are those of the rows' own cells.
    pub(super) fn of(
        rows: Vec<Row>,
        headings: Vec<Message>,
        remark: Option<Message>,
        words: Words,
    ) -> Self {
        let count = |verdict| rows.iter().filter(|row| row.mark == Ok(verdict)).count();
        let refusals = || rows.iter().filter_map(|row| row.mark.err());
        let astray = refusals().filter(|refusal| refusal.kind == Kind::OtherTask).count();
        let headline =
            message!("class-headline", right = count(Verdict::Right), files = rows.len());
        let (partial, wrong) = (count(Verdict::Partial), count(Verdict::Wrong));
        let unread = refusals().count() - astray;
        let rest = message!("class-tally", partial = partial, wrong = wrong, unread = unread);
        let others = (astray > 0).then(|| message!("class-other-tasks", count = astray));
        let details = [Some(rest), others, remark];
        let headings =
            [message!("class-file"), message!("class-verdict")].into_iter().chain(headings);
        let headings: Vec<_> = headings.map(|heading| words.text(heading)).collect();
        let worded = |row: Row| {
            let first = vec![row.name.into(), words.text(name_of(row.mark))];
            (row.mark.ok(), [first, row.cells].concat())
        };
        let rows: Vec<_> = rows.into_iter().map(worded).collect();
        let named = |row: &Vec<String>| [&[csv::as_text(&row[0])], &row[1..]].concat();
        let cells = [&headings].into_iter().chain(rows.iter().map(|row| &row.1)).map(named);
        Self {
            headline: words.text(headline),
            details: details.into_iter().flatten().map(|detail| words.text(detail)).collect(),
            csv: [csv::BYTE_ORDER_MARK, &csv::lines(cells, ::csv::Terminator::CRLF)].concat(),
            headings,
            rows,
            class_task: None,
        }
    }
}

fn name_of(mark: Result<Verdict, &Refusal>) -> Message {
    match mark {
        Ok(Verdict::Right) => message!("class-right"),
        Ok(Verdict::Partial) => message!("class-partial"),
        Ok(Verdict::Wrong) => message!("class-wrong"),
        Err(refusal) if refusal.kind == Kind::OtherTask => message!("class-unmarked"),
        Err(_) => message!("class-unread"),
    }
}
