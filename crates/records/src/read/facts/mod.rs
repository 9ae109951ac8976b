//! What a file says about one game besides its moves. Every reader hands all of it in here, and whatever
//! does not end up in the record leaves as a warning.

mod result;

use gusheh_rules::{ByColor, Color, Game, Move, Position, Size, Start, plain_text};

use super::{
    Notes, labelled,
    labels::Field,
    values::{self, notation},
};
use crate::{
    Cause, Concern, Date, MAX_NAME_CHARS, Outcome, Record, clock::Clock, date, error::quoted, fit_name,
    record::XOT_MOVES,
};

#[derive(Clone, Default)]
pub(super) struct Facts {
    values: Vec<(Field, String)>,
    /// Text without a label, and how far down it stands if it is a line of its own.
    asides: Vec<(Option<usize>, String)>,
    unknown_fields: Vec<String>,
    /// A result that the format's own reader has made out, and its text.
    stated: Option<(Outcome, String)>,
    /// Whether each name came beside its score, so that the board can tell which is Black.
    is_paired: bool,
    /// Whether White was named before Black, so that a score may have White first as well.
    is_white_first: bool,
    /// The scores of an OBF line.
    pub(super) scores: Vec<(Move, i32)>,
}

impl Facts {
    pub(super) fn set(&mut self, field: Field, value: &str) {
        // A side's second value, if it is a number, counts its discs.
        let field = match field {
            Field::Name(color) if self.has(field) && notation(value).parse::<u8>().is_ok() => {
                Field::Discs(color)
            }
            field => field,
        };
        let is_text = matches!(field, Field::Name(_) | Field::Event | Field::Place);
        let is_void =
            value.chars().all(|c| c == '?' || c == '.') && (value.is_empty() || value.contains('?'));
        if !(is_void || field == Field::Number || !is_text && ["-", "–", "*", ""].contains(&value.trim())) {
            self.is_white_first |=
                field == Field::Name(Color::Black) && !self.has(field) && self.has(Field::Name(Color::White));
            self.values.push((field, value.to_owned()));
        }
    }

    /// A tag, a key or a link's field.
    pub(super) fn take(&mut self, label: &str, value: &str) {
        match Field::of(label) {
            Some(field) => self.set(field, value),
            None => self.unknown(label, value),
        }
        // Their order says nothing: FlyOrDie's PGN has White's tag first and Black's score first.
        self.is_white_first = false;
    }

    pub(super) fn unknown(&mut self, label: &str, value: &str) {
        if value.contains(char::is_alphanumeric) {
            self.unknown_fields.push(quoted(label));
        }
    }

    /// Text around the moves: a line that stands this far down, or with `None` a part of the game's own.
    pub(super) fn text(&mut self, below: Option<usize>, text: &str) {
        if labelled::is_decoration(text) && (below.is_some() || !text.contains(char::is_alphanumeric)) {
            return;
        }
        let fields = labelled::fields(text);
        let is_bare_label = match below {
            Some(_) => {
                text.trim_end().ends_with(':')
                    && text.split_whitespace().count() == 1
                    && values::squares_in(text) == 0
            }
            None => {
                values::side(text.trim_matches(|c: char| !c.is_alphabetic())).is_some() && !text.contains('+')
                    || Field::of(text) == Some(Field::Moves) && !text.contains(char::is_numeric)
            }
        };
        if fields.is_empty() && !is_bare_label {
            self.unlabelled(below, text);
        }
        for (field, value) in fields {
            match field {
                Some(field) => self.set(field, value),
                None => self.unlabelled(below, value),
            }
        }
    }

    fn unlabelled(&mut self, below: Option<usize>, text: &str) {
        if let Some(pairing) = labelled::pairing(text).filter(|_| !self.has(Field::Name(Color::Black))) {
            self.values.extend(pairing);
            self.is_paired = true;
        } else {
            self.asides.push((below, text.trim().to_owned()));
        }
    }

    pub(super) fn state(&mut self, outcome: Outcome, as_written: &str) {
        self.stated = Some((outcome, as_written.to_owned()));
    }

    pub(super) fn get(&self, field: Field) -> Option<&str> {
        self.values.iter().find(|(found, _)| *found == field).map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.get(field).is_some()
    }

    /// The size that is stated, or else the caller's. Other games than Othello fail here.
    pub(super) fn size(&self, otherwise: Option<Size>) -> Result<Option<Size>, Cause> {
        let variant = self.get(Field::Variant).map(notation).unwrap_or_default();
        if variant.contains("anti") {
            return Err(Cause::variant("anti-Othello"));
        }
        let is_size = |word: &&str| word.contains('x') && word.starts_with(|c: char| c.is_ascii_digit());
        let stated = self.get(Field::Size).or(variant.split(' ').find(is_size));
        Ok(stated.map(|size| values::size(size, "Size")).transpose()?.or(otherwise))
    }

    /// The first position, if one is stated. A `Board` that is too short for one is a table's number.
    pub(super) fn start(&self, size: Option<Size>) -> Result<Option<Position>, Cause> {
        let mut stated =
            self.values.iter().filter(|(field, _)| *field == Field::Start).map(|(_, value)| value);
        if let Some(board) = stated.clone().find(|value| values::may_be_position(value)) {
            let turn = self.get(Field::Turn).and_then(values::side).map(|turn| format!("{board} {turn}"));
            return values::position(board)
                .or_else(|cause| turn.ok_or(cause)?.parse().map_err(Cause::from))
                .map(Some);
        }
        let start = stated.find_map(|value| value.parse::<Start>().ok());
        Ok(start.zip(size).map(|(start, size)| Position::start(size, start)))
    }

    /// The side that a line such as `White to move` has named. The line then counts as used.
    pub(super) fn take_turn(&mut self) -> Option<Color> {
        let said = self.asides.iter().rposition(|(_, text)| values::turn_in(text).is_some());
        self.get(Field::Turn).and_then(values::side).or_else(|| values::turn_in(&self.asides.remove(said?).1))
    }

    /// The record of a game that is not known, for which no board has a say in the result.
    pub(super) fn details(&self, size: Size) -> Record {
        self.clone().record(Position::start(size, Start::Standard).into(), &mut Notes::default())
    }

    pub(super) fn finish(mut self, game: Result<Game, Cause>, notes: &mut Notes) -> Result<Record, Cause> {
        self.unknown_fields.drain(..).for_each(|label| notes.once(Concern::UnusedField(label)));
        let record = game.map(|game| self.record(game, notes));
        // What stands among the moves of a bad game needs no word of its own.
        self.asides.retain(|(below, _)| below.is_some() || record.is_ok());
        self.name_asides(notes);
        record
    }

    /// Names the text that no game has used.
    pub(super) fn name_asides(self, notes: &mut Notes) {
        let mut told = Vec::new();
        for (below, text) in self.asides {
            match below {
                Some(below) => notes.unused(below, &text),
                None if told.contains(&text) => {}
                None => {
                    notes.add(Concern::UnusedText(quoted(&text)));
                    told.extend((told.len() < 8).then_some(text));
                }
            }
        }
    }

    fn record(&mut self, game: Game, notes: &mut Notes) -> Record {
        let is_day = |(_, text): &(_, String)| {
            text.len() < 40 && Date::parse(text).is_some_and(|date| date.day().is_some())
        };
        let is_alone = |aside: &(_, String)| {
            is_day(aside)
                && aside.1.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2).count() < 2
        };
        if let Some(at) = self
            .asides
            .iter()
            .position(|aside| is_alone(aside) && aside.1.starts_with(char::is_numeric))
            .filter(|_| !self.has(Field::Date))
        {
            self.values.push((Field::Date, self.asides.remove(at).1));
        }
        let mut text = |field| self.remove(field, notes);
        let mut record = Record {
            game,
            players: ByColor::from_fn(|color| text(Field::Name(color))),
            ratings: ByColor::from_fn(|color| text(Field::Rating(color))),
            event: text(Field::Event),
            place: text(Field::Place),
            date: plain_text(&text(Field::Date)).trim().to_owned(),
            round: plain_text(&text(Field::Round)).trim_end_matches(".0").to_owned(),
            time_control: text(Field::TimeControl),
            ..Record::default()
        };
        record.scores = std::mem::take(&mut self.scores);
        result::conclude(self, &mut record, notes);
        for (field, value) in std::mem::take(&mut self.values) {
            if !apply(field, &plain_text(value.trim()), &mut record, notes) {
                self.asides.push((None, value));
            }
        }
        if let Some(clock) = Clock::parse(&record.time_control) {
            record.time_control =
                if clock.main + clock.grace.min(1) == 0 { String::new() } else { clock.text() };
        }
        if !record.date.is_empty() && Date::parse(&record.date).is_none() {
            notes.add(Concern::UnclearDate(quoted(&record.date)));
        }
        record
    }

    /// The field's first value. Any that differ from it stay, to be named.
    fn remove(&mut self, field: Field, notes: &mut Notes) -> String {
        let Some(at) = self.values.iter().position(|(found, _)| *found == field) else {
            return String::new();
        };
        let (_, value) = self.values.remove(at);
        self.values.retain(|other| other.0 != field || other.1 != value);
        if value.len() > MAX_NAME_CHARS && value.chars().count() > MAX_NAME_CHARS {
            notes.add(Concern::NameCut(quoted(&value)));
        }
        fit_name(&value).into_owned()
    }
}

/// Puts a value into the record or checks it against that, and tells whether it could.
fn apply(field: Field, value: &str, record: &mut Record, notes: &mut Notes) -> bool {
    let (start, moves) = (record.game.initial(), record.game.plies().len());
    let fill = |place: &mut String, value: &str| {
        place.is_empty().then(|| *place = fit_name(value).into_owned()).is_some()
    };
    match (field, value.parse::<usize>()) {
        (Field::OtherDate | Field::Date, _) => {
            fill(&mut record.date, value)
                || date::year_of(value) == record.year() && field == Field::OtherDate
        }
        (Field::Hour, _) => match date::hour_in(value) {
            Some(hour) => fill(&mut record.hour, hour) || record.hour == hour,
            None => {
                value.contains(char::is_alphabetic)
                    && Clock::parse(value).is_some()
                    && fill(&mut record.time_control, value)
            }
        },
        (Field::Dealt, Ok(count)) => {
            record.dealt = count.min(moves);
            true
        }
        (Field::Moves, Ok(count)) => {
            let passes = record.game.plies().iter().filter(|ply| ply.passed()).count();
            if ![moves, moves + passes].contains(&count) {
                notes.add(Concern::MoveCount(count));
            }
            true
        }
        (Field::Variant, _) => {
            let variant = notation(value);
            record.xot = variant.contains("xot");
            if record.xot && record.dealt == 0 {
                record.dealt = XOT_MOVES.min(moves);
            }
            record.xot
                || ["othello", "reversi", "standard", "normal", "8x8", "6x6"]
                    .iter()
                    .any(|word| variant.contains(word))
        }
        (Field::Size, _) => values::size(value, "") == Ok(start.size()),
        (Field::Start, _) => values::may_be_position(value) || value.parse::<Start>().is_ok(),
        (Field::Turn, _) => values::side(value)
            .is_some_and(|side| side == start.turn() || side == record.game.position().turn()),
        _ => false,
    }
}
