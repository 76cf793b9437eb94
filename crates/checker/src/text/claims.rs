//! The numbers that a line of words gives as the answer, and how plainly it does so.
//!
//! Only a line that is understood can make a text wrong. "Total: 5" is, and "Homework 2: all
//! solutions" is not.

use super::Topic;
use super::vocabulary::{Role, is_ideographic, roles};
use super::words::{is_space, without_numbering};
use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// A longer line is no statement of an answer.
const LONGEST: usize = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub line: u32,
    /// `None` says that there is no solution, or no route.
    pub value: Option<BigInt>,
    pub clarity: Clarity,
    /// The side of the board that its line names.
    pub size: Option<i64>,
    /// Whether it says only what the program has found, which need not be all there is.
    pub is_of_found: bool,
}

impl Claim {
    /// Its value, with -1 for no route.
    pub fn number(&self) -> BigInt {
        self.value.clone().unwrap_or((-1).into())
    }
}

/// From the least plain to the plainest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// After a prompt or a label that is not understood, as in "n = 92".
    Labelled,
    /// Among words of the topic that leave room for doubt, as in "Unique solutions: 12".
    Vague,
    /// It may be a title too, as "Answer: 92" and "Here are 92 solutions" may.
    Likely,
    Bare,
    /// "Total: 92", which does not say of what.
    Total,
    /// "Found 92 solutions".
    Plain,
}

/// What a line says, or all the lines of a text that hold no data.
#[derive(Debug, Default)]
pub struct Statement {
    pub claims: Vec<Claim>,
    /// The side of the board, if it names just one.
    pub size: Option<i64>,
    /// Whether it has a word of the topic.
    pub is_on_topic: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(Role),
    Number(BigInt),
    /// A number that is no answer: a time, a date, a size or part of a name.
    Figure,
    Times,
    Colon,
    Stop,
}

use Token::*;

/// The claim that decides: a false one that is plain enough, or else a true one.
pub fn deciding(claims: &[Claim], is_true: impl Fn(&Claim) -> bool) -> Option<&Claim> {
    let plainest = |truth| {
        claims.iter().rev().filter(|claim| is_true(claim) == truth).max_by_key(|one| one.clarity)
    };
    let (true_one, false_one) = (plainest(true), plainest(false));
    // A number that does not say what it counts gives way to one that is the answer.
    let least = match true_one {
        Some(claim) if claim.clarity >= Clarity::Likely => Clarity::Plain,
        _ => Clarity::Likely,
    };
    false_one.filter(|claim| claim.clarity >= least).or(true_one)
}

pub fn read(line: u32, text: &str, topic: Topic) -> Statement {
    if text.len() > LONGEST {
        return Statement::default();
    }
    let text = Some(without_numbering(text)).filter(|rest| !rest.trim().is_empty()).unwrap_or(text);
    let mut tokens = tokens(&text.to_lowercase(), topic);
    let is_on_topic = tokens.iter().any(|token| matches!(token, Word(Role::Things | Role::Answer)));
    let prompted = match &tokens[..] {
        [.., Word(_) | Figure | Stop, Colon, Number(value)] => Some(value.clone()),
        _ => None,
    };
    // A row of a table of counts.
    if let [Number(n), Number(value)] | [Number(n), Stop | Colon, Number(value)] = &tokens[..] {
        let (value, size, clarity) = (Some(value.clone()), n.to_i64(), Clarity::Labelled);
        let claims = vec![Claim { line, value, clarity, size, is_of_found: false }];
        return Statement { claims, ..Statement::default() };
    }
    let size = set_aside_figures(&mut tokens);
    let numbers = tokens.iter().filter(|token| matches!(token, Number(_))).count();
    let is_bare = numbers == 1 && tokens.iter().all(|token| matches!(token, Number(_) | Stop));
    let (mut claims, mut is_qualified) = (Vec::new(), false);
    for clause in clauses(&tokens) {
        let has = |role| clause.contains(&Word(role));
        let found = claim_in(clause).filter(|(value, clarity)| match value {
            Some(_) => numbers == 1 || *clarity > Clarity::Labelled,
            None => numbers == 0,
        });
        if let Some((value, clarity)) = found.filter(|_| !has(Role::Other)) {
            let mut clarity = if is_bare { Clarity::Bare } else { clarity };
            if is_qualified {
                clarity = clarity.min(Clarity::Vague);
            } else if topic == Topic::Squares && has(Role::Things) {
                // A board has many squares to count besides those that are asked for.
                clarity = clarity.min(Clarity::Likely);
            }
            let is_of_found = has(Role::Found) && !has(Role::Total);
            claims.push(Claim { line, value, clarity, size, is_of_found });
        }
        // In "Unique solutions: total 12", the label goes with the clause after it.
        is_qualified = clause.last() == Some(&Colon) && (has(Role::Vague) || has(Role::Other));
    }
    // A program's output runs on from its prompt, where no typed size comes between.
    if let Some(value) = prompted.filter(|value| claims.is_empty() && value.to_i64() == size) {
        let clarity = Clarity::Labelled;
        claims.push(Claim { line, value: Some(value), clarity, size: None, is_of_found: false });
    }
    Statement { claims, size, is_on_topic }
}

fn tokens(text: &str, topic: Topic) -> Vec<Token> {
    let is_letter = |symbol: char| symbol.is_alphabetic() && !is_ideographic(symbol);
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(symbol) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let run =
            |is_in: fn(char) -> bool| &rest[..rest.find(|next| !is_in(next)).unwrap_or(rest.len())];
        let mut length = symbol.len_utf8();
        match symbol {
            '0'..='9' => {
                let written =
                    run(|next| next.is_ascii_digit() || ".,:/\u{a0}\u{202f}".contains(next));
                let written = written.trim_end_matches(|last: char| !last.is_ascii_digit());
                length = written.len();
                let is_in_a_name = before.ends_with(is_letter) && tokens.last() != Some(&Times);
                let is_negative = before.strip_suffix(['-', '−']).is_some_and(|before| {
                    !before.ends_with(|last: char| last.is_alphanumeric() || "-:".contains(last))
                        || written == "1" && before.ends_with(':')
                });
                let is_figure = is_in_a_name || rest[length..].starts_with('%');
                let signed = |number: BigInt| Number(if is_negative { -number } else { number });
                tokens.push(whole_number(written).filter(|_| !is_figure).map_or(Figure, signed));
            }
            _ if symbol.is_alphabetic() => {
                let letters = run(char::is_alphabetic);
                length = letters.len();
                match letters {
                    "x" | "by" if matches!(tokens.last(), Some(Number(_))) => tokens.push(Times),
                    // Short for "number".
                    "no" if rest.starts_with("no.") || rest.starts_with("no of") => {
                        length += usize::from(rest.starts_with("no."));
                        tokens.push(Word(Role::Answer));
                    }
                    _ => tokens.extend(roles(letters, topic).into_iter().map(Word)),
                }
            }
            '×' | '*' if matches!(tokens.last(), Some(Number(_))) => tokens.push(Times),
            ':' | '=' | '>' | '→' | '?' if tokens.last().is_some_and(|last| *last != Colon) => {
                tokens.push(Colon)
            }
            '#' if !rest[1..].starts_with(is_space) => tokens.push(Word(Role::Title)),
            ',' | ';' | '(' | ')' | '|' | '!' | '[' | ']' | '{' | '}' => tokens.push(Stop),
            '.' if before.ends_with(|last: char| last.is_ascii_digit()) => tokens.push(Stop),
            _ => {}
        }
        at += length;
    }
    tokens
}

/// It may have its thousands marked.
fn whole_number(written: &str) -> Option<BigInt> {
    let groups: Vec<_> = written.split(['.', ',', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = groups[0].len() < 4
        && !groups[0].starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    let is_whole = matches!(groups[..], [_] | [_, "0" | "00"]);
    if is_grouped { groups.concat() } else { is_whole.then(|| groups[0].into())? }.parse().ok()
}

/// Turns sizes, times and labels into figures, and gives the size if there is just one.
fn set_aside_figures(tokens: &mut [Token]) -> Option<i64> {
    let mut sizes = Vec::new();
    for at in 0..tokens.len() {
        let Number(number) = &tokens[at] else { continue };
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let label = before.strip_suffix(&[Colon]).unwrap_or(before);
        let counts_things =
            before.contains(&Word(Role::Things)) || after.first() == Some(&Word(Role::Things));
        let is_size = match (label, after) {
            (_, [Word(Role::Piece) | Times, ..] | [Word(Role::Filler), Word(Role::Piece), ..])
            | ([.., Times], _) => true,
            ([.., Word(Role::Size)], _) => {
                !after.starts_with(&[Word(Role::Things)]) || after.contains(&Colon)
            }
            // "The number of solutions for 8 is 92".
            (
                [_, .., Word(Role::Things | Role::Answer), Word(Role::Filler)],
                [Word(Role::Filler), Number(_)],
            ) => true,
            ([.., Word(Role::Piece)], _) => sizes.is_empty() && !counts_things,
            _ => false,
        };
        let is_label = matches!(before.last(), Some(Word(Role::Title)))
            || matches!(after, [Word(Role::Unit), ..] | [Colon, ..]);
        if is_size {
            sizes.push(number.to_i64());
        }
        if is_size || is_label {
            tokens[at] = Figure;
        }
    }
    sizes.into_iter().all_equal_value().ok()?
}

/// The parts of a line, each of which has at most one number that may be the answer.
fn clauses(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut clauses, mut start) = (Vec::new(), 0);
    for at in 1..=tokens.len() {
        let (clause, rest) = (&tokens[start..at], &tokens[at..]);
        let has_number = clause.iter().any(|token| matches!(token, Number(_)));
        let is_over = match (clause, rest) {
            (_, [] | [Word(Role::Preposition), ..]) => rest.is_empty() || has_number,
            // A label may have a remark in brackets before its colon.
            ([.., Stop], _) => rest[0] != Colon,
            ([.., Colon], [Word(_), ..]) => true,
            ([.., Colon, Number(_) | Figure], _) => rest[1..].contains(&Colon) && rest[0] != Colon,
            _ => false,
        };
        if is_over {
            clauses.push(clause);
            start = at;
        }
    }
    clauses
}

fn claim_in(clause: &[Token]) -> Option<(Option<BigInt>, Clarity)> {
    let has = |role| clause.contains(&Word(role));
    let is_understood = !has(Role::Unknown) && !has(Role::Vague);
    let mut places = (0..clause.len()).filter(|&at| matches!(clause[at], Number(_)));
    let Some(at) = places.next() else {
        // A lone "None" is more often what a function has returned.
        let is_plain = has(Role::Things) || has(Role::Answer) || has(Role::Impossible);
        let clarity = if is_plain { Clarity::Plain } else { Clarity::Vague };
        return (!has(Role::Unknown) && (has(Role::Not) || has(Role::Impossible)))
            .then_some((None, clarity));
    };
    let (before, [Number(value), after @ ..]) = clause.split_at(at) else { return None };
    let next_word = after.iter().find(|token| !matches!(token, Word(Role::Filler | Role::Vague)));
    let counts = matches!(next_word, Some(Word(Role::Things | Role::Answer)));
    let is_last = after.iter().all(|token| *token == Stop);
    let is_heading = before.last() == Some(&Word(Role::Answer));
    let clarity = match is_understood {
        _ if places.next().is_some() || has(Role::Not) => return None,
        true if counts || has(Role::Things) => Clarity::Plain,
        true if has(Role::Total) => Clarity::Total,
        true if is_heading => Clarity::Vague,
        true if has(Role::Answer) || has(Role::Found) => Clarity::Likely,
        _ if has(Role::Vague) => Clarity::Vague,
        // A word that is not understood may say which of them are counted, if it comes after them.
        _ if counts && !after.contains(&Word(Role::Unknown)) => Clarity::Likely,
        _ if has(Role::Things) || has(Role::Total) || has(Role::Answer) => Clarity::Vague,
        _ if is_last && matches!(before.last(), None | Some(Colon | Figure)) => Clarity::Labelled,
        _ => return None,
    };
    Some((Some(value.clone()), clarity))
}
