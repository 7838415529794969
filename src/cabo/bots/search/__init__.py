"""The expert's search: each move is played out in many imagined deals."""
