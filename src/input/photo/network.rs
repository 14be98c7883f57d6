//! The small convolutional networks. `training/train.py` makes their weights.

use std::array::from_fn;

use fearless_simd::{Level, dispatch};

use super::cells::{CORNER, EDGE, Patch, SIDE};

/// The kernel of a layer that takes in all of its input.
const WHOLE: usize = 0;

pub struct Networks {
    /// Reads a cell.
    pub digits: Network,
    /// Reads a cell's corner.
    pub sums: Network,
    /// Tells on which sides of an edge a cage's outline runs.
    pub outlines: Network,
}

impl Networks {
    /// Each layer has a kernel, a stride and channels, as in `training/lessons.py`.
    #[rustfmt::skip]
    pub fn load() -> Self {
        let digits = [[4, 2, 16], [3, 2, 32], [3, 1, 48], [3, 2, 64], [3, 1, 64], [WHOLE, 1, 96], [WHOLE, 1, 15]];
        let sums = [[4, 2, 16], [3, 2, 32], [3, 1, 32], [3, 2, 48], [3, 1, 48], [WHOLE, 1, 96], [WHOLE, 1, 16]];
        let outlines = [[4, 2, 16], [3, 2, 32], [3, 2, 32], [3, 1, 32], [WHOLE, 1, 32], [WHOLE, 1, 2]];
        Self {
            digits: Network::load(include_bytes!("weights/digits.bin"), [SIDE; 2], &digits),
            sums: Network::load(include_bytes!("weights/sums.bin"), CORNER, &sums),
            outlines: Network::load(include_bytes!("weights/outlines.bin"), EDGE, &outlines),
        }
    }
}

/// Each pair is a width and a height.
struct Layer {
    input: [usize; 2],
    kernel: [usize; 2],
    output: [usize; 2],
    stride: usize,
    padding: usize,
    biases: Vec<f32>,
    /// By kernel row, kernel column, input channel and output channel.
    weights: Vec<f32>,
}

pub struct Network(Vec<Layer>);

impl Network {
    fn load(mut file: &[u8], mut input: [usize; 2], shapes: &[[usize; 3]]) -> Self {
        let (mut layers, mut depth) = (Vec::new(), 1);
        for &[kernel, stride, channels] in shapes {
            let (kernel, padding, output) = match kernel {
                WHOLE => (input, 0, [1; 2]),
                _ => ([kernel; 2], 1, input.map(|length| length / stride)),
            };
            let (floats, rest) = file.split_at(8 * channels);
            let floats = floats.as_chunks().0.iter().copied().map(f32::from_le_bytes);
            let floats: Vec<_> = floats.collect();
            let (scales, biases) = floats.split_at(channels);
            let (bytes, rest) = rest.split_at(kernel[0] * kernel[1] * depth * channels);
            let scaled = |(&byte, scale): (&u8, &f32)| f32::from(byte as i8) * scale;
            let weights = bytes.iter().zip(scales.iter().cycle()).map(scaled);
            layers.push(Layer {
                input,
                kernel,
                output,
                stride,
                padding,
                biases: biases.to_vec(),
                weights: weights.collect(),
            });
            (file, input, depth) = (rest, output, channels);
        }
        debug_assert!(file.is_empty(), "the weights are for other layers");
        Self(layers)
    }

    /// The mean outputs for some cuts of one thing.
    pub fn opinion(&self, patches: &[Patch]) -> Vec<f32> {
        let mut means = vec![0.0; self.0.last().map_or(0, |layer| layer.biases.len())];
        for patch in patches {
            let outputs = dispatch!(Level::new(), _simd => apply(&self.0, patch));
            for (mean, output) in means.iter_mut().zip(outputs) {
                *mean += output / patches.len() as f32;
            }
        }
        means
    }

    /// What the layer before the last two makes of a patch: its shapes, and not yet its meaning.
    pub fn features(&self, patch: &Patch) -> Vec<f32> {
        let values = dispatch!(Level::new(), _simd => apply(&self.0[..self.0.len() - 2], patch));
        values.into_iter().map(|value| value.max(0.0)).collect()
    }
}

#[inline(always)]
fn apply(layers: &[Layer], patch: &Patch) -> Vec<f32> {
    let mut values = patch.clone();
    for (depth, layer) in layers.iter().enumerate() {
        if depth > 0 {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        // With a fixed number of channels, the sums stay in vector registers.
        values = match layer.biases.len() {
            2 => layer.apply::<2>(&values),
            15 => layer.apply::<15>(&values),
            16 => layer.apply::<16>(&values),
            32 => layer.apply::<32>(&values),
            48 => layer.apply::<48>(&values),
            64 => layer.apply::<64>(&values),
            _ => layer.apply::<96>(&values),
        };
    }
    values
}

impl Layer {
    /// `input` has the channels innermost, and so has the result.
    #[inline(always)]
    fn apply<const CHANNELS: usize>(&self, input: &[f32]) -> Vec<f32> {
        let (stride, padding, width) = (self.stride, self.padding, self.input[0]);
        let (depth, places) = (
            input.len() / (width * self.input[1]),
            self.output[0] * self.output[1],
        );
        let (weights, _) = self.weights.as_chunks::<CHANNELS>();
        let taps = |axis: usize, at: usize| {
            let end = self.kernel[axis].min(self.input[axis] + padding - at * stride);
            padding.saturating_sub(at * stride)..end
        };
        let mut output = Vec::with_capacity(places * CHANNELS);
        for at in 0..places {
            let (y, x) = (at / self.output[0], at % self.output[0]);
            let mut sums: [f32; CHANNELS] = from_fn(|channel| self.biases[channel]);
            for row in taps(1, y) {
                let columns = taps(0, x);
                let first =
                    (y * stride + row - padding) * width + x * stride + columns.start - padding;
                let values = &input[first * depth..][..columns.len() * depth];
                let weights = &weights[(row * self.kernel[0] + columns.start) * depth..];
                for (value, weights) in values.iter().zip(weights) {
                    for channel in 0..CHANNELS {
                        sums[channel] += value * weights[channel];
                    }
                }
            }
            output.extend(sums);
        }
        output
    }
}
