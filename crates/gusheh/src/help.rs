//! `--help` in the user's language. `help-COMMAND` describes a command, its attributes describe the
//! arguments, and `help-shared` has the arguments that several commands take.

use clap::{Arg, Command, CommandFactory};
use fluent_bundle::FluentArgs;

use crate::{
    Cli,
    wording::{Words, say},
};

/// The whole command line, with every text filled in.
pub fn command(words: &Words) -> Command {
    let mut root = Cli::command().max_term_width(100);
    // Adds `--help`, `--version` and `help`, which need wording too.
    root.build();
    describe(root, words).mut_subcommands(|command| describe(command, words))
}

fn describe(mut command: Command, words: &Words) -> Command {
    let name = command.get_name().to_owned();
    let find = |id: String| words.find(&id, &FluentArgs::new());
    let heading = *command.get_styles().get_header();
    let section = |id: &str, body: &str| format!("\n\n{heading}{}{heading:#}\n{body}", say!(words, id));

    let mut template = format!("{{about}}{}", section("help-heading.usage", "  {usage}"));
    for (is_there, id, body) in [
        (command.has_subcommands(), "help-heading.commands", "{subcommands}"),
        (command.get_positionals().next().is_some(), "help-heading.arguments", "{positionals}"),
        (command.get_arguments().any(|arg| !arg.is_positional()), "help-heading.options", "{options}"),
    ] {
        if is_there {
            template += &section(id, body);
        }
    }
    if let Some(examples) = find(format!("help-{name}.examples")) {
        let lines: Vec<String> = examples.lines().map(|line| format!("  {line}")).collect();
        let text = section("help-heading.examples", &lines.join("\n"));
        command = command.after_help(text.trim_start().to_owned());
    }

    // With no command, `gusheh` serves.
    let owner = if name == "gusheh" { "serve" } else { &name };
    command
        .about(find(format!("help-{name}")).unwrap_or_default())
        .long_about(None)
        .help_template(template + "{after-help}")
        .mut_args(|arg| {
            let field = arg.get_id().as_str().replace('_', "-");
            match find(format!("help-{owner}.{field}")).or_else(|| find(format!("help-shared.{field}"))) {
                Some(text) => describe_arg(arg, text, words),
                None => arg,
            }
        })
}

/// Clap's own notes on values, defaults and variables are in English only, so they are redone.
fn describe_arg(arg: Arg, mut text: String, words: &Words) -> Arg {
    if !arg.get_action().takes_values() {
        return arg.help(text).long_help(None).hide_env(true);
    }
    let values: Vec<String> = arg.get_possible_values().iter().map(|value| value.get_name().into()).collect();
    let default = arg.get_default_values().first().map(|value| value.to_string_lossy().into_owned());
    let variable = arg.get_env().map(|name| name.to_string_lossy().into_owned());
    for (id, value) in [
        ("help-note.values", (!values.is_empty()).then(|| values.join(", "))),
        ("help-note.default", default),
        ("help-note.variable", variable),
    ] {
        if let Some(value) = value {
            text = format!("{text} {}", say!(words, id, value = value));
        }
    }
    arg.help(text).long_help(None).hide_possible_values(true).hide_default_value(true).hide_env(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wording::Lang;

    #[test]
    fn every_command_and_argument_has_help_in_persian() {
        let root = command(&Words::new(Lang::Fa));
        let is_persian = |text: Option<&clap::builder::StyledStr>| {
            text.is_some_and(|text| text.to_string().contains(|letter| ('ا'..='ی').contains(&letter)))
        };
        let mut missing = Vec::new();
        for command in root.get_subcommands().chain([&root]) {
            if !is_persian(command.get_about()) {
                missing.push(format!("help-{command}"));
            }
            let silent = command.get_arguments().filter(|arg| !is_persian(arg.get_help()));
            missing.extend(silent.map(|arg| format!("help-{command}.{}", arg.get_id()).replace('_', "-")));
        }
        assert!(missing.is_empty(), "locales/*/help.ftl lacks {missing:?}");
    }
}
