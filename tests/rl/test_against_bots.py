"""The Gymnasium environment, and a policy as a bot."""

from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import cabo
from cabo.engine.rules import PRESETS
from cabo.rl import AgainstBots, PolicyBot

BOTH = pytest.mark.parametrize("actions", ["cards", "moves"])


def some_action(mask, rng):
    """It mostly passes or draws, so that rounds last."""
    legal = np.flatnonzero(mask).tolist()
    return legal[0] if legal[0] < 2 < len(mask) - 16 and rng.random() < 0.9 else rng.choice(legal)


@BOTH
def test_it_passes_gymnasiums_own_checks(actions):
    check_env(AgainstBots(actions=actions), skip_render_check=True)


@BOTH
@pytest.mark.parametrize("rules", PRESETS)
def test_a_round_ends_with_the_reward_that_its_outcome_gives(rules, actions):
    env, rng = AgainstBots(rules, ["novice", cabo.Steady], actions=actions), Random(1)
    observation, info = env.reset(seed=3)
    ended = cut = False
    while not (ended or cut):
        assert observation in env.observation_space
        assert np.array_equal(info["action_mask"], env.action_masks())
        observation, reward, ended, cut, info = env.step(some_action(info["action_mask"], rng))
    winners = env.round.outcome.winners
    assert reward == (3 * (0 in winners) / len(winners) - 1) / 2


@BOTH
def test_a_masked_action_loses_the_round(actions):
    env = AgainstBots(actions=actions)
    mask = env.reset(seed=0)[1]["action_mask"]
    _, reward, ended, _, info = env.step(int(mask.argmin()))
    assert (reward, ended, info["illegal"]) == (-1, True, True)


@BOTH
@pytest.mark.parametrize("rules", ["classic", "piggyback", "numbers", "dutch"])
def test_a_bot_is_shown_what_the_agent_was(rules, actions):
    env, rng, steps = AgainstBots(rules, ["steady"], actions=actions), Random(2), []
    for seed in range(4):
        (observation, info), ended, asked = env.reset(seed=seed), False, []
        while not ended:
            played, number = env.round, some_action(info["action_mask"], rng)
            asked.append((played, env._episode.question, observation, info["action_mask"], number))
            observation, _, ended, _, info = env.step(number)
        steps += asked

        class Replaying(PolicyBot):
            left = asked

            def act(self, observation, mask):
                *_, shown, allowed, number = self.left.pop(0)
                assert np.array_equal(observation, shown) and np.array_equal(mask, allowed)
                return number

        Replaying.actions = actions
        bot = Replaying()
        methods = {"snap": bot.snap, "call": bot.calls_after_move, "opening": bot.opening_choice}
        while asked:
            played, question, *_ = asked[0]
            methods.get(question.topic, bot.move)(played.view(0), played.events(0))
    assert len(steps) > 8


@BOTH
@pytest.mark.parametrize("rules", PRESETS)
def test_a_policy_plays_legally_among_other_bots(rules, actions):
    class Chancer(PolicyBot):
        def act(self, observation, mask):
            return some_action(mask, self.random)

    Chancer.actions = actions
    game = cabo.Round.deal(rules, 3, seed=5)
    assert cabo.finish_round(game, [Chancer, "novice", Chancer], seed=0).over


def test_mistakes_are_named():
    class Stubborn(PolicyBot):
        def act(self, observation, mask):
            return 999

    with pytest.raises(cabo.IllegalAction, match="returned 999"):
        cabo.finish_round(cabo.Round.deal(seed=0), [Stubborn, "steady"])
    with pytest.raises(TypeError, match="must be a list"):
        AgainstBots(opponents="casual")
    with pytest.raises(ValueError, match="'hard' is no subclass"):
        AgainstBots(opponents=["hard"])
    with pytest.raises(ValueError, match="2 to 16"):
        AgainstBots(opponents=[])
    with pytest.raises(ValueError, match="cards"):
        AgainstBots(actions="slots")
