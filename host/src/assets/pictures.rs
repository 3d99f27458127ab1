//! Sprites: SVG files, with the text and the pictures in them, and PNG files.

use std::sync::{Arc, LazyLock};

use igroteka_sdk::{Vec2, vec2};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::{self, ImageHrefResolver, ImageKind};

use super::fonts::SvgFonts;
use super::kind::has_ending;
use super::search::File;
use super::studio::Job;
use super::vector::{self, Node};
use super::{Kind, Pack};

/// In pixels.
const LONGEST_SIDE: u32 = 8192;

/// Drawn in place of a sprite that is missing or spoilt. No art would choose its colours.
static PLACEHOLDER: LazyLock<Arc<Picture>> = LazyLock::new(|| {
    let svg = include_str!("placeholder.svg");
    let tree = usvg::Tree::from_str(svg, &Default::default(), &Default::default());
    Arc::new(Picture::of_svg(tree.expect("the placeholder is valid")))
});

pub enum Picture {
    /// An SVG that is only shapes, as nearly all are. It is drawn several times as fast as a tree.
    Vector {
        size: Vec2,
        nodes: Vec<Node>,
    },
    /// An SVG with filters, masks or other effects, which only `resvg` can draw.
    Svg(Box<usvg::Tree>),
    Png(Pixmap),
}

impl Picture {
    pub fn placeholder() -> Arc<Self> {
        Arc::clone(&PLACEHOLDER)
    }

    fn of_svg(tree: usvg::Tree) -> Self {
        let size = size_of(&tree);
        match vector::nodes_of(&tree) {
            Some(nodes) => Self::Vector { size, nodes },
            None => Self::Svg(tree.into()),
        }
    }

    pub fn size(&self) -> Vec2 {
        match self {
            Self::Vector { size, .. } => *size,
            Self::Svg(tree) => size_of(tree),
            Self::Png(pixmap) => vec2(pixmap.width() as f32, pixmap.height() as f32),
        }
    }
}

impl Pack {
    /// A foreign pack has sprites only in the studio.
    pub fn sprite(&self, name: &str) -> Option<Arc<Picture>> {
        assert!(!self.is_foreign, "a foreign sprite was parsed in the host");
        self.recall(&self.sprites, name, || {
            let file = self.find(Kind::Sprite, name)?;
            let picture = match has_ending(file.path, "png") {
                true => png(file.bytes).map(Picture::Png),
                false => svg(file).map(Picture::of_svg),
            };
            let complain = |error| self.complain(format!("the sprite {name}: {error}"));
            picture.map_err(complain).ok().map(Arc::new)
        })
    }

    pub fn sprite_size(&self, name: &str) -> Option<Vec2> {
        if self.is_foreign {
            let fetch = || self.in_studio(Job::SpriteSize(name.to_owned()))?;
            return self.recall(&self.fetched_sizes, name, fetch);
        }
        Some(self.sprite(name)?.size())
    }
}

fn size_of(tree: &usvg::Tree) -> Vec2 {
    vec2(tree.size().width(), tree.size().height())
}

fn png(bytes: &[u8]) -> Result<Pixmap, String> {
    /// A PNG begins with its signature and then its header, which has the width and the height here.
    const SIDES: std::ops::Range<usize> = 16..24;
    let header = bytes.get(SIDES).filter(|_| bytes.starts_with(b"\x89PNG"));
    let (sides, _) = header.ok_or("it is not a PNG file")?.as_chunks();
    match sides
        .iter()
        .any(|&it| u32::from_be_bytes(it) > LONGEST_SIDE)
    {
        true => Err(format!("a side may have at most {LONGEST_SIDE} pixels")),
        false => Pixmap::decode_png(bytes).map_err(|error| error.to_string()),
    }
}

/// A picture in it is embedded, or is a file of the same library. No other file is ever opened.
fn svg(file: File) -> Result<usvg::Tree, String> {
    let decode = ImageHrefResolver::default_data_resolver();
    let usable = |picture: Option<ImageKind>| match picture {
        Some(ImageKind::PNG(data)) => png(&data).map(|_| ImageKind::PNG(data)),
        Some(other) => Ok(other),
        None => Err("it is none of PNG, JPEG, GIF, WebP and SVG".to_owned()),
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|kind, data, options, resolvers| {
            let picture = usable(decode(kind, data, options, resolvers));
            file.or_complain(picture.map_err(|it| format!("an embedded picture: {it}")))
        }),
        resolve_string: Box::new(|link, options, resolvers| {
            let (folder, _) = file.path.rsplit_once('/')?;
            let linked = (file.pack).file(&format!("{folder}/{}", link.trim_start_matches("./")));
            let linked = linked.ok_or_else(|| "embed it, or put it beside this file".to_owned());
            // With this media type, the format is told from the content.
            let picture =
                linked.map(|it| decode("text/plain", it.to_vec().into(), options, resolvers));
            file.or_complain(
                picture
                    .and_then(usable)
                    .map_err(|it| format!("the picture {link}: {it}")),
            )
        }),
    };
    let font = &SvgFonts::of(file.pack);
    let resolvers = usvg::Resolvers { image_href, font };
    usvg::Tree::from_data(file.bytes, &Default::default(), &resolvers).map_err(|it| it.to_string())
}
