//! One tag pair, such as `[White "Åse"]`.

/// Far beyond any real tag. It keeps the search for a tag's end short in a file without line ends.
const MAX_BYTES: usize = 4_096;
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const APOSTROPHES: [char; 3] = ['\'', '‘', '’'];
/// Without quotes, only these are told from other text in brackets.
const WELL_KNOWN: [&str; 9] = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "Variant"];

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub escaped: &'a str,
}

impl<'a> Tag<'a> {
    /// The tag that `text` starts with, and what follows it.
    pub fn parse(text: &'a str) -> Option<(Tag<'a>, &'a str)> {
        let inside = text.strip_prefix('[')?.trim_start_matches(' ');
        let (name, rest) = inside.split_at(inside.find(|ch: char| !ch.is_ascii_alphanumeric() && !"_-".contains(ch))?);
        let spaced = rest.starts_with([' ', ':', '=']);
        let rest = rest.trim_start_matches([' ', ':', '=', '\n']);
        let (escaped, rest) = if name.is_empty() {
            return None;
        } else if let Some(quoted) = rest.strip_prefix(QUOTES) {
            let loose = || unclosed(quoted).or_else(|| wrapped(quoted)).filter(|_| spaced);
            closed(quoted, line(quoted), &QUOTES).or_else(loose)?
        } else if let Some(quoted) = rest.strip_prefix("&quot;") {
            let (value, rest) = quoted.split_at(line(quoted).find("&quot;]")?);
            (value, &rest["&quot;]".len()..])
        } else if let Some(quoted) = rest.strip_prefix(APOSTROPHES) {
            closed(quoted, line(quoted), &APOSTROPHES)?
        } else if WELL_KNOWN.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let (value, rest) = rest.split_at(line(rest).find(']')?);
            (value, &rest[1..])
        } else {
            return None;
        };
        Some((Tag { name, escaped }, rest))
    }

    pub fn value(self) -> String {
        let (mut value, mut chars) = (String::new(), self.escaped.trim().chars().peekable());
        while let Some(ch) = chars.next() {
            value.push(chars.next_if(|next| ch == '\\' && (*next == '\\' || QUOTES.contains(next))).unwrap_or(ch));
        }
        value.lines().map(str::trim).collect::<Vec<_>>().join(" ")
    }
}

fn line(text: &str) -> &str {
    let window = &text[..text.floor_char_boundary(MAX_BYTES)];
    window.split('\n').next().unwrap_or(window)
}

/// Many programs leave quotes in a value unescaped, so it ends at the quote that closes the tag. That is looked
/// for in `within`, which `text` starts with.
fn closed<'a>(text: &'a str, within: &str, quotes: &[char]) -> Option<(&'a str, &'a str)> {
    let mut chars = within.char_indices();
    while let Some((at, ch)) = chars.next() {
        if ch == '\\' {
            chars.next();
        } else if quotes.contains(&ch)
            && let Some(rest) = text[at + ch.len_utf8()..].trim_start_matches([' ', '\\']).strip_prefix(']')
            && !rest.chars().take(200).take_while(|next| !"[{;\n".contains(*next)).any(|next| quotes.contains(&next))
        {
            return Some((&text[..at], rest));
        }
    }
    None
}

/// A tag alone on its line may lack its last quote or its bracket, or end in a backslash.
fn unclosed(text: &str) -> Option<(&str, &str)> {
    let (line, rest) = text.split_at(line(text).len());
    let line = line.trim_end();
    let value = line.strip_suffix(']').map(str::trim_end).map(|value| value.strip_suffix(QUOTES).unwrap_or(value));
    Some((value.or_else(|| line.strip_suffix(QUOTES))?, rest))
}

/// A mail program may have broken the value over several lines.
fn wrapped(text: &str) -> Option<(&str, &str)> {
    let (first, window) = (line(text).len(), &text[..text.floor_char_boundary(MAX_BYTES)]);
    let end = window[first..].find(['[', '{']).map_or(window.len(), |at| first + at);
    closed(text, &window[..end], &QUOTES)
}

/// Whatever `value` holds, it stays one value on one line.
pub(super) fn tag_line(name: &str, value: &str) -> String {
    let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
    format!("[{} \"{value}\"]\n", name.replace('-', "_"))
}
