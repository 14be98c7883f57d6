//! One input being read: puzzle text, a file, a pipe or a terminal.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::time::Duration;

use sudoku::internal::read::{self, Batch, Pending, Problem, ReadError, Reader, printable};
use sudoku::internal::words::Language;
use sudoku::internal::words::problems::run;

use super::{Place, wait};

/// How long a writer may pause before it is taken to wait for an answer.
const AFTER_GRID: Duration = Duration::from_millis(20);
pub const AFTER_PUZZLE: Duration = Duration::from_millis(100);
const AFTER_DOUBTFUL: Duration = Duration::from_millis(300);
const AFTER_FRAGMENT: Duration = Duration::from_secs(1);

/// An INPUT of the command line.
pub enum Input {
    Text(Vec<u8>),
    File(Box<OsStr>),
    Stdin,
}

impl Input {
    pub fn new(argument: &OsStr) -> Self {
        if argument == "-" {
            Self::Stdin
        } else if fs::symlink_metadata(argument).is_err()
            && is_puzzle_text(argument.as_encoded_bytes())
        {
            Self::Text(argument.as_encoded_bytes().to_vec())
        } else {
            Self::File(argument.into())
        }
    }

    /// Its bytes, if that is known before reading.
    pub fn size(&self) -> Option<u64> {
        let metadata = match self {
            Self::Text(text) => return Some(text.len() as u64),
            Self::File(path) => fs::metadata(&**path),
            Self::Stdin => wait::stdin().and_then(|file| file.metadata()),
        };
        metadata
            .ok()
            .filter(fs::Metadata::is_file)
            .map(|metadata| metadata.len())
    }

    /// `position` counts the inputs from 1.
    pub fn place(&self, position: usize) -> Place {
        match self {
            Self::Text(_) => Place {
                argument: Some(position),
                ..Place::default()
            },
            Self::File(path) => Place {
                file: Some(printable(path.to_string_lossy().chars()).into()),
                ..Place::default()
            },
            Self::Stdin => Place::default(),
        }
    }

    /// Starts to read. Text, and a file that does not open, are done with at once.
    pub fn open(&self, language: Language, out: &mut Batch) -> Option<Stream> {
        let file = match self {
            Self::Text(text) => {
                read::all(text)
                    .into_iter()
                    .for_each(|record| out.push(record));
                return None;
            }
            Self::File(path) => File::open(&**path),
            Self::Stdin => wait::stdin(),
        };
        let stream = file.and_then(|file| Stream::new(file, language));
        stream
            .map_err(|error| out.push(ReadError::from(error).into()))
            .ok()
    }
}

/// Whether an argument that names no file is meant as a puzzle, even a bad one.
pub fn is_puzzle_text(argument: &[u8]) -> bool {
    let is_cell_or_frame = |byte: &u8| byte.is_ascii_digit() || b".-_*?|+, \t".contains(byte);
    let is_puzzle = |record: &read::Record| match &record.puzzle {
        Ok(_) => true,
        Err(error) => match error.problem {
            Problem::Length(cells) => cells > 30,
            Problem::NoPuzzle => false,
            _ => true,
        },
    };
    argument.contains(&b'\n')
        || argument.iter().all(is_cell_or_frame)
        || read::all(argument).iter().any(is_puzzle)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    File,
    Pipe,
    Terminal,
}

pub struct Stream {
    file: File,
    kind: Kind,
    reader: Reader,
    has_record: bool,
}

impl Stream {
    fn new(file: File, language: Language) -> io::Result<Self> {
        let kind = match file.metadata() {
            _ if file.is_terminal() => Kind::Terminal,
            Ok(metadata) if metadata.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Ok(metadata) if metadata.is_file() => Kind::File,
            _ => Kind::Pipe,
        };
        if kind == Kind::Terminal {
            let _ = writeln!(io::stderr(), "{}", run::type_a_puzzle(language));
        }
        Ok(Self {
            file,
            kind,
            reader: Reader::default(),
            has_record: false,
        })
    }

    pub fn is_terminal(&self) -> bool {
        self.kind == Kind::Terminal
    }

    /// Whether nothing comes within `patience`, not even the end.
    pub fn is_quiet(&self, patience: Duration) -> bool {
        self.kind != Kind::File && !wait::is_ready(&self.file, patience)
    }

    /// Adds the records of about a `buffer` full to `out`, or what is there if the writer
    /// pauses. Returns the bytes read, and itself unless it has ended.
    pub fn read(mut self, buffer: &mut [u8], out: &mut Batch) -> (usize, Option<Self>) {
        let mut total = 0;
        while !self.reader.is_done() {
            if self.is_quiet(Duration::ZERO) {
                if out.is_empty()
                    && self
                        .patience()
                        .is_some_and(|patience| self.is_quiet(patience))
                {
                    self.reader.settle(out);
                }
                self.has_record |= !out.is_empty();
                // The rest of a paste must not reach the shell.
                if self.is_terminal() && self.has_record && self.is_quiet(AFTER_PUZZLE) {
                    break;
                } else if !out.is_empty() && !self.is_terminal() {
                    return (total, Some(self));
                }
            }
            if total >= buffer.len() && !out.is_empty() {
                return (total, Some(self));
            }
            let done = total % buffer.len();
            match self.file.read(&mut buffer[done..]) {
                Ok(0) => break,
                Ok(count) => {
                    total += count;
                    self.reader.feed(&buffer[done..done + count], out);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    _ = self.is_quiet(AFTER_FRAGMENT)
                }
                Err(error) => {
                    self.reader.settle(out);
                    out.push(ReadError::from(error).into());
                    return (total, None);
                }
            }
        }
        self.reader.finish(out);
        (total, None)
    }

    /// How long to wait for more before what the reader holds back is answered.
    fn patience(&self) -> Option<Duration> {
        match self.reader.pending() {
            Pending::Grid => Some(AFTER_GRID),
            Pending::Doubtful => Some(AFTER_DOUBTFUL),
            // A person takes any time to type the next line.
            Pending::Fragment if !self.is_terminal() => Some(AFTER_FRAGMENT),
            Pending::Fragment | Pending::Nothing => None,
        }
    }
}
