//! What can stand on a square, and what it is called. `www/board/marks.js` says how each looks.

use crate::words::{Message, message};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use solver::board::Piece;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Queen,
    Rook,
    Bishop,
    Knight,
    /// The only piece on its board, which stays visible however small the squares are.
    LoneQueen,
    Blocked,

    QueenOnly,
    King,
    QueenOnlyCount,

    Start,
    Target,
    Move,
    /// The move on whose square the knight stands.
    MoveMade,
    OnPath,
    Distance,
    Visited,
    Frontier,
    Added,
    /// The same two for the search from the target.
    VisitedBack,
    FrontierBack,
    /// A*'s frontier, with g + h.
    Estimate,
    /// Where depth-first search has been, and in which turn.
    Entered,
    /// The same as `Visited` and `Frontier`, in a program that keeps no distances.
    Reached,
    Waiting,

    Pinned,
    Forbidden,
    RuledOut,
    Attacked,
    Conflict,
    Usage,
    Trying,
    Rejected,
    Tried,
    Exhausted,
    Closed,
    JustClosed,
    ChosenRow,
    /// An open square, with the number of them in its row.
    OpenCount,
    /// How many pieces attack the square.
    Attackers,
    /// A piece that came with the puzzle.
    Given,
    /// The answer, shown to a learner who is stuck or has asked.
    Hinted,
    /// What is wrong in a program's output.
    Wrong,
    /// The rest of a solution that a program misses.
    Completion,
    /// The ghosts of pieces that have just been taken back.
    QueenTakenBack,
    RookTakenBack,
    BishopTakenBack,
}

impl From<Piece> for Mark {
    fn from(piece: Piece) -> Self {
        match piece {
            Piece::Rook => Self::Rook,
            Piece::Bishop => Self::Bishop,
            Piece::Queen => Self::Queen,
        }
    }
}

impl Mark {
    pub fn taken_back(piece: Piece) -> Self {
        match piece {
            Piece::Rook => Self::RookTakenBack,
            Piece::Bishop => Self::BishopTakenBack,
            Piece::Queen => Self::QueenTakenBack,
        }
    }

    /// Its part in a square's accessible name, given the value that it has there.
    pub fn name(self, value: BigInt) -> Message {
        match self {
            Self::Queen | Self::LoneQueen => message!("mark-queen"),
            Self::Rook => message!("mark-rook"),
            Self::Bishop => message!("mark-bishop"),
            Self::Knight => message!("mark-knight"),
            Self::Blocked => message!("mark-blocked"),
            Self::QueenOnly => message!("mark-queen-only"),
            Self::King => message!("mark-king"),
            Self::QueenOnlyCount => message!("mark-queen-only-count", value = value),
            Self::Start => message!("mark-start"),
            Self::Target => message!("mark-target"),
            Self::Move | Self::MoveMade => message!("mark-move", value = value),
            Self::OnPath => message!("mark-on-path"),
            Self::Distance => message!("mark-distance", value = value),
            Self::Visited => message!("mark-visited", value = value),
            Self::Frontier => message!("mark-frontier", value = value),
            Self::Added => message!("mark-added"),
            Self::VisitedBack => message!("mark-visited-back", value = value),
            Self::FrontierBack => message!("mark-frontier-back", value = value),
            Self::Estimate => message!("mark-estimate", value = value),
            Self::Entered => message!("mark-entered", value = value),
            Self::Reached => message!("mark-reached"),
            Self::Waiting => message!("mark-waiting"),
            Self::Completion => message!("mark-completion"),
            Self::Closed => message!("mark-closed"),
            Self::JustClosed => message!("mark-just-closed"),
            Self::ChosenRow => message!("mark-chosen-row"),
            Self::OpenCount => message!("mark-open-count", value = value),
            Self::Attackers => message!("mark-attackers", value = value),
            Self::Given => message!("mark-given"),
            Self::Hinted => message!("mark-hinted"),
            Self::Wrong => message!("mark-wrong"),
            Self::Pinned => message!("mark-pinned"),
            Self::Forbidden => message!("mark-forbidden"),
            Self::RuledOut | Self::Attacked => message!("mark-attacked"),
            Self::Conflict => message!("mark-conflict"),
            Self::Usage => message!("mark-usage", value = value),
            Self::Trying => message!("mark-trying"),
            Self::Rejected => message!("mark-rejected"),
            Self::Tried => message!("mark-tried"),
            Self::Exhausted => message!("mark-exhausted"),
            Self::QueenTakenBack | Self::RookTakenBack | Self::BishopTakenBack => {
                message!("mark-taken-back")
            }
        }
    }

    /// Its entry in the legend, unless it needs none.
    pub fn legend(self) -> Option<Message> {
        Some(match self {
            Self::Queen | Self::LoneQueen | Self::Rook | Self::Bishop | Self::Knight => {
                return None;
            }
            Self::MoveMade | Self::Attacked => return None,
            Self::QueenOnlyCount => message!("legend-queen-only-count"),
            Self::Move => message!("legend-move"),
            Self::Distance => message!("legend-distance"),
            Self::Visited => message!("legend-visited"),
            Self::Frontier => message!("legend-frontier"),
            Self::VisitedBack => message!("legend-visited-back"),
            Self::FrontierBack => message!("legend-frontier-back"),
            Self::Estimate => message!("legend-estimate"),
            Self::Entered => message!("legend-entered"),
            Self::OpenCount => message!("legend-open-count"),
            Self::Attackers => message!("legend-attackers"),
            Self::RuledOut => message!("legend-ruled-out"),
            Self::Usage => message!("legend-usage"),
            _ => self.name(BigInt::ZERO),
        })
    }

    /// Whether it is a map that writes its value on each square.
    pub fn is_numbered_map(self) -> bool {
        matches!(
            self,
            Self::QueenOnlyCount
                | Self::Distance
                | Self::Visited
                | Self::Frontier
                | Self::VisitedBack
                | Self::FrontierBack
                | Self::Estimate
                | Self::Entered
                | Self::Usage
                | Self::Attackers
        )
    }

    /// What stands for it in a text copy of the board. The letters are the same in every language,
    /// so that a copied placement can be pasted back.
    pub fn symbol(self, value: Option<BigInt>) -> Option<String> {
        let letter = match self {
            Self::Move => return value.map(|value| value.to_string()),
            Self::Queen | Self::LoneQueen => "Q",
            Self::Rook => "R",
            Self::Bishop => "B",
            Self::Knight => "N",
            Self::Blocked => "#",
            Self::QueenOnly | Self::OnPath => "o",
            Self::King => "+",
            Self::Start => "S",
            Self::Target => "T",
            Self::Forbidden => "*",
            Self::Rejected => "x",
            _ => return None,
        };
        Some(letter.into())
    }
}
