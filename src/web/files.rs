//! The files of the page, as `serve` hands them out. `.ci/build-web` copies the same.

const HTML: &str = "text/html; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The media type and the content of the file with this `name`.
pub fn get(name: &str) -> Option<(&'static str, &'static str)> {
    Some(match name {
        "" | "index.html" => (HTML, include_str!("page/index.html")),
        "icon.svg" => ("image/svg+xml", include_str!("page/icon.svg")),
        "page.css" => (STYLE, include_str!("../output/html/page.css")),
        "drawing.css" => (STYLE, include_str!("../output/html/drawing.css")),
        "cages.css" => (STYLE, include_str!("../output/html/cages.css")),
        "frame.css" => (STYLE, include_str!("page/frame.css")),
        "game.css" => (STYLE, include_str!("page/game.css")),
        "list.css" => (STYLE, include_str!("page/list.css")),
        "main.js" => (SCRIPT, include_str!("page/main.js")),
        "commands.js" => (SCRIPT, include_str!("page/commands.js")),
        "conversation.js" => (SCRIPT, include_str!("page/conversation.js")),
        "engine.js" => (SCRIPT, include_str!("page/engine.js")),
        "files.js" => (SCRIPT, include_str!("page/files.js")),
        "gestures.js" => (SCRIPT, include_str!("page/gestures.js")),
        "patch.js" => (SCRIPT, include_str!("page/patch.js")),
        "screen.js" => (SCRIPT, include_str!("page/screen.js")),
        _ => return None,
    })
}
