//! Kinds, objects, events and objections in words, for the console and the window alike.

use igroteka_sdk::level::quoted;
use igroteka_sdk::{LevelFile, Words, tr};

use crate::rules::{
    Body, Cause, Cell, Event, Fault, Figure, KindId, Measure, Medium, Objection, Owner, Rulebook,
    Sex, Standing, What, Who, World,
};

/// A noun's part in a sentence, by which Russian changes its ending.
#[derive(Clone, Copy)]
enum Case {
    Subject,
    Object,
}

/// A part of an event's sentence on which none of its other words depend.
#[derive(Clone, Copy, PartialEq)]
pub enum Blank {
    Id,
    OtherId,
    At,
    From,
    FirstYoung,
    LastYoung,
}

/// Something to say of an object, without its number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact {
    Health,
    Female,
    Male,
    /// Holds the turns until the birth, since the sentence's words depend on that number.
    Pregnant(u32),
    Held,
    Age,
    Figure(Figure),
    /// An attribute, by its index in the rulebook.
    Attribute(usize),
}

impl Owner {
    /// The name by which the host finds one of this owner's sprites, sounds or messages.
    pub fn asset(&self, name: &str) -> String {
        match self {
            Self::Addon { id, .. } => format!("{id}:{name}"),
            Self::Game | Self::WorldFile => name.to_owned(),
        }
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
    let name = match species.has_assets() {
        true => tr(species.owner.asset(&format!("kind-{}", species.name))),
        false => species.name.as_str().into(),
    };
    match case {
        Case::Subject => name,
        Case::Object => name.with("case", "object"),
    }
}

/// What a chart's line or a summary's column is called.
pub fn measure(book: &Rulebook, measure: Measure) -> Words {
    match measure {
        Measure::Count(of) => kind(book, of),
        Measure::Tally(tally) => {
            let tally = &book.tallies[tally];
            tally.owner.label("attribute", &tally.attribute)
        }
        Measure::Mean(of, which) => {
            let mean = tr("measure-mean").with("kind", kind(book, of));
            mean.with("figure", figure(which))
        }
    }
}

/// A figure's name within a sentence.
pub fn figure(figure: Figure) -> Words {
    tr(format!("trait-{}", figure.name()))
}

pub fn who(book: &Rulebook, who: Who) -> Words {
    named(book, who.kind, who.id.to_string().into())
}

/// An object of this kind with this id.
pub fn named(book: &Rulebook, kind: KindId, id: Words) -> Words {
    named_as(book, kind, id, Case::Subject)
}

fn named_as(book: &Rulebook, kind: KindId, id: Words, case: Case) -> Words {
    tr("who")
        .with("kind", kind_as(book, kind, case))
        .with("id", id)
}

pub fn cell(cell: Cell) -> String {
    format!("({}, {})", cell.x, cell.y)
}

/// What there is to say of an object beyond its kind and place, each with its number.
pub fn facts(world: &World, body: &Body) -> impl Iterator<Item = (Fact, i64)> {
    let is_alive = world.book.kind(body.kind).is_creature();
    let sex = match body.sex {
        Sex::Female => Some((Fact::Female, 0)),
        Sex::Male => Some((Fact::Male, 0)),
        Sex::None => None,
    };
    let health = is_alive.then_some((Fact::Health, body.health.into()));
    (health.into_iter().chain(sex)).chain(circumstances(world, body))
}

/// Those of the facts that are not true of most objects.
pub fn circumstances(world: &World, body: &Body) -> impl Iterator<Item = (Fact, i64)> {
    let particulars = &world.objects.particulars;
    let own = [
        (body.pregnancy > 0).then_some((Fact::Pregnant(body.pregnancy), 0)),
        (body.standing == Standing::Held).then_some((Fact::Held, 0)),
        (particulars.ages.get(&body.id)).map(|&age| (Fact::Age, age.into())),
    ];
    let figures = particulars.figures_of(body.id);
    let figures = figures.map(|(figure, value)| (Fact::Figure(figure), value.into()));
    let stored = particulars
        .attributes_of(body.id)
        .filter_map(|(name, value)| {
            let place = world.book.attributes.iter().position(|it| it.it == name)?;
            Some((Fact::Attribute(place), value.into()))
        });
    own.into_iter().flatten().chain(figures).chain(stored)
}

pub fn fact(book: &Rulebook, fact: Fact, value: Words) -> Words {
    match fact {
        Fact::Health => tr("fact-health").with("health", value),
        Fact::Female => tr("fact-female"),
        Fact::Male => tr("fact-male"),
        Fact::Pregnant(turns) => tr("fact-pregnant").with("turns", turns),
        Fact::Held => tr("fact-held"),
        Fact::Age => tr("fact-age").with("age", value),
        Fact::Figure(which) => (tr("fact-figure").with("name", figure(which))).with("value", value),
        Fact::Attribute(place) => {
            let attribute = &book.attributes[place];
            let name = attribute.owner.label("attribute", attribute);
            tr("fact-attribute").with("name", name).with("value", value)
        }
    }
}

/// What fills a blank in an event's sentence.
#[derive(Clone, Copy)]
pub enum Filling {
    Id(u64),
    Number(i64),
    Cell(Cell),
}

impl Blank {
    /// Every blank, in the order of the variants, so that `ALL[blank as usize]` is `blank`.
    pub const ALL: [Self; 6] = [
        Self::Id,
        Self::OtherId,
        Self::At,
        Self::From,
        Self::FirstYoung,
        Self::LastYoung,
    ];

    pub fn in_event(self, event: &Event) -> Filling {
        match (self, event.what) {
            (Self::From, What::Move { from, .. }) => Filling::Cell(from),
            (Self::At | Self::From, _) => Filling::Cell(event.who.at),
            (Self::Id, _) => Filling::Id(event.who.id),
            (Self::OtherId, _) => Filling::Id(event.other.who().map_or(0, |other| other.id)),
            (Self::FirstYoung, what) => Filling::Id(what.young().start),
            (Self::LastYoung, what) => Filling::Id(what.young().end.saturating_sub(1)),
        }
    }
}

pub fn event(book: &Rulebook, event: &Event) -> Words {
    event_with(book, event, |blank| match blank.in_event(event) {
        Filling::Id(id) => id.to_string().into(),
        Filling::Number(number) => number.to_string().into(),
        Filling::Cell(at) => cell(at).into(),
    })
}

/// An event's sentence, with whatever `fill` puts in its blanks.
pub fn event_with(book: &Rulebook, event: &Event, fill: impl Fn(Blank) -> Words) -> Words {
    let name = |kind, id, case| named_as(book, kind, fill(id), case);
    let line = match event.what {
        What::Move { mode, from } if from == event.who.at => {
            tr(format!("event-{}-stopped", mode.name())).with("from", fill(Blank::From))
        }
        What::Move { mode, .. } => {
            let line = tr(format!("event-{}", mode.name())).with("from", fill(Blank::From));
            line.with("to", fill(Blank::At))
        }
        What::Birth { count, .. } => tr("event-birth")
            .with("count", count)
            .with("first", fill(Blank::FirstYoung))
            .with("last", fill(Blank::LastYoung)),
        What::Sprout => tr("event-sprout").with("at", fill(Blank::At)),
        What::Die if event.cause == Some(Cause::Age) => tr("event-die-old"),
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
            line.with("whom", name(event.who.kind, Blank::Id, Case::Object))
        }
        what => tr(format!("event-{}", what.name(book))),
    };
    let mut line = line.with("who", name(event.who.kind, Blank::Id, Case::Subject));
    if let Some(other) = event.other.who() {
        line = line.with("other", name(other.kind, Blank::OtherId, Case::Subject));
        line = line.with("other-whom", name(other.kind, Blank::OtherId, Case::Object));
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
        Objection::NoSuchFigure(name) => of_name("no-such-figure", name),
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
