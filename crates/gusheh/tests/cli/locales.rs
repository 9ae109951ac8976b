//! The Fluent files, which serve the page as well as the command.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};

/// What a message or attribute needs from its caller and from other messages.
#[derive(Default)]
struct Needs {
    arguments: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| format!(".{}", attribute.name));
                self.references.insert(format!("{}{}", id.name, attribute.unwrap_or_default()));
            }
            InlineExpression::TermReference { id, .. } => {
                self.references.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// Every message, term (`-id`) and attribute (`id.name`) of a language.
fn messages(language: &str) -> BTreeMap<String, Needs> {
    let mut messages = BTreeMap::new();
    for file in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales").join(language)).unwrap()
    {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let resource =
            parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(message) => (message.id.name.to_owned(), message.value, message.attributes),
                Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value), term.attributes),
                _ => continue,
            };
            let attributes = attributes.into_iter().map(|one| (format!("{id}.{}", one.id.name), one.value));
            for (name, pattern) in value.map(|value| (id.clone(), value)).into_iter().chain(attributes) {
                let mut needs = Needs::default();
                needs.pattern(&pattern);
                assert!(messages.insert(name.clone(), needs).is_none(), "{path:?}: {name} is defined twice");
            }
        }
    }
    assert!(messages.len() > 100, "the {language} files were not found");
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    let [english, persian] = ["en", "fa"].map(|language| {
        // Terms are each language's own affair.
        let public = messages(language).into_iter().filter(|(id, _)| !id.starts_with('-'));
        public.map(|(id, needs)| (id, needs.arguments)).collect::<BTreeSet<_>>()
    });
    let only_english: Vec<_> = english.difference(&persian).collect();
    let only_persian: Vec<_> = persian.difference(&english).collect();
    assert!(english == persian, "only in en: {only_english:?}\nonly in fa: {only_persian:?}");
}

#[test]
fn messages_refer_only_to_messages_that_exist() {
    for language in ["en", "fa"] {
        let messages = messages(language);
        for (id, needs) in &messages {
            for reference in &needs.references {
                assert!(messages.contains_key(reference), "{language}: {id} refers to {reference}");
            }
        }
    }
}
