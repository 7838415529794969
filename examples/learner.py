"""Trains a bot with PPO against `casual`, in a few minutes. It needs `pip install sb3-contrib`.

From this folder: python learner.py
Then: cabo arena learner:Learner casual, or at a table: cabo join LINK --bot learner:Learner
"""

from functools import cache
from pathlib import Path
from typing import Any

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from torch import Tensor, nn

import cabo.rl

MODEL = Path(__file__).with_suffix(".zip")
STEPS = 100_000
PER_POINT = 0.05


class Scorer(nn.Module):
    """Scores every move with one small network, and values the position by the mean move."""

    latent_dim_pi, latent_dim_vf = 16, 64

    def __init__(self) -> None:
        super().__init__()
        self.actor = nn.Sequential(nn.Linear(25, 48), nn.ReLU(), nn.Linear(48, 1))
        self.critic = nn.Sequential(nn.Linear(25, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU())

    def forward(self, flat: Tensor) -> tuple[Tensor, Tensor]:
        return self.forward_actor(flat), self.forward_critic(flat)

    def forward_actor(self, flat: Tensor) -> Any:
        return self.actor(flat.view(-1, 16, 25))[..., 0]

    def forward_critic(self, flat: Tensor) -> Any:
        moves = flat.view(-1, 16, 25)
        return self.critic(moves.sum(1) / moves.any(2).sum(1, keepdim=True))


class Policy(MaskableActorCriticPolicy):
    def _build_mlp_extractor(self) -> None:
        self.mlp_extractor = Scorer()

    def _build(self, lr_schedule: Any) -> None:
        super()._build(lr_schedule)
        self.action_net = nn.Identity()  # The scores are the logits.


class Shaped(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Also rewards each point shed, which is quicker to learn from than wins alone."""

    def step(self, action: Any) -> Any:
        before = self.get_wrapper_attr("round").totals[0]
        observation, reward, *rest = self.env.step(action)
        shed = before - self.get_wrapper_attr("round").totals[0]
        return observation, float(reward) + PER_POINT * shed, *rest


def train() -> None:
    torch.set_num_threads(1)
    tables = make_vec_env(lambda: Shaped(cabo.rl.AgainstBots(actions="moves")), n_envs=32, seed=1)
    settings = {"n_steps": 64, "batch_size": 256, "n_epochs": 3, "gamma": 0.98, "gae_lambda": 0.7}
    model = MaskablePPO(Policy, tables, lambda left: 0.01 * left, ent_coef=0.01, seed=1, **settings)
    model.learn(STEPS).save(MODEL)


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(MODEL)


class Learner(cabo.rl.PolicyBot):
    actions = "moves"

    def act(self, observation: Any, mask: Any) -> int:
        return int(trained().predict(observation, action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    train()
