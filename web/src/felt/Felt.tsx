/** The table, drawn from what it is handed. It knows no socket and no rule. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Board, Event, Face, Position } from "../protocol";
import { Icon, type IconName } from "../ui/Icon";
import { words } from "../words";
import { Card } from "./Card";
import { among, same } from "./cards";
import { Hand, type Light, type SlotView, Turner } from "./Hand";
import { type Box, type Layout, layOut, placed } from "./layout";
import { Middle } from "./Middle";
import { Motion } from "./motion";
import "./felt.css";

/** What has just happened. Each new object is animated once. */
export interface Beat {
  events: Event[];
  deal?: boolean;
}

export type Target = Position | "deck" | "pile";

export interface FeltProps {
  board: Board;
  names: string[];
  /** The seat drawn at the bottom. */
  viewpoint: number;
  /** The seat that is called "you", if any. */
  me: number | null;
  /** Keeps the controls out of the bottom seat's panel, since that hand isn't the viewer's. */
  onlooker?: boolean;
  faces: Face[];
  /** The held card, if its face is to be shown. */
  held?: string | null;
  beat?: Beat;
  prompt: ComponentChildren;
  controls?: ComponentChildren;
  /** Clears the piles away, and gives the prompt the whole middle. */
  verdict?: boolean;
  /** The seats to pick out. By default, the one that the round waits for. */
  active?: number[];
  badges?: (seat: number) => ComponentChildren;
  /** Drawn round the pile: the time left to snap. */
  timer?: ComponentChildren;
  light?: (target: Target) => Light | undefined;
  live?: (target: Target) => boolean;
  onTap?: (target: Target) => void;
  /** Shows the digits that pick your own cards. */
  shortcuts?: boolean;
}

const MARKS: Partial<Record<Event["kind"], IconName>> = {
  look: "eye",
  swap: "swap",
  give: "swap",
  replace: "down",
  refill: "down",
  penalty: "plus",
  miss: "cross",
  mismatch: "cross",
  misuse: "cross",
};

let marksMade = 0;

/** The events that last touched a hand. Their marks outlast the animation. */
function useMarks(beat: Beat | undefined) {
  const marks = useRef({ id: 0, events: [] as Event[] });
  return useMemo(() => {
    const events = beat?.events.filter(({ kind }) => MARKS[kind]) ?? [];
    const cleared = !beat || beat.deal || beat.events.some(({ kind }) => kind === "reveal");
    if (events.length || cleared) marks.current = { id: ++marksMade, events };
    return marks.current;
  }, [beat]);
}

function Trail({ layout, at }: { layout: Layout; at: Position[] }) {
  const [a, b] = at.map(([seat, slot]) => layout.seats[seat]?.slots[slot]);
  if (!a || !b) return null;
  const [x, y] = [a.x + a.w / 2, a.y + a.h / 2];
  const [dx, dy] = [b.x + b.w / 2 - x, b.y + b.h / 2 - y];
  return (
    <svg class="trail" aria-hidden="true">
      <path d={`M${x} ${y}q${dx / 2 + dy * 0.2} ${dy / 2 - dx * 0.2} ${dx} ${dy}`} />
    </svg>
  );
}

function Piles({ layout, ...props }: FeltProps & { layout: Layout }) {
  const { board, names, me, light, live, onTap } = props;
  const { cards } = words;
  const held = props.held ?? board.taken;
  const [power] = board.powers;
  const holder = board.holder === me ? null : (names[board.holder ?? 0] ?? "");
  const stack = (target: "deck" | "pile", box: Box, size: number) => ({
    class: `spot ${target} ${size ? "" : "hole"} ${size > 2 ? "thick" : ""} ${light?.(target) ?? ""}`,
    style: placed(box),
    "aria-disabled": !live?.(target),
    onClick: () => onTap?.(target),
  });
  return (
    <>
      <button
        type="button"
        {...stack("deck", layout.deck, board.deck)}
        aria-label={cards.deck(board.deck)}
      >
        {board.deck > 0 && <Card />}
        <span class="caption" data-text={cards.deckCaption(board.deck)} />
      </button>
      <button
        type="button"
        {...stack("pile", layout.pile, board.top ? board.pile : 0)}
        aria-label={cards.pile(board.top)}
        data-open={board.open && !!board.top}
      >
        {board.top && <Card card={board.top} />}
        {props.timer}
        <span
          class="caption"
          data-text={board.open && board.top ? cards.openCaption : cards.pileCaption}
        />
      </button>
      {board.holder !== null ? (
        <div
          key="held"
          class="spot held"
          style={placed(layout.held)}
          role="img"
          aria-label={cards.held(holder, held)}
        >
          <Turner card={held} />
          <span class="caption" data-text={holder ?? cards.you} />
        </div>
      ) : (
        <div
          class={`spot rest ${power ? "power" : ""}`}
          style={placed(layout.held)}
          aria-hidden="true"
        >
          {power && (
            <>
              <Icon name={power[1].includes("look") ? "eye" : "swap"} />
              <span class="caption" data-text={power[0] === me ? cards.you : names[power[0]]} />
            </>
          )}
        </div>
      )}
    </>
  );
}

function Table({ width, height, ...props }: FeltProps & { width: number; height: number }) {
  const { board, names, viewpoint, me, faces, beat, verdict } = props;
  const sizes = board.hands.map((hand) => hand.length);
  const tray = props.onlooker ? (props.controls ? "apart" : "none") : "docked";
  const layout = useMemo(
    () => layOut(width, height, sizes, viewpoint, tray),
    [width, height, sizes.join(), viewpoint, tray],
  );
  const marks = useMarks(beat);
  const sky = useRef<HTMLDivElement>(null);
  const motion = useRef<Motion>(null);
  const latest = useRef(layout);
  latest.current = layout;
  useLayoutEffect(() => {
    const felt = sky.current?.parentElement;
    if (!sky.current || !felt || !beat) return;
    motion.current ??= new Motion(felt, sky.current, () => latest.current);
    if (beat.deal) motion.current.deal();
    else motion.current.play(beat.events);
  }, [beat]);

  const slotView = (at: Position, there: boolean): SlotView => {
    const event = marks.events.findLast((each) => among(at, each.at));
    const face = faces.find((each) => same(each.at, at))?.card;
    // Whoever is looking at a card needs its face more than the mark.
    const icon = there && event && !(face && event.kind === "look") && MARKS[event.kind];
    return {
      there,
      face,
      light: props.light?.(at) ?? (among(at, board.looked) ? "lifted" : undefined),
      mark: icon ? { icon, id: marks.id } : undefined,
      live: props.live?.(at) ?? false,
      shortcut: props.shortcuts && at[0] === me && at[1] < 9 ? String(at[1] + 1) : undefined,
    };
  };
  const hand = (seat: number) => {
    const place = layout.seats[seat];
    const active = (props.active ?? [board.actor]).includes(seat);
    return (
      place && (
        <Hand
          key={seat}
          seat={seat}
          who={seat === me ? null : (names[seat] ?? "")}
          layout={place}
          slots={(board.hands[seat] ?? []).map((there, slot) => slotView([seat, slot], there))}
          classes={seat === viewpoint ? "own" : `panel ${active ? "active" : ""}`}
          badges={props.badges?.(seat)}
          onTap={props.onTap}
        />
      )
    );
  };
  const ownTurn = (props.active ?? [board.actor]).includes(viewpoint);
  const swap = marks.events.findLast(({ kind }) => MARKS[kind] === "swap");
  const shape = verdict ? "whole" : layout.promptBeside ? "beside" : "below";
  return (
    <>
      {layout.rim && <div class="rim" style={placed(layout.rim)} />}
      <div class={`dock panel ${ownTurn ? "active" : ""}`} style={placed(layout.dock)} />
      {sizes.slice(1).map((_, i) => hand((viewpoint + 1 + i) % sizes.length))}
      {!verdict && <Piles {...props} layout={layout} />}
      <Middle shape={shape} box={verdict ? layout.middle : layout.prompt}>
        {props.prompt}
      </Middle>
      {hand(viewpoint)}
      <div class="tray" style={placed(layout.controls)}>
        {props.controls}
      </div>
      {swap?.at && <Trail key={marks.id} layout={layout} at={swap.at} />}
      <div class="sky" ref={sky} aria-hidden="true" />
    </>
  );
}

/** Fills its parent, which must have a height. */
export function Felt(props: FeltProps) {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  useLayoutEffect(() => {
    const felt = element.current as HTMLDivElement;
    const measure = () => setSize({ width: felt.clientWidth, height: felt.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(felt);
    measure();
    return () => observer.disconnect();
  }, []);
  const lap = props.board.caller !== null && !props.verdict;
  const unit = size && Math.max(14, Math.min(size.width / 40, size.height / 44, 26));
  return (
    <div class={`felt ${lap ? "final-lap" : ""}`} ref={element} style={{ fontSize: `${unit}px` }}>
      {size && <Table {...props} {...size} />}
    </div>
  );
}
