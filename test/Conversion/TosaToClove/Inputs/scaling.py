"""Writes rescales and products with constant shifts, and their results on ties and extremes."""

import sys
from pathlib import Path

import numpy as np

CHANNELS = 19
rng = np.random.default_rng(0)


def scale(value, multiplier, shift, twice):
    half = 1 << (shift - 1)
    if twice and shift > 31:
        half += (1 << 30) if value >= 0 else -(1 << 30)
    return (value * multiplier + half) >> shift


def draw_values(multiplier, shift):
    """The ends of the allowed range, and the neighbours of values that fall on a half."""
    limit = 1 << min(shift - 1, 31)
    values = [-limit, limit - 1, 0, -1, 1, *rng.integers(-limit, limit, 7).tolist()]
    for halves in (1, -1, 3, -5):
        tie = (halves << (shift - 1)) // max(multiplier, 1)
        values += range(tie - 2, tie + 3)
    return [min(max(value, -limit), limit - 1) for value in values]


def constant(name, values, kind):
    spelled = f"tensor<{len(values)}x{kind}>"
    attribute = f"dense<{values}> : {spelled}"
    return f'  %{name} = "tosa.const"() <{{values = {attribute}}}> : () -> {spelled}', spelled


cases = [[shift] for shift in (2, 17, 31, 32, 33, 62)]
cases += [[n, n + 1, 62, *rng.integers(n, 45, CHANNELS - 3).tolist()] for n in (32, 33)]
cases += [[31, 32, 2, *rng.integers(25, 45, CHANNELS - 3).tolist()]]
tensor, zero = f"tensor<32x{CHANNELS}xi32>", constant("zero", [0], "i32")
lines, results, arrays = [zero[0]], [], {}
for i, shifts in enumerate(cases):
    multipliers = [(1 << 31) - 1, 1 << 30, 0, *rng.integers(1 << 30, 1 << 31, CHANNELS).tolist()]
    multipliers = multipliers[: len(shifts)]
    channels = list(zip(multipliers, shifts)) * (CHANNELS // len(shifts))
    columns = [draw_values(*channel) for channel in channels]
    arrays[f"input{i}"] = np.array(columns, np.int32).T.copy()
    operands = [constant(f"m{i}", multipliers, "i32"), constant(f"s{i}", shifts, "i8")]
    lines += [text for text, _ in operands]
    types = ", ".join([tensor, *(spelled for _, spelled in [*operands, zero, zero])])
    for mode in ("SINGLE_ROUND", "DOUBLE_ROUND"):
        wanted = [
            [scale(value, *channel, mode == "DOUBLE_ROUND") for value in column]
            for column, channel in zip(columns, channels)
        ]
        arrays[f"tosa{len(results)}"] = np.array(wanted, np.int32).T.copy()
        results.append(f"%y{len(results)}")
        lines.append(
            f"  {results[-1]} = tosa.rescale %x{i}, %m{i}, %s{i}, %zero, %zero {{scale32 = true, "
            f"per_channel = {str(len(shifts) > 1).lower()}, rounding_mode = {mode}, "
            f"input_unsigned = false, output_unsigned = false}} : ({types}) -> {tensor}"
        )

# Unlike a rescale, a multiplication may have two negative factors.
squared = arrays[f"input{cases.index([62])}"].tolist()
for shift in (32, 33, 63):
    wanted = [[scale(value, value, shift, twice=False) for value in row] for row in squared]
    arrays[f"tosa{len(results)}"] = np.array(wanted, np.int32)
    results.append(f"%y{len(results)}")
    text, spelled = constant(f"by{shift}", [shift], "i8")
    factor = f"%x{cases.index([62])}"
    lines += [text, f"  {results[-1]} = tosa.mul {factor}, {factor}, %by{shift}"]
    lines.append(f"      : ({tensor}, {tensor}, {spelled}) -> {tensor}")

arguments = ", ".join(f"%x{i}: {tensor}" for i in range(len(cases)))
types = ", ".join([tensor] * len(results))
lines = [f"func.func @main({arguments}) -> ({types}) {{", *lines]
lines += [f"  return {', '.join(results)} : {types}", "}"]
Path(sys.argv[1]).with_suffix(".mlir").write_text("\n".join(lines))
np.savez(sys.argv[1], **arrays)
