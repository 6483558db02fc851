//! Work on several threads, with the results taken in the order of the jobs and little held in memory.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How far the threads may run ahead of one slow job.
const RESULTS_HELD: usize = 256;
const MOST_THREADS: usize = RESULTS_HELD;
const STACK_BYTES: usize = 8 << 20;

struct Results<R, Take> {
    waiting: BTreeMap<usize, R>,
    next: usize,
    take: Take,
    stopped: bool,
}

/// Stops the other threads if this one panics, so that none waits for its result.
struct StopOnPanic<'a, R, Take>(&'a Mutex<Results<R, Take>>, &'a Condvar);

impl<R, Take> Drop for StopOnPanic<'_, R, Take> {
    fn drop(&mut self) {
        if thread::panicking() {
            lock(self.0).stopped = true;
            self.1.notify_all();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each result is taken as soon as those before it have been, even while `jobs` waits for input.
/// `threads` defaults to one for each core.
pub(super) fn run<J, R: Send>(
    threads: Option<NonZeroUsize>,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    take: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let results = Mutex::new(Results { waiting: BTreeMap::new(), next: 0, take, stopped: false });
    let room = Condvar::new();
    let worker = || {
        let _guard = StopOnPanic(&results, &room);
        loop {
            let Some((index, job)) = lock(&jobs).next() else { return };
            let result = work(job);
            let mut shared = lock(&results);
            shared.waiting.insert(index, result);
            let Results { waiting, next, take, stopped } = &mut *shared;
            let was_full = waiting.len() >= RESULTS_HELD;
            while !*stopped && let Some(ready) = waiting.remove(next) {
                *next += 1;
                *stopped = take(ready).is_break();
            }
            if was_full {
                room.notify_all();
            }
            let shared = room.wait_while(shared, |shared| !shared.stopped && shared.waiting.len() >= RESULTS_HELD);
            if shared.unwrap_or_else(PoisonError::into_inner).stopped {
                return;
            }
        }
    };

    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    thread::scope(|scope| {
        for _ in 1..threads.min(MOST_THREADS) {
            // Where the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, worker);
        }
        worker();
    });
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn results_come_in_order_and_a_slow_job_holds_the_others_back() {
        let (started, mut taken) = (AtomicUsize::new(0), Vec::new());
        let work = |job: usize| {
            started.fetch_add(1, Ordering::Relaxed);
            if job == 0 {
                while started.load(Ordering::Relaxed) <= RESULTS_HELD {
                    thread::yield_now();
                }
                assert!(started.load(Ordering::Relaxed) <= RESULTS_HELD + 4);
            }
            job
        };
        run(NonZeroUsize::new(4), 0..3000, work, |result| {
            taken.push(result);
            ControlFlow::Continue(())
        });
        assert_eq!(taken, Vec::from_iter(0..3000));
    }

    #[test]
    fn a_break_ends_an_endless_input() {
        let mut taken = 0;
        run(NonZeroUsize::new(3), 0usize.., std::convert::identity, |result| {
            taken += 1;
            if result == 10 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(taken, 11);
    }
}
