"""What the three networks share: their form, their file, distortions, and the choice of examples."""

import itertools
from functools import cache
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

# The kernel of a layer that takes in all of its input.
WHOLE = 0
INK = 80


class Convolution(nn.Conv2d):
    """A kernel as large as its input is one matrix product, which trains much faster."""

    def forward(self, input: Tensor) -> Tensor:
        if input.shape[2:] != self.kernel_size:
            return super().forward(input)
        weights = self.weight.permute(0, 2, 3, 1).flatten(1)
        return F.linear(input.permute(0, 2, 3, 1).flatten(1), weights, self.bias)[:, :, None, None]


def network(
    patch: tuple[int, int], layers: list[tuple[int, int, int]], outputs: int
) -> nn.Sequential:
    """Each layer has a kernel, a stride and channels. network.rs has the same tables."""
    modules: list[nn.Module] = []
    inputs, (height, width) = 1, patch
    for kernel, stride, channels in layers:
        shape, padding = ((height, width), 0) if kernel == WHOLE else (kernel, 1)
        convolution = Convolution(inputs, channels, shape, stride, padding, bias=False)
        modules += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        inputs, height, width = channels, height // stride, width // stride
    model = nn.Sequential(*modules, Convolution(inputs, outputs, 1), nn.Flatten())
    return model.to(memory_format=torch.channels_last)


def export(model: nn.Sequential, path: Path) -> None:
    """For each layer: a scale and a bias for each channel as f32, then the weights as i8."""
    parts = []
    for layer, following in itertools.pairwise(model.eval()):
        if not isinstance(layer, nn.Conv2d):
            continue
        if isinstance(following, nn.BatchNorm2d):
            layer = nn.utils.fuse_conv_bn_eval(layer, following)
        weights = layer.weight.detach().permute(2, 3, 1, 0).flatten(0, 2)
        scales = weights.abs().amax(0) / 127
        parts += [scales, layer.bias, (weights / scales).round().to(torch.int8)]
    path.write_bytes(b"".join(part.detach().contiguous().numpy().tobytes() for part in parts))
    model.train()


def between(low: float, high: float, count: int) -> Tensor:
    return low + (high - low) * torch.rand(count, 1, 1, 1)


def warped(
    patches: Tensor, span: Tensor, shift: float, bend: Tensor, shear: float = 0.04
) -> Tensor:
    """Moved, sheared and stretched; and bent by `bend`, which print does not bear."""
    count = len(patches)
    linear = (torch.eye(2) + shear * torch.randn(count, 2, 2)) * span.view(-1, 1, 1)
    matrix = torch.cat([linear, shift * torch.randn(count, 2, 1)], 2)
    coarse = F.affine_grid(matrix, [count, 1, 5, 5], align_corners=True).permute(0, 3, 1, 2)
    coarse = coarse.contiguous() + bend * torch.randn(count, 2, 5, 5)
    places = spreading(5, patches.shape[2]) @ coarse @ spreading(5, patches.shape[3]).T
    return F.grid_sample(
        patches, places.permute(0, 2, 3, 1), padding_mode="border", align_corners=True
    )


@cache
def spreading(few: int, many: int) -> Tensor:
    """Linear interpolation as a matrix, which is the fastest way."""
    return F.interpolate(torch.eye(few)[None], many, mode="linear", align_corners=True)[0].T


@cache
def blurring(length: int) -> Tensor:
    return F.avg_pool1d(torch.eye(length)[None], 3, 1, 1, count_include_pad=False)[0].T


@cache
def grain() -> Tensor:
    return torch.randn(1 << 22)


def degraded(patches: Tensor, most_blur: float, most_noise: float) -> Tensor:
    count, _, height, width = patches.shape
    soft = blurring(height) @ patches @ blurring(width).T
    patches = torch.lerp(patches, soft, between(-0.5, most_blur, count))
    start = int(torch.randint(len(grain()) - patches.numel(), ()))
    noise = grain()[start : start + patches.numel()].view(patches.shape)
    patches = patches * between(0.75, 1.25, count) + between(-0.06, 0.06, count)
    return patches + most_noise * between(0, 1, count) ** 2 * noise


class Examples:
    """Draws examples by their shares, and more often those that were hard when last seen."""

    def __init__(self, shares: Tensor) -> None:
        self.shares, self.hardness = shares.double(), torch.zeros(len(shares))
        self.weigh(0)

    def weigh(self, stress: float) -> None:
        self.limits = (self.shares * (1 + stress * self.hardness)).cumsum(0)

    def pick(self, count: int) -> Tensor:
        return torch.searchsorted(
            self.limits, self.limits[-1] * torch.rand(count, dtype=torch.double)
        )

    def note(self, picked: Tensor, losses: Tensor) -> None:
        self.hardness[picked] = torch.maximum(0.7 * self.hardness[picked], losses.clamp(max=0.5))


class Patches:
    """One kind of patch from the file of collect.py."""

    def __init__(self, path: Path, kind: str) -> None:
        data = np.load(path)
        self.patches = torch.from_numpy(data[kind]).unsqueeze(1)
        labels = torch.from_numpy(data[f"{kind}_labels"])
        self.labels, (self.source, self.sheet, held_out) = labels[:, :-3], labels[:, -3:].T
        self.is_held_out = held_out == 1

    def __getitem__(self, indices: Tensor) -> Tensor:
        return self.patches[indices].float() / INK

    def outputs(self, model: nn.Module, indices: Tensor) -> Tensor:
        model.eval()
        with torch.no_grad(), torch.autocast("cpu"):
            outputs = torch.cat([model(self[part]) for part in indices.split(256)])
        model.train()
        return outputs.float()
