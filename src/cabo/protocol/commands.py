"""What a client sends on the socket."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cabo.protocol import MAX_CHAT, union_of
from cabo.protocol.options import Help, Level, Reaction
from cabo.protocol.options import Options as Options  # `cabo.client` documents it here
from cabo.protocol.portraits import Animal, Colour

Count = Annotated[int, Meta(ge=0, le=2**53)]
Positions = Annotated[tuple[tuple[Count, Count], ...], Meta(max_length=64)]


class Hello(Struct, tag="hello"):
    """The first message. `since` is the last `seq` that this player has seen, if any."""

    protocol: int
    token: str
    since: Count | None = None
    member_changes: bool = False
    """Asks for an update's `members` in place of its `table`, when nothing else has changed."""


class Ping(Struct, tag="ping"):
    """Answered by `pong`, so that a client can notice a dead connection."""


class Command(Struct):
    """`id` is made by the client. A command sent again under the same id acts once."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]


class Ready(Command, tag="ready"):
    """Puts the opening cards back."""

    prompt: Count


class Move(Command, tag="move"):
    """Answers a prompt. During a hold it counts as a pass, and is played when the hold ends."""

    prompt: Count
    do: Literal[
        "draw", "take", "call", "discard", "replace", "look", "swap", "skip", "give", "choose"
    ]
    at: Positions = ()
    seen: Count | None = None
    """The last `seq` that was shown. The move is refused if a card in `at` has moved since."""
    top: Annotated[str, Meta(max_length=8)] | None = None
    """The discard that was shown. A take is refused if one of another value has covered it."""


class Withdraw(Command, tag="withdraw"):
    """Takes back a move that is waiting to be played."""

    prompt: Count


class Uncall(Command, tag="uncall"):
    """Says that no call follows this turn. It takes back one that is waiting."""

    prompt: Count


class Snap(Command, tag="snap"):
    """Claims a discard, `ms` after it was painted. `seen` is the last `seq` that was shown."""

    discard: Count
    seen: Count
    at: Positions
    ms: Annotated[float, Meta(ge=0, le=1e9)]


class Pass(Command, tag="pass"):
    hold: Count


class PutBack(Command, tag="put_back"):
    look: Count


class Again(Command, tag="again"):
    """Asks for the next round, which is dealt once every player present has asked."""

    prompt: Count


class Back(Command, tag="back"):
    """Takes the seat back from a stand-in."""


class Sit(Command, tag="sit"):
    """Plays, or watches, from the next game on."""

    on: bool


class UseAid(Command, tag="use_aid"):
    on: bool


class Share(Command, tag="share"):
    """Says that this seat shares its device with others, so that its looks aren't timed."""

    on: bool


class Say(Command, tag="say"):
    text: Annotated[str, Meta(max_length=MAX_CHAT)]


class React(Command, tag="react"):
    reaction: Reaction


class Rename(Command, tag="rename"):
    name: str


class Portray(Command, tag="portray"):
    """Changes your animal, your colour, or both."""

    animal: Animal | None = None
    colour: Colour | None = None


class Approve(Command, tag="approve"):
    """Grants or declines one of `table.seat_requests` or `table.join_requests`."""

    request: Count
    on: bool


class Leave(Command, tag="leave"):
    """Gives up the seat for good."""


class HostCommand(Command):
    """Refused from anyone but the host."""


class Start(HostCommand, tag="start"):
    """Deals, from the lobby or the results."""

    prompt: Count


class ToLobby(HostCommand, tag="to_lobby"):
    """Ends the round or match, finished or not."""

    prompt: Count


class AddBot(HostCommand, tag="add_bot"):
    level: Level = "steady"


class Remove(HostCommand, tag="remove"):
    member: Count


class StandIn(HostCommand, tag="stand_in"):
    member: Count


class SetHelp(HostCommand, tag="set_help"):
    """Gives a player a help, or takes it away. A round with any help in it isn't rated."""

    member: Count
    help: Help
    on: bool


class SetRules(HostCommand, tag="set_rules"):
    """In the lobby only: a preset's name, or settings as in a rules file."""

    rules: str | dict[str, Any]


class SetOptions(HostCommand, tag="set_options"):
    options: Options


class Confirm(HostCommand, tag="confirm"):
    """Makes somebody who was vouched for the full owner of their seat."""

    member: Count


class SetWaitingRoom(HostCommand, tag="set_waiting_room"):
    """Removing somebody turns it on too."""

    on: bool


class SetChat(HostCommand, tag="set_chat"):
    """Reactions go on either way."""

    on: bool


class DeleteLine(HostCommand, tag="delete_line"):
    """Takes a line of chat, named by its `seq`, off every screen."""

    line: Annotated[int, Meta(ge=-(2**53), le=2**53)]


class Pause(HostCommand, tag="pause"):
    """Anyone may resume a table that has paused itself."""

    on: bool


class Keep(HostCommand, tag="keep"):
    """Names the table, which makes the server keep it for longer. An empty title undoes that."""

    title: str


class EndEvening(HostCommand, tag="end_evening"):
    """Like `to_lobby`. The next round then counts for a new evening."""

    prompt: Count


ClientMessage = Hello | Ping | union_of(Command)
