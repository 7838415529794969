import type { ComponentChildren } from "preact";
import type { TableState } from "../state/state";
import type { Button, Opener } from "./buttons";
import type { PlayerInput } from "./input";

/** A line under the verdict. It stands out if it is `decisive`. */
export interface ResultNote {
  text: string;
  decisive: boolean;
}

/** Places on the table that a feature may fill. Each gives `undefined` to leave the usual content. */
export interface Slots {
  /** A line under the prompt, while the players look at their opening cards. */
  openingNote?(now: TableState): string | undefined;
  resultNote?(now: TableState): ResultNote | undefined;
  /** A picture under that line. It is `fresh` if the round was seen to end, and may then move. */
  resultPanel?(now: TableState, fresh: boolean): ComponentChildren;
  /** How many other players use this device. */
  sharers?(now: TableState): number;
  resultButtons?(input: PlayerInput, open: Opener): Button[] | undefined;
}
