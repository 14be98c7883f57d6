//! The language and the characters that the user's system asks for.

use std::env;

use crate::explain::Language;

/// Locale names, such as `de_AT.UTF-8` or `de-AT`.
#[derive(Default)]
pub struct Locale {
    messages: Option<String>,
    characters: Option<String>,
    /// Windows sets no locale variables, so it has defaults of its own.
    is_windows: bool,
    /// The user's language according to Windows.
    system: Option<String>,
}

impl Locale {
    pub fn current() -> Self {
        let of = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(variable);
        let is_windows = cfg!(windows);
        Self {
            messages: of("LC_MESSAGES"),
            characters: of("LC_CTYPE"),
            is_windows,
            // On Unix, no variable means the C locale.
            system: if is_windows {
                sys_locale::get_locale()
            } else {
                None
            },
        }
    }

    pub fn language(&self) -> Language {
        let name = self.messages.as_deref().or(self.system.as_deref());
        Language::of_locale(name.unwrap_or_default())
    }

    /// Whether a stream can take frames beyond ASCII. A Windows console always can, but
    /// PowerShell 5 decodes a pipe by an old code page.
    pub fn has_unicode(&self, is_terminal: bool) -> bool {
        let name = self.characters.as_deref().unwrap_or_default();
        let is_utf8 = name.to_lowercase().replace('-', "").contains("utf8");
        is_utf8 || (self.is_windows && is_terminal)
    }
}

/// An empty variable counts as not set.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn german_windows(variables: Option<&str>) -> Locale {
        Locale {
            messages: variables.map(Into::into),
            characters: variables.map(Into::into),
            is_windows: true,
            system: Some("de-DE".into()),
        }
    }

    #[test]
    fn the_system_sets_the_language_unless_a_variable_does() {
        assert_eq!(german_windows(None).language(), Language::German);
        assert_eq!(german_windows(Some("C")).language(), Language::English);
        assert_eq!(Locale::default().language(), Language::English);
    }

    #[test]
    fn a_pipe_on_windows_gets_ascii_unless_a_variable_says_utf8() {
        assert!(german_windows(None).has_unicode(true));
        assert!(!german_windows(None).has_unicode(false));
        assert!(german_windows(Some("de_DE.UTF-8")).has_unicode(false));
        assert!(!Locale::default().has_unicode(true));
    }
}
