use crate::error::{Error, Result};
use crate::model::MAX_COORDINATE;
use crate::notation::{not_text, quoted};

/// Reads a whole number up to 10^18 in size, exactly: `-5`, `1e12`, `10^12`, `2.5e3`.
///
/// ```
/// use leapers::internal::parse_integer;
///
/// assert_eq!(parse_integer("-1.000000000000000001e17").is_err(), true);
/// assert_eq!(parse_integer("9.99999999999999999e17")?, 999_999_999_999_999_999);
/// assert_eq!(parse_integer("10^18")?, parse_integer("1e18")?);
/// # Ok::<(), leapers::Error>(())
/// ```
pub fn parse_integer(text: &str) -> Result<i64> {
    if let Ok(value @ -999_999_999..=999_999_999) = text.parse() {
        return Ok(value);
    }
    let fault = |cause: &str| {
        not_text(text).unwrap_or_else(|| Error::input(format!("{} {cause}", quoted(text))))
    };
    let unsigned = text.strip_prefix(['-', '+', '\u{2212}']).unwrap_or(text);
    let sign = if text.starts_with(['-', '\u{2212}']) { -1 } else { 1 };
    let power = unsigned.strip_prefix("10^").map(|exponent| ("1", exponent));
    let (mantissa, exponent) = power.or(unsigned.split_once(['e', 'E'])).unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let exponent = exponent.strip_prefix('+').unwrap_or(exponent);
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if ![whole, fraction, exponent].into_iter().all(is_digits) {
        return Err(fault("is not a whole number"));
    }
    let digits = format!("{whole}{fraction}");
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let too_large = || fault("is too large: numbers go up to 10^18 in size");
    let exponent = exponent.parse::<u32>().map_err(|_| too_large())? as usize;
    let zeros = (exponent.saturating_add(whole.len()).checked_sub(significant.len()))
        .ok_or_else(|| fault("is not a whole number"))?;
    let scale = u32::try_from(zeros).ok().and_then(|zeros| 10_i64.checked_pow(zeros));
    let size = significant
        .parse::<i64>()
        .ok()
        .zip(scale)
        .and_then(|(digits, scale)| digits.checked_mul(scale));
    size.filter(|&size| size <= MAX_COORDINATE).map(|size| sign * size).ok_or_else(too_large)
}

/// Reads `x,y`, `(x, y)` or `[x, y]` from `part`, a slice of `whole`, at which errors point.
pub(crate) fn parse_pair(part: &str, whole: &str) -> Result<(i64, i64)> {
    let within = |open, close| part.strip_prefix(open)?.strip_suffix(close);
    let bare = within('(', ')').or(within('[', ']')).unwrap_or(part);
    let Some((first, second)) = bare.split_once(',').filter(|(_, rest)| !rest.contains(',')) else {
        let message = format!("{} is not two numbers with a comma between them", quoted(part));
        return Err(Error::input(message).pointing_at(part, whole));
    };
    let number = |text: &str| parse_integer(text).map_err(|error| error.pointing_at(text, whole));
    Ok((number(first.trim())?, number(second.trim())?))
}
