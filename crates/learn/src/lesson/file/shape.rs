//! From TOML's values to a lesson. It tells the types which key was not what they asked for, where
//! the library's own deserializer has only a sentence of English.

use std::fmt::{self, Display};

use gusheh_rules::plain_text;
use serde::{
    Deserialize, Deserializer,
    de::{
        self, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use toml::de::DeValue;

use super::joined;
use crate::lesson::{Fault, Finding, Lesson, check::FORMAT, warnings::nearest};

pub(super) fn lesson(root: &DeValue) -> Result<Lesson, Box<Finding>> {
    // The keys of a later format are not slips.
    let format = root.get("format").and_then(|format| whole_number(format.get_ref()));
    if let Some(other) = format.filter(|&format| format != FORMAT) {
        return Err(Finding::from(Fault::Format(other)).at("format").into());
    }
    Lesson::deserialize(Node { value: root, path: String::new() }).map_err(|misfit| misfit.0)
}

#[derive(Debug, thiserror::Error)]
struct Misfit(Box<Finding>);

impl Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.code)
    }
}

impl de::Error for Misfit {
    /// Only a square is parsed from its text.
    fn custom<T: Display>(_: T) -> Self {
        Self(Finding::new("not-a-square").into())
    }

    fn missing_field(key: &'static str) -> Self {
        Self(Finding::new(if key == "format" { "no-format" } else { "missing" }).wanted(key).into())
    }
}

struct Node<'a> {
    value: &'a DeValue<'a>,
    path: String,
}

impl<'a> Node<'a> {
    fn part(&self, name: &str, value: &'a DeValue<'a>) -> Self {
        Self { value, path: joined(&self.path, name) }
    }

    fn misfit(&self, finding: Finding) -> Misfit {
        Misfit(finding.at(&self.path).into())
    }

    fn text(&self) -> Result<&'a str, Misfit> {
        match self.value {
            DeValue::String(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                Err(self.misfit(Finding::new("encoding")))
            }
            DeValue::String(text) => Ok(text),
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            _ => Err(self.misfit(Finding::new("needs-text"))),
        }
    }
}

fn whole_number(value: &DeValue) -> Option<u32> {
    match value {
        DeValue::Integer(number) => u32::from_str_radix(number.as_str(), number.radix()).ok(),
        DeValue::Float(number) => number.as_str().strip_suffix(".0")?.parse().ok(),
        DeValue::String(text) => plain_text(text).trim().parse().ok(),
        _ => None,
    }
}

impl<'de> IntoDeserializer<'de, Misfit> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let given = self.value.as_str().unwrap_or_default();
        let place = Node { value: self.value, path: self.path.clone() };
        visitor.visit_some(self).map_err(|Misfit(found)| match found.path() {
            "" => place.misfit(found.given(given)),
            _ => Misfit(found),
        })
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| self.misfit(Finding::new("needs-switch")))?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_u32(whole_number(self.value).ok_or_else(|| self.misfit(Finding::new("no-format")))?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let Some(items) = self.value.as_array() else {
            let finding = match self.path.rsplit('.').next() {
                Some("step") => Finding::new("needs-tables").wanted("[[step]]"),
                Some("wrong") => Finding::new("needs-tables").wanted("[[step.wrong]]"),
                Some("themes") => Finding::new("needs-list").wanted(r#"themes = ["parity"]"#),
                _ => Finding::new("needs-list").wanted(r#"move = ["best"]"#),
            };
            return Err(self.misfit(finding));
        };
        let parts =
            (1..).zip(items.iter()).map(|(number, item)| self.part(&format!("{number}"), item.get_ref()));
        visitor.visit_seq(SeqDeserializer::new(parts))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let parts = match (self.value, name) {
            (DeValue::Table(table), _) => {
                let mut entries: Vec<_> = table.iter().collect();
                entries.sort_by_key(|(key, _)| key.span().start);
                let parts = entries.into_iter().map(|(key, value)| (&**key.get_ref(), value.get_ref()));
                parts.map(|(key, value)| (key, self.part(key, value))).collect()
            }
            (DeValue::String(words), "Text") => {
                let is_persian = words.contains(|letter| ('\u{621}'..='\u{6d3}').contains(&letter));
                vec![(if is_persian { "fa" } else { "en" }, Node { path: self.path.clone(), ..self })]
            }
            (_, "Text") => return Err(self.misfit(Finding::new("needs-text"))),
            (_, "Step") => return Err(self.misfit(Finding::new("needs-tables").wanted("[[step]]"))),
            _ => return Err(self.misfit(Finding::new("needs-tables").wanted("[[step.wrong]]"))),
        };
        if let Some((key, part)) = parts.iter().find(|(key, _)| !keys.contains(key)) {
            return Err(part.misfit(match nearest(key, keys.iter().copied()) {
                _ if key.contains(char::REPLACEMENT_CHARACTER) => Finding::new("encoding"),
                Some(meant) => Finding::new("misspelt-key").wanted(meant),
                None => Finding::new("unknown-key").wanted(keys.join(", ")),
            }));
        }
        visitor.visit_map(MapDeserializer::new(parts.into_iter())).map_err(|Misfit(found)| {
            let lacking = joined(&self.path, &found.wanted);
            Misfit(found.at(&lacking).into())
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        values: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let given = self.text()?;
        let word = plain_text(given).trim().to_lowercase();
        if !values.contains(&word.as_str()) {
            return Err(self.misfit(Finding::new("unknown-value").given(given).wanted(values.join(", "))));
        }
        visitor.visit_enum(word.into_deserializer())
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct map identifier ignored_any
    }
}
