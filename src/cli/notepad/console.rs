//! The notepad's side of the conversation: text for a person, or one JSON object for each line read.

use std::time::Duration;

use serde_json::{Map, Value};

use super::completion::Vocabulary;
use crate::api::questions::Response;
use crate::api::{Error, Options};
use crate::cli::prompt::Prompt;
use crate::cli::{Globals, screen};
use crate::record::InputError;
use crate::text::{Line, Style, Text};

const UNASKED_WAIT: Duration = Duration::from_secs(2);

pub(super) struct Console {
    globals: Globals,
    prompt: Prompt,
    /// Under `--json`, the reply so far to the line in hand.
    said: Text,
    fields: Map<String, Value>,
    is_closed: bool,
}

impl Console {
    pub fn new(globals: Globals) -> Self {
        Self { globals, prompt: Prompt::new(), said: Text::new(), fields: Map::new(), is_closed: false }
    }

    pub fn is_terminal(&self) -> bool {
        self.prompt.is_terminal()
    }

    /// For one question, which gets the whole timeout.
    pub fn options(&self) -> Options {
        Options { deadline: self.globals.deadline(), ..Options::new() }
    }

    /// For what nobody asked for, and so must not hold up the next line.
    pub fn hasty_options(&self) -> Options {
        let hasty = Globals { timeout: self.globals.timeout.min(UNASKED_WAIT), ..self.globals };
        Options { deadline: hasty.deadline(), ..Options::new() }
    }

    /// `None` when input has ended, or nobody reads the output any more.
    pub fn read(&mut self, prompt: &str, draft: &str, words: Vocabulary) -> Option<String> {
        let prompt = if self.globals.json { "" } else { prompt };
        if self.is_closed { None } else { self.prompt.read_from(prompt, draft, move |start| words.after(start)) }
    }

    pub fn print(&mut self, text: &Text) {
        if self.globals.json {
            self.said.append(text.clone());
        } else {
            self.is_closed |= screen::print(text).is_err();
        }
    }

    pub fn say(&mut self, style: Style, prose: impl AsRef<str>) {
        self.hanging("", style, prose);
    }

    pub fn hanging(&mut self, lead: &str, style: Style, prose: impl AsRef<str>) {
        let mut text = Text::new();
        text.hanging(lead, style, prose);
        self.print(&text);
    }

    /// An answer, as the command of the same name gives it.
    pub fn answer(&mut self, reply: Response) {
        self.print(&reply.text);
        self.fields.extend(reply.json.filter(|_| self.globals.json).map(|json| ("reply".to_owned(), json)));
    }

    /// Something about the file that must not be missed.
    pub fn warn(&mut self, style: Style, prose: impl AsRef<str>) {
        let mut text = Text::new();
        text.say(style, prose);
        screen::note(&text);
    }

    pub fn fail(&mut self, error: &Error) {
        if self.globals.json {
            self.fields.insert("error".to_owned(), error.json());
        } else {
            screen::note(error.text());
        }
    }

    /// A mistake in a line that was just typed.
    pub fn object(&mut self, error: &InputError, line: &str) {
        if self.globals.json {
            return self.fail(&Error::unreadable(
                std::slice::from_ref(error),
                line,
                crate::api::Origin::named("entry"),
            ));
        }
        let mut text = Text::new();
        if error.span.is_some() && !line.is_empty() {
            let (excerpt, marks) = error.excerpt(line);
            text.line(format!("  {excerpt}"));
            text.line(Line::styled(Style::Bad, format!("  {marks}")));
        }
        text.hanging("error: ", Style::Bad, &error.message);
        screen::note(&text);
    }

    /// Under `--json`, prints the reply to one line, with the fields of `state`.
    pub fn finish_turn(&mut self, state: Option<Value>) {
        if self.globals.json {
            let mut reply = std::mem::take(&mut self.fields);
            reply.insert("text".to_owned(), std::mem::take(&mut self.said).to_string().into());
            if let Some(Value::Object(state)) = state {
                reply.extend(state);
            }
            self.is_closed |= screen::write(&screen::json_line(&reply)).is_err();
        }
    }
}
