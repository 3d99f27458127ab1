//! A library's Fluent files, one for each language.

use std::collections::HashMap;

pub use fluent_bundle::FluentValue as Value;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::language::Language;

pub struct Translations(HashMap<Language, FluentBundle<FluentResource>>);

impl Translations {
    pub fn parse<'a>(file: impl Fn(&str) -> Option<&'a [u8]>, complain: impl Fn(String)) -> Self {
        let bundles = Language::ALL.into_iter().filter_map(|language| {
            let path = format!("words/{}.ftl", language.code());
            let text = String::from_utf8_lossy(file(&path)?);
            let parsed = FluentResource::try_new(text.trim_start_matches('\u{feff}').to_owned());
            let resource = parsed.unwrap_or_else(|(readable, errors)| {
                errors
                    .iter()
                    .for_each(|error| complain(format!("{path}: {error}")));
                readable
            });
            let mut bundle =
                FluentBundle::new_concurrent(Vec::from_iter(language.code().parse().ok()));
            // The marks that isolate right-to-left text would show as boxes.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(resource);
            Some((language, bundle))
        });
        Self(bundles.collect())
    }

    /// The message in the language, else in English.
    pub fn format(&self, id: &str, values: &[(&str, Value)], language: Language) -> Option<String> {
        let arguments = FluentArgs::from_iter(values.iter().cloned());
        [language, Language::En].iter().find_map(|language| {
            let bundle = self.0.get(language)?;
            let pattern = bundle.get_message(id)?.value()?;
            Some(
                bundle
                    .format_pattern(pattern, Some(&arguments), &mut Vec::new())
                    .into_owned(),
            )
        })
    }
}
