//! A map that is drawn cell by cell, in letters or in pixels.

use std::io::Cursor;
use std::num::NonZeroU8;

use igroteka_sdk::level::{Node, Result, character};
use igroteka_sdk::{Words, tr};
use rustc_hash::FxHashMap;

use crate::rules::{Cell, KindId, Medium, Rulebook, Terrain};
use crate::wording;

const LONGEST: usize = Terrain::LONGEST_SIDE as usize;
/// A pixel with no channel this bright is black.
const DARK: u8 = 48;

pub struct Map {
    pub terrain: Terrain,
    /// The plant or thing on each cell, up to the last cell that has one. Kind 0 is an animal, so
    /// these ids are never 0.
    fixtures: Vec<Option<NonZeroU8>>,
}

/// What a letter or a pixel stands for.
#[derive(Clone, Copy)]
struct Square {
    medium: Medium,
    fixture: Option<NonZeroU8>,
}

#[derive(Default)]
struct Squares {
    media: Vec<Medium>,
    fixtures: Vec<Option<NonZeroU8>>,
}

impl Map {
    pub fn of_text(map: Node, book: &Rulebook) -> Result<Self> {
        let lines = map.text()?.lines().map(str::trim).enumerate();
        let rows = lines.filter(|(_, row)| !row.is_empty());
        let first = rows.clone().next().map(|(_, row)| row.chars().count());
        let width = first.ok_or_else(|| map.error(tr("map-empty")))?;
        let mut squares = Squares::default();
        for (count, (line, row)) in rows.enumerate() {
            let blame = |problem| map.error_on_line(line, problem);
            for symbol in row.chars().take(LONGEST + 1) {
                squares.push(Square::of_symbol(symbol, book).map_err(blame)?);
            }
            let cells = row.chars().count();
            if cells > LONGEST || count >= LONGEST {
                return Err(blame(too_large()));
            } else if cells != width {
                return Err(blame(
                    tr("map-ragged").with("cells", cells).with("first", width),
                ));
            }
        }
        Ok(squares.into_map(width))
    }

    /// Reads a PNG, in which each pixel is a cell.
    pub fn of_picture(file: &[u8], book: &Rulebook) -> Result<Self, Words> {
        let unreadable =
            |error: png::DecodingError| tr("map-not-png").with("cause", error.to_string());
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().map_err(unreadable)?;
        let (width, height) = reader.info().size();
        if width.max(height) as usize > LONGEST {
            return Err(too_large());
        }
        let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(too_large)?];
        let frame = reader.next_frame(&mut bytes).map_err(unreadable)?;
        let fixed = book
            .ids()
            .rev()
            .filter(|&kind| !book.kind(kind).is_animal());
        let by_colour = FxHashMap::from_iter(fixed.map(|kind| (book.kind(kind).colour.0, kind)));
        let mut squares = Squares::default();
        for pixel in bytes[..frame.buffer_size()].chunks(frame.color_type.samples()) {
            let rgba = match *pixel {
                [grey] => [grey, grey, grey, u8::MAX],
                [grey, alpha] => [grey, grey, grey, alpha],
                [red, green, blue] => [red, green, blue, u8::MAX],
                _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
            };
            squares.push(match by_colour.get(&rgba) {
                Some(&kind) => Square::with(kind, book),
                None => Square::bare(medium_of(rgba)),
            });
        }
        Ok(squares.into_map(frame.width as usize))
    }

    pub fn fixtures(&self) -> impl Iterator<Item = (KindId, Cell)> {
        let cells = self.fixtures.iter().zip(self.terrain.cells());
        cells.filter_map(|(kind, at)| Some((kind.as_ref()?.get().into(), at)))
    }
}

/// Blue and black are water. Any other colour is land, and so is what is transparent.
fn medium_of([red, green, blue, alpha]: [u8; 4]) -> Medium {
    let is_blue = blue > red && blue >= green;
    let is_black = red.max(green).max(blue) < DARK;
    match (is_blue || is_black) && alpha > u8::MAX / 2 {
        true => Medium::Water,
        false => Medium::Land,
    }
}

fn too_large() -> Words {
    tr("map-too-large").with("limit", LONGEST)
}

impl Square {
    fn bare(medium: Medium) -> Self {
        let fixture = None;
        Self { medium, fixture }
    }

    /// A cell with this kind on it. The cell is land if the kind can be on land.
    fn with(kind: KindId, book: &Rulebook) -> Self {
        Self {
            medium: match book.kind(kind).can_be_in(Medium::Land) {
                true => Medium::Land,
                false => Medium::Water,
            },
            fixture: NonZeroU8::new(kind as u8),
        }
    }

    /// A letter that no kind has stands for the kind that has it in the other case.
    fn of_symbol(symbol: char, book: &Rulebook) -> Result<Self, Words> {
        let cases = [symbol].into_iter().chain(symbol.to_lowercase());
        let kind = match symbol {
            '.' => return Ok(Self::bare(Medium::Land)),
            '~' => return Ok(Self::bare(Medium::Water)),
            _ => (cases.chain(symbol.to_uppercase())).find_map(|letter| book.lettered(letter)),
        };
        let problem = match kind {
            Some(kind) if !book.kind(kind).is_animal() => return Ok(Self::with(kind, book)),
            Some(animal) => tr("map-animal").with("kind", wording::kind(book, animal)),
            None => tr("map-bad-symbol"),
        };
        Err(problem.with("character", character(symbol)))
    }
}

impl Squares {
    fn push(&mut self, square: Square) {
        if square.fixture.is_some() {
            self.fixtures.resize(self.media.len(), None);
            self.fixtures.push(square.fixture);
        }
        self.media.push(square.medium);
    }

    fn into_map(self, width: usize) -> Map {
        let height = self.media.len() / width;
        Map {
            terrain: Terrain::new(width as u16, height as u16, self.media),
            fixtures: self.fixtures,
        }
    }
}
