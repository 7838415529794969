"""The rules of Cabo. Pure: no clock, no I/O and no global randomness.

Modules that define msgspec Structs stay uncompiled; the rest are written for mypyc.
"""
