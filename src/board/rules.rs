use std::fmt;

/// The units that a grid has beyond rows, columns and boxes. Start from [`Rules::NONE`].
/// Displays as `diagonal,windoku`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// Both long diagonals.
    pub diagonal: bool,
    /// Four more 3 by 3 squares, from r2c2, r2c6, r6c2 and r6c6.
    pub windoku: bool,
}

impl Rules {
    pub const NONE: Self = Self {
        diagonal: false,
        windoku: false,
    };

    /// Reads names parted by commas, in any case. The error is the first that is none.
    pub(crate) fn from_names(list: &str) -> Result<Self, &str> {
        let mut rules = Self::NONE;
        for name in list.split(',').map(str::trim) {
            match name.to_ascii_lowercase().as_str() {
                "diagonal" => rules.diagonal = true,
                "windoku" => rules.windoku = true,
                _ => return Err(name),
            }
        }
        Ok(rules)
    }

    pub(crate) fn names(self) -> impl Iterator<Item = &'static str> {
        let all = [(self.diagonal, "diagonal"), (self.windoku, "windoku")];
        all.into_iter()
            .filter_map(|(holds, name)| holds.then_some(name))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.names().collect::<Vec<_>>().join(","))
    }
}
