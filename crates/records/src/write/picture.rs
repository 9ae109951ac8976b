use gusheh_rules::{Color, Square};

use crate::{Record, fit_name};

const CELL: u32 = 48;
const MARGIN: u32 = 28;

/// The game's last position as an SVG picture that needs no fonts or files of its own, with the last
/// move marked. The players' names are its title.
///
/// ```
/// use gusheh_records::{Record, rules::Game};
/// let picture = gusheh_records::svg(&Record::from("f5".parse::<Game>()?));
/// assert_eq!(picture.matches("class=\"black\"").count(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(record: &Record) -> String {
    let position = record.game.position();
    let width = u32::from(position.size().width());
    let (board, whole) = (width * CELL, width * CELL + 2 * MARGIN);
    let middle = |index: u32| MARGIN + index * CELL + CELL / 2;
    let at = |square: Square| {
        format!(r#"cx="{}" cy="{}""#, middle(square.column().into()), middle(square.row().into()))
    };

    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {whole} {whole}" width="{whole}" height="{whole}" role="img">"#
        ),
        format!("<title>{}</title><desc>{position}</desc>", title(record)),
        format!(r##"<rect width="{whole}" height="{whole}" rx="12" fill="#17352b"/>"##),
        format!(r##"<rect x="{MARGIN}" y="{MARGIN}" width="{board}" height="{board}" fill="#2e8560"/>"##),
    ];
    let grid = (1..width)
        .map(|line| MARGIN + line * CELL)
        .map(|at| format!("M{at} {MARGIN}v{board}M{MARGIN} {at}h{board}"));
    lines.push(format!(r##"<path d="{}" stroke="#17352b" stroke-width="1.5"/>"##, grid.collect::<String>()));
    lines.push(r##"<g fill="#d5e6dd" font-family="sans-serif" font-size="14" text-anchor="middle">"##.into());
    for (index, column) in (0..width).zip('a'..) {
        let (across, down) = (middle(index), middle(index) + 5);
        lines.push(format!(
            r#"<text x="{across}" y="19">{column}</text><text x="14" y="{down}">{}</text>"#,
            index + 1
        ));
    }
    lines.push("</g>".into());
    for (color, fill) in [(Color::Black, "#16181a"), (Color::White, "#f6f4ee")] {
        let disc = |square| format!(r#"<circle class="{color}" {} r="20" fill="{fill}"/>"#, at(square));
        lines.extend(position.discs(color).into_iter().map(disc));
    }
    if let Some(last) = record.game.plies().last() {
        lines.push(format!(r##"<circle class="last" {} r="5" fill="#e4572e"/>"##, at(last.square())));
    }
    lines.join("\n") + "\n</svg>\n"
}

fn title(record: &Record) -> String {
    let names = [&record.players.black, &record.players.white].map(|name| fit_name(name)).join(" – ");
    let names = if names == " – " { "Othello" } else { &names };
    let allowed = names.chars().filter(|&c| !c.is_control() && c != '\u{fffe}' && c != '\u{ffff}');
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
