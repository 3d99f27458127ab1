//! `igroteka list`: prints every library that was found, and why any was refused.

use serde_json::json;

use crate::Result;
use crate::assets::Pack;
use crate::home::Home;
use crate::language::Language;
use crate::plugins::{Catalog, Entry};

pub fn run(home: &Home, as_json: bool, language: Language) -> Result<()> {
    let pack = Pack::of_host();
    let catalog = Catalog::open(home, pack.clone());
    let reason = |entry: &Entry| Some(pack.say(&entry.refusal.as_ref()?.words(), language));
    let text = if as_json {
        let rows = catalog.entries().iter().map(|entry| {
            let plugin = entry.plugin.as_ref();
            json!({
                "id": plugin.map(|plugin| plugin.id),
                "kind": plugin.map(|plugin| plugin.kind()),
                "version": plugin.map(|plugin| &plugin.version),
                "path": entry.source.path().display().to_string(),
                "error": reason(entry),
            })
        });
        format!("{}\n", serde_json::Value::from_iter(rows))
    } else {
        let lines = catalog.entries().iter().map(|entry| {
            let (id, kind, version) = entry.plugin.as_ref().map_or(("-", "-", "-"), |it| {
                (it.id, it.kind(), it.version.as_str())
            });
            let source = pack.say(&entry.source.words(), language);
            let reason = reason(entry)
                .map(|reason| format!(": {reason}"))
                .unwrap_or_default();
            format!("{id:<16} {kind:<6} {version:<8} {source}{reason}\n")
        });
        lines.collect()
    };
    super::print(&text)
}
