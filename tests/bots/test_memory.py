from random import Random

import pytest

from cabo import Bot, Round
from cabo.bots import decide
from cabo.bots.belief.seat import Belief
from cabo.bots.knowledge.imagine import imagine, remember
from cabo.engine.rulebook import rulebook
from tests.support import play, position, random_play, random_round


def sampler(played, seat):
    return Belief(played.view(seat), played.events(seat)).sampler(1)


def mean_points(played, at):
    chain = sampler(played, 0)
    return sum(chain.sample().state.card(at).points for _ in range(300)) / 300


@pytest.mark.usefixtures("rough_samples")
def test_memory_is_what_the_engine_says_the_seat_knows_and_samples_fit_it():
    for seed in range(60):
        played, rng = random_round(seed), Random(seed)
        packs = sorted(rulebook(played.rules).cards(played.players))
        for _ in random_play(played, rng):
            if played.over or rng.random() > 0.05:
                continue
            seat = rng.randrange(played.players)
            known = Bot.recall(played.view(seat), played.events(seat))
            assert known == {
                (owner, slot): card
                for owner, hand in enumerate(played.recall(seat))
                for slot, card in enumerate(hand)
                if card
            }
            state = sampler(played, seat).sample().state
            cards = [*state.deck, *state.pile, state.held, *(c for h in state.hands for c in h)]
            assert sorted(card.name for card in cards if card) == packs, seed
            assert all(state.card(at).name == card for at, card in known.items())
            assert Round(state, None, []).view(seat) == played.view(seat)


def test_rollouts_work_out_the_same_caps_as_memory():
    for seed in range(20):
        played = Round.deal({"snapping": "off"} if seed % 2 else "numbers", 2, seed=seed)
        world = imagine(played.view(0), remember(played.view(0), played.events(0)))
        world.state = played._state.copy()
        while played.actor is not None:
            seat = played.actor
            chosen = decide("steady", played.view(seat), played.events(seat), seed=0)
            world.play(chosen.seat, chosen.do, chosen.at)
            played.apply(chosen)
        memory = remember(played.view(0), played.events(0))
        for hand, caps in zip(memory.hands, world.caps, strict=True):
            assert all(token.cap == cap for token, cap in zip(hand, caps, strict=True) if token)


def test_a_rival_who_throws_a_low_card_probably_holds_lower_ones():
    played = position("2S 3S 5S 9S | 2H 3H AH 2D", "3C AS", first=1)
    assert mean_points(played, (1, 2)) > 5.5
    play(played, "1 draw, 1 discard")
    assert mean_points(played, (1, 2)) < 4 < 5.5 < mean_points(played, (1, 0))


def test_a_caller_is_probably_under_the_limit():
    played = position("2S 3S 5S 9S | 9H 9D AH 2D", "KH 6S AS 6D", first=1)
    play(played, "1 draw, 1 replace 1.0, 0 draw, 0 discard, 1 draw, 1 replace 1.1")
    chain = sampler(play(played, "0 draw, 0 discard, 1 call"), 0)
    assert sum(chain.sample().state.called_on <= 5 for _ in range(200)) > 120
