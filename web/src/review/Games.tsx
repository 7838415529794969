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
        {rounds.slice(0, all ? undefined : FIRST_FEW).map(({ id, won, rivals, time }) => (
          <li key={id}>
            <a href={`/r/${id}`}>
              <b class={won ? "won" : ""}>{g.result(won)}</b>
              <span>{g.against(rivals)}</span>
              <small>{g.when(time)}</small>
              <small class="won">{g.review}</small>
            </a>
          </li>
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
