"""A table of bots on a fake clock, for the page's unit tests: a line of JSON in, and a line out."""

import json
import sys

import msgspec

from cabo.protocol import commands
from tests.support.dealers import StackedDealer
from tests.support.tables import Night


def main():
    for line in sys.stdin:
        asked = json.loads(line)
        if "rules" in asked:
            dealer = StackedDealer(asked["seed"])
            night = Night(asked["rules"], 1, ["steady", "casual"], dealer, **asked["options"])
            (guest,) = night.deal(ready=False)
            guest.drop()
            guest.wire.clear()
            guest.connect()
            began = night.now
        else:
            night.wait(began + asked["ms"] / 1000 - night.now)
            for command in asked["commands"]:
                guest.post(msgspec.convert(command, commands.ClientMessage))
                night.settle()
        wake_at = night.runner.wake_at
        wake_ms = None if wake_at is None else 1000 * (wake_at - began)
        print(json.dumps({"messages": list(map(json.loads, guest.wire)), "wake": wake_ms}))
        sys.stdout.flush()
        guest.wire.clear()


if __name__ == "__main__":
    main()
