"""`unseen_cards` and `sample_round`, under random mixtures of all the settings."""

import pickle
from collections import Counter
from itertools import islice
from random import Random

import pytest

import cabo
from cabo import Round, sample_round, unseen_cards
from cabo.bots.kit.bot import ask
from cabo.engine.referee import Referee
from tests.support import play, position, random_play, random_round, with_other_hidden_cards

SEEDS = range(60)


def moments(seed, every=15):
    """A round and one of its seats: as dealt, now and then during play, and where play stops."""
    played, rng = random_round(seed), Random(seed)
    yield played, rng.randrange(played.players)
    for count, _ in enumerate(islice(random_play(played, rng), 250)):
        if count < 3 or rng.randrange(every) == 0 or played.over:
            yield played, rng.randrange(played.players)


def sample(played, seat, seed=0):
    return sample_round(played.view(seat), played.events(seat), seed=seed)


def really_unseen(played, seat):
    state = Referee(played).fork()
    pairs = zip(played.hands, played.recall(seat), strict=True)
    cards = [c for hand, known in pairs for c, k in zip(hand, known, strict=True) if c and not k]
    if state.held and state.holder != seat and not state.taken:
        cards.append(state.held.name)
    return Counter(cards + [card.name for card in state.deck])


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("seed", SEEDS)
def test_a_sample_fits_all_that_the_seat_knows_and_deals_out_the_unseen_cards(seed):
    for played, seat in moments(seed):
        view, events, sampled = played.view(seat), played.events(seat), sample(played, seat)
        assert (sampled.view(seat), sampled.events(seat)) == (view, events)
        assert sampled.recall(seat) == played.recall(seat)
        assert sampled.legal_actions() == played.legal_actions()
        assert Referee(sampled).knowers() == Referee(played).knowers()
        # The sample has other hidden cards, after a reshuffle too, and they make no difference.
        assert Referee(sample(sampled, seat, 1)).log == Referee(sample(played, seat, 1)).log
        if played.over:
            assert sampled.hands == played.hands
        else:
            unseen = Counter(unseen_cards(view, events))
            assert unseen == really_unseen(played, seat) == really_unseen(sampled, seat)


def test_those_rounds_meet_every_kind_of_event():
    kinds = {event.kind for seed in SEEDS for event in list(moments(seed))[-1][0].events(0)}
    assert kinds == set(cabo.engine.events.Kind.__args__)


@pytest.mark.usefixtures("rough_samples")
def test_changing_every_unseen_card_changes_nothing():
    changed = 0
    for seed in SEEDS:
        for played, seat in islice(moments(seed), 0, 8, 3):
            if twin := with_other_hidden_cards(played, seat, Random(seed)):
                changed += twin.hands != played.hands
                one, two = [(each.view(seat), each.events(seat)) for each in (played, twin)]
                assert unseen_cards(*one) == unseen_cards(*two)
                assert str(one[0]) == str(two[0])
                records = [cabo.to_record([sample(each, seat)]) for each in (played, twin)]
                assert records[0] == records[1]
    assert changed > 100


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("seed", SEEDS[::4])
def test_a_sample_is_a_whole_round_to_pickle_record_and_play_on(seed):
    played, seat = list(islice(moments(seed), 8))[-1]
    before, sampled = cabo.to_record([played]), sample(played, seat)
    for twin in (pickle.loads(pickle.dumps(sampled)), *cabo.from_record(cabo.to_record([sampled]))):
        assert (twin.hands, twin.board()) == (sampled.hands, sampled.board())
    for _ in random_play(sampled, Random(seed)):
        pass
    assert sampled.outcome.winners and cabo.to_record([played]) == before


def test_seeds_reach_every_unseen_card_and_no_other():
    played = Round.deal("classic", 2, seed=1)
    unseen = unseen_cards(played.view(0), played.events(0))
    assert len(unseen) == 49
    assert {c for seed in range(120) for c in sample(played, 0, seed).hands[1]} == set(unseen)
    assert len({str(sample(played, 0, None)) for _ in range(5)}) > 1


def test_a_caller_is_taken_to_have_low_cards():
    played = play(Round.deal("tamalou", 2, seed=1), "0 call")
    totals = [sample(played, 1, seed).totals[0] for seed in range(50)]
    fresh = [sample(Round.deal("tamalou", 2, seed=1), 1, seed).totals[0] for seed in range(50)]
    assert sum(totals) < 0.8 * sum(fresh)


@pytest.mark.parametrize(
    "actions", ["0 take", "0 draw, 0 discard, 1 draw", "0 draw, 0 discard, 1 draw, 1 discard"]
)
def test_a_set_up_position_with_a_pile_that_nobody_saw(actions):
    played = play(position("AS 2S 3S 4S | 5H 6H 7H 8H", "2D", "3D 4D 5D 6D"), actions)
    for seed in range(20):
        assert sample(played, 0, seed).view(0) == played.view(0)
    assert played.board().top not in unseen_cards(played.view(0), played.events(0))


def test_events_that_are_not_the_views_are_refused():
    played = play(Round.deal("classic", 2, seed=1), "0 draw, 0 replace 0.0, 1 draw")
    view, events = played.view(1), played.events(1)
    for function in (sample_round, unseen_cards):
        for wrong in ([], events[:-2], events[-1:], played.events()):
            with pytest.raises(ValueError, match="all of the seat’s events"):
                function(view, wrong)
        with pytest.raises(ValueError, match="another seat’s events"):
            function(view, played.events(0))
        with pytest.raises(TypeError, match=r"game\.view\(seat\)"):
            function(played, events)


def test_a_bot_that_searches_on_an_imaginary_turn_is_told_what_to_write():
    class Searching(cabo.Bot):
        def move(self, view, events):
            return sample_round(view, events).legal_actions(view.seat)[0]

    played = play(position("AS 2S 3S 4S | 5H 6H 7H 8H", "2D 3D", call_when="after"), "0 draw")
    play(played, "0 discard")
    with pytest.raises(ValueError, match="its own `calls_after_move`"):
        ask(Searching(), played.view(0), played.events(0))


@pytest.mark.parametrize("choice", ["fixed", "chosen"])
def test_the_public_events_are_refused_even_before_a_draw(choice):
    played = Round.deal(cabo.make_rules("classic", opening_choice=choice), 2, seed=1)
    while all(event.kind != "see" for event in played.events(0)):
        played.apply(played.legal_actions()[0])
    with pytest.raises(ValueError, match="all of the seat’s events"):
        unseen_cards(played.view(0), played.events())


def test_events_may_be_a_tuple():
    played = Round.deal("classic", 2, seed=1)
    view, events = played.view(0), tuple(played.events(0))
    assert sample_round(view, events).view(0) == view
    assert len(unseen_cards(view, events)) == 49
