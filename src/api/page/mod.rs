//! The one function behind the web app: a JSON request in, a JSON reply out. It keeps nothing between requests.

mod editing;
mod files;
mod outline;
mod question;
mod reasoning;
mod review;
mod rules;
mod samples;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod types;

use serde::{Deserialize, Serialize};

use super::error::ErrorJson;
use super::{Error, ErrorKind, Options};
use crate::deadline::Deadline;
use crate::record::{Doubt, History, InputError};
use crate::text;

/// Several times a record of 10,000 events.
pub(crate) const MOST_REQUEST_BYTES: usize = 8 << 20;

/// Each request, and the function that answers it. The page's types are generated from this list.
macro_rules! requests {
    ($($name:ident($request:ty) => $answer:expr,)*) => {
        /// `{"solve": {"record": "…", "odds": true}}`.
        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase", deny_unknown_fields)]
        enum Request {
            $($name($request),)*
        }

        fn answer(request: Request, options: Options) -> Result<String, Error> {
            match request {
                $(Request::$name(request) => {
                    let answer: fn($request, Options) -> Result<_, Error> = $answer;
                    answer(request, options).map(|reply| written(&reply))
                })*
            }
        }

        #[cfg(test)]
        fn describe(commands: &mut types::Commands) {
            $(commands.add::<$request, _>(stringify!($name), $answer);)*
        }
    };
}

requests! {
    Import(files::Import) => |request, _| request.answer(),
    Decode(files::Import) => |request, _| request.decode(),
    Games(rules::ListGames) => |request, _| Ok(request.answer()),
    Rules(rules::ReadRules) => |request, _| request.answer(),
    Sample(samples::OpenSample) => |request, _| request.answer(),
    Export(files::Export) => |request, _| request.answer(),
    Change(editing::Change) => |request, _| request.answer(),
    Undo(editing::Versions) => |request, _| Ok(request.step(History::undo)),
    Redo(editing::Versions) => |request, _| Ok(request.step(History::redo)),
    Outline(reasoning::Reading) => outline::outline,
    Solve(reasoning::Solve) => reasoning::Solve::answer,
    Why(reasoning::Why) => reasoning::Why::answer,
    That(reasoning::That) => reasoning::That::answer,
    Check(reasoning::Reading) => reasoning::Reading::check,
    Advise(reasoning::Advise) => reasoning::Advise::answer,
    Alert(reasoning::Reading) => reasoning::Reading::alert,
    Review(review::LookBack) => review::LookBack::answer,
    Coach(reasoning::Coach) => reasoning::Coach::answer,
    Question(question::Question) => question::Question::answer,
    Seating(table::Start) => |request, _| request.seating(),
    Start(table::Start) => |request, options| request.answer(&options.deadline),
    Play(table::Play) => |request, options| request.answer(&options.deadline),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Refusal<'a> {
    error: ErrorJson<'a>,
}

/// Answers one request of the web app, and gives up once `time_is_up` says so.
pub fn respond_until(request: &str, time_is_up: impl Fn() -> bool + Send + Sync + 'static) -> String {
    respond(request, &Deadline::when(time_is_up))
}

/// The reply is always a JSON object. If the request fails, its only key is `error`.
pub(crate) fn respond(request: &str, deadline: &Deadline) -> String {
    // One wrong tap can make several statements false, so a record that clashes is doubted by the entry.
    let options = Options { deadline: deadline.clone(), ..Options::new().doubt(Doubt::Events) };
    read(request).and_then(|request| answer(request, options)).unwrap_or_else(|error| refusal(&error))
}

/// The reply to a request that fails.
pub(crate) fn refusal(error: &Error) -> String {
    written(&Refusal { error: error.json() })
}

fn written(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("replies have only text for keys")
}

pub(crate) fn too_large() -> Error {
    let limit = MOST_REQUEST_BYTES >> 20;
    Error::new(ErrorKind::Unreadable, format!("this is larger than the web app's limit of {limit} MiB"))
}

fn read(request: &str) -> Result<Request, Error> {
    if request.len() > MOST_REQUEST_BYTES {
        return Err(too_large());
    }
    serde_json::from_str(request).map_err(|error| {
        let reason: String = error.to_string().chars().take(400).collect();
        Error::usage(format!("this is not a request: {}", text::printable(&reason)))
    })
}

fn unreadable(error: InputError) -> Error {
    Error::new(ErrorKind::Unreadable, error.message)
}
