//! Finds the world that `--world` names, and the files that it names in turn.

use std::io::Read;
use std::path::Path;

use igroteka_sdk::addon::Addon;
use igroteka_sdk::console::{Console, Failure};
use igroteka_sdk::{LevelFile, Words, about, tr};

use crate::wording;
use crate::world_file::Blueprint;

/// The world of that name, or else the file at that path, with its title.
pub fn read(console: &Console, world: &str, addons: &[Addon]) -> Result<(Words, Blueprint), Words> {
    let (setup, levels) = (&console.setup, console.setup.levels());
    if let Some(file) = setup.position(world).map(|index| &levels[index]) {
        let files = |name: &str| Ok(setup.attachment(file, name).map(<[u8]>::to_vec));
        return Ok((
            wording::world_name(file),
            Blueprint::read(file, &files, addons)?,
        ));
    }
    let bytes = content(console, world.as_ref())?.ok_or_else(|| {
        let names = Vec::from_iter(levels.iter().map(LevelFile::name)).join(", ");
        about(world, tr("call-no-such-world").with("names", names))
    })?;
    let file = LevelFile::decode(world, &bytes).ok_or_else(|| about(world, tr("file-not-text")))?;
    drop(bytes);
    // The host hands over only what lies in the world's folder, and refuses a name that is not there.
    let beside = |name: &str| match console.open(&Path::new(world).with_file_name(name)) {
        Ok(Some(file)) => read_all(file, name.as_ref()).map(Some),
        Ok(None) | Err(_) => Ok(None),
    };
    Ok((file.name().into(), Blueprint::read(&file, &beside, addons)?))
}

/// `None` if there is no such file.
pub fn content(console: &Console, path: &Path) -> Result<Option<Vec<u8>>, Words> {
    let opened = console.open(path);
    let file = opened.map_err(|(Failure::WrongCall(words) | Failure::Other(words))| words)?;
    file.map(|file| read_all(file, path)).transpose()
}

fn read_all(file: impl Read, path: &Path) -> Result<Vec<u8>, Words> {
    let mut bytes = Vec::new();
    let cause = match file.take(LevelFile::SIZE_LIMIT + 1).read_to_end(&mut bytes) {
        Ok(size) if size as u64 <= LevelFile::SIZE_LIMIT => return Ok(bytes),
        Ok(_) => tr("file-too-large").with("limit", LevelFile::SIZE_LIMIT >> 20),
        Err(error) => error.to_string().into(),
    };
    Err(about(path.display().to_string(), cause))
}
