"""What the table wants from the player, in a sentence or two."""

from typing import Final

from cabo.client import Client
from cabo.engine.actions import Offer
from cabo.engine.cards import pretty
from cabo.engine.powers import STEPS
from cabo.engine.prose import power_words
from cabo.engine.rulebook import rulebook
from cabo.engine.view import Board
from cabo.record.telling import listed, verdict
from cabo.terminal.controls import Controls
from cabo.terminal.seats import letters, names

_DOING: Final = {
    "turn": "It is {}’s turn.",
    "place": "{} is holding a card.",
    "power": "{} has a power to use.",
    "give": "{} is handing over a card.",
}


def prompt(client: Client, controls: Controls) -> str:
    table, board, you = client.table, client.board, client.you
    if board is None:
        if table.host != you.member:
            return "Waiting for the host to deal."
        enough = sum(member.sitting for member in table.members) > 1
        return "Deal when everyone is here." if enough else "Share the link, or add a bot."
    if table.paused:
        return "The game is paused."
    if table.outcome:
        return _results(client)
    if client.member.stand_in:
        return "A bot is playing for you."
    if table.stage == "ready":
        if you.seat in client.pace.waiting:
            return "Remember your bottom two cards: you won’t see them again."
        return _waiting(client)
    return _playing(client, controls, board)


def naming(client: Client, controls: Controls) -> tuple[str, str] | None:
    """The hint for the keys that name a card."""
    seat, aim = client.you.seat, controls.aim()
    offer = aim or (controls.offer("snap") if controls.snaps() else None)
    if offer is None or seat is None or client.board is None or client.table.paused:
        return None
    keys = letters(len(client.table.seats), seat)
    if controls.owner is not None:
        return (
            f"{keys[controls.owner]}…",
            f"now the number of {names(client.table)[controls.owner]}’s card",
        )
    cards = controls.targets() or {at for picks in offer.picks for at in picks}
    cards -= set(client.board.looked)
    own = any(owner == seat for owner, _ in cards)
    theirs = next(
        (f"{key}1" for other, key in keys.items() if any(o == other for o, _ in cards)), ""
    )
    ways = ["1-9"] * own + [theirs if own else f"letter+number ({theirs})"] * bool(theirs)
    return (" or ".join(ways), offer.do) if ways else None


def _playing(client: Client, controls: Controls, board: Board) -> str:
    you, aim = client.you, controls.aim()
    if you.pending:
        return "Your snap is in…"
    if controls.mode == "snap":
        return "Which card do you snap?"
    if controls.mode == "call":
        limit = client.table.rules.call_limit
        needs = f" It only wins on {limit} or less." if isinstance(limit, int) else ""
        return f"Call Cabo? Everyone else gets one more turn.{needs}"
    if controls.chosen and (client.pace.hold or client.pace.looking):
        return f"You will {controls.chosen} as soon as the others are done."
    if you.held:
        return _holding(client, controls, you.held)
    if you.look and not board.looked:
        return (
            "A bot saw these while you were away." if you.look.why == "stand_in" else "Remember it."
        )
    if aim:
        return _aiming(board, aim, controls)
    race = ""
    if board.top and you.may_pass:
        last = "Last chance! " if client.pace.hold and client.pace.hold.final else ""
        race = f"{last}Can you match the {pretty(board.top)}? "
    if board.actor is None:
        return race or "The cards are about to be turned up."
    if board.actor == you.seat:
        return race + ("Your turn." if board.caller is None else "Your last turn.")
    if client.pace.waiting and client.pace.waiting != [board.actor]:
        return race or _waiting(client)
    return race + _DOING[board.phase].format(names(client.table)[board.actor])


def _holding(client: Client, controls: Controls, card: str) -> str:
    if controls.mode == "several":
        return "Name cards of yours that are equal. If they differ, they are shown and stay."
    held = f"You hold {pretty(card)}, worth {rulebook(client.table.rules).points[card]}."
    if controls.offer("give"):
        return f"{held} First hand over one of your cards, unseen."
    if not controls.offer("discard"):
        return f"{held} Replace one of your cards with it."
    power = client.you.held_power
    return f"{held} Replace a card, or discard it{f' to {power_words(power)}' if power else ''}."


def _aiming(board: Board, aim: Offer, controls: Controls) -> str:
    if aim.do == "give":
        return "Hand over one of your cards, unseen, for the one that you snapped."
    step = STEPS[board.powers[0][1]][1 if board.looked else 0]
    more = " Now the second card." if controls.picked else ""
    return f"You {'must' if step.must else 'may'} {step.words}.{more}"


def _results(client: Client) -> str:
    table, players = client.table, names(client.table)
    assert table.outcome
    words = verdict(table.outcome, players)
    if table.rules.rounds != 1 and table.sheet.winners:
        words += f" The match goes to {listed([players[seat] for seat in table.sheet.winners])}!"
    if client.you.seat is not None and client.you.seat not in client.pace.waiting:
        words += f" {_waiting(client)}"
    return words


def _waiting(client: Client) -> str:
    players = names(client.table)
    waiting = [players[seat] for seat in client.pace.waiting]
    who = listed(waiting) if len(waiting) < 4 else f"{len(waiting)} players"
    return f"Waiting for {who}." if waiting else ""
