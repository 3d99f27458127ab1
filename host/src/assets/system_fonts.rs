//! The system's fonts, for the characters that no other has. None is read until one is needed.

use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, OnceLock};

use fontdb::{Database, FaceInfo, Style};
use skrifa::{FontRef, MetadataProvider};

use super::Face;
use crate::background::locked;

/// The weight that goes best with the host's font.
const WEIGHT: u16 = 500;

type Lender = Box<dyn Fn(char) -> Option<Face> + Send + Sync>;

static LENDER: OnceLock<Lender> = OnceLock::new();
static FOUND: Mutex<Found> = Mutex::new(Found {
    faces: Vec::new(),
    lacking: BTreeSet::new(),
});
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

struct Found {
    faces: Vec<Face>,
    lacking: BTreeSet<char>,
}

/// Has system fonts come from `lender`, since a confined process cannot read them itself.
pub fn borrow_from(lender: impl Fn(char) -> Option<Face> + Send + Sync + 'static) {
    LENDER.get_or_init(|| Box::new(lender));
}

pub fn face_with(letter: char) -> Option<Face> {
    let mut found = locked(&FOUND);
    let known = found.faces.iter().find(|face| face.has(letter));
    if known.is_some() || found.lacking.contains(&letter) {
        return known.cloned();
    }
    let face = LENDER
        .get()
        .map_or_else(|| read(letter), |lend| lend(letter));
    match &face {
        Some(face) => found.faces.push(face.clone()),
        None => _ = found.lacking.insert(letter),
    }
    face
}

fn read(letter: char) -> Option<Face> {
    let mut faces = Vec::from_iter(INSTALLED.faces());
    faces.sort_by_key(|face| preference(face));
    let open = |bytes: &[u8], index| {
        let font = FontRef::from_index(bytes, index).ok()?;
        let glyph = font.charmap().map(letter).filter(|it| it.to_u32() != 0)?;
        // A font of coloured emoji has pictures in place of outlines.
        let is_plain = font.color_glyphs().get(glyph).is_none();
        font.outline_glyphs().get(glyph).filter(|_| is_plain)?;
        Face::new(bytes.to_vec(), index).filter(|face| face.has(letter))
    };
    (faces.iter()).find_map(|face| INSTALLED.with_face_data(face.id, open)?)
}

/// A sort key that puts first the faces most like the host's: upright, proportional and sans-serif.
fn preference(face: &FaceInfo) -> impl Ord + use<'_> {
    let name = &face.post_script_name;
    let is_sans = ["Sans", "UI", "Gothic"].iter().any(|it| name.contains(it));
    let is_unusual = face.style != Style::Normal || face.monospaced;
    let weight = face.weight.0.abs_diff(WEIGHT);
    (is_unusual, !is_sans, weight, name.len(), name)
}
