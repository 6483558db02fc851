//! The web app's server: the page from inside the binary, and the request function. It keeps no state and reads no files.

mod crowd;
mod files;
mod guard;
mod http;
mod route;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use self::crowd::Crowd;
use self::http::Connection;

/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

pub(crate) struct Server {
    listener: TcpListener,
    timeout: Duration,
}

impl Server {
    /// `timeout` limits the work on one request. Without `lan`, only this computer can connect.
    pub fn bind(port: u16, lan: bool, timeout: Duration) -> io::Result<Self> {
        let address = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        Ok(Self { listener: TcpListener::bind((address, port))?, timeout })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// A thread for each connection, and a connection for each request.
    pub fn run(self) -> ! {
        let crowd = Arc::new(Crowd::default());
        loop {
            let Ok((stream, _)) = self.listener.accept() else {
                // Clients wait in the system's queue until a file handle comes free.
                thread::sleep(Duration::from_millis(10));
                continue;
            };
            let (mut connection, timeout) = (Connection::new(stream, &crowd), self.timeout);
            // If no thread can be had, the connection closes and the page says so.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
                if connection.wait_for_request() {
                    let response = route::answer(&mut connection, timeout).unwrap_or_else(|refusal| refusal);
                    connection.finish(&response);
                }
            });
        }
    }
}

/// The addresses at which other devices may reach this computer, those of a home network first.
pub(crate) fn lan_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut addresses: Vec<Ipv4Addr> = interfaces
        .filter_map(|interface| if let if_addrs::IfAddr::V4(four) = interface.addr { Some(four.ip) } else { None })
        .filter(|address| !address.is_loopback() && !address.is_link_local())
        .collect();
    // Containers and VPNs tend to take the 172 and 10 ranges.
    addresses.sort_by_key(|address| (!address.is_private(), address.octets()[0] != 192, address.octets()[0] != 10));
    addresses
}
