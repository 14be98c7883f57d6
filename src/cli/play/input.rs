//! The events of crossterm as the console's input.

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};

use crate::output::terminal::tutor::Input;
use crate::tutor::Direction;

pub fn translated(event: event::Event) -> Option<Input> {
    let key = match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => key,
        event::Event::Paste(text) => {
            return Some(Input::Paste(text.replace("\r\n", "\n").replace('\r', "\n")));
        }
        event::Event::Mouse(mouse) => {
            return match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Click(mouse.column, mouse.row))
                }
                MouseEventKind::ScrollUp => Some(Input::PageUp),
                MouseEventKind::ScrollDown => Some(Input::PageDown),
                _ => None,
            };
        }
        _ => return None,
    };
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    let has_shift = key.modifiers.contains(KeyModifiers::SHIFT);
    Some(match key.code {
        KeyCode::Char(sign) if has_control && has_alt && may_need_alt_gr(sign) => Input::Char(sign),
        KeyCode::Char('c') if has_control => Input::Interrupt,
        KeyCode::Char('z') if has_control => Input::Suspend,
        // A terminal sends Alt as an Esc before the key, so this may be a quick Esc and another key.
        _ if has_alt => Input::Escape,
        KeyCode::Char('h') if has_control => Input::Backspace,
        KeyCode::Char('j') if has_control => Input::Enter,
        KeyCode::Char(_) if has_control => return None,
        // A paste may come as keys, and a map of cages tells a from A.
        KeyCode::Char(sign) => Input::Char(sign),
        KeyCode::Up if has_shift => Input::Shifted(Direction::Up),
        KeyCode::Down if has_shift => Input::Shifted(Direction::Down),
        KeyCode::Left if has_shift => Input::Shifted(Direction::Left),
        KeyCode::Right if has_shift => Input::Shifted(Direction::Right),
        KeyCode::Up => Input::Up,
        KeyCode::Down => Input::Down,
        KeyCode::Left => Input::Left,
        KeyCode::Right => Input::Right,
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Tab => Input::Tab,
        KeyCode::Backspace => Input::Backspace,
        KeyCode::Delete => Input::Delete,
        KeyCode::PageUp => Input::PageUp,
        KeyCode::PageDown => Input::PageDown,
        _ => return None,
    })
}

/// Windows reports AltGr as Ctrl and Alt, with the sign that it makes: `|`, or `?` in Brazil.
/// Where it makes none, the plain key is reported.
fn may_need_alt_gr(sign: char) -> bool {
    sign.is_ascii_punctuation() && sign != '.'
}

/// After an Esc, crossterm takes the start of an arrow's or the mouse's sequence for a second Esc,
/// and the rest for keys. Some terminals send Alt with an arrow that way.
pub fn without_torn_sequence(mut rush: Vec<Input>) -> Vec<Input> {
    let is_torn = |pair: &[Input]| matches!(pair, [Input::Escape, Input::Char('[' | 'O')]);
    if let Some(escape) = rush.windows(2).position(is_torn) {
        rush.truncate(escape + 1);
    }
    rush
}

/// Some terminals send a paste as keys. Typed out, the spaces and frame of a drawn grid would
/// become cells, so `events` that came in one rush and spell a puzzle are a paste.
pub fn pasted(events: &[Input]) -> Option<Input> {
    let sign = |event: &Input| match event {
        &Input::Char(sign) => Some(sign),
        Input::Enter => Some('\n'),
        Input::Tab => Some('\t'),
        _ => None,
    };
    let text: String = events.iter().map(sign).collect::<Option<_>>()?;
    let is_drawn = text.len() > 100 || text.contains('|');
    let is_puzzle = || crate::input::all(text.as_bytes())[0].puzzle.is_ok();
    (is_drawn && is_puzzle()).then_some(Input::Paste(text))
}

#[test]
fn alt_gr_makes_signs_but_no_plain_keys() {
    let with_alt_gr = |sign| {
        let modifiers = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let key = event::KeyEvent::new(KeyCode::Char(sign), modifiers);
        translated(event::Event::Key(key))
    };
    assert_eq!(with_alt_gr('?'), Some(Input::Char('?')));
    for plain in ['x', 'h', '5', '.'] {
        assert_eq!(with_alt_gr(plain), Some(Input::Escape));
    }
}
