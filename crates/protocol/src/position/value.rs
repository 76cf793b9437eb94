//! What a key of a link can hold: how that is written there, and how in a field of the page.

use crate::Result;
use crate::choice::{Choice, not_a_choice, read_language};
use crate::refusal::invalid;
use crate::typed::{read_big_integer, read_integer, read_square};
use crate::words::{Language, Words};
use checker::text::excerpt;
use checker::{Goal, Labels, ReachGoal};
use num_bigint::BigInt;
use solver::board::{Piece, Square};
use solver::knight::strategy::KnightStrategy;
use solver::placement::strategy::PlacementStrategy;
use solver::placement::{Level, Mistake, Mistakes};

/// A field shows a power of ten with this many zeros or more as such.
const LEAST_POWER: usize = 6;

/// A field follows the user's language and labels, and has their `words`. A link has none.
pub(super) trait Value: PartialEq + Sized {
    fn read(key: &str, text: &str, words: Option<Words>) -> Result<Self>;

    /// `None` leaves the key out.
    fn write(&self, words: Option<Words>) -> Option<String>;
}

/// Lets keys hold these enums, which must be a [`Choice`].
macro_rules! choices {
    ($($choice:ty),*) => {$(
        impl $crate::position::value::Value for $choice {
            fn read(key: &str, text: &str, _: Option<$crate::words::Words>) -> $crate::Result<Self> {
                $crate::Choice::named(key, text)
            }

            fn write(&self, _: Option<$crate::words::Words>) -> Option<String> {
                Some($crate::Choice::name(*self).into())
            }
        }
    )*};
}

pub(super) use choices;

choices!(Piece, Labels, Level, Goal, ReachGoal, KnightStrategy, PlacementStrategy);

impl Value for bool {
    fn read(key: &str, text: &str, _: Option<Words>) -> Result<Self> {
        matches!(text, "0" | "1")
            .then_some(text == "1")
            .ok_or_else(|| not_a_choice(key, text, "0, 1".into()))
    }

    fn write(&self, _: Option<Words>) -> Option<String> {
        Some(u8::from(*self).to_string())
    }
}

impl Value for Language {
    fn read(_: &str, text: &str, _: Option<Words>) -> Result<Self> {
        read_language(text)
    }

    fn write(&self, _: Option<Words>) -> Option<String> {
        Some(self.name().into())
    }
}

/// An empty field stands for `None`.
impl<T: Value> Value for Option<T> {
    fn read(key: &str, text: &str, words: Option<Words>) -> Result<Self> {
        if words.is_some() && text.trim().is_empty() {
            Ok(None)
        } else {
            T::read(key, text, words).map(Some)
        }
    }

    fn write(&self, words: Option<Words>) -> Option<String> {
        self.as_ref().map_or(words.map(|_| String::new()), |value| value.write(words))
    }
}

impl Value for i64 {
    fn read(key: &str, text: &str, words: Option<Words>) -> Result<Self> {
        read_integer(key, text, words.map_or(Language::En, Words::language))
    }

    fn write(&self, words: Option<Words>) -> Option<String> {
        BigInt::from(*self).write(words)
    }
}

impl Value for u64 {
    fn read(key: &str, text: &str, words: Option<Words>) -> Result<Self> {
        let value = i64::read(key, text, words)?;
        value.try_into().map_err(|_| invalid!("refused-below-zero", name = key, value = value))
    }

    fn write(&self, _: Option<Words>) -> Option<String> {
        Some(self.to_string())
    }
}

impl Value for BigInt {
    fn read(key: &str, text: &str, words: Option<Words>) -> Result<Self> {
        read_big_integer(key, text, words.map_or(Language::En, Words::language))
    }

    fn write(&self, words: Option<Words>) -> Option<String> {
        let digits = self.to_string();
        let is_power = digits.len() > LEAST_POWER && digits.trim_end_matches('0') == "1";
        Some(match words {
            None => digits,
            Some(_) if is_power => format!("10^{}", digits.len() - 1),
            Some(words) => words.language().grouped(digits),
        })
    }
}

impl Value for Square {
    fn read(key: &str, text: &str, words: Option<Words>) -> Result<Self> {
        match (words, text.split_once(',')) {
            (Some(words), _) => read_square(words, text),
            (_, Some((row, col))) if !col.contains(',') => {
                Ok(Self::new(i64::read(key, row, None)?, i64::read(key, col, None)?))
            }
            _ => Err(invalid!("refused-link-square", key = key, text = excerpt(text))),
        }
    }

    fn write(&self, words: Option<Words>) -> Option<String> {
        Some(words.map_or_else(
            || format!("{},{}", self.row, self.col),
            |words| words.notation().square_name(*self),
        ))
    }
}

impl Value for Vec<Square> {
    fn read(key: &str, text: &str, _: Option<Words>) -> Result<Self> {
        text.split(';')
            .filter(|text| !text.is_empty())
            .map(|text| Square::read(key, text, None))
            .collect()
    }

    fn write(&self, words: Option<Words>) -> Option<String> {
        words
            .is_none()
            .then(|| Vec::from_iter(self.iter().filter_map(|square| square.write(None))).join(";"))
    }
}

impl Value for Mistakes {
    fn read(key: &str, text: &str, _: Option<Words>) -> Result<Self> {
        text.split(',').map(|name| Mistake::named(key, name)).collect()
    }

    fn write(&self, _: Option<Words>) -> Option<String> {
        Some(Vec::from_iter(self.iter().map(Mistake::name)).join(","))
    }
}
