//! The addresses at which a phone can reach the page, and the QR code of the likeliest.

use std::net::{IpAddr, Ipv4Addr};

use owo_colors::{OwoColorize, XtermColors};
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use super::guard::Guard;
use super::phrases;
use crate::cli::output::Output;
use crate::cli::settings::Settings;

/// Themes change the first sixteen colours of a terminal, but not these.
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub fn invite(guard: &Guard, settings: &Settings, out: &mut Output) -> anyhow::Result<()> {
    let language = settings.language;
    let addresses: Vec<String> = own_addresses()?
        .into_iter()
        .map(|host| guard.address(host))
        .collect();
    let Some((likeliest, others)) = addresses.split_first() else {
        out.warn(&phrases::no_network(language));
        return Ok(());
    };
    out.line(format_args!(
        "\n{}\n{likeliest}",
        phrases::on_your_phone(language)
    ));
    for line in qr_code(likeliest, settings).lines() {
        if settings.color {
            out.line(
                line.color(XtermColors::from(WHITE))
                    .on_color(XtermColors::from(BLACK)),
            );
        } else {
            out.line(line);
        }
    }
    if !others.is_empty() {
        out.line(format_args!(
            "{}\n{}",
            phrases::other_addresses(language),
            others.join("\n")
        ));
    }
    Ok(())
}

/// A home network's comes before those of containers and tunnels.
fn own_addresses() -> std::io::Result<Vec<Ipv4Addr>> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs()? {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
            && !address.is_link_local()
        {
            addresses.push(address);
        }
    }
    addresses.sort_by_key(|address| match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ => 2,
    });
    Ok(addresses)
}

/// Its light modules are the ink, as most terminals write light on dark.
fn qr_code(address: &str, settings: &Settings) -> String {
    let code =
        QrCode::with_error_correction_level(address, EcLevel::L).expect("an address fits a code");
    if settings.unicode {
        code.render()
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build()
    } else {
        code.render().dark_color("  ").light_color("##").build()
    }
}
