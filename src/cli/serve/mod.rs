//! `serve`: what the page starts with, and where it can be reached.

mod guard;
mod http;
mod lan;
mod phrases;
mod tabs;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::{fs, thread};

use anyhow::{anyhow, bail};
use guard::Guard;
use tabs::{Setup, Tabs};

use super::exit::Verdict;
use super::output::Output;
use super::print::text;
use super::saving::Store;
use super::settings::{Format, Settings};
use super::stream;
use crate::analysis::diagnose::Status;
use crate::explain::generating;
use crate::explain::report::Failure;
use crate::tutor::game::{Draft, Game};
use crate::web::Arrival;

/// Play and learn in a browser, or on your phone
///
/// The page does all that play and learn do, and shares their saved games and progress. It takes
/// a photo of your puzzle too. The first line of the output is its address, which holds a secret:
/// whoever has it can play and delete your games. Ctrl-C stops the server.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku serve                         Open the page in your browser
  sudoku serve monday.txt              The same, with this puzzle
  sudoku serve --lan                   Also print a QR code for your phone")]
pub struct Args {
    /// Puzzle text, a file, a picture, a saved game, or - for standard input
    input: Option<OsString>,
    /// The port to listen on [default: any that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Listen for other devices of your network too, without encryption
    #[arg(long)]
    lan: bool,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args, settings: &Settings) -> anyhow::Result<Verdict> {
    let language = settings.language;
    settings.format_among(&[Format::Text])?;
    let mut out = Output::new(settings);
    let mut setup = Setup {
        language: settings.is_language_asked.then_some(language),
        ..Setup::default()
    };
    if let Some(input) = &args.input
        && let Err(status) = read_input(input, settings, &mut setup, &mut out)?
    {
        out.count(status);
        return Ok(out.flush()?);
    }
    match settings.shape() {
        Ok(shape) => setup.shape = shape,
        Err(bad) if args.input.is_none() => bail!(generating::bad_request(language, bad)),
        Err(_) => {}
    }

    let listener = args.listen(settings)?;
    let guard = Guard::new(listener.local_addr()?.port())?;
    let address = guard.address(Ipv4Addr::LOCALHOST);
    // What was said about the input must not come before the address.
    let about_the_input = std::mem::replace(&mut out.stdout, format!("{address}\n").into_bytes());
    out.stdout.extend(about_the_input);
    if args.lan {
        lan::invite(&guard, settings, &mut out)?;
    }
    out.warn(&phrases::how_to_stop(language));
    out.flush()?;
    if !args.no_open {
        // Some browsers return only when they are closed.
        thread::Builder::new().spawn(move || {
            if opener::open_browser(address).is_err() {
                anstream::eprintln!("{}", phrases::no_browser(language));
            }
        })?;
    }
    match http::serve(listener, guard, Tabs::new(setup))? {}
}

impl Args {
    fn listen(&self, settings: &Settings) -> anyhow::Result<TcpListener> {
        let interface = if self.lan {
            Ipv4Addr::UNSPECIFIED
        } else {
            Ipv4Addr::LOCALHOST
        };
        let (language, port) = (settings.language, self.port.unwrap_or(0));
        TcpListener::bind((interface, port)).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => anyhow!(phrases::port_in_use(language, port.into())),
            other => anyhow!(phrases::cannot_listen(
                language,
                port.into(),
                &other.to_string()
            )),
        })
    }
}

/// Makes `input` what each new tab starts with. What is wrong with it is said as `play` says it.
fn read_input(
    input: &OsString,
    settings: &Settings,
    setup: &mut Setup,
    out: &mut Output,
) -> anyhow::Result<Result<(), Status>> {
    let (file, store) = (
        Path::new(input),
        Store::of_data_folder(None, settings.language),
    );
    let input = Some(input).filter(|&input| input != "-");
    if input.is_some()
        && let Some(saved) = store.read_input(file)?
    {
        setup.guest = saved.is_writable().then(|| file.to_owned());
        setup.arrival = Some(Arrival::Saved(Box::new(saved.game)));
        return Ok(Ok(()));
    }
    let entry = stream::read_one(input, settings).with_likelier_reading();
    if let (Ok(puzzle), Some(doubts)) = (&entry.puzzle, entry.extras.doubts) {
        // A pipe cannot be read again for the picture itself.
        let bytes = if file.is_file() {
            fs::read(file)?
        } else {
            Vec::new()
        };
        let draft = Box::new(Draft::of_picture(puzzle.clone(), &doubts));
        // Only the picture is taken from this reading. It is told the boxes, so it doubts none.
        let jpeg = match Arrival::of_photo(&bytes, &puzzle.layout) {
            Ok(Arrival::Photo(_, jpeg)) => jpeg,
            _ => None,
        };
        setup.arrival = Some(Arrival::Photo(draft, jpeg));
        return Ok(Ok(()));
    }
    Ok(text::accept(&entry, out, |puzzle| {
        Game::new(puzzle).map_err(|flaw| Failure::improper(puzzle, flaw))?;
        setup.arrival = Some(Arrival::Puzzle(Box::new(puzzle.clone())));
        Ok(())
    }))
}
