//! `check`: marks files, and prints the table of the class.

use super::console::visible;
use super::{Console, Exit, Opened, Result, Shell};
use checker::listing::Settings;
use checker::{Labels, Verdict};
use comfy_table::CellAlignment;
use comfy_table::presets::NOTHING;
use js::outgoing;
use macro_rules_attribute::apply;
use protocol::files::{Upload, check_room};
use protocol::position::Problem;
use protocol::progress::Measure;
use protocol::refusal::invalid;
use protocol::request::MarkFile;
use protocol::review::MarkSheet;
use protocol::review::class::{Marked, second_pass, tabulate};
use protocol::review::listing::CheckedListing;
use protocol::words::{Words, message};

/// An item of the JSON: the module's result, or else its refusal.
#[apply(outgoing!)]
#[serde(untagged)]
#[derive(Debug)]
pub enum CheckedFile {
    Checked {
        file: String,
        #[serde(flatten)]
        result: CheckedListing,
    },
    Refused {
        file: String,
        verdict: Option<Verdict>,
        code: &'static str,
        message: String,
    },
}

pub(super) async fn run(console: &Console<'_, impl Shell>) -> Result<Exit> {
    let (invocation, words) = (console.invocation, console.words);
    let position = invocation.task()?;
    let Problem::Place(place) = &position.problem else {
        unreachable!("the view has been checked")
    };
    let Opened { files, failures, hidden, count, bytes } = console.shell.open_files().await?;
    check_room(count as usize, bytes as usize)?;
    let settings = Settings { is_in_class: files.len() > 1, ..place.settings() };
    let mut marks = mark(console, &files, settings, position.display.labels).await?;
    for (index, code) in &failures {
        marks[*index as usize] = Err(invalid!("command-not-opened", code = code.as_str()));
    }

    let table = tabulate(&files, &marks, words);
    let marks: Vec<_> = files.into_iter().map(|file| file.name).zip(marks).collect();
    let hidden = (hidden > 0).then(|| message!("files-hidden", count = hidden));
    if invocation.json {
        console
            .print_json(&marks.iter().map(|mark| as_json(mark, words)).collect::<Vec<_>>())
            .await?;
    } else if invocation.csv {
        console.shell.print(&table.csv).await?;
    } else {
        let mut lines = aligned(&table);
        match &marks[..] {
            [(_, Ok(found))] => {
                lines.push(String::new());
                lines.extend(found.review.message().lines().map(String::from));
                if found.review.verdict != Verdict::Right || !found.review.causes.is_empty() {
                    lines.push(String::new());
                    lines.extend(console.lines_for_link(&found.link));
                }
            }
            [_] => {}
            _ => lines.extend(
                [String::new(), table.headline.clone()].into_iter().chain(table.details.clone()),
            ),
        }
        console.print_lines(lines).await?;
    }
    hidden.into_iter().for_each(|note| console.warn(note));

    // One homework that makes no sense is a result. A path that is mistyped is not.
    let is_none_read = table.rows.iter().all(|row| row.0.is_none());
    if failures.is_empty() && !is_none_read {
        let is_all_right = table.rows.iter().all(|row| row.0 == Some(Verdict::Right));
        return Ok(if is_all_right { Exit::Done } else { Exit::NotRight });
    }
    for (name, marked) in marks {
        if let Err(refusal) = marked {
            console.warn(message!("command-about-file", file = name, reason = words.text(refusal)));
        }
    }
    Ok(Exit::Refused)
}

/// Each file by itself, and then those again that answer another task than most do.
async fn mark(
    console: &Console<'_, impl Shell>,
    files: &[Upload],
    settings: Settings,
    labels: Labels,
) -> Result<Vec<Marked>> {
    let (work, language) =
        (console.work(message!("work-check"), Measure::Time), console.words.language());
    let call = |file: &Upload, class_task| MarkFile {
        files: vec![file.clone()].into(),
        settings: settings.clone(),
        class_task,
        language,
        labels,
    };
    let mut marks = console
        .solve_all(files.iter().map(|file| call(file, None)).collect(), work.clone())
        .await?;
    let (task, apart) = second_pass(&marks, &settings);
    let again = console
        .solve_all(apart.iter().map(|&index| call(&files[index], task)).collect(), work)
        .await?;
    apart.into_iter().zip(again).for_each(|(index, marked)| marks[index] = marked);
    Ok(marks)
}

fn as_json((name, marked): &(String, Marked), words: Words) -> CheckedFile {
    let file = name.clone();
    match marked.clone() {
        Ok(found) => CheckedFile::Checked { file, result: (*found).into() },
        Err(refusal) => CheckedFile::Refused {
            file,
            verdict: None,
            code: refusal.code(),
            message: words.text(refusal),
        },
    }
}

/// The table in columns. The cause goes last, since it may be a whole sentence.
fn aligned(table: &MarkSheet) -> Vec<String> {
    const CAUSE: usize = 3;
    const BOARDS: usize = 2;
    let mut columns = comfy_table::Table::new();
    for row in [&table.headings].into_iter().chain(table.rows.iter().map(|row| &row.1)) {
        let mut cells: Vec<_> = row.iter().map(|cell| visible(cell).replace('\t', " ")).collect();
        cells[CAUSE..].rotate_left(1);
        columns.add_row(cells);
    }
    columns.column_iter_mut().for_each(|column| _ = column.set_padding((0, 2)));
    columns
        .column_mut(BOARDS)
        .into_iter()
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    columns.load_style(NOTHING).trim_fmt().lines().map(String::from).collect()
}
