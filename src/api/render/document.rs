//! A page that stands alone. It carries the web app's own style and script for reviews, so the two look the same.

use crate::text::{Element, el};

const PALETTE: &str = include_str!("../../../web/app/css/palette.css");
const STYLE: &str = include_str!("../../../web/app/css/review.css");
const SCRIPT: &str = include_str!("../../../web/app/js/ui/moments.js");

pub(in crate::api) fn standalone(title: &str, body: &Element) -> String {
    let title = el("title").text(title);
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="cardsleuth">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
{title}
<style>
{PALETTE}{STYLE}</style>
<body><main>{body}</main>
<script type="module">
{SCRIPT}followMoments(document.body);
</script>
</body>
</html>
"#
    )
}

/// Whether a file starts as these pages do.
pub(crate) fn is_standalone(start: &str) -> bool {
    start.contains(r#"<meta name="generator" content="cardsleuth">"#)
}
