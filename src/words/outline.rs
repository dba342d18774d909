//! What the messages of a catalogue are made of.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Catalogue;

/// These never go on paper, so a user's catalogue need not have them.
const ON_SCREEN: [&str; 6] = ["page-", "fault-", "advice-", "verdict-", "setting-", "language-name"];

#[derive(Default)]
pub struct Parts<'a> {
    pub text: String,
    pub variables: BTreeSet<&'a str>,
    /// Other messages, terms and functions, as they are written.
    pub references: BTreeSet<String>,
    pub numbers: Vec<&'a str>,
}

/// Each message, attribute and term, as `name`, `name.attribute` and `-name`.
pub fn all(catalogue: &Catalogue) -> BTreeMap<String, Parts<'_>> {
    let mut all = BTreeMap::new();
    for entry in catalogue.resource().entries() {
        let (name, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
            _ => continue,
        };
        let attributes = attributes.iter().map(|each| (format!("{name}.{}", each.id.name), &each.value));
        for (id, pattern) in value.map(|value| (name.clone(), value)).into_iter().chain(attributes) {
            let mut parts = Parts::default();
            parts.pattern(pattern);
            all.insert(id, parts);
        }
    }
    all
}

/// Those that go on paper.
pub fn printed(catalogue: &Catalogue) -> BTreeMap<String, Parts<'_>> {
    let mut all = all(catalogue);
    all.retain(|id, _| !ON_SCREEN.iter().any(|start| id.trim_start_matches('-').starts_with(start)));
    all
}

/// The message, term or function that an expression names.
pub fn reference(inline: &InlineExpression<&str>) -> Option<String> {
    let (mark, id, attribute) = match inline {
        InlineExpression::FunctionReference { id, .. } if id.name == "NUMBER" => return None,
        InlineExpression::FunctionReference { id, .. } => return Some(format!("{}()", id.name)),
        InlineExpression::MessageReference { id, attribute } => ("", id, attribute),
        InlineExpression::TermReference { id, attribute, .. } => ("-", id, attribute),
        _ => return None,
    };
    Some(attribute.iter().fold(format!("{mark}{}", id.name), |name, attribute| format!("{name}.{}", attribute.name)))
}

impl<'a> Parts<'a> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.expression(expression),
            }
            self.text.push(' ');
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        self.references.extend(reference(inline));
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.text += &fluent_syntax::unicode::unescape_unicode_to_string(value);
            }
            InlineExpression::NumberLiteral { value } => self.numbers.push(value),
            InlineExpression::VariableReference { id } => drop(self.variables.insert(id.name)),
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::TermReference { arguments, .. } => {
                arguments.iter().flat_map(|given| &given.named).for_each(|argument| self.inline(&argument.value));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
            }
            InlineExpression::MessageReference { .. } => {}
        }
    }
}
