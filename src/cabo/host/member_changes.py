"""Tells a socket only who has come, gone or changed, where that is all that is new at the table.

Otherwise each of a crowd's arrivals would send the whole crowd's details to all of it.
"""

from msgspec.structs import replace

from cabo.protocol.messages import ServerMessage, TableView, Update, Welcome


class MemberChanges:
    def __init__(self) -> None:
        self._told: TableView | None = None

    def shorten(self, message: ServerMessage) -> ServerMessage:
        if not isinstance(message, Welcome | Update) or message.table is None:
            return message
        before, table = self._told, message.table
        self._told = table
        if before is None or isinstance(message, Welcome):
            return message
        if replace(before, members=table.members) != table:
            return message
        known = {member.id: member for member in before.members}
        changed = [member for member in table.members if known.get(member.id) != member]
        ids = [member.id for member in table.members]
        gone = known.keys() - ids
        # The client keeps its order, and puts newcomers last.
        if [id for id in known if id not in gone] != ids[: len(known) - len(gone)]:
            return message
        return replace(message, table=None, members=changed, gone=sorted(gone))
