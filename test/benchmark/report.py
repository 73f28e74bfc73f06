"""A race's results as lines, as a Markdown table and as an SVG chart."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from html import escape
from typing import Any

Row = dict[str, Any]
Results = dict[str, Any]

HEADING = (
    f"{'workload':40}{'clove us':>10}{'launches':>9}{'of floor':>9}{'best peer':>20}{'speed-up':>9}"
)
COLOURS = {"eager": "#e69f00", "cudagraph": "#cc79a7", "inductor": "#d55e00", "xla": "#009e73"}


def _of_floor(row: Row) -> float:
    return float(row["floor_us"] / row["us"])


def _speed_up(row: Row) -> float:
    return float(min(row["peers"].values()) / row["us"])


def _peer_names(results: Results) -> list[str]:
    return list(dict.fromkeys(n for row in results["workloads"].values() for n in row["peers"]))


def merge(runs: Sequence[Results]) -> Results:
    """The first run, with each time replaced by its median over the runs that have it."""
    for name, row in runs[0]["workloads"].items():
        rows = [run["workloads"][name] for run in runs if name in run["workloads"]]
        for key in ("us", "floor_us"):
            row[key] = statistics.median(r[key] for r in rows)
        for peer in row["peers"]:
            row["peers"][peer] = statistics.median(
                r["peers"][peer] for r in rows if peer in r["peers"]
            )
    runs[0]["copy_gb_per_s"] = statistics.median(run["copy_gb_per_s"] for run in runs)
    return runs[0]


def line(name: str, row: Row) -> str:
    text = f"{name:40}{row['us']:10.1f}{row['launches']:9}{_of_floor(row):9.0%}"
    if not row["peers"]:
        return text
    best = min(row["peers"], key=row["peers"].get)
    return f"{text}{best:>11}{row['peers'][best]:9.1f}{_speed_up(row):9.2f}"


def summary(results: Results) -> str:
    rows = results["workloads"]
    floor = statistics.geometric_mean(map(_of_floor, rows.values()))
    text = f"{results['device']}, {len(rows)} {results['size']} workloads, by geometric mean: "
    text += f"{floor:.0%} of the memory floor ({results['copy_gb_per_s']:.0f} GB/s)"
    gains = {name: _speed_up(row) for name, row in rows.items() if row["peers"]}
    if not gains:
        return f"{text}."
    worst = min(gains, key=gains.__getitem__)
    mean = statistics.geometric_mean(gains.values())
    return f"{text} and {mean:.2f}x the best peer. The least is {worst}, at {gains[worst]:.2f}x."


def markdown(results: Results) -> str:
    peers = _peer_names(results)
    heading = ["Workload", "Launches", "Clove (µs)", *peers, "Of floor", "Against best peer"]
    table = [heading, ["---", *["---:"] * (len(heading) - 1)]]
    for name, row in results["workloads"].items():
        times = [f"{row['peers'][p]:,.1f}" if p in row["peers"] else "" for p in peers]
        gain = f"{_speed_up(row):.2f}x" if row["peers"] else ""
        table.append(
            [
                f"`{name}`",
                row["launches"],
                f"{row['us']:,.1f}",
                *times,
                f"{_of_floor(row):.0%}",
                gain,
            ]
        )
    lines = [f"| {' | '.join(map(str, cells))} |" for cells in table]
    return "\n".join([*lines, "", summary(results)])


def chart(results: Results) -> str:
    """A bar for Clove's share of the memory floor, and a dot for each peer's."""
    rows, left, width, top, pitch = results["workloads"], 230, 520, 64, 20
    shares = [
        row["floor_us"] / us for row in rows.values() for us in (row["us"], *row["peers"].values())
    ]
    scale, bottom = width / max(1, *shares), top + pitch * len(rows)

    def text(x: float, y: float, words: str, anchor: str = "start") -> str:
        return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'

    def bar(x: float, y: float, length: float) -> str:
        return (
            f'<rect x="{x:.0f}" y="{y - 7:.0f}" width="{length:.1f}" height="14" fill="#56b4e9"/>'
        )

    def dot(x: float, y: float, peer: str) -> str:
        colour = COLOURS.get(peer, "#555")
        return f'<circle cx="{x:.1f}" cy="{y:.0f}" r="4.5" fill="{colour}" stroke="white"/>'

    title = (
        f"Speed as a share of the memory floor: {results['device']}, {results['size']} workloads"
    )
    parts = [text(12, 20, title), bar(left, 42, 14), text(left + 20, 46, "Clove")]
    for i, peer in enumerate(_peer_names(results), 1):
        parts += [dot(left + 90 * i, 42, peer), text(left + 90 * i + 10, 46, peer)]
    for share in (0, 0.25, 0.5, 0.75, 1):
        x = left + share * scale
        parts.append(f'<path d="M{x:.0f} {top - 4}V{bottom}" stroke="#ccc"/>')
        parts.append(text(x, bottom + 16, f"{share:.0%}", "middle"))
    for i, (name, row) in enumerate(rows.items()):
        y = top + pitch * (i + 0.5)
        parts += [text(left - 8, y + 4, name, "end"), bar(left, y, _of_floor(row) * scale)]
        parts += [dot(left + row["floor_us"] / us * scale, y, p) for p, us in row["peers"].items()]
    size = f'width="{left + width + 30}" height="{bottom + 28}"'
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    )
    return "\n".join([opening, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])
