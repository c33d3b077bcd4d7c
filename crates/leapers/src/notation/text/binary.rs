//! Refuses the binary files that people offer in place of text, as what they are.

use std::io::{self, BufRead, BufReader, Read};

use crate::error::Error;

const SAVE_AS_CSV: &str = "save the sheet as CSV";
const SAVE_AS_PNG: &str = "only a map can be a picture, and only a PNG with one pixel a square";

/// How each kind of file starts, what it is, and what to do.
const SIGNATURES: [(&[u8], &str, &str); 12] = [
    (b"PK\x03\x04", "a workbook (.xlsx, .ods) or another zip archive", SAVE_AS_CSV),
    (b"\xd0\xcf\x11\xe0", "a workbook (.xls) or another Office file", SAVE_AS_CSV),
    (b"\xff\xd8\xff", "a JPEG picture", SAVE_AS_PNG),
    (b"GIF87a", "a GIF picture", SAVE_AS_PNG),
    (b"GIF89a", "a GIF picture", SAVE_AS_PNG),
    (b"II*\0\x08", "a TIFF picture", SAVE_AS_PNG),
    (b"MM\0*\0", "a TIFF picture", SAVE_AS_PNG),
    (b"%PDF-", "a PDF document", "copy the text out of it"),
    (b"{\\rtf", "a rich text document", "save it as plain text"),
    (b"\x1f\x8b", "a gzip archive", "unpack it first"),
    (b"\x89PNG", "a PNG picture", "only a map can be one, with the library's png feature"),
    (b"\x93NUMPY", "a NumPy array", "only a map can be one, with the library's npy feature"),
];

/// What a file is and what to do, if it starts as one that is not read as text.
fn kind_of(start: &[u8]) -> Option<(&'static str, &'static str)> {
    // A zip archive begins with the name of its first file.
    let is_npz = || {
        start.get(30..).is_some_and(|name| name.windows(4).take(256).any(|part| part == b".npy"))
    };
    match start {
        [b'P', b'K', 3, 4, ..] if is_npz() => {
            Some(("an archive of NumPy arrays (.npz)", "save the one array with numpy.save"))
        }
        [b'P', b'1'..=b'6', b'\n' | b'\r', ..] => Some((
            "a PBM, PGM or PPM picture",
            "convert it to PNG, as `magick map.pgm map.png` does",
        )),
        _ => SIGNATURES
            .iter()
            .find(|kind| start.starts_with(kind.0))
            .map(|&(_, what, advice)| (what, advice)),
    }
}

/// A source whose first read fails if it is one of those. The error holds an [`Error`].
#[derive(Debug)]
pub(super) struct NotBinary<R> {
    source: BufReader<R>,
    is_checked: bool,
}

impl<R: Read> NotBinary<R> {
    pub fn new(source: R) -> Self {
        Self { source: BufReader::new(source), is_checked: false }
    }
}

impl<R: Read> Read for NotBinary<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_checked {
            let start = self.source.fill_buf()?;
            self.is_checked = true;
            if start.is_empty() {
                return Ok(0);
            } else if let Some((what, advice)) = kind_of(start) {
                return Err(io::Error::other(Error::input(format!("this is {what}: {advice}"))));
            }
        }
        self.source.read(buffer)
    }
}
