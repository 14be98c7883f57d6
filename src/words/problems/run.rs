//! What a run says about itself.

use std::io;

use crate::words::{Language, Or, Sentence, phrases};

pub fn cannot_write(language: Language, error: &io::Error) -> Sentence {
    write_failed(language, &error.to_string())
}

pub fn no_such_format(language: Language, asked: &str, offered: &[String]) -> Sentence {
    format_not_offered(language, asked, Or(offered))
}

phrases! {
    pub fn error(message: &str) {
        en: "error: {message}",
        de: "Fehler: {message}",
    }
    fn write_failed(cause: &str) {
        en: "cannot write the output: {cause}",
        de: "die Ausgabe lässt sich nicht schreiben: {cause}",
    }
    fn format_not_offered(asked: &str, offered: Or<&[String]>) {
        en: "this command has no format {asked}; use {offered}",
        de: "dieser Befehl kennt das Format {asked} nicht; möglich ist {offered}",
    }
}
