//! `count --into` and `sum`.

use crate::shell::{Ended, TestShell};
use chessboard_command::Exit::{Done, Refused};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
struct Folder(Rc<RefCell<BTreeMap<String, String>>>);

impl Folder {
    /// With those parts of three that are named.
    fn with(parts: &[u32]) -> Self {
        let folder = Self::default();
        for part in parts {
            folder.run(&format!("count --n=9 --part={part}/3 --into=parts")).assert_says(Done, &[]);
        }
        folder
    }

    fn run(&self, line: &str) -> Ended {
        TestShell { folder: self.0.clone(), ..TestShell::default() }.run(line)
    }
}

#[test]
fn the_parts_add_up_and_none_is_counted_twice() {
    let folder = Folder::with(&[3, 1, 2]);
    folder.0.borrow_mut().insert("part-2.log".into(), "Killed".into());
    assert_eq!(folder.run("sum parts").printed, "352\n");
    let again = folder.run("count --n=9 --part=2/3 --into=parts");
    assert_eq!(again.printed, folder.run("count --n=9 --part=2/3").printed);
    assert!(again.log.works.is_empty());
}

#[test]
fn there_is_no_total_without_every_part() {
    Folder::with(&[]).run("sum parts").assert_says(Refused, &["no part"]);
    Folder::with(&[1, 3]).run("sum parts").assert_says(Refused, &["Part 2 of 3 is missing"]);
    Folder::with(&[2]).run("sum parts").assert_says(Refused, &["2 of the 3 parts", "1, 3"]);
}

#[test]
fn a_part_of_another_count_is_named() {
    for (line, phrases) in [
        ("count --n=8 --part=2/3", ["part-2-of-3.json", "another question"]),
        ("count --n=9 --pinned=1,1 --part=2/3", ["part-2-of-3.json", "pinned=1,1"]),
        ("count --n=9 --part=2/4", ["part-2-of-4.json", "one of 4 parts"]),
        ("count --n=9 --part=2/3 --version=9.9", ["part-2-of-3.json", "version 9.9"]),
    ] {
        let folder = Folder::with(&[1, 3]);
        folder.run(&format!("{line} --into=parts")).assert_says(Done, &[]);
        folder.run("sum parts").assert_says(Refused, &phrases);
    }
    let other = Folder::with(&[1]).run("count --n=8 --part=1/3 --into=parts");
    other.assert_says(Refused, &["another question"]);
}

#[test]
fn a_damaged_or_renamed_part_is_refused_and_then_counted_again() {
    let first = Folder::with(&[1]).0.borrow()["part-1-of-3.json"].clone();
    for text in ["", &first[..first.len() - 4], &first] {
        let folder = Folder::with(&[1, 3]);
        folder.0.borrow_mut().insert("part-2-of-3.json".into(), text.into());
        folder.run("sum parts").assert_says(Refused, &["part-2-of-3.json is damaged"]);
        folder.run("count --n=9 --part=2/3 --into=parts").assert_says(Done, &[]);
        assert_eq!(folder.run("sum parts").printed, "352\n");
    }
}
