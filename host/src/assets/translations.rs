//! A library's Fluent files, one for each language.

use std::collections::{BTreeSet, HashMap};

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::errors::{ReferenceKind, ResolverError};
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use fluent_syntax::ast::Entry;
use igroteka_sdk::LevelFile;

use super::fluent_functions;
use super::search::File;
use crate::files::NOT_TEXT;
use crate::language::Language;

/// Between them, these numbers choose every plural and ordinal form of both languages.
const TRIAL_NUMBERS: [i64; 5] = [0, 1, 2, 3, 5];

pub struct Translations(HashMap<Language, Translation>);

struct Translation {
    bundle: FluentBundle<FluentResource>,
    ids: Vec<String>,
    /// Every name that follows a `$` in the file.
    variables: BTreeSet<String>,
}

impl Translations {
    pub fn parse<'a>(file_for: impl Fn(Language) -> Option<File<'a>>) -> Self {
        let parse = |language| Some((language, Translation::parse(file_for(language)?, language)));
        Self(Language::ALL.into_iter().filter_map(parse).collect())
    }

    /// The ids of the English messages.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        let english = self.0.get(&Language::En).into_iter();
        english.flat_map(|it| &it.ids).map(String::as_str)
    }

    /// The message in the language, else in English, with whatever is wrong in it.
    pub fn format(
        &self,
        id: &str,
        values: &[(&str, Value)],
        language: Language,
    ) -> Option<(String, Vec<String>)> {
        let arguments = FluentArgs::from_iter(values.iter().cloned());
        [language, Language::En].iter().find_map(|language| {
            let (text, faults) = self.0.get(language)?.format(id, &arguments)?;
            let placed = |fault| format!("words/{}.ftl: {fault}", language.code());
            Some((text, faults.into_iter().map(placed).collect()))
        })
    }

    /// What is wrong in any message of a language, whatever variables it is given.
    pub fn faults(&self, language: Language) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        for (translation, number) in self
            .0
            .get(&language)
            .into_iter()
            .flat_map(|it| TRIAL_NUMBERS.map(|number| (it, number)))
        {
            let variables = translation.variables.iter();
            let arguments = FluentArgs::from_iter(variables.map(|it| (it.as_str(), number)));
            let formatted = translation
                .ids
                .iter()
                .filter_map(|id| translation.format(id, &arguments));
            faults.extend(formatted.flat_map(|(_, faults)| faults));
        }
        faults
    }
}

impl Translation {
    fn parse(file: File, language: Language) -> Self {
        let decoded = LevelFile::decode(file.path, file.bytes).ok_or(NOT_TEXT.to_owned());
        // The messages that have no faulty byte are still of use.
        let text = (file.or_complain(decoded))
            .map_or_else(|| String::from_utf8_lossy(file.bytes), |it| it.text.into());
        let text = text.trim_start_matches('\u{feff}');
        let resource = FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, errors)| {
            for error in errors {
                let before = text.bytes().take(error.pos.start);
                let line = 1 + before.filter(|&byte| byte == b'\n').count();
                file.or_complain::<()>(Err(format!("line {line}: {error}")));
            }
            rest
        });
        let ids = Vec::from_iter(resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        }));
        let ends_name = |it: char| !(it.is_ascii_alphanumeric() || it == '-' || it == '_');
        let variables = text
            .split('$')
            .skip(1)
            .filter_map(|it| it.split(ends_name).next());

        let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(language.code().parse().ok()));
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        fluent_functions::add_to(&mut bundle, language);
        bundle.add_resource_overriding(resource);
        Self {
            bundle,
            ids,
            variables: variables.map(str::to_owned).collect(),
        }
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<(String, Vec<String>)> {
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let text = self
            .bundle
            .format_pattern(pattern, Some(arguments), &mut errors);
        // A variable that only selects a variant may be omitted, which selects the default variant.
        let shows = |name: &str| {
            [&format!("{{${name}}}"), "NUMBER()", "DATETIME()"]
                .iter()
                .any(|it| text.contains(it))
        };
        let faults = errors.into_iter().filter_map(|error| match error {
            FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable {
                id,
            })) if !shows(&id) => None,
            FluentError::ResolverError(cause) => Some(format!("the message {id}: {cause}")),
            other => Some(format!("the message {id}: {other}")),
        });
        let faults = faults.collect();
        Some((text.into_owned(), faults))
    }
}
