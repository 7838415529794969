/** "Your games", on the home page. */
import { useState } from "preact/hooks";
import { type PastRound, pastRounds } from "./history";
import { words } from "./words";
import "./games.css";

const FIRST_FEW = 3;
const g = words.games;

function Tally({ rounds }: { rounds: PastRound[] }) {
  const sum = (of: (round: PastRound) => number | boolean) =>
    rounds.reduce((total, round) => total + Number(of(round)), 0);
  const [snaps, misses] = [sum(({ snaps }) => snaps), sum(({ misses }) => misses)];
  const [wins, calls] = [sum(({ won }) => won), sum(({ called }) => called)];
  const goodCalls = sum(({ called, won }) => called && won);
  const figures = [
    [g.wins, g.outOf(wins, rounds.length)],
    [g.calls, g.outOf(goodCalls, calls)],
    [g.snaps, g.share(snaps, snaps + misses)],
  ];
  return (
    <dl>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function Row({ id, won, seat, rivals, time, rules, totals = [] }: PastRound) {
  const own = totals[seat];
  const best = Math.min(...totals.filter((_, each) => each !== seat));
  return (
    <li>
      <a href={`/r/${id}`}>
        <span>
          <b class={won ? "won" : ""}>
            {g.result(won)} {own !== undefined && g.score(own, best)}
          </b>{" "}
          {g.against(rivals)}
        </span>
        <small>{[rules, g.when(time)].filter(Boolean).join(" · ")}</small>
        <small class="won">{g.review}</small>
      </a>
    </li>
  );
}

export function Games() {
  const [rounds] = useState(pastRounds);
  const [all, setAll] = useState(false);
  const open = (
    <a class="open-record" href="/review">
      {words.open}
    </a>
  );
  if (!rounds.length) return open;
  return (
    <section class="box stack games" aria-label={g.title}>
      <header class="field">
        <h2>{g.title}</h2>
        {open}
      </header>
      <Tally rounds={rounds} />
      <ul>
        {rounds.slice(0, all ? undefined : FIRST_FEW).map((round) => (
          <Row key={round.id} {...round} />
        ))}
      </ul>
      {!all && rounds.length > FIRST_FEW && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {g.all(rounds.length)}
        </button>
      )}
    </section>
  );
}
