//! The flags that every command takes, resolved once against terminal and environment.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::thread;

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::{ColorChoice, ValueEnum};

use super::locale::{Locale, variable};
use super::names;
use super::phrases::{run, usage};
use crate::analysis::generate::{BadRequest, Shape};
use crate::board::Rules;
use crate::explain::problems::reading;
use crate::explain::{Language, Or};
use crate::input::{Keep, Problem, Stated, printable};
use crate::output::terminal::Style;
use crate::search::{CodePath, Engine};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Line,
    Grid,
    Json,
    Csv,
    Html,
    Svg,
}

impl Format {
    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What it repeats of the input, beside the puzzle.
    pub fn keep(self) -> Keep {
        match self {
            Self::Json | Self::Csv => Keep::All,
            Self::Text | Self::Line | Self::Grid | Self::Html | Self::Svg => Keep::None,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    En,
    De,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options of every command")]
pub struct Flags {
    /// Text to read, a line per puzzle, the solved grid, JSON, a table, a web page, or a drawing
    #[arg(long, global = true)]
    format: Option<Format>,
    /// The same as --format text
    #[arg(long, global = true, conflicts_with = "format")]
    explain: bool,
    /// Colour; auto means at a terminal, unless NO_COLOR or CLICOLOR_FORCE is set
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// Draw with ASCII only; the default outside a UTF-8 locale
    #[arg(long, global = true)]
    ascii: bool,
    /// English or German; the locale sets the default
    #[arg(long, global = true)]
    lang: Option<Lang>,
    /// Further rules, for input that names none: diagonal, windoku, or both with a comma
    #[arg(long, global = true, value_name = "LIST", value_parser = names::rules)]
    rules: Option<Rules>,
    /// Irregular boxes, for input that has none: a letter or digit for each cell
    ///
    /// Equal characters make a box. generate also takes random.
    #[arg(long, global = true, value_name = "MAP")]
    regions: Option<String>,
    /// Threads for several puzzles [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Clone, Debug)]
pub struct Settings {
    /// The format asked for, if any. Each command has its own default.
    pub format: Option<Format>,
    /// Whether standard output gets colour.
    pub color: bool,
    /// Whether its frames and signs may go beyond ASCII.
    pub unicode: bool,
    error_style: Style,
    pub language: Language,
    /// Whether that comes from `--lang`, and not from the locale.
    pub is_language_asked: bool,
    pub rules: Option<Rules>,
    /// As typed: a map that is not checked yet, or `random`.
    pub regions: Option<String>,
    threads: Option<NonZeroUsize>,
    code_path: Option<CodePath>,
}

impl Settings {
    pub fn new(flags: &Flags) -> Self {
        set_color(flags.color);
        let locale = Locale::current();
        let unicode = |is_terminal| !flags.ascii && locale.has_unicode(is_terminal);
        Self {
            format: flags.explain.then_some(Format::Text).or(flags.format),
            color: has_color(io::stdout()),
            unicode: unicode(io::stdout().is_terminal()),
            error_style: Style {
                color: has_color(io::stderr()),
                unicode: unicode(io::stderr().is_terminal()),
            },
            language: language(flags.lang),
            is_language_asked: flags.lang.is_some(),
            rules: flags.rules,
            regions: flags.regions.clone(),
            threads: flags.threads,
            code_path: None,
        }
    }

    /// Takes the batch engine's code path from `SUDOKU_SIMD`, if that is set.
    pub fn choose_code_path(&mut self) -> anyhow::Result<()> {
        let Some(name) = variable("SUDOKU_SIMD") else {
            return Ok(());
        };
        self.code_path = CodePath::from_name(&name).filter(|path| path.is_available());
        if self.code_path.is_none() {
            let available = CodePath::ALL.into_iter().filter(|path| path.is_available());
            let names: Vec<_> = available.map(CodePath::name).collect();
            anyhow::bail!(run::no_such_path(
                self.language,
                &printable(name.chars()),
                Or(&names)
            ));
        }
        Ok(())
    }

    /// What `--rules` and `--regions` supply to the input.
    pub fn stated(&self) -> Stated {
        Stated {
            rules: self.rules.map(|rules| rules.to_string().into()),
            regions: self.regions.as_deref().map(Into::into),
            cages: None,
        }
    }

    /// The grid of the tutor's new puzzles.
    pub fn shape(&self) -> Result<Shape, BadRequest> {
        Shape::new(
            None,
            self.rules.unwrap_or_default(),
            self.regions.as_deref(),
        )
    }

    /// Refuses a `--regions` that no puzzle of the input could have.
    pub fn check_regions(&self) -> anyhow::Result<()> {
        let Some(map) = &self.regions else {
            return Ok(());
        };
        if map.eq_ignore_ascii_case("random") {
            anyhow::bail!(reading::random_regions(self.language));
        }
        let stated = self.stated();
        let nearest = ((map.len() as f64).sqrt().round() as usize).clamp(4, 9);
        if let Err(Problem::Layout(bad)) = stated.layout(stated.side().unwrap_or(nearest)) {
            let fault = reading::bad_layout(self.language, &bad);
            anyhow::bail!(reading::bad_flag(self.language, fault));
        }
        Ok(())
    }

    /// How standard output is painted.
    pub fn style(&self) -> Style {
        Style {
            color: self.color,
            unicode: self.unicode,
        }
    }

    /// How standard error is painted.
    pub fn error_style(&self) -> Style {
        self.error_style
    }

    pub fn engine(&self) -> Engine {
        Engine::new(self.code_path.unwrap_or_else(CodePath::fastest))
            .expect("the path is available")
    }

    /// The format asked for, or else `text` if the output `is_for_a_reader`, and `line` if not.
    pub fn format_or(&self, is_for_a_reader: impl FnOnce() -> bool) -> Format {
        match self.format {
            Some(format) => format,
            None if is_for_a_reader() => Format::Text,
            None => Format::Line,
        }
    }

    /// The format asked for, or else the first `offered`. Any other is wrong usage.
    pub fn format_among(&self, offered: &[Format]) -> anyhow::Result<Format> {
        let format = self.format.unwrap_or(offered[0]);
        if !offered.contains(&format) {
            return Err(self.no_such_format(format, offered));
        }
        Ok(format)
    }

    /// The wrong usage of asking a command for a format that it has no printer for.
    pub fn no_such_format(&self, asked: Format, offered: &[Format]) -> anyhow::Error {
        let offered: Vec<_> = offered.iter().map(|format| format.name()).collect();
        let message = run::no_such_format(self.language, &asked.name(), Or(&offered));
        anyhow::anyhow!(message)
    }

    /// Refuses the first of `flags` that is given, since `format` cannot do what it asks for.
    pub fn refuse_in(&self, format: Format, flags: &[(&str, bool)]) -> anyhow::Result<()> {
        if let Some((flag, _)) = flags.iter().find(|(_, is_given)| *is_given) {
            let format = format!("--format {}", format.name());
            anyhow::bail!(usage::conflict(self.language, flag, &format));
        }
        Ok(())
    }

    /// The threads asked for, but no more than there are cores: they would only cost memory.
    pub fn threads(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or(cores, |asked| asked.get().min(cores))
    }
}

/// Tells anstream, which then decides for our output and for clap's.
pub fn set_color(choice: ColorChoice) {
    match choice {
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
        ColorChoice::Auto => anstream::ColorChoice::Auto,
    }
    .write_global();
}

fn has_color(stream: impl RawStream) -> bool {
    AutoStream::choice(&stream) != anstream::ColorChoice::Never
}

/// The language asked for, or else the locale's.
pub fn language(asked: Option<Lang>) -> Language {
    match asked {
        Some(Lang::En) => Language::English,
        Some(Lang::De) => Language::German,
        None => Locale::current().language(),
    }
}
