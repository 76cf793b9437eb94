//! Reads whole numbers: `42`, `−7`, `1,000,000`, `1e9`, `2.5e3`, `10^18`.

use crate::refusal::invalid;
use crate::words::{Language, message};
use crate::{Refusal, Result};
use checker::text::{excerpt, narrowed};
use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{ToPrimitive, Zero};
use solver::limits::ANY_PLACEMENT;

/// More than the 2,568 digits of 1000!, the largest count there is.
const MOST_DIGITS: usize = 5_000;
/// Leaves room for the marks between thousands.
const LONGEST_READ: usize = 2 * MOST_DIGITS;

/// Reads a whole number of any size, as `language` writes it. `name` says what it is.
pub fn read_big_integer(name: &str, typed: &str, language: Language) -> Result<BigInt> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Err(invalid!("refused-number-missing", name = name));
    }
    let malformed = || invalid!("refused-not-a-number", name = name, text = excerpt(typed));
    let too_long = || {
        Refusal::too_large(message!(
            "refused-too-many-digits",
            name = name,
            text = excerpt(typed),
            limit = MOST_DIGITS
        ))
    };
    let text = narrowed(typed);
    if text.len() > LONGEST_READ {
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        return Err(if digits > MOST_DIGITS { too_long() } else { malformed() });
    }
    let exponent = |digits: &str| -> Result<u32> {
        let value = read_digits(digits.trim().trim_start_matches('+')).ok_or_else(malformed)?;
        Ok(value.to_u32().unwrap_or(u32::MAX))
    };
    let power = |base: BigUint, raised: u32| {
        let digits = f64::from(raised) * log10(&base);
        if digits > LONGEST_READ as f64 { Err(too_long()) } else { Ok(base.pow(raised)) }
    };

    let negative = text.strip_prefix(['-', '−', '–']);
    let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(&text);
    let magnitude = if let Some((base, raised)) = split_power(unsigned) {
        let base = read_digits(base.trim()).ok_or_else(malformed)?;
        power(base, exponent(raised)?)?
    } else if let Some((mantissa, raised)) = unsigned.split_once(['e', 'E']) {
        let (whole, fraction) = split_mantissa(mantissa, language);
        let fraction = fraction.trim_end_matches('0');
        let zeros = exponent(raised)?.checked_sub(fraction.len() as u32).ok_or_else(malformed)?;
        let digits = read_digits(&format!("{whole}{fraction}")).ok_or_else(malformed)?;
        if digits.is_zero() { digits } else { digits * power(10u32.into(), zeros)? }
    } else {
        read_grouped(unsigned, language).ok_or_else(malformed)?
    };
    Ok(BigInt::from_biguint(if negative.is_some() { Sign::Minus } else { Sign::Plus }, magnitude))
}

/// Reads a size, a coordinate or a step: a whole number that fits in 64 bits.
pub fn read_integer(name: &str, typed: &str, language: Language) -> Result<i64> {
    // Long lists of squares are all plain digits.
    if let Ok(plain) = typed.parse() {
        return Ok(plain);
    }
    let number = read_big_integer(name, typed, language)?.to_i64();
    number.ok_or_else(|| {
        let text = excerpt(typed.trim());
        Refusal::too_large(match name {
            "n" => message!("refused-size-too-large", n = text, limit = ANY_PLACEMENT),
            _ => message!("refused-number-too-large", name = name, text = text),
        })
    })
}

fn log10(number: &BigUint) -> f64 {
    let double = number.to_f64().filter(|double| double.is_finite());
    double.map_or(number.bits() as f64 * std::f64::consts::LOG10_2, f64::log10)
}

/// With Chinese punctuation on, the key for `^` types `……`.
fn split_power(text: &str) -> Option<(&str, &str)> {
    text.split_once('^').or_else(|| text.split_once("……"))
}

/// Programs write `2.5e3` in every language, so a point serves unless it could set off thousands.
fn split_mantissa(mantissa: &str, language: Language) -> (&str, &str) {
    let at_point = mantissa.split_once('.').filter(|(_, fraction)| fraction.len() != 3);
    mantissa.split_once(language.locale().decimal_mark).or(at_point).unwrap_or((mantissa, ""))
}

/// Digits, in groups of three if grouped at all: "1,5" may be meant as a fraction.
fn read_grouped(text: &str, language: Language) -> Option<BigUint> {
    let marks = [language.locale().group_mark, ' ', '_', '\'', '\u{a0}', '\u{202f}'];
    let groups: Vec<&str> = text.split(marks).collect();
    let (first, rest) = groups.split_first()?;
    let leads = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let regular = rest.is_empty() || (leads && rest.iter().all(|group| group.len() == 3));
    read_digits(&groups.concat()).filter(|_| regular)
}

/// The library alone would also take a sign and underscores.
fn read_digits(text: &str) -> Option<BigUint> {
    text.parse().ok().filter(|_| text.bytes().all(|symbol| symbol.is_ascii_digit()))
}
