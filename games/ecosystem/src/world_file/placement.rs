//! A world file's `[[object]]`: one object, placed exactly.

use igroteka_sdk::level::{Node, Result};
use igroteka_sdk::tr;

use super::kinds;
use crate::rules::{Cell, Class, Figure, KindId, Objection, Rulebook, Sex, Standing, World};
use crate::wording;

const SEXES: [(&str, Sex); 2] = [("female", Sex::Female), ("male", Sex::Male)];

const KEYS: [&str; 10] = [
    "kind",
    "at",
    "sex",
    "health",
    "pregnancy",
    "held",
    "attributes",
    "figures",
    "age",
    "anywhere",
];

pub struct Placement {
    /// The offset of the object's `at` in the file, for errors.
    pub offset: usize,
    pub kind: KindId,
    at: Cell,
    sex: Option<Sex>,
    health: Option<i32>,
    pregnancy: u32,
    held: bool,
    /// Whether the object is placed even where its kind cannot live.
    anywhere: bool,
    age: u32,
    /// Attributes and own figures. They are boxed, since few objects have any and a file may have a
    /// million objects.
    own: Option<Box<Own>>,
}

struct Own {
    attributes: Vec<(String, i32)>,
    figures: Vec<(Figure, u32)>,
}

impl Placement {
    pub fn read(object: Node, book: &Rulebook) -> Result<Self> {
        let table = object.table()?.only(&KEYS)?;
        let (name, at) = (table.require("kind")?, table.require("at")?);
        let kind = kinds::named(name.text()?, name, book)?;
        let class = book.kind(kind).class;
        let given = |key: &str, applies: bool| match table.get(key) {
            Some(node) if !applies => Err(kinds::does_not_apply(node, kind, book)),
            node => Ok(node),
        };
        let of_animal = |key| given(key, class == Class::Animal);

        let mut sex = of_animal("sex")?
            .map(|sex| sex.one_of(&SEXES))
            .transpose()?;
        let mut pregnancy = 0;
        if let Some(node) = of_animal("pregnancy")? {
            pregnancy = node.number(0..=u32::MAX)?;
            if pregnancy > 0 && *sex.get_or_insert(Sex::Female) == Sex::Male {
                return Err(node.error(tr("pregnant-male")));
            }
        }
        let health = given("health", class != Class::Thing)?;
        let attributes = table.entries_of("attributes")?.into_iter();
        let attributes = attributes.map(|entry| read_attribute(entry, book));
        let figures = kinds::figures_in(table.get("figures"), kind, book)?.into_iter();
        let figures = figures.map(|(figure, node)| Ok((figure, node.number(figure.range())?)));
        let own = Own {
            attributes: attributes.collect::<Result<_>>()?,
            figures: figures.collect::<Result<_>>()?,
        };
        let age = given("age", class != Class::Thing)?;
        Ok(Self {
            offset: at.offset(),
            kind,
            at: read_cell(at)?,
            sex,
            health: health
                .map(|health| health.number(1..=i32::MAX))
                .transpose()?,
            pregnancy,
            held: of_animal("held")?.map_or(Ok(false), Node::flag)?,
            anywhere: table.get("anywhere").map_or(Ok(false), Node::flag)?,
            age: age.map_or(Ok(0), |age| age.number(0..=u32::MAX))?,
            own: (own.attributes.len() + own.figures.len() > 0).then(|| Box::new(own)),
        })
    }

    pub fn put_into(&self, world: &mut World) -> Result<(), Objection> {
        let body = match self.anywhere {
            true => world.place_anywhere(self.kind, self.at)?,
            false => world.place(self.kind, self.at)?,
        };
        body.sex = self.sex.unwrap_or(body.sex);
        body.health = self.health.unwrap_or(body.health);
        body.pregnancy = self.pregnancy;
        if self.held {
            body.standing = Standing::Held;
        }
        let (id, particulars) = (body.id, &mut world.objects.particulars);
        if self.age > 0 {
            particulars.ages.insert(id, self.age);
        }
        if let Some(own) = &self.own {
            for (name, value) in &own.attributes {
                particulars.set_attribute(id, name, *value);
            }
            for &(figure, value) in &own.figures {
                particulars.set_figure(id, figure, Some(value));
            }
        }
        Ok(())
    }
}

fn read_cell(at: Node) -> Result<Cell> {
    match at.list().as_deref() {
        Ok([x, y]) => Ok(Cell::new(x.number(0..=u16::MAX)?, y.number(0..=u16::MAX)?)),
        _ => Err(at.must(tr("must-be-cell"))),
    }
}

fn read_attribute((name, node): (String, Node), book: &Rulebook) -> Result<(String, i32)> {
    match book.attribute(&name) {
        Some(_) => Ok((name, node.number(i32::MIN..=i32::MAX)?)),
        None if book.attributes.is_empty() => {
            Err(node.error(wording::objection(book, &Objection::NoSuchAttribute(name))))
        }
        None => {
            let names = book.attributes.iter().map(|attribute| attribute.as_str());
            Err(node.unknown(tr("unknown-key"), &name, &Vec::from_iter(names)))
        }
    }
}
