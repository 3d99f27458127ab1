//! One font file, ready for shaping and drawing.

use std::sync::{Arc, LazyLock};

use resvg::usvg::FontData;
use skrifa::Font;
use skrifa::raw::types::NameId;

static REGULAR: LazyLock<Face> = LazyLock::new(|| {
    built_in(include_bytes!(
        "../../../assets/host/fonts/Nunito-SemiBold.ttf"
    ))
});
static BOLD: LazyLock<Face> = LazyLock::new(|| {
    built_in(include_bytes!(
        "../../../assets/host/fonts/Nunito-Black.ttf"
    ))
});

/// One face of a font. Its clones share the file's bytes, and compare equal.
#[derive(Clone)]
pub struct Face {
    pub font: Font,
    pub file: FontData,
}

impl Face {
    /// `index` chooses among the faces of a collection. `None` if the bytes are no usable font.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        let file = FontData::new(bytes, index);
        let font = Font::new(Arc::clone(&file.data), index)?;
        (font.units_per_em() > 0 && font.charmap().has_unicode()).then_some(Self { font, file })
    }

    /// The font that is compiled into the host.
    pub fn built_in(is_bold: bool) -> &'static Self {
        if is_bold { &BOLD } else { &REGULAR }
    }

    pub fn has(&self, letter: char) -> bool {
        let glyph = self.font.charmap().map_unicode(letter);
        glyph.is_some_and(|it| it.to_u32() != 0)
    }

    pub fn is_of_family(&self, family: &str) -> bool {
        [NameId::TYPOGRAPHIC_FAMILY_NAME, NameId::FAMILY_NAME]
            .into_iter()
            .filter_map(|id| self.font.names().get(id)?.english_or_first())
            .any(|it| String::from_iter(it.name().chars()).eq_ignore_ascii_case(family))
    }
}

impl PartialEq for Face {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.file.data, &other.file.data)
    }
}

fn built_in(bytes: &'static [u8]) -> Face {
    Face::new(bytes, 0).expect("the bundled font is valid")
}
