from math import prod
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import cabo
import cabo.rl
from cabo.engine.rules import PRESETS
from cabo.rl.encoding import Encoding, knowledge
from cabo.rl.episode import Episode
from cabo.rl.question import Choice
from tests.support import random_round

PASS, DRAW, CALL, DISCARD, SKIP = 0, 1, 3, 4, 5


def play_out(env, seed):
    """Plays at random, seldom calling. Yields before each step."""
    rng = Random(seed)
    env.reset(seed=seed)
    for agent in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return
        yield agent, observation
        legal = np.flatnonzero(observation["action_mask"]).tolist()
        weights = [
            {PASS: 3 * len(legal), CALL: 0.3, DISCARD: 4, SKIP: 3}.get(action, 1)
            for action in legal
        ]
        env.step(rng.choices(legal, weights)[0])


def parts(env, agent):
    flat, found = env.observe(agent)["observation"], {}
    for name, shape in env.unwrapped.layout.items():
        found[name], flat = flat[: prod(shape)].reshape(shape), flat[prod(shape) :]
    assert not len(flat)
    return found


# PettingZoo warns of every Dict space but those of its own card games.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize("memory", [True, False])
@pytest.mark.parametrize("rules", PRESETS)
def test_passes_pettingzoos_own_tests(rules, memory):
    api_test(cabo.rl.env(rules, 3, memory=memory), num_cycles=100)
    seed_test(lambda: cabo.rl.env(rules, 4, memory=memory), num_cycles=50)


def test_renders_as_text():
    render_test(cabo.rl.env)
    env = cabo.rl.env(render_mode="ansi")
    env.reset(seed=1)
    assert f"= {env.unwrapped.round.totals[1]}\nDeck: 43." in env.render()


@pytest.mark.parametrize("seed", range(25))
def test_any_rules_play_to_a_scored_end_that_replays(seed):
    dealt = random_round(seed)
    env = cabo.rl.env(dealt.rules, min(dealt.players, 5))
    for agent, observation in play_out(env, seed):
        assert env.observation_space(agent).contains(observation)
    played = env.unwrapped.round
    assert cabo.from_record(cabo.to_record([played]))[0].outcome == played.outcome
    assert sum(env.rewards.values()) == pytest.approx(0)
    best = max(env.rewards.values())
    assert [s for s, r in enumerate(env.rewards.values()) if r == best] == played.outcome.winners


def test_every_kind_of_move_can_be_reached():
    made = set()
    for seed in range(40):
        env = cabo.rl.env(cabo.make_rules("cambio", exchange_sets=True), 3, slots=12)
        list(play_out(env, seed))
        made |= {(action.do, min(2, len(action.at))) for action in env.unwrapped.round.actions}
    bare = {(do, 0) for do in ("draw", "take", "call", "discard", "skip", "reveal")}
    aimed = {("replace", 1), ("replace", 2), ("look", 1), ("swap", 2), ("snap", 1), ("give", 1)}
    assert made == bare | aimed


@pytest.mark.parametrize("memory", [True, False])
@pytest.mark.parametrize("rules", ["piggyback", "cambio"])
def test_cards_that_a_seat_has_not_seen_leave_its_observation_alone(rules, memory):
    rules, rng = cabo.make_rules(rules), Random(5)
    episode, encoding = Episode(rules, 3, 8, rng), Encoding(rules, 3, 8, memory)
    state, checked = episode.round._state, 0
    while choices := episode.question and episode.question.choices():
        before, true_hands = encoding.observe(knowledge(episode, 0), None), state.hands
        state.deck.reverse()
        state.hands = [
            [
                state.book.card["2S" if card.name == "AS" else "AS"] if card and not seen else card
                for card, seen in zip(hand, recalled, strict=True)
            ]
            for hand, recalled in zip(true_hands, episode.round.recall(0), strict=True)
        ]
        checked += state.hands != true_hands
        assert np.array_equal(encoding.observe(knowledge(episode, 0), None), before)
        state.hands = true_hands
        state.deck.reverse()
        episode.choose(rng.choice([c for c in choices if c.do != "call" or checked > 60]))
    assert checked > 40


@pytest.mark.parametrize(("memory", "kept"), [(True, [2, 3]), (False, [])])
def test_the_opening_cards_are_shown_once_unless_there_is_memory(memory, kept):
    env = cabo.rl.env(memory=memory)
    env.reset(seed=3)
    agent = env.agent_selection
    assert np.argwhere(parts(env, agent)["faces"])[:, :2].tolist() == [[0, 2], [0, 3]]
    assert env.infos[agent]["events"][0].kind == "see"
    env.step(PASS)
    assert np.argwhere(parts(env, agent)["faces"])[:, 1].tolist() == kept


def test_the_remembered_pile_is_the_real_one():
    env = cabo.rl.env("piggyback", 3)
    for agent, _ in play_out(env, 2):
        copies = env.unwrapped._encoding._copies
        assert (parts(env, agent)["pile"] @ copies) == pytest.approx(
            env.unwrapped.round.board().pile
        )


def test_no_seat_has_the_edge_in_a_race():
    first = [Episode(PRESETS["classic"], 3, 8, Random(seed)).seat for seed in range(150)]
    assert all(35 < first.count(seat) < 65 for seat in range(3))


def test_everyone_is_asked_to_snap_before_play_goes_on():
    episode, asked = Episode(PRESETS["classic"], 4, 8, Random(0)), []
    while Choice("pass") in episode.question.choices():
        asked.append(episode.seat)
        episode.choose(Choice("pass"))
    assert sorted(asked) == [0, 1, 2, 3]
    assert Choice("draw") in episode.question.choices()


def test_a_round_that_nobody_ends_is_truncated():
    env = cabo.rl.env(max_steps=2)
    env.reset(seed=0)
    env.step(PASS)
    env.step(PASS)
    assert all(env.truncations.values())
    assert not any(env.terminations.values())


def test_a_masked_action_is_refused_and_changes_nothing():
    env = cabo.rl.env()
    env.reset(seed=0)
    with pytest.raises(cabo.IllegalAction, match="its mask allows"):
        env.step(DRAW)
    assert env.unwrapped.round.actions == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"players": 1}, "2 to 16"),
        ({"rules": "clasic"}, "classic"),
        ({"slots": 4}, "at least 5"),
        ({"max_steps": 0}, "at least 1"),
        ({"render_mode": "rgb_array"}, "ansi"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        cabo.rl.env(**arguments)
