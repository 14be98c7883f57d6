//! An input that is a photo, which is read whole and not as it arrives.

use crate::input::{FileKind, Problem, Record, Stated};

/// A longer file is refused, so that an endless pipe cannot fill the memory.
const MOST_BYTES: usize = 200 << 20;

/// Keeps the first bytes of an input, and all of them if it is a JPEG, PNG or WebP.
#[derive(Default)]
pub struct PhotoFile {
    bytes: Vec<u8>,
    is_photo: bool,
}

impl PhotoFile {
    /// Whether the input has shown itself to be a photo, with `bytes` or before.
    pub fn takes(&mut self, bytes: &[u8]) -> bool {
        if self.is_photo || FileKind::head(&self.bytes).is_none() {
            self.bytes.extend(bytes);
            self.is_photo = FileKind::of(&self.bytes).is_some_and(FileKind::is_photo);
        }
        self.is_photo
    }

    pub fn is_photo(&self) -> bool {
        self.is_photo
    }

    pub fn is_too_long(&self) -> bool {
        self.bytes.len() > MOST_BYTES
    }

    pub fn record(&self, stated: &Stated) -> Record {
        self.read(stated)
            .unwrap_or_else(|problem| Record::new(0, Err(problem.into())))
    }

    #[cfg(feature = "pictures")]
    fn read(&self, stated: &Stated) -> Result<Record, Problem> {
        use crate::input::{PictureFault, photo};

        if self.is_too_long() {
            return Err(Problem::Picture(PictureFault::TooLarge));
        }
        let told = stated.layout(stated.side().unwrap_or(9))?;
        let photo::Reading { puzzle, doubts, .. } =
            photo::read(&self.bytes, &told).map_err(Problem::Picture)?;
        let outcome = match doubts.undecided.any() {
            true => Err(Problem::TwoReadings(Box::new(puzzle), doubts.undecided).into()),
            false => Ok(puzzle),
        };
        let mut record = Record::new(0, outcome);
        record.extras.doubts = Some(doubts);
        Ok(record)
    }

    #[cfg(not(feature = "pictures"))]
    fn read(&self, _: &Stated) -> Result<Record, Problem> {
        Err(Problem::Picture(crate::input::PictureFault::NotBuilt))
    }
}
