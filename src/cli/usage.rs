//! Parses the command line and reports wrong usage.

use std::ffi::OsString;

pub fn parse<T: clap::Parser>(arguments: Vec<OsString>) -> Result<T, u8> {
    T::try_parse_from(arguments).map_err(|error| error.exit())
}
