//! An input that is a picture, which is read whole and not as it arrives.

use crate::read::{Problem, Record, Stated};

/// Enough bytes to tell a picture, and fewer than the reader of text waits for.
const SIGNATURE: usize = 12;

/// A longer file is refused, so that an endless pipe cannot fill the memory.
const MOST_BYTES: usize = 200 << 20;

/// Keeps the first bytes of an input, and all of them if it is a JPEG, PNG or WebP.
#[derive(Default)]
pub struct PictureFile(Vec<u8>);

impl PictureFile {
    /// Whether the input has shown itself to be a picture, with `bytes` or before.
    pub fn takes(&mut self, bytes: &[u8]) -> bool {
        let wanted = SIGNATURE.saturating_sub(self.0.len());
        let (head, rest) = bytes.split_at(wanted.min(bytes.len()));
        self.0.extend(head);
        if self.is_picture() {
            self.0.extend(rest);
        }
        self.is_picture()
    }

    pub fn is_picture(&self) -> bool {
        let starts = |signature: &[u8]| self.0.starts_with(signature);
        let is_webp = starts(b"RIFF") && self.0.get(8..SIGNATURE) == Some(b"WEBP");
        starts(b"\xff\xd8\xff") || starts(b"\x89PNG") || is_webp
    }

    pub fn is_too_long(&self) -> bool {
        self.0.len() > MOST_BYTES
    }

    pub fn record(&self, stated: &Stated) -> Record {
        self.read(stated)
            .unwrap_or_else(|problem| Record::new(0, Err(problem.into())))
    }

    #[cfg(feature = "pictures")]
    fn read(&self, stated: &Stated) -> Result<Record, Problem> {
        use crate::{picture, read::PictureFault};

        if self.is_too_long() {
            return Err(Problem::Picture(PictureFault::TooLarge));
        }
        let reading = picture::read(&self.0, &stated.layout(9)?).map_err(Problem::Picture)?;
        let mut record = Record::new(0, Ok(reading.puzzle));
        record.extras.doubts = Some(reading.doubts);
        Ok(record)
    }

    #[cfg(not(feature = "pictures"))]
    fn read(&self, _: &Stated) -> Result<Record, Problem> {
        Err(Problem::Picture(crate::read::PictureFault::NotBuilt))
    }
}
