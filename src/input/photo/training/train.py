"""Trains one network on the file from collect.py, and writes its weights for network.rs."""

import argparse
from collections.abc import Callable
from pathlib import Path

import torch
from learning import export
from lessons import Digits, Lesson, Outlines, Sums

# How many times as often the hardest examples are drawn.
STRESS = 12


def train(lesson: Lesson, out: Path) -> None:
    optimiser = torch.optim.AdamW(lesson.model.parameters(), weight_decay=0.05, fused=True)
    recent = 0.0
    for step in range(1, lesson.steps + 1):
        # The rate rises, holds, and falls to nothing over the last 70%.
        left = 1 - step / lesson.steps
        optimiser.param_groups[0]["lr"] = 3e-3 * min(step / 100, 1, left / 0.7)
        loss = lesson.losses(step).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        recent += 0.01 * (loss.item() - recent)
        if step % 250 == 0 and step > 1500:
            # The stress ends early, so that the network's odds are those of plain examples.
            for examples in lesson.examples:
                examples.weigh(2 * STRESS if left > 0.06 else 0)
        if step % 2500 == 0 or step == lesson.steps:
            print(f"step {step}: loss {recent:.4f}", flush=True)
            lesson.report()
            export(lesson.model, out)


def main() -> None:
    lessons: dict[str, Callable[[Path, Path], Lesson]] = {
        "digits": Digits,
        "sums": Sums,
        "outlines": Outlines,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=lessons)
    for name in ("patches", "mnist", "out"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    args = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    lesson = lessons[args.network](args.patches, args.mnist)
    train(lesson, args.out / f"{args.network}.bin")


if __name__ == "__main__":
    main()
