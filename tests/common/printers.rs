//! The ways in which programs print their boards.

/// A board's columns, from 1.
type Board = [i64];

pub struct Printer {
    pub name: &'static str,
    pub print: fn(&[Vec<i64>]) -> String,
}

fn join<T: ToString>(items: impl IntoIterator<Item = T>, joint: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(joint)
}

/// Prints each board with its number from 1.
fn each(boards: &[Vec<i64>], print: impl Fn(usize, &Board) -> String) -> String {
    (1..).zip(boards).map(|(number, board)| print(number, board)).collect()
}

/// Prints each piece with its row and column from 1.
fn pieces(board: &Board, joint: &str, print: impl Fn(i64, i64) -> String) -> String {
    join((1..).zip(board).map(|(row, &col)| print(row, col)), joint)
}

fn row(board: &Board, col: i64, [piece, empty, joint]: [&str; 3]) -> String {
    join((1..=board.len() as i64).map(|at| if at == col { piece } else { empty }), joint)
}

fn grid(board: &Board, cells: [&str; 3]) -> String {
    pieces(board, "", |_, col| row(board, col, cells) + "\n")
}

fn from_zero(board: &Board) -> Vec<i64> {
    board.iter().map(|col| col - 1).collect()
}

fn file(col: i64) -> char {
    char::from(b'a' + col as u8 - 1)
}

fn side(boards: &[Vec<i64>]) -> usize {
    boards[0].len()
}

pub fn classic(boards: &[Vec<i64>], letter: &str) -> String {
    each(boards, |k, b| {
        format!("solutia {k}\n{}\n", grid(b, [letter, "*", " "]).replace('\n', " \n"))
    })
}

pub fn lists(boards: &[Vec<i64>]) -> String {
    each(boards, |_, b| join(b, " ") + "\n")
}

macro_rules! printers {
    ($($name:literal: $print:expr,)*) => { &[$(Printer { name: $name, print: $print }),*] };
}

#[rustfmt::skip]
pub const PRINTERS: &[Printer] = printers! {
    "classic": |all| classic(all, "D"),
    "lists": lists,
    "lists from 0": |all| each(all, |_, b| format!("{:?}\n", from_zero(b))),
    "tuples": |all| each(all, |_, b| format!("({})\n", join(from_zero(b), ", "))),
    "one JSON line": |all| format!("{all:?}\n"),
    "indented JSON": |all| serde_json::to_string_pretty(all).unwrap() + "\n",
    "JSON object": |all| format!("{{\"n\": {}, \"solutions\": {all:?}}}\n", side(all)),
    "Lisp": |all| format!("'({})\n", join(all.iter().map(|b| format!("({})", join(b, " "))), " ")),
    "dashes": |all| each(all, |_, b| join(b, "-") + "\n"),
    "padded": |all| each(all, |_, b| pieces(b, "", |_, c| format!("{c:5}")) + "\n"),
    "labelled": |all| each(all, |k, b| format!("Solution {k}: {}\n", join(b, " "))),
    "labelled, no colon": |all| each(all, |k, b| format!("Solution #{k} {}\n", join(b, " "))),
    "worded index": |all| each(all, |k, b| format!("Solutia {k} {}\n", join(b, " "))),
    "arrows": |all| each(all, |k, b| format!("Answer {k} => {}\n", join(b, ","))),
    "Chinese labels": |all| each(all, |k, b| format!("第{k}种解法：{}\n", join(b, "，"))),
    "numbered": |all| each(all, |k, b| format!("{k}. {}\n", join(b, " "))),
    "numbered with a bracket": |all| each(all, |k, b| format!("{k}) {b:?}\n")),
    "numbered in brackets": |all| each(all, |k, b| format!("[{k}] {}\n", join(b, " "))),
    "numbered with a dash": |all| each(all, |k, b| format!("{k} - {}\n", join(b, " "))),
    "numbered table": |all| "no.  columns\n".to_string() + &each(all, |k, b| format!("{k:3}   {}\n", join(b, " "))),
    "headed lists": |all| each(all, |k, b| format!("Lösung {k}\n{}\n\n", join(b, " "))),
    "prompted": |all| format!("Enter n: {}", lists(all)),
    "index column": |all| format!(",{}\n", join(0..side(all), ",")) + &each(all, |k, b| format!("{},{}\n", k - 1, join(from_zero(b), ","))),
    "R's CSV": |all| format!("\"\",{}\n", pieces(&all[0], ",", |r, _| format!("\"V{r}\""))) + &each(all, |k, b| format!("\"{k}\",{}\n", join(b, ","))),
    "Markdown": |all| format!("| no | {} |\n|{}\n", pieces(&all[0], " | ", |r, _| format!("r{r}")), "---|".repeat(side(all) + 1)) + &each(all, |k, b| format!("| {k} | {} |\n", join(b, " | "))),
    "quoted lists": |all| "id,solution\n".to_string() + &each(all, |k, b| format!("{k},\"{b:?}\"\n")),
    "decimal commas": |all| each(all, |_, b| pieces(b, ";", |_, c| format!("{c},0")) + "\n"),
    "quoted decimals": |all| each(all, |_, b| pieces(b, ",", |_, c| format!("\"{c},00\"")) + "\n"),
    "digits": |all| each(all, |_, b| join(b, "") + "\n"),
    "digits from 0": |all| each(all, |k, b| format!("{k}: {}\n", join(from_zero(b), ""))),
    "digits on one line": |all| join(all.iter().map(|b| join(b, "")), " ") + "\n",
    "a column a line": |all| each(all, |_, b| join(b, "\n") + "\n\n"),
    "a column a line, no gaps": |all| each(all, |_, b| join(b, "\n") + "\n"),
    "wrapped lists": |all| each(all, |_, b| format!("[{}\n {}]\n", join(&b[..3], " "), join(&b[3..], " "))),
    "pairs": |all| each(all, |_, b| pieces(b, " ", |r, c| format!("({r},{c})")) + "\n"),
    "pairs from 0": |all| each(all, |_, b| format!("[{}]\n", pieces(b, ", ", |r, c| format!("({}, {})", r - 1, c - 1)))),
    "pairs in JSON": |all| format!("[{}]\n", join(all.iter().map(|b| format!("[{}]", pieces(b, ",", |r, c| format!("[{r},{c}]")))), ",")),
    "pairs in angles": |all| each(all, |k, b| format!("{k}: {}\n", pieces(b, " ", |r, c| format!("<{r},{c}>")))),
    "bare pairs": |all| each(all, |_, b| pieces(b, " ", |r, c| format!("{r},{c}")) + "\n"),
    "Chinese pairs": |all| each(all, |k, b| format!("方案{k}：{}\n", pieces(b, "", |r, c| format!("（{r}，{c}）")))),
    "a pair a line": |all| each(all, |k, b| format!("Solution {k}:\n{}", pieces(b, "", |r, c| format!("{r} {c}\n")))),
    "a sentence a piece": |all| each(all, |_, b| pieces(b, "", |r, c| format!("Queen {r} is in row {r}, column {c}\n")) + "\n"),
    "rows and columns": |all| each(all, |k, b| format!("Solution {k}\n{}", pieces(b, "", |r, c| format!("Row {r}: Column {c}\n")))),
    "dictionary": |all| each(all, |_, b| format!("{{{}}}\n", pieces(b, ", ", |r, c| format!("{}: {}", r - 1, c - 1)))),
    "assignments": |all| each(all, |_, b| pieces(b, " ", |r, c| format!("x[{r}]={c}")) + "\n"),
    "names": |all| each(all, |_, b| pieces(b, " ", |r, c| format!("{}{}", file(c), b.len() as i64 + 1 - r)) + "\n"),
    "quoted names": |all| each(all, |k, b| format!("{k}: [{}]\n", pieces(b, ", ", |r, c| format!("'{}{}'", file(c).to_ascii_uppercase(), b.len() as i64 + 1 - r)))),
    "dots": |all| each(all, |_, b| grid(b, ["Q", ".", ""]) + "\n"),
    "no gaps": |all| each(all, |_, b| grid(b, ["Q", ".", " "])),
    "double spacing": |all| each(all, |_, b| grid(b, ["Q", "-", "\t"]).replace('\n', "\n\n") + "\n"),
    "bare numbers": |all| each(all, |k, b| format!("{k}\n{}", grid(b, ["Q", "_", " "]))),
    "stars": |all| each(all, |_, b| grid(b, ["*", ".", " "]) + "\n"),
    "crosses": |all| each(all, |_, b| grid(b, ["X", "o", " "]) + "\n"),
    "hashes": |all| each(all, |_, b| grid(b, ["Q", "#", ""]) + "\n"),
    "spaced hashes": |all| each(all, |_, b| grid(b, ["@", "#", " "]) + "\n"),
    "plus signs": |all| each(all, |k, b| format!("No. {k}\n{}", grid(b, ["#", "+", ""]))),
    "Q and 0": |all| each(all, |_, b| grid(b, ["Q", "0", " "]) + "\n"),
    "squares": |all| each(all, |k, b| format!("第{k}个解\n{}", grid(b, ["■", "□", ""]))),
    "Chinese cells": |all| each(all, |_, b| grid(b, ["后", "口", " "]) + "\n"),
    "truths": |all| each(all, |_, b| pieces(b, "", |_, c| format!("[{}]\n", row(b, c, ["True", "False", ", "]))) + "\n"),
    "chequered": |all| each(all, |_, b| pieces(b, "", |r, c| join((1..=b.len() as i64).map(|at| if at == c { "👑" } else { ["⬜", "⬛"][((r + at) % 2) as usize] }), "") + "\n") + "\n"),
    "rules like rows": |all| each(all, |_, b| grid(b, ["Q", "-", ""]) + &"-".repeat(b.len()) + "\n"),
    "rules of stars": |all| each(all, |_, b| "*".repeat(b.len()) + "\n" + &grid(b, ["Q", ".", ""])),
    "boxes": |all| each(all, |_, b| { let rule = "+---".repeat(b.len()) + "+\n"; rule.clone() + &pieces(b, "", |_, c| format!("| {} |\n{rule}", row(b, c, ["Q", " ", " | "]))) + "\n" }),
    "drawn boxes": |all| each(all, |_, b| format!("┌{0}┐\n{1}└{0}┘\n", "──".repeat(b.len()), pieces(b, "", |_, c| format!("│{}│\n", row(b, c, ["♛", " ", "│"]))))),
    "bars": |all| each(all, |_, b| pieces(b, "", |_, c| format!("|{}|\n", row(b, c, ["x", "_", "|"]))) + "\n"),
    "cells in brackets": |all| each(all, |_, b| grid(b, ["[Q]", "[ ]", ""]) + "\n"),
    "spreadsheet": |all| each(all, |_, b| grid(b, ["Q", "", ","]) + &",".repeat(b.len() - 1) + "\n"),
    "ranks and files": |all| each(all, |_, b| pieces(b, "", |r, c| format!("{0} | {1} | {0}\n", b.len() as i64 + 1 - r, row(b, c, ["Q", ".", " "]))) + &format!("    {}\n\n", join((1..=b.len() as i64).map(file), " "))),
    "numbered matrix": |all| each(all, |_, b| format!("  {}\n{}\n", join(0..b.len(), " "), pieces(b, "", |r, c| format!("{} {}\n", r - 1, row(b, c, ["1", "0", " "]))))),
    "labelled rows": |all| each(all, |_, b| pieces(b, "", |r, c| format!("Row {r}: {}\n", row(b, c, ["Q", ".", " "]))) + "\n"),
    "lettered rows": |all| each(all, |_, b| pieces(b, "", |r, c| format!("{} {}\n", file(r).to_ascii_uppercase(), row(b, c, ["Q", ".", " "]))) + "\n"),
    "matrices": |all| each(all, |_, b| grid(b, ["1", "0", " "]) + "\n"),
    "bits": |all| each(all, |k, b| format!("{k}\n{}", grid(b, ["1", "0", ""]))),
    "own numbers": |all| each(all, |_, b| pieces(b, "", |r, c| row(b, c, [&r.to_string(), "0", " "]) + "\n") + "\n"),
    "NumPy": |all| each(all, |_, b| format!("[{}]\n", pieces(b, "\n ", |_, c| format!("[{}]", row(b, c, ["1.", "0.", " "]))))),
    "nested matrix": |all| each(all, |_, b| format!("[{}]\n", pieces(b, ", ", |_, c| format!("[{}]", row(b, c, ["1", "0", ", "]))))),
    "flat matrix": |all| each(all, |_, b| pieces(b, " ", |_, c| row(b, c, ["1", "0", " "])) + "\n"),
    "flat grid": |all| each(all, |_, b| pieces(b, "", |_, c| row(b, c, ["Q", ".", ""])) + "\n"),
    "wrapped rows": |all| each(all, |_, b| pieces(b, "", |_, c| { let cells = row(b, c, ["1", "0", " "]); format!("{}\n{}\n", &cells[..5], &cells[6..]) }) + "\n"),
    "row strings": |all| format!("{:?}\n", all.iter().map(|b| b.iter().map(|&c| row(b, c, ["Q", ".", ""])).collect::<Vec<_>>()).collect::<Vec<_>>()),
    "Java's lists": |all| each(all, |_, b| format!("[{}]\n", pieces(b, ", ", |_, c| row(b, c, ["Q", ".", ""])))),
    "FEN": |all| each(all, |_, b| pieces(b, "/", |_, c| format!("{}Q{}", c - 1, b.len() as i64 - c).replace('0', "")) + " w - - 0 1\n"),
};
