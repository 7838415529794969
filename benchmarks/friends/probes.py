"""Scripts that look inside a running page, so that the site needs no hooks for tests."""

import pickle
from base64 import b64encode
from functools import partial

import msgspec

from cabo.engine.deal import Deal

SESSION = """() => {
  // `__k` is Preact's lasting name for a node's children.
  const find = (node) => node?.props?.session ?? node?.__k?.map(find).find(Boolean);
  return find(document.getElementById("app").__k);
}"""
"""The table's `Session`, of web/src/table/session.ts."""

LOG = """(code) => new Promise((resolve) => {
  indexedDB.open("cabo").onsuccess = ({ target: { result: db } }) => {
    db.transaction("entries").objectStore("entries").getAll().onsuccess = ({ target }) => {
      db.close();
      resolve(target.result.filter((row) => row.code === code).map((row) => [row.seq, row.body]));
    };
  };
})"""

_FIX_DEAL = """
import msgspec, random
from cabo.engine.deal import Deal
from cabo.table import dealing
dealing.shuffled_deal = lambda *_: msgspec.json.decode(deal, type=Deal)
rng = random.Random(0)
random.SystemRandom.random = lambda _: rng.random()
random.SystemRandom.getrandbits = lambda _, bits: rng.getrandbits(bits)
"""


def in_python(source: str, **names: object) -> str:
    """For a worker: a call from its page that runs the source. Its value is then `js.found`."""
    task = pickle.dumps(partial(exec, source, names))
    argument = {"type": "RAW", "value": b64encode(task).decode()}
    call = {"id": "probe", "type": "APPLY", "path": ["runTask"], "argumentList": [argument]}
    data = msgspec.json.encode(call).decode()
    return f'dispatchEvent(new MessageEvent("message", {{ data: {data} }})), globalThis.found'


def fixed_deal(deal: Deal) -> str:
    """For the host's worker, which then deals only these cards."""
    return in_python(_FIX_DEAL, deal=msgspec.json.encode(deal))
