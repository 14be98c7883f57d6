//! Why input could not be read, and what may help.

use std::io::ErrorKind;

use super::system::system_error;
use super::{cages, photos};
use crate::board::{BadLayout, Cell};
use crate::explain::{Language, Role, Sentence, phrases};
use crate::input::{FileKind, Limit, Problem, ReadError, SKIP_LIMIT, SizeMismatch};

/// All in one line: where, what, and any advice. `place` is the file and line.
pub fn message(language: Language, place: &str, error: &ReadError) -> Sentence {
    let advice = advice(language, error).unwrap_or_default();
    Sentence::join([headline(language, place, error), advice], ". ")
}

/// The same where there is no file to point to.
pub fn plainly(language: Language, error: &ReadError) -> Sentence {
    let advice = advice(language, error).unwrap_or_default();
    let fault = fault(language, error).capitalized().with_full_stop();
    Sentence::join([fault, advice], " ")
}

/// Where and what, in the form that editors jump to.
pub fn headline(language: Language, place: &str, error: &ReadError) -> Sentence {
    let place = match &error.spot {
        Some(spot) => format!("{place}:{}:", spot.column),
        None => format!("{place}:"),
    };
    Sentence::join([Role::Strong.text(place), fault(language, error)], " ")
}

fn culprit(error: &ReadError) -> &str {
    error.spot.as_ref().map_or("", |spot| spot.culprit.trim())
}

fn is_prose(text: &str) -> bool {
    text.starts_with(char::is_alphabetic) && text.contains(' ')
}

fn fault(language: Language, error: &ReadError) -> Sentence {
    match error.problem {
        Problem::Io(ErrorKind::NotFound | ErrorKind::NotADirectory, _) => missing(language),
        Problem::Io(ErrorKind::IsADirectory, _) => folder(language),
        Problem::Io(kind, ref text) => cannot_read(language, system_error(language, kind, text)),
        Problem::Binary(FileKind::Jpeg | FileKind::Png | FileKind::WebP) => picture(language),
        Problem::Binary(FileKind::OtherPicture) => photos::other_format(language),
        Problem::Binary(FileKind::Heic) => photos::heic(language),
        Problem::Picture(fault) => photos::fault(language, fault),
        Problem::TwoReadings(_, cells) => photos::two_readings_of(language, cells),
        Problem::Binary(FileKind::Pdf) => pdf(language),
        Problem::Binary(FileKind::Workbook) => workbook(language),
        Problem::Binary(FileKind::Compressed) => compressed(language),
        Problem::Binary(FileKind::Other) => binary(language),
        Problem::Empty => empty(language),
        Problem::NoPuzzle => no_puzzle(language),
        Problem::Missing => missing_puzzle(language),
        Problem::Ambiguous => ambiguous(language),
        Problem::Damaged(format) => damaged(language, format),
        Problem::Link => link(language),
        Problem::Cages(ref fault) => cages::fault(language, fault),
        Problem::Rule(ref name) => unknown_rule(language, name),
        Problem::OneDiagonal => one_diagonal(language),
        Problem::Layout(ref bad) => bad_layout(language, bad),
        Problem::Shape => shape(language),
        Problem::LoneWords => lone_words(language),
        Problem::Walls => walls(language),
        Problem::LateWords => late_words(language),
        Problem::LoneMoves => lone_moves(language),
        Problem::Move => bad_move(language),
        Problem::Position(ref name) => position(language, name),
        Problem::CellByCell => cell_by_cell(language),
        Problem::NewerGame(version) => newer_game(language, version),
        Problem::Count(said, found) => count(language, said, found),
        Problem::Uncountable => uncountable(language),
        Problem::LoneMap => lone_map(language),
        Problem::KSudoku => ksudoku(language),
        Problem::Unparted(lines) => unparted(language, lines),
        Problem::Drawing => drawing(language),
        Problem::Conflict => conflict(language),
        Problem::Several => several(language),
        Problem::PastLimit(limit) | Problem::GivenUp(limit) => past_limit(language, limit),
        Problem::Length(cells) | Problem::ZerosLost(cells) => {
            length(language, counted(language, cells))
        }
        Problem::Rounded => rounded(language, culprit(error)),
        Problem::Size(side) => other_size(language, side * side, side),
        Problem::CutOrSmall(side) => cut_or_small(language, side * side, side),
        Problem::Small(mismatch, side) => match mismatch {
            SizeMismatch::Length(cells) => small_length(language, cells, side, side * side),
            SizeMismatch::RowLength(row, cells) => small_row_length(language, row, cells, side),
            SizeMismatch::RowCount(rows) => small_row_count(language, rows, side),
            SizeMismatch::Digit(cell) => digit_too_high(language, cell, culprit(error), side),
        },
        Problem::Stray(cell) => stray(language, cell, culprit(error)),
        Problem::RowLength(row, cells) => row_length(language, row, counted(language, cells)),
        Problem::RowCount(1) => one_row(language),
        Problem::RowCount(rows) => row_count(language, rows),
        Problem::Margins => margins(language),
        Problem::LoneMarks(cell) => lone_marks(language, cell, culprit(error)),
        Problem::Letters(count) => letters(language, count),
        Problem::Struck => struck(language, culprit(error)),
    }
}

fn past_limit(language: Language, limit: Limit) -> Sentence {
    let most = limit.most();
    match limit {
        Limit::Line => long_line(language, most >> 20),
        Limit::JsonValue => long_json_value(language, most >> 20),
        Limit::XmlText => long_xml_text(language, most >> 20),
        Limit::Depth => too_deep(language, most),
        Limit::Link => long_link(language, most >> 10),
        Limit::UnpackedLink => large_link(language, most >> 10),
        Limit::SavedGame => large_game(language, most >> 20),
    }
}

fn counted(language: Language, cells: usize) -> Sentence {
    match cells {
        1 => one_cell(language),
        _ => several_cells(language, cells),
    }
}

pub fn bad_layout(language: Language, bad: &BadLayout) -> Sentence {
    match *bad {
        BadLayout::Size(side) => other_size(language, side * side, side),
        BadLayout::NeedsRegions(side) => needs_regions(language, side),
        BadLayout::WindokuSize(side) => windoku_size(language, side),
        BadLayout::MapLength { size, found } => map_length(language, found, size, size * size),
        BadLayout::BoxSize { label, found, size } => box_size(language, label, found, size),
        BadLayout::CagedCell { row, column } => caged_cell(language, row, column),
        BadLayout::CageSize {
            row,
            column,
            found,
            size,
        } => cage_size(language, row, column, found, size),
    }
}

/// The likely cause, or what to do.
pub fn advice(language: Language, error: &ReadError) -> Option<Sentence> {
    Some(match error.problem {
        Problem::Binary(FileKind::OtherPicture | FileKind::Heic) => photos::convert(language),
        Problem::Binary(FileKind::Pdf) => photos::convert_pdf(language),
        Problem::Picture(fault) => photos::advice(language, fault),
        Problem::TwoReadings(..) => photos::let_it_ask(language),
        Problem::Link | Problem::KSudoku | Problem::CellByCell => type_it(language),
        Problem::Cages(ref fault) => cages::advice(language, fault)?,
        Problem::Ambiguous => name_the_column(language),
        Problem::Unparted(_) => part_them(language),
        Problem::Drawing => three_by_three(language),
        Problem::Binary(FileKind::Workbook) => save_as_csv(language),
        Problem::Binary(FileKind::Compressed) => unpack(language),
        Problem::Empty | Problem::NoPuzzle | Problem::Io(ErrorKind::NotFound, _) => {
            what_a_puzzle_is(language)
        }
        Problem::Missing if is_prose(culprit(error)) => make_comment(language),
        Problem::GivenUp(Limit::Line | Limit::JsonValue) => no_end(language, SKIP_LIMIT >> 20),
        Problem::GivenUp(_) => rest_not_read(language),
        Problem::Binary(FileKind::Other) => save_as_utf8(language),
        Problem::LateWords => words_go_first(language),
        Problem::LoneMoves => where_moves_go(language),
        Problem::Position(_) => what_a_position_is(language),
        Problem::Count(..) => make_number_a_comment(language),
        Problem::Length(729) => candidate_string(language),
        Problem::Length(..81) | Problem::RowLength(_, ..9) | Problem::Uncountable => {
            mark_blanks(language)
        }
        Problem::ZerosLost(_) => zeros_lost(language),
        Problem::Rounded => keep_as_text(language),
        Problem::Stray(_) => match culprit(error) {
            "O" | "o" | "О" | "о" => letter_for_digit(language, culprit(error), '0'),
            "l" | "I" => letter_for_digit(language, culprit(error), '1'),
            sign if sign.contains(|c: char| c.is_alphabetic() && !c.is_ascii()) => {
                check_encoding(language)
            }
            _ => what_a_cell_is(language),
        },
        Problem::CutOrSmall(side) => say_it_is_small(language, side),
        Problem::Layout(BadLayout::NeedsRegions(_)) | Problem::Shape | Problem::Walls => {
            add_regions(language)
        }
        Problem::LoneWords | Problem::LoneMap => where_words_go(language),
        Problem::Margins => trim_margins(language),
        Problem::LoneMarks(_) => slip_or_marks(language),
        _ => return None,
    })
}

phrases! {
    fn missing() {
        en: "no such file, and not a puzzle either",
        de: "das ist weder eine vorhandene Datei noch ein Rätsel",
    }
    fn folder() {
        en: "this is a folder (directory); name the files in it",
        de: "das ist ein Ordner; gib die Dateien darin an",
    }
    fn cannot_read(cause: Sentence) {
        en: "cannot be read: {cause}",
        de: "lässt sich nicht lesen: {cause}",
    }
    fn pdf() {
        en: "this is a PDF document, not plain text",
        de: "das ist ein PDF-Dokument, kein reiner Text",
    }
    fn workbook() {
        en: "this is a workbook, document or ZIP archive, not text",
        de: "das ist eine Arbeitsmappe, ein Dokument oder ein ZIP-Archiv, kein Text",
    }
    fn compressed() {
        en: "this is a compressed file, not text",
        de: "das ist eine komprimierte Datei, kein Text",
    }
    fn binary() {
        en: "this is binary data, or UTF-16 without a byte order mark",
        de: "das sind Binärdaten, oder es ist UTF-16 ohne Byte-Order-Mark (BOM)",
    }
    fn save_as_utf8() {
        en: "If it is text, save it as UTF-8.",
        de: "Falls es Text ist, speichere ihn als UTF-8.",
    }
    fn check_encoding() {
        en: "If your editor shows another sign there, save the file as UTF-8.",
        de: "Zeigt dein Editor dort ein anderes Zeichen, speichere die Datei als UTF-8.",
    }
    fn picture() {
        en: "this is a picture, and only text is read here",
        de: "das ist ein Bild, und hier wird nur Text gelesen",
    }
    fn empty() {
        en: "no puzzle found: the input is empty",
        de: "kein Rätsel gefunden: Die Eingabe ist leer",
    }
    fn no_puzzle() {
        en: "no puzzle found, only comments or other text",
        de: "die Eingabe enthält kein Rätsel, nur Kommentare oder anderen Text",
    }
    fn missing_puzzle() {
        en: "this entry of the list holds no puzzle",
        de: "dieser Eintrag der Liste enthält kein Rätsel",
    }
    fn ambiguous() {
        en: "this record holds several different puzzles",
        de: "dieser Eintrag enthält mehrere verschiedene Rätsel",
    }
    fn damaged(format: &str) {
        en: "the {format} data is damaged or cut off here",
        de: "die Daten im Format {format} sind hier beschädigt oder abgeschnitten",
    }
    fn link() {
        en: "this link holds no cells, and nothing is fetched from the web",
        de: "dieser Link enthält keine Felder, und aus dem Netz wird nichts geladen",
    }
    fn ksudoku() {
        en: "this is a saved game of KSudoku, whose format is not supported",
        de: "das ist ein Spielstand von KSudoku, dessen Format nicht unterstützt wird",
    }
    fn unparted(lines: usize) {
        en: "the {lines} lines of cells from here on do not make whole puzzles",
        de: "die {lines} Zeilen mit Feldern ab hier ergeben keine vollständigen Rätsel",
    }
    fn drawing() {
        en: "a pencil mark in this row of cells is out of its place",
        de: "in dieser Zeile des Rätsels steht eine Notiz an der falschen Stelle",
    }
    fn conflict() {
        en: "the saved position does not keep the givens of this puzzle",
        de: "der Spielstand passt nicht zu den Vorgaben dieses Rätsels",
    }
    fn name_the_column() {
        en: "Name the column or field that is meant 'puzzle'.",
        de: "Gib der gemeinten Spalte oder dem gemeinten Datenfeld den Namen 'puzzle'.",
    }
    fn part_them() {
        en: "Is a line missing, or one too many? With the puzzles one below the other and an empty line between them, only the damaged one is lost.",
        de: "Fehlt eine Zeile, oder ist eine zu viel? Stehen die Rätsel untereinander, durch Leerzeilen getrennt, geht nur das beschädigte verloren.",
    }
    fn three_by_three() {
        en: "A row of cells takes three lines: for 1 to 3, for 4 to 6 and for 7 to 9.",
        de: "Jede Zeile des Rätsels belegt drei Textzeilen: für 1 bis 3, 4 bis 6 und 7 bis 9.",
    }
    fn several() {
        en: "a second puzzle starts here, but this command takes one",
        de: "hier beginnt ein zweites Rätsel, aber dieser Befehl verarbeitet nur eines",
    }
    fn count(said: u64, found: u64) {
        en: "{said} is not the count of the {found} puzzles below it, so it may be the end of one that is cut off",
        de: "{said} ist nicht die Anzahl der {found} Rätsel darunter, also vielleicht das Ende eines abgeschnittenen",
    }
    fn make_number_a_comment() {
        en: "If it is a label, start it with # and a space.",
        de: "Falls das eine Nummer ist, setze ein # und ein Leerzeichen davor.",
    }
    fn uncountable() {
        en: "the empty cells in this frame cannot be counted",
        de: "die leeren Felder in diesem Rahmen lassen sich nicht zählen",
    }
    fn cell_by_cell() {
        en: "this has an object or element for each cell, a format that is not supported",
        de: "hier steht für jedes Feld ein eigenes Objekt oder Element; dieses Format wird nicht unterstützt",
    }
    fn one_cell() {
        en: "1 cell",
        de: "1 Feld",
    }
    fn several_cells(count: usize) {
        en: "{count} cells",
        de: "{count} Felder",
    }
    fn length(cells: Sentence) {
        en: "found {cells}, but a puzzle has 81",
        de: "{cells} gefunden, aber ein Rätsel hat 81",
    }
    fn rounded(number: &str) {
        en: "a spreadsheet has rounded the puzzle to {number}",
        de: "eine Tabellenkalkulation hat das Rätsel auf {number} gerundet",
    }
    fn stray(cell: Cell, text: &str) {
        en: "'{text}' in {cell} is neither a digit nor a blank",
        de: "'{text}' in {cell} ist weder eine Ziffer noch ein leeres Feld",
    }
    fn row_length(row: usize, cells: Sentence) {
        en: "row {row} has {cells} instead of 9",
        de: "Zeile {row} des Rätsels hat {cells} statt 9",
    }
    fn one_row() {
        en: "found 1 row, but a puzzle has 9 rows of 9 cells, 81 in all",
        de: "1 Zeile gefunden, aber ein Rätsel hat 9 Zeilen zu 9 Feldern",
    }
    fn row_count(rows: usize) {
        en: "found {rows} rows, but a puzzle has 9",
        de: "{rows} Zeilen gefunden, aber ein Rätsel hat 9",
    }
    fn margins() {
        en: "cannot tell which empty rows or columns belong to the grid",
        de: "unklar, welche leeren Zeilen oder Spalten zum Rätsel gehören",
    }
    fn lone_marks(cell: Cell, text: &str) {
        en: "'{text}' in {cell} is more than one digit",
        de: "'{text}' in {cell} besteht aus mehr als einer Ziffer",
    }
    fn letters(count: usize) {
        en: "a puzzle in letters needs 9 different ones, but this has {count}",
        de: "ein Buchstabenrätsel braucht 9 verschiedene Buchstaben, dieses hat {count}",
    }
    fn struck(text: &str) {
        en: "struck candidate '{text}' is not digit, row and column",
        de: "der gestrichene Kandidat '{text}' besteht nicht aus Ziffer, Zeile und Spalte",
    }
    fn type_it() {
        en: "Type the digits row by row, with a dot for each empty cell.",
        de: "Tippe die Ziffern zeilenweise ab, mit einem Punkt für jedes leere Feld.",
    }
    fn save_as_csv() {
        en: "Save it as CSV or text, or copy the cells and paste them.",
        de: "Speichere den Inhalt als CSV oder Text oder kopiere die Felder und füge sie ein.",
    }
    fn unpack() {
        en: "Unpack it first, for example with zcat and a pipe.",
        de: "Entpacke sie zuerst, etwa mit zcat und einer Pipe.",
    }
    fn what_a_puzzle_is() {
        en: "A puzzle is 81 cells on one line or in nine rows, with . or 0 where empty.",
        de: "Ein Rätsel besteht aus 81 Feldern in einer Zeile oder in neun; leere Felder schreibt man als . oder 0.",
    }
    fn make_comment() {
        en: "If it is a title or a note, start it with #.",
        de: "Falls das ein Titel oder eine Anmerkung ist, setze ein # davor.",
    }
    fn candidate_string() {
        en: "In a string of 729 pencil marks, each digit has its own place in its cell.",
        de: "In einer Folge von 729 Notizen hat jede Ziffer ihren festen Platz im Feld.",
    }
    fn mark_blanks() {
        en: "Every empty cell needs a sign of its own, such as . or 0.",
        de: "Jedes leere Feld braucht ein eigenes Zeichen, etwa . oder 0.",
    }
    fn zeros_lost() {
        en: "If it was in a spreadsheet, leading zeros may have been lost.",
        de: "Stammt es aus einer Tabellenkalkulation, fehlen vielleicht führende Nullen.",
    }
    fn keep_as_text() {
        en: "Its digits are lost. Format the column as text, then enter it again.",
        de: "Die Ziffern sind verloren. Formatiere die Spalte als Text und gib das Rätsel neu ein.",
    }
    fn letter_for_digit(letter: &str, digit: char) {
        en: "Was the letter {letter} typed for the digit {digit}?",
        de: "Wurde der Buchstabe {letter} statt der Ziffer {digit} getippt?",
    }
    fn what_a_cell_is() {
        en: "A cell is a digit from 1 to 9, or one of . 0 - _ * x ? if it is empty.",
        de: "In einem Feld steht eine Ziffer von 1 bis 9 oder, wenn es leer ist, eines dieser Zeichen: . 0 - _ * x ?",
    }
    fn trim_margins() {
        en: "Copy exactly nine by nine cells, or write 0 into the empty ones.",
        de: "Kopiere genau neun mal neun Felder oder schreibe eine 0 in die leeren.",
    }
    fn slip_or_marks() {
        en: "No other cell has pencil marks, so this looks like a typing error.",
        de: "Kein anderes Feld hat Notizen, darum sieht das nach einem Tippfehler aus.",
    }
}

// Limits.
phrases! {
    fn long_line(limit: usize) {
        en: "this line is longer than the limit of {limit} MiB",
        de: "diese Zeile überschreitet die Höchstlänge von {limit} MiB",
    }
    fn long_json_value(limit: usize) {
        en: "this JSON string or number is longer than the limit of {limit} MiB",
        de: "dieser JSON-Wert überschreitet die Höchstlänge von {limit} MiB",
    }
    fn long_xml_text(limit: usize) {
        en: "this XML tag or text is longer than the limit of {limit} MiB",
        de: "dieses XML-Tag oder dieser Text überschreitet die Höchstlänge von {limit} MiB",
    }
    fn too_deep(limit: usize) {
        en: "this is nested deeper than the limit of {limit} levels",
        de: "das ist tiefer verschachtelt als die erlaubten {limit} Ebenen",
    }
    fn long_link(limit: usize) {
        en: "the data in this link is longer than the limit of {limit} KiB",
        de: "die Daten in diesem Link überschreiten die Höchstlänge von {limit} KiB",
    }
    fn large_link(limit: usize) {
        en: "this link unpacks to more than the limit of {limit} KiB",
        de: "dieser Link ergibt entpackt mehr als die Höchstlänge von {limit} KiB",
    }
    fn large_game(limit: usize) {
        en: "this saved game is larger than the limit of {limit} MiB",
        de: "dieser Spielstand überschreitet die Höchstgröße von {limit} MiB",
    }
    fn no_end(limit: usize) {
        en: "It has no end within {limit} MiB, so the rest of this input is not read.",
        de: "Auch nach {limit} MiB kommt kein Ende; der Rest dieser Eingabe wird nicht gelesen.",
    }
    fn rest_not_read() {
        en: "The rest of this input is not read.",
        de: "Der Rest dieser Eingabe wird nicht gelesen.",
    }
}

// Positions.
phrases! {
    fn lone_moves() {
        en: "these moves follow no puzzle",
        de: "diese Züge folgen auf kein Rätsel",
    }
    fn where_moves_go() {
        en: "Write them after their puzzle, on its line.",
        de: "Schreibe sie hinter ihr Rätsel, in dieselbe Zeile.",
    }
    fn bad_move() {
        en: "this move is damaged, or does not fit the grid",
        de: "dieser Zug ist beschädigt oder passt nicht zum Gitter",
    }
    fn position(name: &str) {
        en: "'{name}' holds a position in a form that is not supported",
        de: "'{name}' enthält einen Spielstand in einer Form, die nicht unterstützt wird",
    }
    fn what_a_position_is() {
        en: "Write it as a grid or as moves such as r1c2=5, or remove it to read the givens alone.",
        de: "Schreibe ihn als Gitter oder als Züge wie r1c2=5, oder entferne ihn, um nur die Vorgaben zu lesen.",
    }
    fn newer_game(version: u64) {
        en: "this game was saved by a newer release of sudoku, in version {version} of the format",
        de: "dieses Spiel hat eine neuere Fassung von sudoku gespeichert, in Version {version} des Formats",
    }
}

// Other grids.
phrases! {
    fn unknown_rule(name: &str) {
        en: "the rule '{name}' is not supported; there are diagonal, windoku and killer",
        de: "die Regel '{name}' wird nicht unterstützt; es gibt diagonal, windoku und killer",
    }
    fn shape() {
        en: "this is a jigsaw, but it comes with no readable map of its boxes",
        de: "das ist ein Chaos-Sudoku, aber ohne lesbaren Plan der Blöcke",
    }
    fn walls() {
        en: "the walls in this frame do not make boxes (regions) of equal size",
        de: "die Linien in diesem Rahmen ergeben keine gleich großen Blöcke (regions)",
    }
    fn one_diagonal() {
        en: "this puzzle has only one diagonal, a rule that is not supported",
        de: "dieses Rätsel hat nur eine Diagonale; diese Regel wird nicht unterstützt",
    }
    fn late_words() {
        en: "these rules or regions come too late: the puzzles before them were read without",
        de: "diese Regeln oder Blöcke kommen zu spät: Die Rätsel davor wurden ohne sie gelesen",
    }
    fn words_go_first() {
        en: "Put them above the list, or on each puzzle's line.",
        de: "Schreibe sie über die Liste oder in die Zeile jedes Rätsels.",
    }
    fn lone_words() {
        en: "these rules or regions belong to no puzzle",
        de: "diese Regeln oder Blöcke gehören zu keinem Rätsel",
    }
    fn lone_map() {
        en: "this looks like a map of boxes (regions), not a puzzle",
        de: "das sieht nach einem Plan der Blöcke (regions) aus, nicht nach einem Rätsel",
    }
    fn other_size(cells: usize, side: usize) {
        en: "{cells} cells look like a {side}x{side} grid; only 4x4 to 9x9 are supported",
        de: "{cells} Felder sehen nach {side}x{side} aus; möglich sind nur 4x4 bis 9x9",
    }
    fn cut_or_small(cells: usize, side: usize) {
        en: "found {cells} cells: a 9x9 puzzle that is cut off, or a {side}x{side} one",
        de: "{cells} Felder gefunden: ein abgeschnittenes 9x9-Rätsel oder eines mit {side}x{side}",
    }
    fn small_length(cells: usize, side: usize, wanted: usize) {
        en: "found {cells} cells, but a {side}x{side} puzzle has {wanted}",
        de: "{cells} Felder gefunden, aber ein {side}x{side}-Rätsel hat {wanted}",
    }
    fn small_row_length(row: usize, cells: usize, side: usize) {
        en: "row {row} has {cells} cells instead of {side}",
        de: "Zeile {row} des Rätsels hat {cells} Felder statt {side}",
    }
    fn small_row_count(rows: usize, side: usize) {
        en: "a puzzle with {side} cells in a row has {side} rows, but this has {rows}",
        de: "ein Rätsel mit {side} Feldern je Zeile hat {side} Zeilen, dieses hat {rows}",
    }
    fn digit_too_high(cell: Cell, text: &str, side: usize) {
        en: "{cell} has '{text}', but the digits of a {side}x{side} puzzle end at {side}",
        de: "in {cell} steht '{text}', aber die Ziffern eines {side}x{side}-Rätsels enden bei {side}",
    }
    fn needs_regions(side: usize) {
        en: "a {side}x{side} grid has no regular boxes, so it needs a map of its regions",
        de: "ein {side}x{side}-Gitter hat keine regelmäßigen Blöcke und braucht darum einen Plan (regions)",
    }
    fn windoku_size(side: usize) {
        en: "windoku needs a 9x9 grid, but this one is {side}x{side}",
        de: "windoku braucht ein 9x9-Gitter, dieses hat aber {side}x{side}",
    }
    fn map_length(found: usize, side: usize, wanted: usize) {
        en: "the map of regions has length {found}, but a {side}x{side} grid has {wanted} cells",
        de: "der Plan der Blöcke (regions) hat die Länge {found}, aber ein {side}x{side}-Gitter hat {wanted} Felder",
    }
    fn caged_cell(row: usize, column: usize) {
        en: "r{row}c{column} is in two cages, or not on the grid",
        de: "r{row}c{column} liegt in zwei Käfigen oder außerhalb des Gitters",
    }
    fn cage_size(row: usize, column: usize, found: usize, size: usize) {
        en: "the cage at r{row}c{column} has {found} cells, but there are only {size} digits",
        de: "der Käfig bei r{row}c{column} hat {found} Felder, es gibt aber nur {size} Ziffern",
    }
    fn box_size(label: char, found: usize, side: usize) {
        en: "box '{label}' in the map of regions has size {found}, but each needs {side} cells",
        de: "Block '{label}' im Plan (regions) hat die Größe {found}, aber jeder braucht {side} Felder",
    }
    fn say_it_is_small(side: usize) {
        en: "If it is {side}x{side}, write it in {side} rows, or its rules after it: rules=classic.",
        de: "Ist es {side}x{side}, schreibe es in {side} Zeilen oder seine Regeln dahinter: rules=classic.",
    }
    fn add_regions() {
        en: "Add regions=MAP or --regions MAP: a letter or digit for each cell, equal within a box.",
        de: "Ergänze regions=PLAN oder --regions PLAN: je Feld ein Buchstabe oder eine Ziffer, im selben Block gleich.",
    }
    fn where_words_go() {
        en: "Write CELLS rules=LIST regions=MAP on one line, or the words above or below a grid of rows.",
        de: "Schreibe FELDER rules=LISTE regions=PLAN in eine Zeile, oder die Angaben über oder unter ein Gitter.",
    }
    pub fn bad_flag(fault: Sentence) {
        en: "--regions: {fault}",
        de: "--regions: {fault}",
    }
    pub fn random_regions() {
        en: "--regions random is only for generate; here it takes the puzzle's own map",
        de: "--regions random gibt es nur bei generate; hier gehört der Plan des Rätsels hin",
    }
}
