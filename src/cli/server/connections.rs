//! The open connections. Each has a thread, so there is a limit, and at the limit an idle one makes way.

use std::io::ErrorKind;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

const MOST: usize = 128;
const PAUSE: Duration = Duration::from_millis(5);

pub struct Connection {
    pub stream: TcpStream,
    /// Otherwise it is waiting for its client.
    is_working: AtomicBool,
}

impl Connection {
    /// It is not closed to make way while this runs.
    pub fn working<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_working.store(true, Relaxed);
        let result = work();
        self.is_working.store(false, Relaxed);
        result
    }

    pub fn has_client_gone(&self) -> bool {
        let peeked = self.stream.set_nonblocking(true).and_then(|()| self.stream.peek(&mut [0]));
        self.stream.set_nonblocking(false).is_err()
            || peeked.map_or_else(|error| error.kind() != ErrorKind::WouldBlock, |length| length == 0)
    }
}

/// Closes the oldest that is idle, or else waits until one is.
fn make_room(open: &mut Vec<Weak<Connection>>) {
    loop {
        open.retain(|connection| connection.strong_count() > 0);
        if open.len() < MOST {
            return;
        }
        if let Some(idle) = open.iter().filter_map(Weak::upgrade).find(|each| !each.is_working.load(Relaxed)) {
            idle.stream.shutdown(Shutdown::Both).ok();
        }
        thread::sleep(PAUSE);
    }
}

pub fn accept_for_ever(listener: &TcpListener, converse: impl Fn(&Connection) + Sync) -> ! {
    let (mut open, converse) = (Vec::new(), &converse);
    thread::scope(|threads| {
        loop {
            // What fails here, such as a lack of file handles or of threads, passes.
            let Ok((stream, _)) = listener.accept() else {
                thread::sleep(PAUSE);
                continue;
            };
            stream.set_nodelay(true).ok();
            make_room(&mut open);
            let connection = Arc::new(Connection { stream, is_working: AtomicBool::new(false) });
            open.push(Arc::downgrade(&connection));
            thread::Builder::new().spawn_scoped(threads, move || converse(&connection)).ok();
        }
    })
}
