//! What can go wrong with the files of games and of the progress.

use crate::explain::phrases;

phrases! {
    pub fn no_home() {
        en: "there is no home folder to keep the progress in",
        de: "es gibt keinen Benutzerordner für den Lernstand",
    }
    pub fn cannot_delete(file: &str, reason: &str) {
        en: "cannot delete {file}: {reason}",
        de: "{file} lässt sich nicht löschen: {reason}",
    }
    pub fn cannot_read(file: &str, reason: &str) {
        en: "cannot read {file}: {reason}",
        de: "{file} lässt sich nicht lesen: {reason}",
    }
    pub fn would_overwrite(file: &str) {
        en: "{file} is not a saved game, and saving would replace it; give --save another file",
        de: "{file} ist kein Spielstand und würde beim Speichern ersetzt; gib --save eine andere Datei",
    }
    pub fn cannot_save_in(file: &str, reason: &str) {
        en: "cannot save in {file}: {reason}; give --save another file",
        de: "in {file} lässt sich nicht speichern: {reason}; gib --save eine andere Datei",
    }
    pub fn no_such_folder() {
        en: "its folder does not exist",
        de: "den Ordner gibt es nicht",
    }
    pub fn holds_another(file: &str) {
        en: "{file} holds an unfinished game of another puzzle; go on with it by leaving out the puzzle, or give --save another file",
        de: "{file} enthält ein unfertiges Spiel mit einem anderen Rätsel; lass das Rätsel weg, um es fortzusetzen, oder gib --save eine andere Datei",
    }
    pub fn no_data_folder() {
        en: "there is no home folder; name a file with --save",
        de: "es gibt keinen Benutzerordner; nenne mit --save eine Datei",
    }
    pub fn saved_apart(file: &str) {
        en: "Something else is in the file of this game. The game is now in {file}",
        de: "In der Datei dieses Spiels steht etwas anderes. Das Spiel liegt jetzt in {file}",
    }
}
