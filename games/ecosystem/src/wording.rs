//! Kinds, objects, events and objections in words, for the console and the window alike.

use igroteka_sdk::level::quoted;
use igroteka_sdk::{LevelFile, Words, tr};

use crate::rules::{
    Body, Cell, Event, Fault, KindId, Medium, Objection, Owner, Rulebook, Standing, What, Who,
    World,
};

/// A noun's part in a sentence, by which Russian changes its ending.
#[derive(Clone, Copy)]
enum Case {
    Subject,
    Object,
}

impl Owner {
    /// The name by which the host finds one of this owner's sprites, sounds or messages.
    pub fn asset(&self, name: &str) -> String {
        match self {
            Self::Addon { id, .. } => format!("{id}:{name}"),
            Self::Game | Self::WorldFile => name.to_owned(),
        }
    }

    pub fn has_assets(&self) -> bool {
        matches!(
            self,
            Self::Game
                | Self::Addon {
                    has_assets: true,
                    ..
                }
        )
    }

    /// The label of something that this owner declared. With no assets, a name stands for itself.
    pub fn label(&self, sort: &str, name: &str) -> Words {
        if self.has_assets() {
            tr(self.asset(&format!("{sort}-{name}")))
        } else {
            name.into()
        }
    }
}

pub fn world_name(file: &LevelFile) -> Words {
    if file.is_built_in() {
        tr(format!("world-{}", file.name()))
    } else {
        file.name().into()
    }
}

pub fn kind(book: &Rulebook, kind: KindId) -> Words {
    kind_as(book, kind, Case::Subject)
}

fn kind_as(book: &Rulebook, kind: KindId, case: Case) -> Words {
    let species = book.kind(kind);
    let name = species.owner.label("kind", &species.name);
    match case {
        Case::Subject => name,
        Case::Object => name.with("case", "object"),
    }
}

pub fn who(book: &Rulebook, who: Who) -> Words {
    who_as(book, who, Case::Subject)
}

fn who_as(book: &Rulebook, who: Who, case: Case) -> Words {
    tr("who")
        .with("kind", kind_as(book, who.kind, case))
        .with("id", who.id)
}

pub fn cell(cell: Cell) -> String {
    format!("({}, {})", cell.x, cell.y)
}

/// What there is to say of an object beyond its kind and place.
pub fn facts(world: &World, body: &Body) -> impl Iterator<Item = Words> {
    let is_alive = world.book.kind(body.kind).is_creature();
    let health = is_alive.then(|| tr("fact-health").with("health", body.health));
    let sex = body.sex.name().map(|sex| tr(format!("fact-{sex}")));
    health
        .into_iter()
        .chain(sex)
        .chain(circumstances(world, body))
}

/// Those of the facts that are not true of most objects.
pub fn circumstances(world: &World, body: &Body) -> impl Iterator<Item = Words> {
    let own = [
        (body.pregnancy > 0).then(|| tr("fact-pregnant").with("turns", body.pregnancy)),
        (body.standing == Standing::Held).then(|| tr("fact-held")),
    ];
    let stored = world
        .objects
        .attributes_of(body.id)
        .filter_map(|(name, value)| {
            let label = world.book.attribute(name)?.owner.label("attribute", name);
            Some(
                tr("fact-attribute")
                    .with("name", label)
                    .with("value", value),
            )
        });
    own.into_iter().flatten().chain(stored)
}

pub fn event(book: &Rulebook, event: &Event) -> Words {
    let line = match event.what {
        What::Move { mode, from } if from == event.who.at => {
            tr(format!("event-{}-stopped", mode.name())).with("from", cell(from))
        }
        What::Move { mode, from } => {
            let line = tr(format!("event-{}", mode.name())).with("from", cell(from));
            line.with("to", cell(event.who.at))
        }
        What::Birth { first, count } => {
            let last = event.what.young().last().unwrap_or(first);
            tr("event-birth")
                .with("count", count)
                .with("first", first)
                .with("last", last)
        }
        What::Sprout => tr("event-sprout").with("at", cell(event.who.at)),
        What::Deed(rule) => {
            let rule = &book.rules[usize::from(rule)];
            let line = match (rule.owner.has_assets(), event.other.who()) {
                (true, _) => rule.owner.label("event", &rule.name),
                (false, None) => {
                    tr("event-plain").with("rule", plain_deed(&rule.name, event.amount))
                }
                (false, Some(_)) => {
                    tr("event-plain-pair").with("rule", plain_deed(&rule.name, event.amount))
                }
            };
            line.with("whom", who_as(book, event.who, Case::Object))
        }
        what => tr(format!("event-{}", what.name(book))),
    };
    let mut line = line.with("who", who(book, event.who));
    if let Some(other) = event.other.who() {
        line = line.with("other", who(book, other));
        line = line.with("other-whom", who_as(book, other, Case::Object));
    }
    event
        .amount
        .into_iter()
        .fold(line, |line, amount| line.with("amount", amount))
}

fn plain_deed(rule: &str, amount: Option<i32>) -> String {
    amount.map_or(rule.to_owned(), |amount| format!("{rule} {amount}"))
}

pub fn objection(book: &Rulebook, objection: &Objection) -> Words {
    let of_kind = |id: &str, which: &KindId| tr(id).with("kind", kind(book, *which));
    let of_name = |id: &str, name: &str| tr(id).with("name", quoted(name));
    match objection {
        Objection::OffTheMap(at, [width, height]) => tr("no-off-the-map")
            .with("at", cell(*at))
            .with("width", *width)
            .with("height", *height),
        Objection::CannotLive(kind, Medium::Land) => of_kind("no-life-on-land", kind),
        Objection::CannotLive(kind, Medium::Water) => of_kind("no-life-in-water", kind),
        Objection::Occupied(kind) => of_kind("no-occupied", kind),
        Objection::NoRoom(kind, cells) => of_kind("no-room", kind).with("cells", *cells),
        Objection::Full(limit) => tr("no-full").with("limit", *limit),
        Objection::NotAlive(kind) => of_kind("no-not-alive", kind),
        Objection::NotAnAnimal(kind) => of_kind("no-not-an-animal", kind),
        Objection::NoSuchObject => tr("no-such-object"),
        Objection::NoSuchKind(name) => of_name("no-such-kind", name),
        Objection::NoSuchAttribute(name) => of_name("no-such-attribute", name),
        Objection::BadCommand(code) => tr("no-bad-command").with("code", *code),
        Objection::BadName(name) => of_name("no-bad-name", name),
        Objection::NameTaken(name) => of_name("no-name-taken", name),
        Objection::TooManyKinds => tr("no-too-many-kinds").with("limit", Rulebook::MOST_KINDS),
        Objection::Unsound(name) => of_name("no-unsound", name),
        Objection::Mute => tr("no-table"),
        Objection::Panicked(message) => {
            tr("no-panicked").with("message", message.replace('\n', " "))
        }
    }
}

pub fn fault(book: &Rulebook, fault: &Fault) -> Words {
    let line = match &fault.rule {
        Some(rule) => tr("fault-in-rule").with("rule", rule.as_str()),
        None => tr("fault-in-declaration"),
    };
    let line = line.with("addon", fault.addon.as_str());
    line.with("cause", objection(book, &fault.objection))
}
