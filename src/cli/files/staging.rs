//! Puts a set of files in place: all of them, each one whole, or none.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use tempfile::NamedTempFile;

use super::folder_of;

pub struct Planned<'a> {
    pub path: &'a Path,
    pub bytes: &'a [u8],
    /// Otherwise the name is claimed in one step, which fails with `AlreadyExists` if something else has it.
    pub may_replace: bool,
}

pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    super::read(path, bytes.len()).is_ok_and(|old| old == bytes)
}

/// An error comes with the index of the file that met it.
pub fn put_in_place(files: &[Planned]) -> Result<(), (usize, io::Error)> {
    let Some(first) = files.first() else { return Ok(()) };
    let _turn = wait_for_turn(folder_of(first.path));
    holding_signals(|is_interrupted| {
        let mut staged = Vec::new();
        for (index, file) in files.iter().enumerate() {
            staged.push((index, stage(file).map_err(|error| (index, error))?));
            if is_interrupted() {
                return Err((index, ErrorKind::Interrupted.into()));
            }
        }
        // A claim can fail and be given back, so those come before anything is replaced.
        staged.sort_by_key(|&(index, _)| files[index].may_replace);
        let mut claimed = Vec::new();
        for (index, temporary) in staged {
            let Planned { path, bytes, may_replace } = files[index];
            match if may_replace { temporary.persist(path) } else { temporary.persist_noclobber(path) } {
                Ok(_) => claimed.extend((!may_replace).then_some(path)),
                Err(_) if holds(path, bytes) => {}
                Err(failure) => {
                    claimed.into_iter().for_each(|path| drop(fs::remove_file(path)));
                    return Err((index, failure.error));
                }
            }
        }
        Ok(())
    })
}

/// Writes a file beside its place, under a temporary name.
fn stage(file: &Planned) -> io::Result<tempfile::TempPath> {
    // Unlike tempfile's own, this file gets the permissions that any new file would.
    let mut staged: NamedTempFile =
        tempfile::Builder::new().prefix(".rungs-").make_in(folder_of(file.path), |path| File::create_new(path))?;
    staged.as_file_mut().write_all(file.bytes)?;
    fs::metadata(file.path).into_iter().try_for_each(|old| staged.as_file().set_permissions(old.permissions()))?;
    staged.as_file().sync_all()?;
    Ok(staged.into_temp_path())
}

/// Keeps two runs from mixing their sets. The wait is short, as the lock may be some other program's.
fn wait_for_turn(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    let is_busy = |_: &u32| matches!(folder.try_lock(), Err(TryLockError::WouldBlock));
    (0..400).take_while(is_busy).for_each(|_| std::thread::sleep(Duration::from_millis(5)));
    Some(folder)
}

/// Lets a job clear up before Ctrl-C or `kill` ends the program. The job can ask whether one is waiting.
fn holding_signals<T>(job: impl FnOnce(&dyn Fn() -> bool) -> T) -> T {
    static SIGNALS: LazyLock<(Arc<AtomicBool>, Arc<AtomicUsize>)> = LazyLock::new(|| {
        let may_end = Arc::new(AtomicBool::new(true));
        let waiting = Arc::default();
        for signal in [SIGINT, SIGTERM] {
            // With no handler, a signal still leaves every file whole.
            signal_hook::flag::register_conditional_default(signal, may_end.clone()).ok();
            signal_hook::flag::register_usize(signal, Arc::clone(&waiting), signal as usize).ok();
        }
        // A closed terminal lets the job finish, as it must under `nohup`. The program ends soon after anyway.
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::default()).ok();
        (may_end, waiting)
    });
    let (may_end, waiting) = &*SIGNALS;
    may_end.store(false, SeqCst);
    let result = job(&|| waiting.load(SeqCst) != 0);
    may_end.store(true, SeqCst);
    if let signal @ 1.. = waiting.load(SeqCst) {
        signal_hook::low_level::emulate_default_handler(signal as i32).ok();
    }
    result
}
