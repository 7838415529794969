"""The puzzles' routes, through either adapter."""

import msgspec

from cabo.puzzles.collection import collection, read


async def test_a_listed_puzzle_is_set_and_judged(hosted):
    stored = next(each for each in collection().values() if each.players == 2)
    move = msgspec.json.decode(msgspec.json.encode(read(stored.answer)[0]))
    async with hosted() as server:
        _, listed = await server.call("/api/puzzles")
        fields = ("id", "theme", "rating", "preset")
        assert {name: getattr(stored, name) for name in fields} in listed["puzzles"]
        _, puzzle = await server.call("/api/puzzles/question", {"puzzle": stored.id})
        assert move in puzzle["choices"]
        _, solution = await server.call("/api/puzzles/answer", {"puzzle": stored.id, "move": move})
        assert solution["solved"] and solution["lesson"]["best"]["move"] == move

        damaged = {"record": {}, "action": 0, "seat": 0, "best": None}
        for query, status, code in [
            ({"puzzle": "nothing", "move": None}, 404, "no_puzzle"),
            ({"puzzle": stored.id}, 400, "bad_input"),
            ({"puzzle": stored.id, "move": None}, 400, "bad_record"),
            ({"puzzle": damaged, "move": None}, 400, "bad_record"),
        ]:
            got, problem = await server.call("/api/puzzles/answer", query)
            assert (got, problem["code"]) == (status, code)
