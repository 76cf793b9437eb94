//! Tells what is no program's output from how it starts, so that it is not judged.

use super::Topic;
use super::vocabulary::{Role, roles};
use super::words::{has_number, has_word, letter_runs};
use crate::{Refusal, Result};

/// Each kind, the extensions of its files, and what stands among their first symbols.
const FORMATS: [(&str, &str, &[&str]); 4] = [
    ("spreadsheet", "xls xlsx ods numbers", &["xl/_rels", "xl/w", "opendocument.spreadsheet"]),
    (
        "document",
        "doc docx odt pdf rtf pages wps ppt pptx",
        &["%PDF-", "{\\rtf", "[Content_Types]", "word/", "opendocument", "<!doctype html", "<html"],
    ),
    ("picture", "png jpg jpeg gif bmp webp heic", &["PNG\r\n", "JFIF", "Exif", "GIF8", "<svg"]),
    ("archive", "rar 7z gz tar", &["PK\x03\x04", "Rar!"]),
];
const SIGNATURE_SYMBOLS: usize = 100;
const SOURCE_EXTENSIONS: &str = "pas pp dpr c cc cpp cxx h hpp py java cs js ts rs go rb php kt";
/// How lines of code begin, and lines of output do not.
const CODE: &str = "#include|#define|using namespace |using system|int main|void |import |package |\
    public |private |static |def |fn |func |function |procedure |uses |begin|end.|end;|var |let |\
    const |for(|for (|if(|if (|while(|while (|return |print(|printf(|cout|writeln|readln|console.log(";

/// The part from `#` on, if all of `text` is one link to a position.
pub fn link_in(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches(['<', '>', '"']);
    let (page, link) = text.split_at(text.find('#')?);
    let view = link[1..].split(['?', '%']).next()?;
    let is_address = !page.contains(|symbol: char| symbol.is_whitespace() || symbol == '"');
    (is_address && !link.contains('\n') && ["reach", "knight", "place"].contains(&view))
        .then_some(link)
}

/// Takes the `start` of a text, and the `name` of its file.
pub fn refuse_foreign(start: &str, name: &str) -> Result<()> {
    let extension = name.rsplit_once('.').map_or(String::new(), |(_, end)| end.to_lowercase());
    let is_among = |extensions: &str| extensions.split(' ').any(|known| known == extension);
    let opening = start.chars().take(SIGNATURE_SYMBOLS).collect::<String>().to_lowercase();
    let is_binary = opening.contains(|symbol| symbol < '\t');
    let has = |signature: &&str| {
        let is_markup = signature.starts_with(['%', '{', '<']);
        (is_binary || is_markup) && opening.contains(&signature.to_lowercase())
    };
    let format = FORMATS.iter().find(|format| is_among(format.1));
    let format = format.or(FORMATS.iter().find(|format| format.2.iter().any(has)));
    let kind = match format {
        Some(format) => format.0,
        None if is_binary && opening.chars().filter(|&symbol| symbol == '\0').count() > 1 => {
            return Err(Refusal::NotPlainText);
        }
        None if is_code(start, is_among(SOURCE_EXTENSIONS)) => "source",
        None if is_address(start.trim()) => "link",
        None if is_other_json(start.trim_start()) => "json",
        None if is_settings(start) => "settings",
        None => return Ok(()),
    };
    Err(Refusal::NotOutput { kind: kind.into() })
}

fn is_address(text: &str) -> bool {
    link_in(text).is_some() || text.contains("://") && !text.contains(char::is_whitespace)
}

/// A traceback quotes lines of code, but is output. The name alone does not decide either, since
/// output may be named after its program.
fn is_code(text: &str, is_named_as_code: bool) -> bool {
    let text = text.to_lowercase();
    let before_error = text.split("traceback (most recent").next().unwrap_or_default();
    let lines = before_error.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_statement = |line: &&str| {
        let ends_as_code = line.ends_with([';', '{', ')', '>', '"']) || line.ends_with("):");
        let start = CODE.split('|').find(|start| line.starts_with(start));
        start.is_some_and(|start| {
            is_named_as_code || ends_as_code || *line == start || start == "import "
        })
    };
    let statements = lines.clone().filter(is_statement).count();
    statements > 1 || statements == 1 && (is_named_as_code || lines.count() < 4)
}

/// A section such as `[window]`, and then keys with their values.
fn is_settings(text: &str) -> bool {
    let is_section = |line: &str| {
        let name = line.strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        name.is_some_and(|name| has_word(name) && !has_number(name))
    };
    let is_entry = |line: &str| line.split_once('=').is_some_and(|(key, _)| has_word(key));
    let is_comment = |line: &str| line.is_empty() || line.starts_with([';', '#']);
    let mut lines = text.lines().map(str::trim).filter(|line| !is_comment(line));
    lines.next().is_some_and(is_section)
        && text.contains('=')
        && lines.all(|line| is_section(line) || is_entry(line))
}

/// JSON whose keys name nothing that a program here prints.
fn is_other_json(text: &str) -> bool {
    let inside = text.trim_start_matches(['[', ' ', '\t', '\r', '\n']).strip_prefix('{');
    let keys = text.split("\":").filter_map(|before| Some(before.rsplit_once('"')?.1));
    let mut words = keys.flat_map(letter_runs).map(str::to_lowercase).peekable();
    let is_ours = |word: String| {
        let tells = |role| matches!(role, Role::Things | Role::Answer | Role::Piece | Role::Total);
        ["board", "boards", "row", "col", "column", "columns", "cols", "path"].contains(&&*word)
            || roles(&word, Topic::Solutions).into_iter().any(tells)
            || roles(&word, Topic::Moves).into_iter().any(tells)
    };
    inside.is_some_and(|inside| inside.trim_start().starts_with('"'))
        && words.peek().is_some()
        && (text.contains("\"chessboard-lab\"") || !words.any(is_ours))
}
