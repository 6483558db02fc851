//! The notepad's help, from its table of commands and the game's own examples.

use super::commands::{COMMANDS, Command};
use super::failure::Outcome;
use super::questions::question_help;
use super::session::Session;
use crate::text::{Line, PAGE_WIDTH, Style, Text, width};

/// Where the meanings start.
const COLUMN: usize = 30;
const EXAMPLE_COLUMN: usize = 44;

impl Session {
    pub fn help(&mut self, _: &str) -> Outcome {
        let log = self.record.log();
        let mut text = Text::new();
        text.say(Style::Bold, "What happened");
        log.examples().iter().for_each(|(example, meaning)| row(&mut text, example, meaning, EXAMPLE_COLUMN));
        row(&mut text, "trusted …   doubted …", "before an event: is it beyond doubt?", EXAMPLE_COLUMN);
        row(&mut text, "… # a note", "kept with the event", EXAMPLE_COLUMN);

        text.say(Style::Bold, "Questions (most take `at N`, `as of N` or `tolerate N` at the end)");
        question_help(&self.record).iter().for_each(|(usage, meaning)| row(&mut text, usage, meaning, COLUMN));

        text.say(Style::Bold, "Mending, and the rest");
        row(&mut text, "retract N [PLAYER]", "it was said, but is false", COLUMN);
        if let Some(line) = log.setup_lines().into_iter().find(|line| line.starts_with("players")) {
            row(&mut text, &crate::text::clip(&line, 60), "retype a setup line to change it", COLUMN);
        }
        let applies = |command: &&Command| match command.names[0] {
            "away" | "back" => log.seats() > 0,
            "rename" => log.holders().len() > 1,
            _ => true,
        };
        for command in COMMANDS.iter().filter(applies) {
            row(&mut text, &format!("{} {}", command.names[0], command.takes), command.help, COLUMN);
        }
        self.console.print(&text);
        Ok(())
    }
}

fn row(text: &mut Text, usage: &str, meaning: &str, column: usize) {
    let usage = format!("  {usage}");
    if width(&usage) < column {
        text.hanging(&format!("{usage}{}", " ".repeat(column - width(&usage))), Style::Dim, meaning);
    } else if width(&usage) + 2 + width(meaning) <= PAGE_WIDTH {
        text.line(Line::from(usage + "  ").with(Style::Dim, meaning));
    } else {
        text.line(usage);
        text.hanging(&" ".repeat(column), Style::Dim, meaning);
    }
}
