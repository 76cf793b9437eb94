//! Reads whole numbers: `42`, `−7`, `1,000,000`, `1e9`, `2.5e3`, `10^18`.

use crate::error::{Result, invalid, quoted, too_large};
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::ToPrimitive;

/// More than the 2,568 digits of 1000!, the largest count there is.
const MOST_DIGITS: usize = 5_000;

/// Reads a whole number of any size. `name` says what it is, for the message.
///
/// ```
/// use chessboard_lab::notation::read_big_integer;
///
/// assert_eq!(read_big_integer("rows", "10^6"), read_big_integer("rows", "1,000,000"));
/// assert!(read_big_integer("rows", "2.5").is_err());
/// ```
pub fn read_big_integer(name: &str, text: &str) -> Result<BigInt> {
    let text = text.trim();
    let malformed = || {
        let text = if text.is_empty() { "empty".into() } else { quoted(text) };
        invalid!("{name} is {text}, but must be a whole number, such as 8, 1,000, 1e9 or 10^18.")
    };
    let too_long = || too_large!("{name} is {}, which has over 5,000 digits.", quoted(text));
    if text.len() > 2 * MOST_DIGITS {
        return Err(too_long());
    }
    let exponent = |digits: &str| {
        let digits = digits.trim().trim_start_matches('+');
        let value = read_digits(digits).ok_or_else(malformed)?;
        value.to_usize().filter(|&value| value <= MOST_DIGITS).ok_or_else(too_long)
    };

    let negative = text.strip_prefix(['-', '−', '–']);
    let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(text);
    let magnitude = if let Some((base, raised)) = unsigned.split_once('^') {
        let (base, raised) = (read_digits(base.trim()).ok_or_else(malformed)?, exponent(raised)?);
        if base.bits() * raised as u64 > 4 * MOST_DIGITS as u64 {
            return Err(too_long());
        }
        base.pow(raised as u32)
    } else if let Some((mantissa, raised)) = unsigned.split_once(['e', 'E']) {
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let fraction = fraction.trim_end_matches('0');
        let zeros = exponent(raised)?.checked_sub(fraction.len()).ok_or_else(malformed)?;
        let digits = read_digits(&format!("{whole}{fraction}")).ok_or_else(malformed)?;
        digits * BigUint::from(10u32).pow(zeros as u32)
    } else {
        read_grouped(unsigned).ok_or_else(malformed)?
    };
    Ok(BigInt::from_biguint(if negative.is_some() { Sign::Minus } else { Sign::Plus }, magnitude))
}

/// Reads a size, a coordinate or a step: a whole number that fits in 64 bits.
pub fn read_integer(name: &str, text: &str) -> Result<i64> {
    // Long lists of squares are all plain digits.
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    let number = read_big_integer(name, text)?;
    number.to_i64().ok_or_else(|| {
        too_large!("{name} is {}, but no size or coordinate goes past 10^18.", quoted(text.trim()))
    })
}

/// Digits, in groups of three if grouped at all: "1,5" may be meant as a fraction.
fn read_grouped(text: &str) -> Option<BigUint> {
    let groups: Vec<&str> = text.split([',', ' ', '_', '\'', '\u{a0}', '\u{202f}']).collect();
    let (first, rest) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let regular = rest.is_empty() || (leads && rest.iter().all(|group| group.len() == 3));
    read_digits(&groups.concat()).filter(|_| regular)
}

fn read_digits(text: &str) -> Option<BigUint> {
    let append = |number: BigUint, digit: char| Some(number * 10u32 + digit.to_digit(10)?);
    text.chars().try_fold(BigUint::ZERO, append).filter(|_| !text.is_empty())
}
