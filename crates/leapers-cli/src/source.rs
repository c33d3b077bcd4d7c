use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use same_file::Handle;

use crate::streams::{Named, while_trying_to};

/// A file or standard input.
pub type Source = Named<Box<dyn Read + Send>>;

/// The files that this command is going to replace.
static OUTPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// From now on, the file at `path` may not be read, under any name.
pub fn claim_for_output(path: &Path) {
    // It is not held open, since Windows would then refuse to replace it.
    OUTPUTS
        .lock()
        .expect("nothing panics with the lock")
        .extend(path.is_file().then(|| path.to_owned()));
}

/// Refuses an input that the output would overwrite.
pub fn check_unclaimed(path: Option<&Path>) -> io::Result<()> {
    let outputs = OUTPUTS.lock().expect("nothing panics with the lock");
    let input = || match path.filter(|_| !is_stdin(path)) {
        Some(path) => path.is_file().then(|| Handle::from_path(path).ok())?,
        None => Handle::stdin().ok(),
    };
    let is_input = |output| Handle::from_path(output).is_ok_and(|output| input() == Some(output));
    match outputs.iter().any(is_input) {
        true => Err(io::Error::other(
            "the output would overwrite this command's own input: name another file",
        )),
        false => Ok(()),
    }
}

/// Opens `path`. No path, or `-`, is standard input.
pub fn open(path: Option<&Path>) -> io::Result<Source> {
    check_unclaimed(path)?;
    let Some(path) = path.filter(|_| !is_stdin(path)) else {
        return Ok(Named { inner: Box::new(io::stdin()), name: "standard input".into() });
    };
    let name = path.display().to_string();
    let file = File::open(path).map_err(|error| while_trying_to("read", &name, error))?;
    Ok(Named { inner: Box::new(file), name })
}

/// Whether [`open`] would read from a keyboard.
pub fn is_typed(path: Option<&Path>) -> bool {
    is_stdin(path) && io::stdin().is_terminal()
}

pub fn is_stdin(path: Option<&Path>) -> bool {
    path.is_none_or(|path| path == Path::new("-"))
}

impl<R: Read> Read for Named<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer).map_err(|error| while_trying_to("read", &self.name, error))
    }
}
