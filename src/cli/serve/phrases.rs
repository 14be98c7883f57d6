//! What `serve` says in the terminal.

use crate::explain::phrases;

phrases! {
    pub fn how_to_stop() {
        en: "The page works while this runs. Ctrl-C stops it; your games are saved after every move.",
        de: "Die Seite funktioniert, solange dies läuft. Strg-C beendet es; deine Spiele werden nach jedem Zug gespeichert.",
    }
    pub fn no_browser() {
        en: "No browser could be opened. Open the address above in one.",
        de: "Es ließ sich kein Browser öffnen. Öffne die Adresse oben selbst.",
    }
    pub fn port_in_use(port: usize) {
        en: "port {port} is in use by another program; give another with --port, or leave that out for any free one",
        de: "Port {port} ist von einem anderen Programm belegt; nenne mit --port einen anderen, oder lass es weg, um einen freien zu bekommen",
    }
    pub fn cannot_listen(port: usize, reason: &str) {
        en: "cannot listen on port {port}: {reason}",
        de: "Port {port} lässt sich nicht öffnen: {reason}",
    }
    pub fn on_your_phone() {
        en: "On a phone in the same network:",
        de: "Auf einem Handy im selben Netz:",
    }
    pub fn other_addresses() {
        en: "If that does not open, try:",
        de: "Falls das nicht öffnet, versuche:",
    }
    pub fn no_network() {
        en: "This computer is in no network, so no other device can reach the page.",
        de: "Dieser Rechner ist in keinem Netz, daher erreicht kein anderes Gerät die Seite.",
    }
}
