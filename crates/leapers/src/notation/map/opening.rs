//! The first lines of a file, which are held so that its form can be decided.

use std::io::Read;

use super::labels::place;
use crate::error::Result;
use crate::limits::{Settings, ensure_room};
use crate::notation::Lines;
use crate::platform::reserved;

/// The opening ends after this many lines with something on them, or this many bytes of those.
const MOST_LINES: usize = 64;
const MOST_BYTES: usize = 1 << 16;
/// However long they are: a title, a size and two rows.
const FEWEST_LINES: usize = 4;

/// A line's number, and its text.
pub(super) type Line = (u64, String);

pub(super) struct Opening<R> {
    /// Without the empty ones. A reader removes those that it has dealt with.
    pub lines: Vec<Line>,
    pub rest: Lines<R>,
    /// Whether they are the whole file.
    pub is_whole: bool,
    bytes_held: u128,
}

impl<R: Read> Opening<R> {
    pub fn read(rest: Lines<R>, settings: &Settings) -> Result<Self> {
        let (mut opening, mut filled, mut bytes) =
            (Self { lines: Vec::new(), rest, is_whole: false, bytes_held: 0 }, 0, 0);
        while (filled < FEWEST_LINES || filled < MOST_LINES && bytes < MOST_BYTES)
            && let Some(text) = opening.hold_another(settings)?
        {
            if !is_blank(text) {
                (filled, bytes) = (filled + 1, bytes + text.len());
            }
        }
        Ok(opening)
    }

    /// Holds the rest of the file too.
    pub fn read_all(&mut self, settings: &Settings) -> Result<()> {
        while self.hold_another(settings)?.is_some() {}
        Ok(())
    }

    fn hold_another(&mut self, settings: &Settings) -> Result<Option<&str>> {
        while let Some((number, line)) = self.rest.next()? {
            if line.is_empty() {
                continue;
            }
            self.bytes_held += 2 * (line.len() + size_of::<Line>()) as u128;
            settings.afford(self.bytes_held, "the map's text")?;
            if line.len() > MOST_BYTES {
                ensure_room(settings, 3 * line.len() as u128, "a line of text")?;
            }
            reserved(self.lines.try_reserve(1))?;
            self.lines.push((number, String::from_utf8_lossy(line).into_owned()));
            return Ok(self.lines.last().map(|(_, text)| &text[..]));
        }
        self.is_whole = true;
        Ok(None)
    }

    /// Enough of the lines that are held to show how they are written.
    pub fn first_lines(&self) -> &[Line] {
        let mut filled = (1..).zip(&self.lines).filter(|(_, (_, text))| !is_blank(text));
        &self.lines[..filled.nth(MOST_LINES).map_or(self.lines.len(), |(count, _)| count)]
    }

    /// Whether it begins as XML with a map, or as a JSON object.
    pub fn is_tiled(&self) -> bool {
        let start: String =
            self.lines.iter().flat_map(|(_, text)| text.trim().chars()).take(1 << 10).collect();
        let key = start
            .strip_prefix('{')
            .and_then(|object| object.trim_start().strip_prefix('"')?.split_once('"'));
        start.starts_with('<') && start.contains("<map")
            || key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
    }

    #[cfg(feature = "tiled")]
    pub fn into_text(mut self, settings: &Settings) -> Result<String> {
        self.read_all(settings)?;
        Ok(self.lines.into_iter().map(|(_, text)| text + "\n").collect())
    }

    /// Hands on the lines that are still held, and then the rest of the file.
    pub fn for_each(mut self, mut take: impl FnMut(u64, &[u8]) -> Result<()>) -> Result<()> {
        self.lines.into_iter().try_for_each(|(number, line)| take(number, line.as_bytes()))?;
        while let Some((number, line)) = self.rest.next()? {
            take(number, line)?;
        }
        Ok(())
    }
}

/// Removes the comments that NumPy's `savetxt` puts above rows of numbers. A line such as `# 0 1`
/// has nothing that a row could not have, and stays. Returns their numbers.
pub(super) fn drop_comments(lines: &mut Vec<Line>) -> Vec<u64> {
    let count = lines.iter().take_while(|(_, text)| text.starts_with("# ")).count();
    let (comments, rows) = lines.split_at(count);
    let is_telling = |symbol: char| {
        symbol.is_alphanumeric() && !symbol.is_ascii_uppercase() && !"01x".contains(symbol)
    };
    let is_numeric = |(_, text): &Line| {
        !text.contains('#') && text.contains(|digit: char| digit.is_ascii_digit())
    };
    let are_comments = !rows.is_empty()
        && rows.iter().all(is_numeric)
        && comments.iter().all(|(_, text)| text.contains(is_telling));
    lines.drain(..if are_comments { count } else { 0 }).map(|(number, _)| number).collect()
}

/// Whether a line has nothing but separators.
pub(super) fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| b" \t,;\"".contains(&byte))
}

/// Whether a line reads as words, with some letter that is not among the map's `symbols`.
///
/// Two capitals side by side are more likely two named squares than a word.
pub(super) fn is_prose(line: &str, symbols: &str) -> bool {
    let is_letter =
        |character: char| character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER;
    let is_word = |word: &str| {
        let is_long =
            word.chars().count() > 1 && (word.len() > 2 || word.contains(char::is_lowercase));
        let is_value =
            ["true", "false", "nan"].iter().any(|value| value.eq_ignore_ascii_case(word));
        // Words in another encoding are all one unknown letter, but so are walls. Only words have spaces.
        let is_unreadable =
            word.starts_with(char::REPLACEMENT_CHARACTER) && line.trim().contains(' ');
        let is_varied = is_unreadable || word.chars().any(|letter| !word.starts_with(letter));
        let is_foreign = |letter| !symbols.contains(letter) && !"xX".contains(letter);
        is_long && is_varied && !is_value && word.contains(is_foreign)
    };
    let balance = |character: char| match character {
        ' ' | '\t' | ',' | ';' | '"' => 0,
        _ if is_letter(character) || character.is_numeric() => 1,
        _ => -1_i64,
    };
    // Most rows have no letter, which their bytes show far sooner than their characters.
    let may_have_letters = line.bytes().max().is_some_and(|greatest| greatest >= b'A');
    let is_named_row = || {
        let mut cells = line.split([' ', '\t', ',', ';', '|']).filter(|cell| !cell.is_empty());
        cells.next().and_then(place).is_some()
            && cells.take(3).filter(|cell| cell.len() == 1).count() > 1
    };
    may_have_letters
        && !is_named_row()
        && line.split(|character| !is_letter(character)).any(is_word)
        && line.chars().map(balance).sum::<i64>() > 0
}
