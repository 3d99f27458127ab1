//! Which font draws a character: the library's own, then the host's, then one of the system's.

use std::sync::Mutex;

use resvg::usvg::{self, FontData, FontFamily, FontKey, FontResolver};

use super::{Face, Kind, Pack, system_fonts};
use crate::background::locked;

/// The fonts with these names take the place of the host's.
const REGULAR: &str = "regular";
const BOLD: &str = "bold";
/// In an SVG, text of this weight or more is bold.
const BOLD_WEIGHT: u16 = 600;

/// The fonts of one text.
pub struct Typeface {
    pub chosen: Face,
    built_in: &'static Face,
}

impl Typeface {
    pub fn built_in(is_bold: bool) -> Self {
        let built_in = Face::built_in(is_bold);
        Self {
            chosen: built_in.clone(),
            built_in,
        }
    }

    /// `None` if there is no font with this character.
    pub fn face_with(&self, letter: char) -> Option<Face> {
        let own = [&self.chosen, self.built_in]
            .into_iter()
            .find(|it| it.has(letter));
        own.cloned().or_else(|| system_fonts::face_with(letter))
    }
}

impl Pack {
    /// The fonts for a text. If `name` is `None` or missing, the pack's default font is chosen.
    pub fn typeface(&self, name: Option<&str>, is_bold: bool) -> Typeface {
        let usual = || {
            let names = [BOLD, REGULAR].into_iter().skip(usize::from(!is_bold));
            let is_there = |name: &&str| self.chain().any(|it| it.own(Kind::Font, name).is_some());
            names.filter(is_there).find_map(|name| self.font(name))
        };
        let built_in = Typeface::built_in(is_bold);
        match name.and_then(|name| self.font(name)).or_else(usual) {
            Some(chosen) => Typeface { chosen, ..built_in },
            None => built_in,
        }
    }

    /// Parses a font. For a foreign pack this may be called only in the studio worker.
    pub fn font(&self, name: &str) -> Option<Face> {
        assert!(!self.is_foreign, "a foreign font was parsed in the host");
        self.recall(&self.fonts, name, || {
            let file = self.find(Kind::Font, name)?;
            let face = Face::new(file.bytes.to_vec(), 0);
            file.or_complain(face.ok_or_else(|| "it is no TrueType or OpenType font".to_owned()))
        })
    }
}

/// The fonts for the text in one of a library's SVG files. A family that the library has not brought
/// gives way to its usual font, so that the picture is the same on every machine.
pub(super) struct SvgFonts<'a> {
    pack: &'a Pack,
    /// The faces that have been chosen. A `FontKey` is an index into this list.
    used: Mutex<Vec<Face>>,
}

impl<'a> SvgFonts<'a> {
    pub fn of(pack: &'a Pack) -> Self {
        let used = Mutex::default();
        Self { pack, used }
    }

    /// The library's font whose file name or family name is `family`.
    fn of_family(&self, family: &FontFamily) -> Option<Face> {
        let FontFamily::Named(family) = family else {
            return None;
        };
        let mut names = self.pack.paths().filter_map(|it| Kind::Font.name_in(it));
        names.find_map(|name| {
            let is_it =
                |face: &Face| name.eq_ignore_ascii_case(family) || face.is_of_family(family);
            self.pack.font(name).filter(is_it)
        })
    }

    fn usual(&self, font: &usvg::Font) -> Typeface {
        self.pack.typeface(None, font.weight() >= BOLD_WEIGHT)
    }

    fn key_of(&self, face: Face) -> FontKey {
        let mut used = locked(&self.used);
        let place = used.iter().position(|it| *it == face).unwrap_or_else(|| {
            used.push(face);
            used.len() - 1
        });
        FontKey(place as u64)
    }
}

impl FontResolver for SvgFonts<'_> {
    fn select_font(&self, font: &usvg::Font) -> Option<FontKey> {
        let named = font.families().iter().find_map(|it| self.of_family(it));
        Some(self.key_of(named.unwrap_or_else(|| self.usual(font).chosen)))
    }

    fn select_fallback(&self, letter: char, font: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        Some(self.key_of(self.usual(font).face_with(letter)?))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(locked(&self.used).get(key.0 as usize)?.file.clone())
    }
}
