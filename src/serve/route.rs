//! What each request gets: a file of the page, the request function's reply, or a refusal.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use super::http::{Connection, Head, Response};
use super::{files, guard};
use crate::api::{Error, page};
use crate::deadline::Deadline;

/// How often a long computation looks whether anybody still waits for it.
const HANG_UP_CHECK_MILLISECONDS: u64 = 250;

pub(super) fn answer(connection: &mut Connection, timeout: Duration) -> Result<Response, Response> {
    let head = connection.head()?;
    let [host] = head.all("host")[..] else { return Err(Response::plain(400, "Give the request's Host, once.")) };
    let is_our_own = |address| guard::is_our_own(host, &head.all("origin"), address);
    if !connection.local_address().is_ok_and(is_our_own) {
        return Err(Response::plain(403, "This is only for the page at the address that `sleuth serve` printed."));
    }
    let path = head.target.split('?').next().unwrap_or_default();
    match (head.method.as_str(), path) {
        ("POST", "/api") => compute(connection, &head, timeout),
        (_, "/api") => Err(Response::only("POST")),
        ("GET" | "HEAD", _) => files::find(path).ok_or_else(|| Response::plain(404, "There is no such page.")),
        _ => Err(Response::only("GET, HEAD")),
    }
}

fn compute(connection: &mut Connection, head: &Head, timeout: Duration) -> Result<Response, Response> {
    let length = head.content_length()?;
    let refuse = |status, error| Response::json(status, page::refusal(&error));
    if length > page::MOST_REQUEST_BYTES {
        return Err(refuse(413, page::too_large()));
    }
    let body = String::from_utf8(connection.body(head, length)?);
    let body = body.map_err(|_| refuse(400, Error::usage("a request is JSON in UTF-8")))?;
    let deadline = deadline(timeout, connection.hang_up_detector());
    let reply = panic::catch_unwind(AssertUnwindSafe(|| page::respond(&body, &deadline)));
    let failed = |_| refuse(500, Error::usage("the engine failed, which is a bug. Your game is as it was"));
    reply.map(|reply| Response::json(200, reply)).map_err(failed)
}

/// Passes at the timeout, or soon after the page has cancelled.
fn deadline(timeout: Duration, has_hung_up: impl Fn() -> bool + Send + Sync + 'static) -> Deadline {
    let (start, next_check) = (Instant::now(), AtomicU64::new(HANG_UP_CHECK_MILLISECONDS));
    Deadline::when(move || {
        let elapsed = start.elapsed();
        let now = elapsed.as_millis() as u64;
        if now >= next_check.load(Ordering::Relaxed) {
            if has_hung_up() {
                return true;
            }
            next_check.store(now + HANG_UP_CHECK_MILLISECONDS, Ordering::Relaxed);
        }
        elapsed >= timeout
    })
}
