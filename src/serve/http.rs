//! One HTTP request and its response on a socket, with every read and write bounded in size and time.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::crowd::{Crowd, Place};

const MOST_HEAD_BYTES: usize = 32 << 10;
const MOST_HEADERS: usize = 64;

/// A browser connects ahead of need, and may keep the connection for minutes before it sends anything.
const SILENCE: Duration = Duration::from_secs(600);

/// For the head to arrive from its first byte on, again for the body, and again for the response to leave.
const TRANSFER_TIME: Duration = Duration::from_secs(10);

/// Closing on unread input resets the connection and can lose the response, so input is discarded for this long.
const LINGER: Duration = Duration::from_secs(1);

const SAFETY_HEADERS: &str = "\
Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'\r\n\
X-Content-Type-Options: nosniff\r\n\
Referrer-Policy: same-origin\r\n\
Cross-Origin-Resource-Policy: same-origin\r\n\
Cache-Control: no-store\r\n\
Connection: close\r\n";

pub(super) struct Connection {
    stream: Arc<TcpStream>,
    place: Place,
    until: Instant,
    /// Read, and not yet used.
    pending: Vec<u8>,
    wants_body: bool,
}

pub(super) struct Head {
    pub method: String,
    pub target: String,
    /// HTTP/1.0 has no interim responses.
    is_http_1_1: bool,
    headers: Vec<(String, String)>,
}

pub(super) struct Response {
    status: u16,
    content_type: &'static str,
    /// The methods that would have been answered.
    allow: Option<&'static str>,
    body: Vec<u8>,
}

impl Head {
    /// Every value of a header.
    pub fn all(&self, name: &str) -> Vec<&str> {
        let named = self.headers.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).collect()
    }

    /// One that is too large to count is given as the largest.
    pub fn content_length(&self) -> Result<usize, Response> {
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match self.all("content-length")[..] {
            [] => Err(Response::plain(411, "Give the request's Content-Length.")),
            [length] if is_number(length) && self.all("transfer-encoding").is_empty() => {
                Ok(length.parse().unwrap_or(usize::MAX))
            }
            _ => Err(Response::plain(400, "Give one Content-Length, in digits, and no Transfer-Encoding.")),
        }
    }

    fn expects_continue(&self) -> bool {
        self.is_http_1_1 && self.all("expect").iter().any(|value| value.eq_ignore_ascii_case("100-continue"))
    }
}

impl Response {
    pub fn new(status: u16, content_type: &'static str, body: Vec<u8>) -> Self {
        Self { status, content_type, allow: None, body }
    }

    pub fn plain(status: u16, message: &str) -> Self {
        Self::new(status, "text/plain; charset=utf-8", format!("{message}\n").into_bytes())
    }

    pub fn json(status: u16, json: String) -> Self {
        Self::new(status, "application/json", json.into_bytes())
    }

    pub fn only(methods: &'static str) -> Self {
        Self { allow: Some(methods), ..Self::plain(405, &format!("This address takes only {methods}.")) }
    }

    fn bytes(&self, with_body: bool) -> Vec<u8> {
        let Self { status, content_type, allow, body } = self;
        let reason = match status {
            200 => "OK",
            400 => "Bad Request",
            403 => "Forbidden",
            404 => "Not Found",
            405 => "Method Not Allowed",
            408 => "Request Timeout",
            411 => "Length Required",
            413 => "Content Too Large",
            431 => "Request Header Fields Too Large",
            _ => "Internal Server Error",
        };
        let (length, allow) = (body.len(), allow.map(|methods| format!("Allow: {methods}\r\n")).unwrap_or_default());
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\n\
             {allow}{SAFETY_HEADERS}\r\n"
        );
        [head.as_bytes(), if with_body { body } else { &[] }].concat()
    }
}

impl Connection {
    pub fn new(stream: TcpStream, crowd: &Arc<Crowd>) -> Self {
        let _ = stream.set_nodelay(true);
        let stream = Arc::new(stream);
        let place = crowd.admit(&stream);
        Self { stream, place, until: Instant::now() + SILENCE, pending: Vec::new(), wants_body: true }
    }

    /// Whether one has begun. If not, nothing may be sent: a browser would take it as the answer to its next request.
    pub fn wait_for_request(&mut self) -> bool {
        while self.pending.is_empty() {
            if self.read_more().is_err() {
                return false;
            }
        }
        self.place.end_silence();
        self.until = Instant::now() + TRANSFER_TIME;
        true
    }

    /// The address that the client connected to.
    pub fn local_address(&self) -> io::Result<SocketAddr> {
        self.stream.local_addr()
    }

    pub fn head(&mut self) -> Result<Head, Response> {
        loop {
            let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
            let mut request = httparse::Request::new(&mut headers);
            match request.parse(&self.pending) {
                Ok(httparse::Status::Complete(length)) => {
                    let owned = |one: &httparse::Header| (one.name.into(), String::from_utf8_lossy(one.value).into());
                    let head = Head {
                        method: request.method.unwrap_or_default().to_owned(),
                        target: request.path.unwrap_or_default().to_owned(),
                        is_http_1_1: request.version == Some(1),
                        headers: request.headers.iter().map(owned).collect(),
                    };
                    self.pending.drain(..length);
                    self.wants_body = head.method != "HEAD";
                    return Ok(head);
                }
                Ok(httparse::Status::Partial) if self.pending.len() < MOST_HEAD_BYTES => self.read_more()?,
                Ok(httparse::Status::Partial) | Err(httparse::Error::TooManyHeaders) => {
                    return Err(Response::plain(431, "The request's headers are too long."));
                }
                Err(_) => return Err(Response::plain(400, "This is not an HTTP request.")),
            }
        }
    }

    /// Waits first until there is room for one more request to be worked on.
    pub fn body(&mut self, head: &Head, length: usize) -> Result<Vec<u8>, Response> {
        self.place.wait_for_turn();
        self.until = Instant::now() + TRANSFER_TIME;
        if head.expects_continue() && self.pending.len() < length {
            // If the client has gone, the next read says so.
            let _ = self.write(b"HTTP/1.1 100 Continue\r\n\r\n");
        }
        while self.pending.len() < length {
            self.read_more()?;
        }
        self.pending.truncate(length);
        Ok(std::mem::take(&mut self.pending))
    }

    /// A function that tells, without waiting, whether the client has hung up.
    pub fn hang_up_detector(&self) -> impl Fn() -> bool + Send + Sync + 'static {
        let stream = Arc::clone(&self.stream);
        move || {
            let peeked = stream.set_nonblocking(true).and_then(|()| stream.peek(&mut [0]));
            let _ = stream.set_nonblocking(false);
            peeked.map_or_else(|error| error.kind() == io::ErrorKind::ConnectionReset, |bytes| bytes == 0)
        }
    }

    /// A client that has gone is nobody's concern, so nothing here can fail.
    pub fn finish(mut self, response: &Response) {
        self.until = Instant::now() + TRANSFER_TIME;
        let _ = self.write(&response.bytes(self.wants_body)).and_then(|()| self.stream.shutdown(Shutdown::Write));
        self.until = Instant::now() + LINGER;
        while self.read_more().is_ok() {
            self.pending.clear();
        }
    }

    /// Once there is none, the socket refuses it as a timeout, which is the error wanted.
    fn time_left(&self) -> Option<Duration> {
        Some(self.until.saturating_duration_since(Instant::now()))
    }

    fn read_more(&mut self) -> Result<(), Response> {
        let mut piece = [0; 16 << 10];
        match self.stream.set_read_timeout(self.time_left()).and_then(|()| (&*self.stream).read(&mut piece)) {
            Ok(0) => Err(Response::plain(400, "The request is cut short.")),
            Ok(length) => {
                self.pending.extend(&piece[..length]);
                Ok(())
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(()),
            Err(_) => Err(Response::plain(408, "The request took too long to arrive.")),
        }
    }

    fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            self.stream.set_write_timeout(self.time_left())?;
            bytes = &bytes[(&*self.stream).write(bytes)?..];
        }
        Ok(())
    }
}
