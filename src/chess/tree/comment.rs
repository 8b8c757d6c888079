//! A comment in PGN holds both text for people, and commands and markup for programs.

/// Put inside what a person wrote that would read as a command or as markup. It is invisible in any program.
const ESCAPE: char = '\u{2063}';
/// ChessBase's sign for a diagram.
const DIAGRAM: &str = "[#]";
/// Chessable's markup, and what stands for it.
const MARKUP: [(&str, &str); 23] = [
    ("@@StartBracket@@", "("),
    ("@@EndBracket@@", ")"),
    ("@@StartSquare@@", "["),
    ("@@EndSquare@@", "]"),
    ("@@StartFEN@@", "[%fen "),
    ("@@EndFEN@@", "]"),
    ("@@SANStart@@", ""),
    ("@@SANEnd@@", ""),
    ("@@LinkStart@@", ""),
    ("@@LinkEnd@@", ""),
    ("@@HeaderStart@@", " "),
    ("@@HeaderEnd@@", " – "),
    ("@@StartBlockQuote@@", " “"),
    ("@@EndBlockQuote@@", "” "),
    ("@@ul@@", " "),
    ("@@/ul@@", " "),
    ("@@li@@", " • "),
    ("@@/li@@", " "),
    ("<br>", " "),
    ("<br/>", " "),
    ("<br />", " "),
    ("<strong>", ""),
    ("</strong>", ""),
];

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn opens_command(text: &str) -> bool {
    text.starts_with(DIAGRAM)
        || text.strip_prefix("[%").is_some_and(|name| name.starts_with(|ch: char| ch.is_ascii_alphabetic()))
}

/// Adds the words of `comment` to `text`, and gives its commands, such as `[%clk 0:02:58]`.
pub(super) fn read(comment: &str, text: &mut String) -> Vec<String> {
    // As it will be once it has been written, since a brace would end the comment.
    let mut plain = on_one_line(comment).replace('{', "(").replace('}', ")");
    if plain.contains(['@', '<']) {
        plain = MARKUP.iter().fold(plain, |plain, (markup, meaning)| plain.replace(markup, meaning));
    }
    let (mut rest, mut commands) = (&*plain, Vec::new());
    text.push(' ');
    while let Some(start) = rest.find('[') {
        let (before, opened) = rest.split_at(start);
        let inside = opened[1..].find(['[', ']']).map(|length| &opened[..length + 2]);
        let command = inside.filter(|command| command.ends_with(']') && opens_command(command));
        text.extend([before, if command.is_some() { " " } else { "[" }]);
        commands.extend(command.map(str::to_owned));
        rest = &opened[command.map_or(1, str::len)..];
    }
    *text = on_one_line(&[text, rest].concat().replace(ESCAPE, ""));
    commands
}

/// So that [`read`] gives back `text` as text, whatever it holds.
pub(super) fn write(text: &str, commands: impl Iterator<Item = String>) -> String {
    let (text, mut written) = (on_one_line(text), String::new());
    for (at, ch) in text.char_indices() {
        let is_markup = || MARKUP.iter().any(|(markup, _)| text[at..].starts_with(markup));
        written.push(ch);
        if "[@<".contains(ch) && (opens_command(&text[at..]) || is_markup()) {
            written.push(ESCAPE);
        }
    }
    commands.fold(written, |written, command| written + " " + &command).trim_start().to_owned()
}
