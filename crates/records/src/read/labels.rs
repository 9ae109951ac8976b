//! What a heading, a label, a tag or a key stands for: one vocabulary for every format.

use gusheh_rules::Color;

use crate::name::folded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Name(Color),
    Rating(Color),
    Discs(Color),
    Event,
    Place,
    Date,
    /// A year or a second date, which counts only without the first.
    OtherDate,
    Hour,
    Round,
    TimeControl,
    Result,
    Winner,
    Ending,
    Size,
    Start,
    Turn,
    Variant,
    Dealt,
    /// The moves, or how many there are.
    Moves,
    /// Who made a move, by side or by name.
    Mover,
    /// What tells a game or a row from the others, and says nothing about it.
    Number,
}

const SIDES: [(&str, Color); 6] = [
    ("black", Color::Black),
    ("white", Color::White),
    ("سیاه", Color::Black),
    ("مشکی", Color::Black),
    ("سفید", Color::White),
    ("سپید", Color::White),
];

impl Field {
    /// Case, spaces, digits and punctuation do not matter.
    pub(super) fn of(label: &str) -> Option<Self> {
        if label.len() > 80 {
            return None;
        }
        let mut word = if label.is_ascii() { label.to_ascii_lowercase() } else { folded(label) };
        word.retain(char::is_alphabetic);
        if let Some((side, color)) = SIDES.into_iter().find(|(side, _)| word.contains(side)) {
            return Self::of_side(&word.replacen(side, "", 1), color);
        }
        Some(match word.as_str() {
            "event" | "eventname" | "tournament" | "tournamentname" | "competition" | "مسابقه"
            | "مسابقات" | "ناممسابقه" | "رویداد" | "تورنمنت" | "جام" => {
                Self::Event
            }
            "site" | "place" | "venue" | "location" | "city" | "مکان" | "محل" | "محلبرگزاری" | "شهر" => {
                Self::Place
            }
            "date"
            | "gamedate"
            | "dateplayed"
            | "played"
            | "playedon"
            | "datetime"
            | "created"
            | "تاریخ"
            | "تاریخبازی"
            | "تاریخمسابقه" => Self::Date,
            "year" | "utcdate" | "سال" => Self::OtherDate,
            "time" | "utctime" | "starttime" | "ساعت" | "زمان" => Self::Hour,
            "round" | "rd" | "rnd" | "roundno" | "roundnumber" | "دور" | "راند" | "شمارهدور" => {
                Self::Round
            }
            "timecontrol" | "tc" | "timelimit" | "clock" | "کنترلزمان" | "زمانبازی" | "وقت" => {
                Self::TimeControl
            }
            "result"
            | "score"
            | "finalscore"
            | "finalresult"
            | "outcome"
            | "recordedresult"
            | "نتیجه"
            | "امتیاز"
            | "نتیجهبازی"
            | "نتیجهنهایی"
            | "نتیجهثبتشده" => Self::Result,
            "winner" | "wonby" | "winnername" | "برنده" | "نامبرنده" | "برندهبازی" => {
                Self::Winner
            }
            "termination" | "reason" | "ending" | "پایان" | "دلیل" => Self::Ending,
            "size" | "boardsize" | "اندازه" | "اندازهصفحه" => Self::Size,
            "fen" | "board" | "position" | "setup" | "start" | "startposition" | "صفحه" | "وضعیت"
            | "چیدمان" => Self::Start,
            "turn" | "tomove" | "sidetomove" | "نوبت" => Self::Turn,
            "variant" | "gametype" => Self::Variant,
            "dealt" => Self::Dealt,
            "moves"
            | "move"
            | "gamemoves"
            | "movelist"
            | "transcript"
            | "kifu"
            | "record"
            | "sequence"
            | "square"
            | "movecount"
            | "numberofmoves"
            | "plycount"
            | "حرکتها"
            | "حرکتهایبازی"
            | "حرکات"
            | "حرکت"
            | "خانه"
            | "تعدادحرکت"
            | "تعدادحرکتها"
            | "تعدادحرکات" => Self::Moves,
            "player" | "side" | "color" | "colour" | "بازیکن" | "رنگ" => Self::Mover,
            "no" | "n" | "nr" | "num" | "number" | "index" | "row" | "id" | "game" | "gameno"
            | "gamenumber" | "ply" | "moveno" | "movenumber" | "ردیف" | "شماره" | "بازی" | "شمارهبازی"
            | "شمارهحرکت" => Self::Number,
            "" if label.trim() == "#" => Self::Number,
            word if word.ends_with("gameid") => Self::Number,
            _ => return None,
        })
    }

    /// By what the label has besides the side.
    fn of_side(rest: &str, color: Color) -> Option<Self> {
        Some(match rest.strip_prefix("player").or(rest.strip_prefix("splayer")).unwrap_or(rest) {
            ""
            | "x"
            | "o"
            | "name"
            | "sname"
            | "nameof"
            | "بازیکن"
            | "نام"
            | "نامبازیکن"
            | "مهره"
            | "بازیکنمهره" => Self::Name(color),
            "elo" | "rating" | "srating" | "ریتینگ" | "درجه" => Self::Rating(color),
            "score"
            | "sscore"
            | "discs"
            | "sdiscs"
            | "disks"
            | "sdisks"
            | "stones"
            | "pieces"
            | "count"
            | "disccount"
            | "points"
            | "امتیاز"
            | "نتیجه"
            | "مهرهها"
            | "مهرههای"
            | "تعدادمهره"
            | "تعدادمهرههای" => Self::Discs(color),
            "move" | "smove" | "حرکت" => Self::Moves,
            _ => return None,
        })
    }

    pub(super) fn is_about_result(self) -> bool {
        matches!(self, Self::Result | Self::Winner | Self::Ending | Self::Discs(_))
    }
}

/// The side that a word or a letter names.
pub(super) fn color(text: &str) -> Option<Color> {
    match folded(text).as_str() {
        "b" | "黒" => Some(Color::Black),
        "w" | "白" => Some(Color::White),
        word => SIDES.into_iter().find(|(side, _)| *side == word).map(|(_, color)| color),
    }
}
