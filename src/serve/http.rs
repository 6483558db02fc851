//! One HTTP request and its response on a socket, with every read and write bounded in size and time.

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};
use std::time::{Duration, Instant};

const MOST_HEAD_BYTES: usize = 32 << 10;
const MOST_HEADERS: usize = 64;

/// For a whole request to arrive, and again for a whole response to leave.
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
    stream: TcpStream,
    until: Instant,
    /// Read, and not yet used.
    pending: Vec<u8>,
    wants_body: bool,
}

pub(super) struct Head {
    pub method: String,
    pub target: String,
    headers: Vec<(String, String)>,
}

pub(super) struct Response {
    pub status: u16,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

impl Head {
    /// Every value of a header.
    pub fn all(&self, name: &str) -> Vec<&str> {
        let named = self.headers.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        named.map(|(_, value)| value.trim()).collect()
    }
}

impl Response {
    pub fn plain(status: u16, message: &str) -> Self {
        Self { status, content_type: "text/plain; charset=utf-8", body: format!("{message}\n").into_bytes() }
    }

    pub fn json(status: u16, json: String) -> Self {
        Self { status, content_type: "application/json", body: json.into_bytes() }
    }

    fn bytes(&self, with_body: bool) -> Vec<u8> {
        let Self { status, content_type, body } = self;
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
        let length = body.len();
        let head = format!(
            "HTTP/1.1 {status} {reason}\r\nContent-Type: {content_type}\r\nContent-Length: {length}\r\n{SAFETY_HEADERS}\r\n"
        );
        [head.as_bytes(), if with_body { body } else { &[] }].concat()
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> Self {
        let _ = stream.set_nodelay(true);
        Self { stream, until: Instant::now() + TRANSFER_TIME, pending: Vec::new(), wants_body: true }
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

    pub fn body(&mut self, length: usize) -> Result<Vec<u8>, Response> {
        while self.pending.len() < length {
            self.read_more()?;
        }
        self.pending.truncate(length);
        Ok(std::mem::take(&mut self.pending))
    }

    /// A function that tells, without waiting, whether the client has hung up.
    pub fn hang_up_detector(&self) -> impl Fn() -> bool + Send + Sync + 'static {
        let stream = self.stream.try_clone();
        move || {
            let Ok(stream) = &stream else { return false };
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
        match self.stream.set_read_timeout(self.time_left()).and_then(|()| self.stream.read(&mut piece)) {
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
            bytes = &bytes[self.stream.write(bytes)?..];
        }
        Ok(())
    }
}
