//! On Windows a virus scanner or a search indexer holds each new file for a moment, and nothing can rename it meanwhile.

use std::io;
use std::time::Duration;

/// Access denied, a sharing violation and a lock violation.
const HELD_ON_WINDOWS: [i32; 3] = [5, 32, 33];

/// They add up to a little over two seconds.
const PAUSES_IN_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1000];

/// Tries again for as long as another program may be in the way.
pub(super) fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retry(if cfg!(windows) { &HELD_ON_WINDOWS } else { &[] }, std::thread::sleep, attempt)
}

fn retry<T>(
    passing: &[i32],
    mut pause: impl FnMut(Duration),
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    for milliseconds in PAUSES_IN_MS {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(|code| passing.contains(&code)) => {
                pause(Duration::from_millis(milliseconds));
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The error code that comes of it, and the milliseconds waited.
    fn after(failures: &[i32]) -> (Option<i32>, u128) {
        let (mut failures, mut waited) = (failures.iter(), 0);
        let attempt = || failures.next().map_or(Ok(()), |&code| Err(io::Error::from_raw_os_error(code)));
        let outcome = retry(&HELD_ON_WINDOWS, |pause| waited += pause.as_millis(), attempt);
        (outcome.err().and_then(|error| error.raw_os_error()), waited)
    }

    #[test]
    fn only_a_held_file_is_waited_for_and_not_for_ever() {
        assert_eq!(after(&[]), (None, 0));
        assert_eq!(after(&[32, 5, 33]), (None, 70));
        assert_eq!(after(&[32, 112]), (Some(112), 10));
        assert_eq!(after(&[5; 100]), (Some(5), 2270));
    }
}
