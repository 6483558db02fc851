//! `sleuth serve`: starting the web app's server, and saying where it is.

use std::io;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::{Exit, Globals, screen};
use crate::api::Error;
use crate::serve::{Server, lan_addresses};
use crate::text::{Style, Text};

/// Serve the web app: a notepad for the phone, and maps for the mouse
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sleuth serve          open the address that it prints
  sleuth serve --lan    scan the code with a phone on the same network

Games are saved in the browser, under the address: use the same port to find them again.")]
pub(super) struct Args {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8221)]
    port: u16,
    /// Let other devices on the local network connect, and print a QR code
    #[arg(long)]
    lan: bool,
}

impl Args {
    pub fn run(self, globals: Globals) -> Exit {
        let bound = Server::bind(self.port, self.lan, globals.timeout);
        let (port, server) = match bound.and_then(|server| Ok((server.address()?.port(), server))) {
            Ok(listening) => listening,
            Err(error) => return screen::fail(&self.cannot_listen(&error)),
        };
        let here = format!("http://127.0.0.1:{port}/");
        let elsewhere = if self.lan { lan_addresses() } else { Vec::new() };
        let elsewhere: Vec<String> = elsewhere.iter().map(|address| format!("http://{address}:{port}/")).collect();
        let line = match globals.json {
            true => screen::json_line(&serde_json::json!({"url": here, "lan": elsewhere})),
            false => here + "\n",
        };
        // The server is of use even if nobody reads where it is.
        let _ = screen::write(&line);
        screen::note(&self.directions(&elsewhere));
        server.run()
    }

    fn cannot_listen(&self, error: &io::Error) -> Error {
        Error::usage(match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("port {} is in use, perhaps by another `sleuth serve`: choose another with --port", self.port)
            }
            _ => format!("cannot listen on port {} ({error}): choose another with --port", self.port),
        })
    }

    fn directions(&self, elsewhere: &[String]) -> Text {
        let mut text = Text::new();
        match elsewhere {
            [] if self.lan => text.say(Style::Warning, "This computer is on no network that a phone could reach."),
            [] => text.say(Style::Dim, "Open that address in a browser. For a phone, add --lan."),
            [likeliest, others @ ..] => {
                text.say(Style::Bold, format!("On a phone on the same network, scan this or open {likeliest}"));
                qr_code(likeliest).lines().for_each(|row| text.line(row));
                others.iter().for_each(|address| text.say(Style::Plain, format!("On another network: {address}")));
                text.say(Style::Dim, "Anyone on the network can use the engine. Games stay in each browser.");
            }
        }
        text.say(Style::Dim, "Ctrl-C stops the server.");
        text
    }
}

/// Drawn for light text on a dark terminal. Phones read it the other way round too.
fn qr_code(address: &str) -> String {
    let draw = |code: QrCode| code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    QrCode::new(address).map(draw).unwrap_or_default()
}
