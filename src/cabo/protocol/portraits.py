"""What a player may choose to look like. The bots have animals of their own."""

from typing import Literal

Animal = Literal[
    "fox",
    "cat",
    "owl",
    "frog",
    "panda",
    "rabbit",
    "bear",
    "pig",
    "lion",
    "mouse",
    "monkey",
    "octopus",
]

Colour = Literal[
    "sky",
    "coral",
    "lime",
    "violet",
    "yellow",
    "teal",
    "pink",
    "blue",
    "orange",
    "green",
    "plum",
    "silver",
]
