//! JSON Schema, as schemars writes it, turned into TypeScript.

use itertools::Itertools;
use serde_json::Value;

/// A type as the alternatives of a union.
fn alternatives(schema: &Value) -> Vec<String> {
    let Some(keys) = schema.as_object() else {
        return vec![if schema == true { "unknown" } else { "never" }.to_owned()];
    };
    let list = |key| keys.get(key).and_then(Value::as_array);
    // A flattened `None` adds no fields.
    let choice = |one: &Value| match alternatives(one) {
        anything if anything == ["unknown"] => vec!["{}".to_owned()],
        some => some,
    };
    let mut parts: Vec<Vec<String>> = Vec::new();
    if let Some(Value::String(path)) = keys.get("$ref") {
        parts.push(vec![path.rsplit('/').next().unwrap().to_owned()]);
    }
    if let Some(constant) = keys.get("const") {
        parts.push(vec![constant.to_string()]);
    } else if let Some(choices) = list("enum") {
        parts.push(choices.iter().map(Value::to_string).collect());
    } else if let Some(kinds) = keys.get("type") {
        let kinds = kinds.as_array().map_or(std::slice::from_ref(kinds), Vec::as_slice);
        parts.push(kinds.iter().map(|kind| of_kind(kind.as_str().unwrap(), schema)).collect());
    }
    parts.extend(["oneOf", "anyOf"].into_iter().filter_map(list).map(|any| any.iter().flat_map(choice).collect()));
    parts.extend(list("allOf").into_iter().flatten().map(alternatives));
    if parts.len() > 1 {
        parts.retain(|part| part != &[ANY_OBJECT]);
    }
    match &parts[..] {
        [] => vec!["unknown".to_owned()],
        [only] => only.iter().unique().cloned().collect(),
        all => vec![all.iter().map(|part| grouped(part)).join(" & ")],
    }
}

const ANY_OBJECT: &str = "{ [key: string]: unknown }";

fn grouped(alternatives: &[String]) -> String {
    match alternatives {
        [only] if !only.contains(" & ") => only.clone(),
        _ => format!("({})", alternatives.join(" | ")),
    }
}

fn of_kind(kind: &str, schema: &Value) -> String {
    match kind {
        "integer" => "number".to_owned(),
        "array" => match schema["prefixItems"].as_array() {
            Some(items) => format!("[{}]", items.iter().map(inline).join(", ")),
            None => format!("{}[]", grouped(&alternatives(schema.get("items").unwrap_or(&Value::Bool(true))))),
        },
        "object" if schema.get("properties").is_some() => format!("{{ {} }}", fields(schema).join("; ")),
        "object" => match schema.get("additionalProperties") {
            Some(values) => format!("{{ [key: string]: {} }}", inline(values)),
            None => ANY_OBJECT.to_owned(),
        },
        plain => plain.to_owned(),
    }
}

fn fields(schema: &Value) -> Vec<String> {
    let is_required = |name: &str| schema["required"].as_array().is_some_and(|all| all.iter().any(|one| one == name));
    (schema["properties"].as_object().into_iter().flatten())
        .map(|(name, field)| format!("{name}{}: {}", if is_required(name) { "" } else { "?" }, inline(field)))
        .collect()
}

pub(super) fn inline(schema: &Value) -> String {
    alternatives(schema).join(" | ")
}

/// A named type. A long one has a line for each field or alternative.
pub(super) fn declaration(name: &str, schema: &Value) -> String {
    let (each, fields) = (alternatives(schema), fields(schema));
    let whole = each.join(" | ");
    if whole.len() <= 80 {
        format!("  type {name} = {whole};\n")
    } else if whole == format!("{{ {} }}", fields.join("; ")) {
        format!("  type {name} = {{\n    {};\n  }};\n", fields.join(";\n    "))
    } else {
        format!("  type {name} =\n    | {};\n", each.join("\n    | "))
    }
}

#[test]
fn options_lists_maps_and_flattened_enums_keep_their_meaning() {
    #[derive(schemars::JsonSchema)]
    #[serde(tag = "type")]
    #[expect(dead_code)]
    enum Kind {
        One,
        Two { pair: (u8, String) },
    }
    #[derive(schemars::JsonSchema)]
    #[expect(dead_code)]
    struct Sample {
        list: Vec<Option<bool>>,
        map: Option<std::collections::BTreeMap<String, Value>>,
        #[serde(flatten)]
        kind: Kind,
    }
    assert_eq!(
        inline(schemars::schema_for!(Sample).as_value()),
        "{ list: (boolean | null)[]; map?: { [key: string]: unknown } | null } & \
         ({ type: \"One\" } | { type: \"Two\"; pair: [number, string] })"
    );
}
