//! Cuts patches for `collect.py` with the code that cuts them in use.
//!
//! For each picture, standard input has a line of numbers and then the file. The numbers are the
//! file's length, the grid's size, the span of a cell's patch, and the grid's corners, clockwise,
//! as shares of the picture's sides. Standard output gets the patches of the cells, of their
//! corners and of the edges, as `i8`, where 80 is ink.

use std::error::Error;
use std::io::{self, BufRead, Read, Write};

use sudoku::internals::cut_patches;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = (&mut input).lines().next().transpose()? {
        let numbers = line.split(' ').map(str::parse);
        let numbers = numbers.collect::<Result<Vec<f32>, _>>()?;
        let [length, size, span, corners @ ..] = &numbers[..] else {
            return Err("too few numbers".into());
        };
        let mut file = vec![0; *length as usize];
        input.read_exact(&mut file)?;
        let corners = corners.as_chunks().0.try_into()?;
        let values = cut_patches(&file, *size as usize, *span, corners);
        let values = values.map_err(|fault| format!("{fault:?}"))?;
        let as_byte = |value: f32| (value * 80.0).round() as i8 as u8;
        out.write_all(&values.into_iter().map(as_byte).collect::<Vec<_>>())?;
        out.flush()?;
    }
    Ok(())
}
