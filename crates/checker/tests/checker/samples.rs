//! The outputs in `tests/data`, also as Windows and spreadsheets save them.

use crate::{task, try_check};
use chessboard_checker::Goal;
use chessboard_checker::listing::Settings;
use solver::placement::Piece;
use std::collections::BTreeMap;
use std::fs::read_to_string;

/// Each file's text, with the fields of its row in `expected.tsv`.
fn samples(folder: &str) -> Vec<(String, BTreeMap<String, String>)> {
    let read = |name: &str| read_to_string(format!("../../tests/data/{folder}/{name}")).unwrap();
    let table = read("expected.tsv");
    let mut rows = table.lines().map(|line| line.split('\t').map(String::from).collect::<Vec<_>>());
    let keys = rows.next().unwrap();
    rows.map(|row| (read(&row[0]), keys.iter().cloned().zip(row).collect())).collect()
}

fn savings(text: &str) -> [String; 6] {
    let quoted = |line: &str| format!("\"{}\"\r\n", line.replace('"', "\"\""));
    let is_table = text.contains([',', ';']);
    [
        text.into(),
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.trim_end().into(),
        text.replace(' ', "\u{a0}").replace('\n', " \n") + "\n\n",
        text.lines().map(|line| format!("\x1b[1;32m{line}\x1b[0m\n")).collect(),
        if is_table { text.into() } else { text.lines().map(quoted).collect() },
    ]
}

#[test]
fn each_sample_gets_its_verdict_and_no_false_cause() {
    let mut failures = Vec::new();
    for (text, row) in samples("verdicts").into_iter().chain(samples("outputs")) {
        let piece = if row["piece"] == "rook" { Piece::Rook } else { Piece::Queen };
        let goal = row.get("goal").map(|goal| match goal.as_str() {
            "count" => Goal::Count,
            "first" => Goal::First,
            "one" => Goal::One,
            _ => Goal::All,
        });
        let set = Settings { goal, ..task(piece, row["n"].parse().unwrap()) };
        // Auto never takes a lone board for the whole answer.
        let auto = goal.filter(|&goal| goal != Goal::One).map(|_| Settings::default());
        for settings in [set].into_iter().chain(auto) {
            for (way, saved) in savings(&text).into_iter().enumerate() {
                let found = try_check(&saved, settings.clone()).map(|found| found.review);
                let verdict = found.as_ref().map_or("refused".into(), |found| {
                    format!("{:?}", found.verdict).to_lowercase()
                });
                let is_blamed =
                    goal.is_some() && found.as_ref().is_ok_and(|found| !found.causes.is_empty());
                if is_blamed
                    || verdict != row["verdict"]
                        && (row["verdict"] != "not right" || verdict == "right")
                {
                    failures.push(format!(
                        "{}, way {way}, n = {:?}: {:?}",
                        row["file"],
                        settings.n,
                        found.map(|found| found.message())
                    ));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn what_is_right_is_read_by_parse_boards_too() {
    let right = samples("verdicts").into_iter().chain(samples("outputs")).filter(|(_, row)| {
        ["right", "partial"].contains(&&*row["verdict"])
            && row.get("goal").is_none_or(|goal| goal != "count")
    });
    for (text, row) in right {
        for text in [text.as_str(), text.trim_end()] {
            let found = try_check(text, Settings::default()).unwrap();
            let boards = crate::reading::read(text)
                .unwrap_or_else(|error| panic!("{}: {error}", row["file"]));
            assert_eq!(boards.len(), found.boards as usize, "{}", row["file"]);
            assert!(
                boards.iter().all(|board| board.pieces.len() == found.query.n as usize),
                "{}",
                row["file"]
            );
        }
    }
}
