//! Bounding what many connections can take, without letting silent ones keep the others out.

use std::collections::VecDeque;
use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};

/// This stays under the 256 open files that macOS allows.
const MOST_CONNECTIONS: usize = 192;

/// With the limit on a request's size, this bounds the memory. A browser sends six at most.
const MOST_AT_WORK: usize = 32;

#[derive(Default)]
pub(super) struct Crowd {
    state: Mutex<State>,
    has_room: Condvar,
}

#[derive(Default)]
struct State {
    connections: usize,
    /// Those that have sent nothing yet, the oldest first.
    silent: VecDeque<Arc<TcpStream>>,
    at_work: usize,
}

/// One connection's place, given up when it is dropped.
pub(super) struct Place {
    crowd: Arc<Crowd>,
    stream: Arc<TcpStream>,
    is_at_work: bool,
}

impl Crowd {
    /// When it is full, the connection that has been silent longest is closed to make room.
    pub fn admit(self: &Arc<Self>, stream: &Arc<TcpStream>) -> Place {
        let mut state = self.state();
        if state.connections >= MOST_CONNECTIONS
            && let Some(oldest) = state.silent.pop_front()
        {
            let _ = oldest.shutdown(Shutdown::Both);
        }
        let mut state = self.wait(state, |state| state.connections >= MOST_CONNECTIONS);
        state.connections += 1;
        state.silent.push_back(Arc::clone(stream));
        Place { crowd: Arc::clone(self), stream: Arc::clone(stream), is_at_work: false }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>, is_full: fn(&mut State) -> bool) -> MutexGuard<'a, State> {
        self.has_room.wait_while(state, is_full).unwrap_or_else(PoisonError::into_inner)
    }
}

impl Place {
    /// From now on the connection is not closed to make room.
    pub fn end_silence(&self) {
        self.crowd.state().silent.retain(|other| !Arc::ptr_eq(other, &self.stream));
    }

    pub fn wait_for_turn(&mut self) {
        self.crowd.wait(self.crowd.state(), |state| state.at_work >= MOST_AT_WORK).at_work += 1;
        self.is_at_work = true;
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.end_silence();
        let mut state = self.crowd.state();
        state.connections -= 1;
        state.at_work -= usize::from(self.is_at_work);
        self.crowd.has_room.notify_all();
    }
}
