"""The two networks in PyTorch: the player, which ships, and the critic, which sees every hand."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear, relu

from cabo.bots.learned.features import ONE, POSITION_SIZE, READER_SIZE
from cabo.bots.learned.network import ADVANTAGE_UNIT, LAYERS, WEIGHT_ONE, WEIGHT_ZERO


def _rounded(layer: nn.Linear, inputs: Tensor) -> Tensor:
    """The layer in half precision, which takes a third of the time on a recent processor."""
    weight = layer.weight.bfloat16()
    if inputs.dtype == torch.uint8:
        inputs, weight = inputs.bfloat16(), weight / ONE
    return linear(inputs, weight, layer.bias.bfloat16())


def _padded(rows: Tensor) -> Tensor:
    """PyTorch compiles a kernel for each new number of rows, so few numbers are used."""
    return torch.cat([rows, rows.new_zeros(-len(rows) % 128, *rows.shape[1:])])


class Player(nn.Module):
    """`cabo.bots.learned.network` works out the same sums in whole numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.reader = nn.Linear(*LAYERS["reader"])
        self.reading = nn.Linear(*LAYERS["reading"])
        self.rival = nn.Linear(*LAYERS["rival"])
        self.position = nn.Linear(*LAYERS["position"])
        self.hidden = nn.Linear(*LAYERS["hidden"])
        self.value = nn.Linear(*LAYERS["value"])
        self.context = nn.Linear(*LAYERS["context"])
        self.move = nn.Linear(*LAYERS["move"])
        self.judge = nn.Linear(*LAYERS["judge"])
        self.advantage = nn.Linear(*LAYERS["advantage"])
        nn.init.zeros_(self.advantage.weight)

    def forward(self, positions: Tensor, moves: Tensor, owners: Tensor) -> tuple[Tensor, Tensor]:
        """Each position's log-odds of a win, and each move's advantage in its `owners` position."""
        rows = _padded(positions)
        with torch.no_grad():
            rival = relu(_rounded(self.reader, rows[:, :READER_SIZE]))
        hidden = relu(_rounded(self.position, rows) + _rounded(self.rival, rival))
        hidden = relu(_rounded(self.hidden, hidden))
        context = _rounded(self.context, hidden).float().index_select(0, _padded(owners)).bfloat16()
        judged = relu(_rounded(self.judge, relu(context + _rounded(self.move, _padded(moves)))))
        advantages = ADVANTAGE_UNIT * self.advantage(judged.float())
        return self.value(hidden.float())[: len(positions), 0], advantages[: len(moves), 0]

    def read(self, hands: Tensor) -> Tensor:
        """The log-odds of a `Reading`'s members, and then of its totals."""
        return _rounded(self.reading, relu(_rounded(self.reader, hands))).float()

    def stored(self) -> bytes:
        """The contents of `weights.bin`."""
        layers = [getattr(self, name) for name in LAYERS]
        weights = torch.cat(
            [part.flatten() for each in layers for part in (each.weight.T, each.bias)]
        )
        whole = (weights.detach() * WEIGHT_ONE).round().numpy()
        if abs(whole).max() >= WEIGHT_ZERO:
            raise ValueError("A weight is too large to store.")
        return bytes((whole + WEIGHT_ZERO).astype("<u2").tobytes())


class Critic(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.position = nn.Linear(POSITION_SIZE, 256)
        self.hidden = nn.Linear(256, 128)
        self.deeper = nn.Linear(128, 64)
        self.value = nn.Linear(64, 1)

    def forward(self, positions: Tensor) -> Tensor:
        """The log-odds of a win for the seat that has just moved."""
        hidden = _padded(positions)
        for layer in (self.position, self.hidden, self.deeper):
            hidden = relu(_rounded(layer, hidden))
        odds: Tensor = self.value(hidden.float())
        return odds[: len(positions), 0]


def optimisers(model: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the matrices, whose inputs overlap a great deal, and Adam for the rest."""
    matrices = [each for each in model.parameters() if each.dim() == 2 and len(each) > 1]
    rest = [each for each in model.parameters() if each.dim() == 1 or len(each) == 1]
    return [
        torch.optim.Muon(
            matrices, weight_decay=0.02, momentum=0.9, ns_steps=4, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.Adam(rest, fused=True),
    ]
