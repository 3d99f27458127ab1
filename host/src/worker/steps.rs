//! The count of the steps that a worker has begun in its present call. It is kept in a file, which
//! costs the worker no system call to change, and which the host can still read after a crash.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::sync::atomic::AtomicU32;

use super::os;

pub fn new_file() -> io::Result<File> {
    os::anonymous_file(&0_u32.to_ne_bytes())
}

pub fn read(mut file: &File) -> u32 {
    let mut bytes = [0; 4];
    let read = file.rewind().and_then(|()| file.read_exact(&mut bytes));
    read.map_or(0, |()| u32::from_ne_bytes(bytes))
}

#[allow(unsafe_code)]
pub fn map(file: &File) -> io::Result<&'static AtomicU32> {
    let mapping = memmap2::MmapOptions::new()
        .len(size_of::<AtomicU32>())
        .map_raw(file)?;
    // SAFETY: the mapping is aligned to a page and never unmapped, and any bits are a number.
    Ok(unsafe { AtomicU32::from_ptr(Box::leak(Box::new(mapping)).as_mut_ptr().cast()) })
}
