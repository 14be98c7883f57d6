"""What each network learns: its layers, its examples and its loss."""

from abc import ABC, abstractmethod
from pathlib import Path

import torch
import torch.nn.functional as F
from collect import (
    CELL,
    CORNER,
    DRAWN,
    DRAWN_KILLER,
    EDGE,
    KUBIESA,
    UNKNOWN,
    WICHT,
    WICHT_MIXED,
)
from glyphs import mnist
from learning import WHOLE, Examples, Patches, between, degraded, network, warped
from torch import Tensor, nn

SOURCES = {
    DRAWN: "drawn",
    WICHT: "wicht",
    WICHT_MIXED: "mixed",
    KUBIESA: "kubiesa",
    DRAWN_KILLER: "killers",
}
RIGID = torch.zeros(1)


def choice_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    return F.cross_entropy(outputs, labels, reduction="none", label_smoothing=0.002)


def odds_loss(outputs: Tensor, labels: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(outputs, labels.float(), reduction="none")


class Lesson(ABC):
    steps: int
    model: nn.Sequential
    data: Patches
    examples: list[Examples]

    @abstractmethod
    def losses(self, step: int) -> Tensor:
        """Of each example in a new batch."""

    @abstractmethod
    def are_wrong(self, outputs: Tensor, labels: Tensor) -> Tensor: ...

    def answer(self, patches: Tensor) -> Tensor:
        with torch.autocast("cpu"):
            return self.model(patches).float()

    def report(self) -> None:
        for source, name in SOURCES.items():
            indices = (self.data.is_held_out & (self.data.source == source)).nonzero().flatten()
            outputs = self.data.outputs(self.model, indices)
            wrong = self.are_wrong(outputs, self.data.labels[indices]).sum()
            print(f"  {name}: {wrong} of {len(indices)} held out are wrong", flush=True)


class Digits(Lesson):
    # The outputs: no digit or 1 to 9, handwriting, and quarter turns anticlockwise.
    CONTENT, WRITTEN, TURNS = slice(0, 10), 10, slice(11, 15)
    # A batch: cut cells, MNIST digits laid on empty cells, and how many of all are turned.
    CUT, LAID, TURNED = 100, 60, 10
    steps = 60000

    def __init__(self, patches: Path, mnist_folder: Path) -> None:
        layers = [(4, 2, 16), (3, 2, 32), (3, 1, 48), (3, 2, 64), (3, 1, 64), (WHOLE, 1, 96)]
        self.model, self.data = network(CELL, layers, 15), Patches(patches, "cells")
        self.digit, self.written = self.data.labels.T
        self.samples, self.sample_digits = (torch.from_numpy(part) for part in mnist(mnist_folder))
        source, is_used, is_empty = self.data.source, ~self.data.is_held_out, self.digit == 0
        self.grounds = ((source == WICHT) & is_empty & is_used).nonzero().flatten()
        # Real handwriting is scarce, and empty cells are easy.
        shares = torch.tensor([1.0, 1.4, 2.4, 3.0, 0.35])[source] * is_used
        shares[is_empty & (source != DRAWN)] *= 0.5
        self.examples = [Examples(shares), Examples(torch.ones(len(self.samples)))]

    def laid(self, chosen: Tensor) -> Tensor:
        count = len(chosen)
        ink = F.pad(self.samples[chosen].float().unsqueeze(1) / 255, (2, 2, 2, 2))
        ink = (ink + 1e-6) ** between(-0.7, 0.8, count).exp()
        ink = warped(ink, between(0.95, 1.6, count), 0.07, between(0, 0.025, count))
        ink = ink / ink.amax((2, 3), keepdim=True).clamp(min=0.1)
        # A close-up enlarges the ground too.
        grounds = self.data[self.grounds[torch.randint(len(self.grounds), (count,))]]
        grounds = warped(grounds, between(0.6, 1.1, count), 0.05, RIGID) * between(0.2, 0.6, count)
        return grounds + ink * (1 - grounds)

    def losses(self, step: int) -> Tensor:
        if step in (2000, 5000):
            self.label_handwriting()
        if step == 1500:
            self.leave_out_misfits()
        picked, chosen = self.examples[0].pick(self.CUT), self.examples[1].pick(self.LAID)
        bend = between(0, 0.06, self.CUT) * (self.written[picked] == 1).view(-1, 1, 1, 1)
        cut = warped(self.data[picked], between(0.9, 1.12, self.CUT), 0.055, bend)
        patches = degraded(torch.cat([cut, self.laid(chosen)]), 0.9, 0.09)
        digit = torch.cat([self.digit[picked], self.sample_digits[chosen].long()])
        written = torch.cat([self.written[picked], torch.ones(self.LAID, dtype=torch.long)])
        turns = torch.zeros_like(digit)
        for index in range(self.TURNED):
            turns[index] = turn = 1 + (step + index) % 3
            patches[index] = patches[index].rot90(turn, (1, 2))
        outputs, has_digit, is_upright = self.answer(patches), digit > 0, turns == 0
        content = choice_loss(outputs[:, self.CONTENT], digit) * is_upright
        is_labelled = has_digit & is_upright & (written != UNKNOWN)
        hand = odds_loss(outputs[:, self.WRITTEN], written) * is_labelled
        turn_loss = F.cross_entropy(outputs[:, self.TURNS], turns, reduction="none")
        self.examples[0].note(picked, content.detach()[: self.CUT])
        self.examples[1].note(chosen, content.detach()[self.CUT :])
        return content + 0.4 * hand + turn_loss * has_digit * torch.where(is_upright, 0.03, 0.6)

    def are_wrong(self, outputs: Tensor, labels: Tensor) -> Tensor:
        return outputs[:, self.CONTENT].argmax(1) != labels[:, 0]

    def leave_out_misfits(self) -> None:
        """Some photos do not fit their labels: they lie on their side, or their outline is off."""
        is_drawn = (self.data.source == DRAWN) | (self.data.source == DRAWN_KILLER)
        photos = (~is_drawn).nonzero().view(-1, 81)
        outputs = self.data.outputs(self.model, photos.flatten())
        wrong = self.are_wrong(outputs, self.data.labels[photos.flatten()]).view(-1, 81).sum(1)
        misfits = photos[wrong > 12]
        self.examples[0].shares[misfits], self.data.is_held_out[misfits] = 0, False
        print(f"left out {len(misfits)} of {len(photos)} photos", flush=True)

    def label_handwriting(self) -> None:
        """Kubiesa's labels do not say what is written in. The model does, over a sheet's photos."""
        is_kubiesas = self.data.source == KUBIESA
        for sheet in self.data.sheet[is_kubiesas].unique():
            indices = (is_kubiesas & (self.data.sheet == sheet)).nonzero().flatten()
            odds = self.data.outputs(self.model, indices)[:, self.WRITTEN].view(-1, 81).mean(0)
            labels = torch.where(odds.abs() > 1, (odds > 0).long(), UNKNOWN)
            self.written[indices] = labels.repeat(len(indices) // 81)


class Sums(Lesson):
    # The outputs: no sum or its tens from 0 to 4, and its units.
    TENS, UNITS = slice(0, 6), slice(6, 16)
    BATCH = 128
    steps = 24000

    def __init__(self, patches: Path, _: Path) -> None:
        layers = [(4, 2, 16), (3, 2, 32), (3, 1, 32), (3, 2, 48), (3, 1, 48), (WHOLE, 1, 96)]
        self.model, self.data = network(CORNER, layers, 16), Patches(patches, "sums")
        shares = torch.tensor([0.06, 0.05, 0.05, 0.1, 0.3])[self.data.source]
        shares[self.data.labels[:, 0] > 0] = 1
        self.examples = [Examples(shares * ~self.data.is_held_out)]

    def losses(self, step: int) -> Tensor:
        picked = self.examples[0].pick(self.BATCH)
        span, bend = between(0.92, 1.1, self.BATCH), between(0, 0.012, self.BATCH)
        patches = degraded(warped(self.data[picked], span, 0.035, bend, 0.03), 0.6, 0.07)
        outputs, total = self.answer(patches), self.data.labels[picked, 0]
        tens = choice_loss(outputs[:, self.TENS], (total // 10 + 1) * (total > 0))
        losses = tens + choice_loss(outputs[:, self.UNITS], total % 10) * (total > 0)
        self.examples[0].note(picked, losses.detach())
        return losses

    def are_wrong(self, outputs: Tensor, labels: Tensor) -> Tensor:
        tens, units = outputs[:, self.TENS].argmax(1), outputs[:, self.UNITS].argmax(1)
        return (10 * (tens - 1) + units) * (tens > 0) != labels[:, 0]


class Outlines(Lesson):
    """The outputs: whether a cage's outline runs along the edge in its first cell, and its second."""

    BATCH = 128
    steps = 20000

    def __init__(self, patches: Path, _: Path) -> None:
        layers = [(4, 2, 16), (3, 2, 32), (3, 2, 32), (3, 1, 32), (WHOLE, 1, 32)]
        self.model, self.data = network(EDGE, layers, 2), Patches(patches, "outlines")
        shares = torch.tensor([0.25, 0.3, 0.3, 0.3, 1])[self.data.source]
        self.examples = [Examples(shares * ~self.data.is_held_out)]

    def losses(self, step: int) -> Tensor:
        picked = self.examples[0].pick(self.BATCH)
        patches, labels = self.data[picked], self.data.labels[picked]
        # The grid may lie any way up.
        if step % 2:
            patches, labels = patches.flip(3), labels.flip(1)
        if step % 4 < 2:
            patches = patches.flip(2)
        patches = warped(patches, between(0.88, 1.12, self.BATCH), 0.04, RIGID, 0.02)
        outputs = self.answer(degraded(patches, 0.6, 0.05))
        losses = odds_loss(outputs, 0.0005 + 0.999 * labels).sum(1)
        self.examples[0].note(picked, losses.detach())
        return losses

    def are_wrong(self, outputs: Tensor, labels: Tensor) -> Tensor:
        return ((outputs > 0) != labels).any(1)
