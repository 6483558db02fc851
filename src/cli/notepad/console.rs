//! The notepad's side of the conversation: text for a person, or one JSON object for each line read.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::completion::Vocabulary;
use crate::api::questions::Response;
use crate::api::{Error, Options};
use crate::cli::Globals;
use crate::cli::prompt::Prompt;
use crate::cli::screen::{self, Output};
use crate::record::{Doubt, InputError};
use crate::text::{Line, Style, Text};

pub(super) struct Console {
    globals: Globals,
    prompt: Prompt,
    /// Under `--json`, the reply so far to the line in hand.
    said: Text,
    fields: Map<String, Value>,
    pub output: Output,
}

impl Console {
    pub fn new(globals: Globals) -> Self {
        Self { globals, prompt: Prompt::new(), said: Text::new(), fields: Map::new(), output: Output::default() }
    }

    pub fn is_terminal(&self) -> bool {
        self.prompt.is_terminal()
    }

    /// For one question, which gets the whole timeout.
    pub fn options(&self) -> Options {
        self.options_within(self.globals.timeout)
    }

    /// For what nobody asked for, and so must not hold up the next line.
    pub fn options_within(&self, wait: Duration) -> Options {
        let hasty = Globals { timeout: self.globals.timeout.min(wait), ..self.globals };
        Options { deadline: hasty.deadline(), doubt: Doubt::Events, ..Options::new() }
    }

    pub fn timeout(&self) -> Duration {
        self.globals.timeout
    }

    /// `None` when input has ended.
    pub fn read(&mut self, prompt: &str, draft: &str, words: Vocabulary) -> Option<String> {
        let prompt = if self.globals.json { "" } else { prompt };
        self.prompt.read(prompt, draft, move |start| words.after(start))
    }

    pub fn print(&mut self, text: &Text) {
        if self.globals.json {
            self.said.append(text.clone());
        } else {
            self.output.print(text);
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
        reply.json.iter().for_each(|json| self.report("reply", json));
    }

    /// Under `--json`, adds a field to the reply to the line in hand.
    pub fn report(&mut self, field: &str, value: impl Serialize) {
        if self.globals.json {
            self.fields.insert(field.to_owned(), json!(value));
        }
    }

    /// Adds to the list of what happened, which has two entries if an editor got in before the line.
    pub fn report_happening(&mut self, happening: Value) {
        if let Value::Array(happened) = self.fields.entry("happened").or_insert(json!([])) {
            happened.push(happening);
        }
    }

    pub fn fail(&mut self, error: &Error) {
        if self.globals.json {
            self.fields.insert("error".to_owned(), serde_json::json!(error.json()));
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

    pub fn is_json(&self) -> bool {
        self.globals.json
    }

    /// Under `--json`, prints the reply to one line.
    pub fn finish_turn(&mut self) {
        if self.globals.json {
            let mut reply = std::mem::take(&mut self.fields);
            reply.insert("text".to_owned(), std::mem::take(&mut self.said).to_string().into());
            self.output.write(&screen::json_line(&reply));
        }
    }
}
