//! The files of the page, which are inside the binary.

use include_dir::{Dir, include_dir};

use super::http::Response;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/app");

pub(super) fn find(path: &str) -> Option<Response> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let content_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    Some(Response::new(200, content_type, FILES.get_file(name)?.contents().to_vec()))
}
