//! Generates `web/types/engine.d.ts` from the requests and replies, and fails when the committed file is stale.

mod typescript;

use std::collections::BTreeMap;
use std::path::Path;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};

use super::Refusal;
use crate::api::{Error, Options};
use crate::game::Game;
use crate::game::cards::Clue;
use crate::game::cryptid::Cryptid;
use crate::game::whitehall::Whitehall;

const HOW_TO_UPDATE: &str = "UPDATE_TYPES=1 cargo test --lib page::types";

/// What `Record::scene` serializes.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code)]
pub(super) enum Scene {
    Clue(<Clue as Game>::Scene),
    Cryptid(<Cryptid as Game>::Scene),
    Whitehall(<Whitehall as Game>::Scene),
}

pub(super) struct Commands {
    requests: SchemaGenerator,
    replies: SchemaGenerator,
    lines: Vec<String>,
}

impl Commands {
    /// The types are those of the function that answers, so the two cannot differ.
    pub fn add<Q: JsonSchema, R: JsonSchema>(&mut self, name: &str, _answer: fn(Q, Options) -> Result<R, Error>) {
        let types = [self.requests.subschema_for::<Q>(), self.replies.subschema_for::<R>()];
        let [request, reply] = types.map(|schema| typescript::inline(schema.as_value()));
        self.lines.push(format!("    {}: [{request}, {reply}];\n", name.to_lowercase()));
    }
}

fn generate() -> String {
    let mut commands = Commands {
        requests: SchemaSettings::default().for_deserialize().into_generator(),
        replies: SchemaSettings::default().for_serialize().into_generator(),
        lines: Vec::new(),
    };
    super::describe(&mut commands);
    commands.replies.subschema_for::<Refusal>();
    // Of a type that goes both ways, the form that is written comes last and is kept. It can also be read.
    let named: BTreeMap<_, _> = commands.requests.definitions().iter().chain(commands.replies.definitions()).collect();
    let declarations: Vec<String> = named.iter().map(|(name, schema)| typescript::declaration(name, schema)).collect();
    format!(
        "// Generated from the types in src/api/page, by `{HOW_TO_UPDATE}`.\n\n\
         declare namespace Engine {{\n  /** Each command's request and reply. */\n  interface Commands {{\n{}  }}\n\n{}}}\n",
        commands.lines.concat(),
        declarations.join("\n")
    )
}

#[test]
fn the_pages_types_are_up_to_date() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/types");
    let (path, generated) = (folder.join("engine.d.ts"), generate());
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(&path, &generated).unwrap();
    }
    // The published package has the page without its development files.
    if folder.is_dir() {
        let committed = std::fs::read_to_string(&path).unwrap();
        assert!(committed.lines().eq(generated.lines()), "{} is stale: run `{HOW_TO_UPDATE}`", path.display());
    }
}
