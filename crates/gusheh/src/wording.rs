//! The words that users read, from `locales/`.

use std::env;

use clap::ValueEnum;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use gusheh_rules::IllegalMove;

/// Words a message: `say!(words, "cli-turn", color = "black", moves = 3)`. Numbers are written in
/// the language's digits; pass a string for notation that must stay as it is.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $value.into())),*
        ]))
    };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Lang {
    Fa,
    En,
}

impl Lang {
    /// `--lang`, else `GUSHEH_LANG`, else the system's. Found by hand, because the parser's own help
    /// and errors must be worded before it runs.
    pub fn of_invocation() -> Self {
        let args: Vec<String> = env::args_os().map(|arg| arg.to_string_lossy().into_owned()).collect();
        let flag = args.iter().enumerate().find_map(|(index, arg)| match arg.strip_prefix("--lang")? {
            "" => args.get(index + 1).cloned(),
            joined => joined.strip_prefix('=').map(str::to_owned),
        });
        let name = flag.or_else(|| env::var("GUSHEH_LANG").ok());
        name.and_then(|name| Self::from_str(&name, true).ok()).unwrap_or_else(Self::of_system)
    }

    /// Persian where the system's locale is Persian. Elsewhere the terminal may not lay it out.
    fn of_system() -> Self {
        let mut locales =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().filter_map(|name| env::var(name).ok());
        match locales.find(|locale| !locale.is_empty()) {
            Some(locale) if locale.starts_with("fa") => Self::Fa,
            _ => Self::En,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Fa => "fa",
            Self::En => "en",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::Fa => include_str!(concat!(env!("OUT_DIR"), "/fa.ftl")),
            Self::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        }
    }
}

/// Every message of one language.
pub struct Words {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(lang: Lang) -> Self {
        let locale = lang.code().parse().expect("language codes are well formed");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // One broken message must not silence the others; the locale tests report it.
        let resource = FluentResource::try_new(lang.source().to_owned()).unwrap_or_else(|(sound, _)| sound);
        bundle.add_resource_overriding(resource);
        bundle.add_builtins().expect("a new bundle has no functions");
        bundle.set_use_isolating(lang == Lang::Fa);
        if lang == Lang::Fa {
            bundle.add_function("COUNT", persian_count).expect("COUNT is not built in");
            bundle.set_formatter(Some(|value, _| match value {
                FluentValue::Number(number) => Some(persian_digits(&number.as_string())),
                _ => None,
            }));
        }
        Self { lang, bundle }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The message `id`, or `id.attribute`. An unknown one comes out as its name.
    pub fn format(&self, id: &str, args: &FluentArgs) -> String {
        self.find(id, args).unwrap_or_else(|| id.to_owned())
    }

    pub fn find(&self, id: &str, args: &FluentArgs) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => self.bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(id)?.value()?,
        };
        Some(self.bundle.format_pattern(pattern, Some(args), &mut Vec::new()).into_owned())
    }
}

/// Why a move is not allowed, as a clause.
pub fn illegal(words: &Words, reason: &IllegalMove) -> String {
    let id = match reason {
        IllegalMove::GameOver => "cli-illegal.game-over",
        IllegalMove::OffBoard => "cli-illegal.off-board",
        IllegalMove::Taken => "cli-illegal.taken",
        IllegalMove::NoNeighbor => "cli-illegal.no-neighbor",
        IllegalMove::MeetsEmpty { .. } => "cli-illegal.meets-empty",
        IllegalMove::ReachesEdge { .. } => "cli-illegal.reaches-edge",
        IllegalMove::PassWithMoves { .. } => "cli-illegal.pass-with-moves",
    };
    say!(words, id)
}

/// Before a noun, one is written as a word.
fn persian_count<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(count)] if count.value == 1.0 => "یک".into(),
        [count] => count.clone(),
        _ => FluentValue::Error,
    }
}

fn persian_digits(number: &str) -> String {
    let persian = |ascii: char| match ascii.to_digit(10) {
        Some(digit) => char::from_u32('۰' as u32 + digit).unwrap_or(ascii),
        None if ascii == '.' => '٫',
        None => ascii,
    };
    number.chars().map(persian).collect()
}
