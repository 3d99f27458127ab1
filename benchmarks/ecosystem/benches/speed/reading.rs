//! The memory that reading a large world file takes, against the file's size.

use std::fs::File;
use std::io::{BufWriter, Write};

use anyhow::Result;

use crate::igroteka::Igroteka;

/// A file's start, the text that is repeated, how often, and its end.
type Shape = (&'static str, &'static str, usize, &'static str);

const SECTIONS: &str =
    "\n[[object]]\nkind = \"rabbit\"\nat = [0, 0]\nhealth = 15\nsex = \"male\"\n";
const EMPTY: Shape = ("map = '.'", "", 0, "");
/// An export, the tersest list of objects, blank lines, and an array that is refused.
const SHAPES: [Shape; 4] = [
    ("map = '.'\n", SECTIONS, 200_000, ""),
    ("map='.'\nobject=[", "{kind='tree',at=[0,0]},", 500_000, "]"),
    ("map = '.'", "\n", 13_000_000, ""),
    ("map = '.'\nneeds = [", "1,", 16_000_000, "]"),
];

/// The worst ratio of the peak, less that for an empty world, to the file's size. The peak
/// includes the world that is built.
pub fn measure(igroteka: &Igroteka) -> Result<f64> {
    let peak_and_size = |(start, middle, count, end): Shape| -> Result<[f64; 2]> {
        let path = igroteka.scratch().join("long.toml");
        let mut file = BufWriter::new(File::create(&path)?);
        let parts = std::iter::repeat_n(middle, count);
        for part in [start].into_iter().chain(parts).chain([end]) {
            file.write_all(part.as_bytes())?;
        }
        file.flush()?;
        let mut command = igroteka.ecosystem();
        command.args(["--seed", "1", "--turns", "0", "--summary", "--world"]);
        let peak = igroteka.peak_bytes(command.arg(&path))?;
        Ok([peak as f64, path.metadata()?.len() as f64])
    };
    let [floor, _] = peak_and_size(EMPTY)?;
    SHAPES.into_iter().try_fold(0.0, |worst, shape| {
        let [peak, size] = peak_and_size(shape)?;
        Ok(f64::max(worst, (peak - floor) / size))
    })
}
