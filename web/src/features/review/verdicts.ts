/** A round that a table has kept, and what the coach makes of one seat's play in it. */
import { api } from "../../net/api";
import type { FinishedRound, Replay, Review } from "../../protocol";
import { analyse, keepReview } from "./analysis";
import { peopleIn } from "./cast";

export interface StoredRound extends FinishedRound {
  /** Of the record's last round, which is the one that was asked for. */
  replay: Replay;
}

/** What a table's tab has got ready. A review that opens in another tab takes it from there. */
interface Ahead {
  id: string;
  json: Promise<string>;
}
type Tab = Window & { reviewAhead?: Ahead };

let latest: { id: string; round: Promise<StoredRound> } | undefined;

async function fetchRound(id: string): Promise<StoredRound> {
  const round = await api<FinishedRound>(`rounds/${id}`);
  return { ...round, replay: await api<Replay>("replay", round.record) };
}

/** It never settles if the tab behind has nothing, has failed, or is another site's. */
const fromOpener = (id: string) =>
  new Promise<StoredRound>((resolve) => {
    const take = async (ahead?: Ahead) => {
      if (ahead?.id !== id) return;
      const [round, seat, review]: [StoredRound, number, Review] = JSON.parse(await ahead.json);
      keepReview(round.replay, seat, review);
      resolve(round);
    };
    Promise.resolve(window.opener as Tab | null)
      .then((tab) => take(tab?.reviewAhead))
      .catch(() => {});
  });

/** The round that was asked for last is kept, and so is whatever the coach has said of it. */
export function storedRound(id: string): Promise<StoredRound> {
  if (latest?.id === id) return latest.round;
  const asked = { id, round: Promise.race([fromOpener(id), fetchRound(id)]) };
  latest = asked;
  asked.round.catch(() => {
    if (latest === asked) latest = undefined;
  });
  return asked.round;
}

/** Every decision of the seat, in the order of play. Rejects once it is no longer `wanted`. */
export async function ownVerdicts(id: string, seat: number, wanted = () => true) {
  const { replay } = await storedRound(id);
  const review = await analyse(replay, seat, wanted);
  if (!review) throw new DOMException("The verdicts are no longer wanted", "AbortError");
  return { replay, judgements: review.judgements };
}

/** Gets ready all that the round's review opens with, for the seat or else the first person. */
export function reviewAhead(id: string, own: number | null, wanted: () => boolean): void {
  const json = storedRound(id).then(async (round) => {
    const seat = own ?? peopleIn({ ...round.replay, portraits: round.portraits })[0] ?? 0;
    await ownVerdicts(id, seat, wanted);
    return JSON.stringify([round, seat, await analyse(round.replay, seat, wanted)]);
  });
  // The review asks again for itself, and says what is wrong.
  json.catch(() => {});
  (window as Tab).reviewAhead = { id, json };
}
