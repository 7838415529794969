"""The rules of Cabo. Pure: no clock, no I/O and no global randomness.

Modules that define msgspec Structs stay uncompiled; the wheel's build lists those that mypyc takes.
"""

from cabo.engine import moves


def compiled() -> bool:
    """Whether this install runs the engine as machine code."""
    return not moves.__file__.endswith(".py")
