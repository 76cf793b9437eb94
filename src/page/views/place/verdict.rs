//! Puts the check of a user's listing into words, and its boards on show.

use crate::board::Board;
use crate::page::frame::{Block, Picture};
use crate::page::scene::Mark;
use crate::page::screen::{Headline, Screen};
use crate::page::views::Context;
use crate::placement::{Assessment, Example, Fault};
use crate::position::{Mode, Place, Position, Problem};
use crate::request::PlacementQuery;
use crate::wire::Squares;
use crate::words::{Fact, Message, Words, message};
use num_bigint::BigInt;

/// One board as pins; for a listing, the first board that is wrong or missing.
pub(in crate::page) fn problem_to_show(assessment: &Assessment) -> Problem {
    Problem::Place(Verdict(assessment).opening())
}

#[derive(Clone, Copy)]
pub(super) struct Verdict<'a>(pub &'a Assessment);

impl Verdict<'_> {
    fn opening(&self) -> Place {
        let Assessment { boards, first, .. } = self.0;
        match self.findings().next() {
            Some(finding) => self.place_of(finding),
            None if *boards == 1 => self.place_of(first),
            None => self.place_of(&Example { pieces: Vec::new(), ..first.clone() }),
        }
    }

    /// Whether `place` is one of the boards that the verdict opens.
    pub fn shows(&self, place: &Place) -> bool {
        let mut boards =
            self.findings().map(|finding| self.place_of(finding)).chain([self.opening()]);
        boards.any(|board| is_same_board(&board, place))
    }

    /// The boards of a listing that are worth a look. A single board is judged on the board itself.
    fn findings(&self) -> impl Iterator<Item = &Example> {
        let Assessment { boards, invalid, duplicate, missing, .. } = self.0;
        [invalid, duplicate, missing].into_iter().flatten().filter(move |_| *boards > 1)
    }

    fn place_of(&self, board: &Example) -> Place {
        // A missing solution is shown by its number, so that its neighbours are a step away.
        let number = board.number.filter(|_| board.line.is_none());
        let query = PlacementQuery {
            piece: self.0.piece,
            n: board.n.into(),
            pinned: Squares(if number.is_some() { Vec::new() } else { board.pieces.clone() }),
            forbidden: Squares(board.forbidden.clone()),
        };
        Place {
            solution: number.unwrap_or(1).into(),
            activity: Mode::Check.into(),
            ..Place::of(query)
        }
    }

    /// While one of a listing's boards is on show, the answer is the verdict.
    pub fn add_to(&self, screen: &mut Screen, place: &Place, context: &Context) {
        let (Assessment { boards, assumed, piece, .. }, words) = (self.0, context.words);
        let is_on_show = self.shows(place);
        let (headline, summary) = self.summary(screen.count.as_ref().filter(|_| is_on_show));
        let heading = words.text(message!("verdict-heading", verdict = headline.clone()));
        let is_the_answer = is_on_show && *boards > 1;
        let repeated = Block::Summary { heading, text: words.text(summary.clone()) };
        let mut blocks = Vec::from_iter((!is_the_answer).then_some(repeated));
        blocks.extend(self.findings().map(|finding| self.link_to(finding, context)));
        let letters = match assumed.piece {
            Some(_) => message!("verdict-letters", piece = *piece),
            None => message!("verdict-no-letters", piece = *piece),
        };
        let counting =
            assumed.first_column.map(|first| message!("verdict-columns-from", first = first));
        blocks.extend(
            [letters]
                .into_iter()
                .chain(counting)
                .map(|note| Block::SmallPrint { text: words.text(note) }),
        );
        screen.parts.insert("verdict", blocks);
        if !is_the_answer {
            return;
        }

        screen.headline = Headline::Answer(headline);
        screen.details = vec![summary];
        screen
            .details
            .extend((!self.0.first.forbidden.is_empty()).then(|| message!("verdict-forbidden")));
        let mut findings: Vec<_> = self.findings().collect();
        findings.sort_by_key(|finding| !is_same_board(&self.place_of(finding), place));
        screen.details.extend(findings.into_iter().map(|finding| self.describe(finding)));
        screen.details.extend(match self.findings().count() {
            0 => None,
            1 => Some(message!("verdict-shows-it")),
            _ => Some(message!("verdict-shows-first")),
        });
        screen
            .details
            .extend((assumed.first_column == Some(0)).then(|| message!("verdict-from-zero")));
    }

    fn link_to(&self, finding: &Example, context: &Context) -> Block {
        let side = finding.n.into();
        let board = Board::try_bounded(side, side).unwrap_or(Board::INFINITE);
        let words = Words::new(context.words.language()).labelled(board, context.display.labels);
        let layers = vec![
            Mark::Forbidden.on(finding.forbidden.iter().copied()),
            Mark::from(self.0.piece).on(finding.pieces.iter().copied()),
        ];
        Block::Link {
            text: words.text(self.describe(finding)),
            picture: Picture::of(side, layers),
            address: Position {
                problem: Problem::Place(self.place_of(finding)),
                display: context.display,
            }
            .link(),
        }
    }

    fn summary(&self, total: Option<&BigInt>) -> (Message, Message) {
        let &Assessment { piece, boards, ref first, ref missing, .. } = self.0;
        let n = first.n;
        let read = message!("verdict-read", boards = boards, piece = piece, n = n);
        if boards == 1 {
            let pieces =
                message!("verdict-one-board-detail", piece = piece, n = first.pieces.len());
            (message!("verdict-one-board"), pieces)
        } else if self.0.invalid.is_some() || self.0.duplicate.is_some() {
            (message!("verdict-mistakes"), read)
        } else if let Some(missing) = missing {
            let share = total.filter(|_| missing.number.is_some()).map(|total| {
                message!("verdict-share", boards = boards, total = total, piece = piece, n = n)
            });
            (message!("verdict-incomplete"), share.unwrap_or(read))
        } else if self.0.in_order {
            (
                message!("verdict-right"),
                message!("verdict-in-order", boards = boards, piece = piece, n = n),
            )
        } else {
            (
                message!("verdict-right"),
                message!("verdict-other-order", boards = boards, piece = piece, n = n),
            )
        }
    }

    fn describe(&self, finding: &Example) -> Message {
        let (piece, n) = (self.0.piece, finding.n);
        let Some(number) = finding.number else { return message!("finding-missing-unnumbered") };
        let Some((fault, line)) = finding.fault.zip(finding.line) else {
            return message!("finding-missing", number = number);
        };
        match fault {
            Fault::OtherSize(first) => {
                message!("finding-size", number = number, line = line, n = n, first = first)
            }
            Fault::SharedRow(one, other) => {
                message!(
                    "finding-row",
                    number = number,
                    line = line,
                    piece = piece,
                    one = one,
                    other = other
                )
            }
            Fault::Attack(one, other) => {
                message!(
                    "finding-attack",
                    number = number,
                    line = line,
                    piece = piece,
                    one = one,
                    other = other
                )
            }
            Fault::EmptyRow(row) => {
                message!(
                    "finding-empty-row",
                    number = number,
                    line = line,
                    piece = piece,
                    row = Fact::Row(row.into())
                )
            }
            Fault::Forbidden(square) => {
                message!("finding-forbidden", number = number, line = line, square = square)
            }
            Fault::Repeats(first) => {
                message!("finding-duplicate", number = number, line = line, first = first)
            }
        }
    }
}

fn is_same_board(one: &Place, other: &Place) -> bool {
    (&one.query, &one.solution) == (&other.query, &other.solution)
}
