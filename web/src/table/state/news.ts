/** The line under the prompt: the latest play, chat, and the result of a missed round. */
import { msg, t, YOU } from "../../base/words";
import type { LastRound, Message, Notice, Reaction } from "../../protocol";
import { isMistake, type LogLine, mistakeMessages } from "./log";
import { listed } from "./scoring";
import type { WhoSits } from "./state";

/** Events that only follow from another, which is reported instead. */
const UNTOLD = ["penalty", "bury", "refill", "choose"];
const DISCARDS = ["open", "discard", "replace"];

/** Everyone who has snapped the latest discard. */
function snappers(lines: LogLine[]): number[] {
  const start = lines.findLastIndex(({ event }) => DISCARDS.includes(event?.kind ?? ""));
  const snaps = lines.slice(start + 1).filter(({ event }) => event?.kind === "snap");
  return [...new Set(snaps.map(({ event }) => event?.seat ?? 0))];
}

/** The last thing that happened. It is `loud` if it cost somebody something. */
export function latestPlay(lines: LogLine[], who: WhoSits): { text: string; loud: boolean } {
  const told = lines.filter(({ event }) => !UNTOLD.includes(event?.kind ?? ""));
  const moment = lines.filter(({ seq }) => seq === told.at(-1)?.seq);
  const events = moment.flatMap(({ event }) => event ?? []);
  const costs = [
    ...moment.filter(({ notice }) => notice?.kind === "timeout").map(({ message }) => message),
    ...mistakeMessages(events, who),
  ];
  const several = events.some(({ kind }) => kind === "snap") && snappers(lines).length > 1;
  const race = several ? [msg("log-snappers", { who: listed(snappers(lines), who) })] : [];
  const covered = ({ event, notice }: LogLine) =>
    event
      ? isMistake(event) ||
        (several && event.kind === "snap") ||
        (event.kind === "draw" && who(event.seat ?? 0) === YOU)
      : notice?.kind === "timeout";
  const last = moment.findLast((line) => told.includes(line) && !covered(line));
  const sentences = [...costs, ...race, ...(last ? [last.message] : [])];
  return { text: sentences.map((each) => t(each)).join(" "), loud: costs.length > 0 };
}

/** A line of chat, or a reaction. */
export function remark({ name, text, reaction }: Notice): Message {
  if (!reaction) return msg("log-said", { name: name ?? "", text: text ?? "" });
  const meaning = msg(`talk-reaction-${reaction}`);
  return msg("talk-reacted", { name: name ?? "", emoji: EMOJI[reaction], meaning });
}

/** Who won a round that ended while the reader was away. */
export function missedResult(last: LastRound, reader?: string): Message {
  const named = (seats: number[]) =>
    listed(seats, (seat) => (last.names[seat] === reader ? YOU : (last.names[seat] ?? "")));
  if (last.match_winners.length)
    return msg("play-missed-match", { winners: named(last.match_winners) });
  const total = last.totals[last.winners[0] ?? 0] ?? 0;
  return msg("play-missed-round", { winners: named(last.winners), total });
}

export const EMOJI: Record<Reaction, string> = {
  clap: "👏",
  laugh: "😂",
  wow: "😮",
  think: "🤔",
  oops: "😬",
  fire: "🔥",
};
