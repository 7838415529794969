// Made by scripts/types from src/cabo/protocol. Don't edit.

export const VERSION = 1;
export const MAX_MESSAGE_BYTES = 8192;
export const MAX_NAME = 24;
export const MAX_CHAT = 300;
export const MAX_TITLE = 40;
export const WINS_A_RUNG = 3;
export const HEAD_START_S = 1.5;
export const QUICK_SEATS = 4;
export const BOTS_OFFERED_AFTER_S = 15;
export const CLOSE_GOING_AWAY = 1001;
export const CLOSE_OVER_LIMIT = 1008;
export const CLOSE_FAILED = 1011;
export const CLOSE_RESTART = 1012;
export const CLOSE_TRY_LATER = 1013;
export const CLOSE_BAD_MESSAGE = 4400;
export const CLOSE_BAD_TOKEN = 4401;
export const CLOSE_REMOVED = 4403;
export const CLOSE_NO_TABLE = 4404;
export const CLOSE_MOVED = 4409;
export const CLOSE_WRONG_VERSION = 4426;
export const MAX_PLAYERS = 16;
export const MAX_PAD_ROUNDS = 1000;
export const MAX_RECORD_BYTES = 10485760;
export const USUAL_HOLD_S = 2.0;
export const FINAL_CLOSES = [4400, 4401, 4403, 4404, 4409, 4426];
export const REASONS = ["high_card_kept", "low_card_lost", "blind_replace", "unseen_card_kept", "dead_card_kept", "card_exposed", "power_wasted", "poor_swap", "discard_left", "poor_take", "early_call", "late_call", "snap_missed", "snap_guessed", "snap_wrong", "snap_costly", "pair_missed", "set_wrong", "gift", "other"] as const;
export const THEMES = ["call", "take", "place", "snap", "swap", "last_turn"] as const;

export type Position = [number, number];

export type Power = "look_any_swap" | "look_other" | "look_other_swap" | "look_own" | "look_own_swap" | "look_two_swap" | "none" | "swap_any" | "swap_own";

export type Level = "casual" | "expert" | "novice" | "steady";

export type Speed = "normal" | "quick" | "slow";

export type Reaction = "clap" | "fire" | "laugh" | "oops" | "think" | "wow";

export type Role = "person" | "program" | "screen";

export type Animal = "bear" | "cat" | "fox" | "frog" | "lion" | "monkey" | "mouse" | "octopus" | "owl" | "panda" | "pig" | "rabbit";

export type Colour = "blue" | "coral" | "green" | "lime" | "orange" | "pink" | "plum" | "silver" | "sky" | "teal" | "violet" | "yellow";

export type Stage = "lobby" | "play" | "ready" | "results";

export type Reason = "blind_replace" | "card_exposed" | "dead_card_kept" | "discard_left" | "early_call" | "gift" | "high_card_kept" | "late_call" | "low_card_lost" | "other" | "pair_missed" | "poor_swap" | "poor_take" | "power_wasted" | "set_wrong" | "snap_costly" | "snap_guessed" | "snap_missed" | "snap_wrong" | "unseen_card_kept";

export interface HoldView {
  id: number;
  ms: number | null;
  left_ms: number | null;
  final: boolean;
}

export interface Pace {
  prompt: number;
  discard: number | null;
  hold: HoldView | null;
  waiting: number[];
  looking: [number, Position[]][];
  clock_ms: number | null;
  awaited: number[];
  deciding: number | null;
  absent: number[];
}

export interface Offer {
  do: "call" | "choose" | "discard" | "draw" | "give" | "look" | "replace" | "reveal" | "skip" | "snap" | "swap" | "take";
  picks?: Position[][];
  several?: boolean;
}

export interface Aim {
  do: "call" | "choose" | "discard" | "draw" | "give" | "look" | "replace" | "reveal" | "skip" | "snap" | "swap" | "take";
  given: Position[];
  picks: Position[][];
  several: boolean;
}

export interface Face {
  at: Position;
  card: string;
}

export interface Look {
  id: number;
  why: "opening" | "power" | "stand_in";
  faces: Face[];
  left_ms: number | null;
}

export interface Prospect {
  kind: "limit" | "lowest" | "lowest_or_tied" | "penalty" | "safe" | "snap" | "swap" | "turns";
  n?: number | null;
  cards?: string[];
}

export interface You {
  member: number;
  seat?: number | null;
  offers?: Offer[];
  aim?: Aim | null;
  aim_after_take?: Aim | null;
  must_arm?: boolean;
  held?: string | null;
  held_power?: Power | null;
  look?: Look | null;
  known?: Face[];
  may_pass?: boolean;
  may_ask?: boolean;
  pending?: Position[];
  lesson?: number | null;
  calling?: boolean;
  prospects?: Prospect[];
}

export interface Board {
  phase: "give" | "opening" | "over" | "place" | "power" | "reveal" | "turn";
  actor: number | null;
  hands: boolean[][];
  deck: number;
  pile: number;
  top: string | null;
  open: boolean;
  missed: number[];
  holder: number | null;
  taken: string | null;
  powers: [number, Power][];
  looked: Position[];
  debts: [number, Position][];
  next_seat: number;
  caller: number | null;
  last_turns: number[];
  cut_short: boolean;
  choosing?: number[];
  may_call?: number | null;
  chain?: number | null;
}

export interface MemberView {
  id: number;
  name: string;
  role: Role | "bot";
  level: Level | null;
  sitting: boolean;
  present: boolean;
  stand_in: boolean;
  left: boolean;
  aid: boolean;
  wins: number;
  animal: string | null;
  colour: string | null;
  removable: boolean;
  vouched: boolean;
  helps: ("head_start" | "memory")[];
  shared: boolean;
  person: string | null;
}

export interface Rules {
  base: string;
  pack: "numbered" | "standard";
  packs: number | "auto";
  jokers: number;
  opening_discard: boolean;
  take_discard: boolean;
  exchange_sets: boolean;
  powers_from: "drawn" | "every_discard" | "turn_discards";
  misuse: "penalised" | "refused";
  snapping: "chain" | "everyone" | "first" | "off";
  snap_cards: "anyone" | "own";
  wrong_snap: "replaced" | "returns";
  penalty_cards: number;
  call_limit: number | "none";
  caller_tie: "loses" | "shares" | "wins";
  lock_caller: boolean;
  empty_deck: "end" | "reshuffle";
  empty_hand: "call" | "end" | "play_on";
  rounds: number | "none";
  points_limit: number | "none";
  scores_zero: "nobody" | "winner" | "winning_caller";
  failed_call_points: number;
  exact_limit_reset: boolean;
  kamikaze: boolean;
  hand_size: number;
  opening_looks: number;
  opening_choice: "chosen" | "fixed";
  layout: "grid" | "row";
  call_when: "after" | "instead";
  next_starter: "loser" | "rotates" | "winner";
  values: Record<string, number>;
  powers: Record<string, Power>;
}

export interface Options {
  hold_s: number;
  relaxed: boolean;
  clock_s: number | "auto" | "off";
  strict: boolean;
  memory_aid: boolean;
  locked: boolean;
  speed: Speed;
  auto_hold: boolean;
  family: boolean;
  wait_for_absent: boolean;
}

export interface Sheet {
  points: number[][];
  scores: number[][];
  winners: number[];
}

export interface Outcome {
  hands: ((string | null)[])[];
  totals: number[];
  winners: number[];
  reason: "call_beaten" | "call_lost_tie" | "call_over_limit" | "call_shared" | "call_won" | "call_won_tie" | "kamikaze" | "lowest" | "forfeit";
  caller: number | null;
  called_on: number | null;
  points: number[];
  emptied: boolean;
}

export interface Message {
  id: string;
  args?: Record<string, string | boolean | number | Message | (string | number | Message)[]>;
}

export interface SeatRequestView {
  id: number;
  member: number | null;
  pin: string;
  approvers: number[];
  name: string;
  removed: boolean;
}

export interface Daily {
  day: string;
}

export interface ModeView {
  kind: "daily" | "ladder" | "ordinary" | "quick" | "resumed" | "tutorial";
  aids: boolean;
  clock: boolean;
  joinable: boolean;
  counts: boolean;
  scripted: boolean;
  strangers: boolean;
}

export interface TableView {
  code: string;
  stage: Stage;
  host: number | null;
  members: MemberView[];
  seats: number[];
  rules: Rules;
  changes: Record<string, unknown>;
  options: Options;
  paused: boolean;
  round: number;
  sheet: Sheet;
  outcome: Outcome | null;
  review: string | null;
  tutorial: string | null;
  idle: boolean;
  resumed: boolean;
  ended_by: string | null;
  cannot_deal: Message | null;
  seat_requests: SeatRequestView[];
  title: string | null;
  evening_ended: boolean;
  daily: Daily | null;
  rung: number | null;
  join_requests: SeatRequestView[];
  waiting_room: boolean;
  founder: number | null;
  host_may: ("bench" | "end_game" | "guard" | "keep")[];
  mode: ModeView;
  helped: boolean;
  family_changes: Record<string, unknown>;
  chat_off: boolean;
  gone_private: number[];
  forfeited: number[];
}

export interface Event {
  kind: "bury" | "call" | "choose" | "deck_out" | "discard" | "draw" | "drop" | "give" | "look" | "mismatch" | "miss" | "misuse" | "open" | "out" | "penalty" | "power" | "refill" | "replace" | "reshuffle" | "reveal" | "see" | "skip" | "snap" | "swap" | "take" | "waive";
  seat?: number | null;
  at?: Position[];
  cards?: string[];
  power?: Power | null;
  emptied?: boolean;
}

export interface Notice {
  kind: "back" | "deal" | "deleted" | "host" | "joined" | "left" | "paused" | "react" | "recovered" | "removed" | "renamed" | "resumed" | "say" | "stand_in" | "timeout" | "too_late";
  member?: number | null;
  name?: string | null;
  rival?: string | null;
  ms?: number | null;
  text?: string | null;
  reaction?: Reaction | null;
  by?: string | null;
  seq?: number | null;
  head_start?: boolean;
}

export interface Moment {
  seq: number;
  events?: Event[];
  notices?: Notice[];
  forget?: Position[];
}

export interface LastRound {
  seq: number;
  names: string[];
  totals: number[];
  winners: number[];
  match_winners: number[];
  review: string;
}

export interface Welcome {
  type: "welcome";
  seq: number;
  pace: Pace;
  you: You;
  board: Board | null;
  table: TableView;
  log: Moment[];
  missed: Moment[];
  chat: Notice[];
  last: LastRound | null;
}

export interface Update {
  type: "update";
  seq: number;
  pace: Pace;
  you: You;
  board?: Board | null;
  table?: TableView | null;
  events?: Event[];
  notices?: Notice[];
  ack?: string | null;
  forget?: Position[];
  members?: MemberView[];
  gone?: number[];
}

export interface Ack {
  type: "ack";
  id: string;
}

export interface Refused {
  type: "refused";
  id: string | null;
  code: "bad_input" | "full" | "host_only" | "illegal" | "locked" | "not_now" | "not_saved" | "paused" | "stale" | "too_late" | "waiting_room";
  message: string;
  says: Message | null;
}

export interface Pong {
  type: "pong";
}

export interface Farewell {
  type: "farewell";
  why: "banned" | "closed" | "left" | "moved" | "removed" | "tabs";
  by: string | null;
  hours: number | null;
}

export type ServerMessage = Welcome | Update | Ack | Refused | Pong | Farewell;

export interface Problem {
  code: string;
  message: string;
  says: Message | null;
}

export interface EnglishChapter {
  title: string;
  lines: string[];
}

export interface Chapter {
  title: Message;
  lines: Message[];
}

export interface RuleSet {
  name: string;
  summary: string;
  rules: Rules;
  changes: Record<string, unknown>;
  prose: EnglishChapter[];
  summary_message: Message;
  chapters: Chapter[];
}

export interface Dependency {
  setting: string;
  on: string;
  when?: boolean | number | string | null;
  unless?: boolean | number | string | null;
  fixed?: boolean | number | string | null;
  usual?: boolean | number | string | null;
}

export interface CardTables {
  values: Record<string, number>;
  powers: Record<string, Power>;
}

export interface Opponent {
  name: string;
  animal: string;
  colour: string;
}

export interface Rung {
  opponents: Opponent[];
  rating: number;
}

export interface Site {
  version: string;
  protocol: number;
  rule_sets: RuleSet[];
  levels: Level[];
  keep_days: number;
  presets: Record<string, Rules>;
  dependencies: Dependency[];
  packs: Record<string, CardTables>;
  defaults: Record<string, unknown>;
  keep_named_days: number | null;
  ladder: Rung[];
  public: boolean;
}

export interface Ticket {
  code: string;
  token: string;
}

export interface TableInfo {
  code: string;
  stage: Stage;
  players: string[];
  locked: boolean;
  link: string;
  reachable: boolean;
  people: string[];
  tunnel: "closed" | "open" | null;
  title: string | null;
  challenge: "daily" | "ladder" | "quick" | null;
  waiting_room: boolean;
}

export interface SeatPortrait {
  animal: string | null;
  colour: string | null;
  bot: boolean;
}

export interface FinishedRound {
  record: Record<string, unknown>;
  keep_days: number;
  portraits: SeatPortrait[];
}

export interface SeatTicket {
  code: string;
  token: string;
  pin: string;
}

export interface RequestState {
  state: "approved" | "closed" | "waiting";
  approvers: string[];
  asked_terminal: boolean;
  absent_approvers: string[];
  vouched: boolean;
  seat_in_use: boolean;
}

export interface FoundPlace {
  state: "held" | "left" | "none" | "removed" | "taken";
  name: string | null;
  by_key: boolean;
}

export interface Frame {
  board: Board;
  hands: ((string | null)[])[];
  known: number[][];
  held: string | null;
  totals: number[];
  events: Event[];
}

export interface Replay {
  players: string[];
  rules: Rules;
  round: number;
  rounds: number;
  frames: Frame[];
  outcome: Outcome | null;
  record: Record<string, unknown>;
}

export interface Action {
  do: "call" | "choose" | "discard" | "draw" | "give" | "look" | "replace" | "reveal" | "skip" | "snap" | "swap" | "take";
  seat?: number | null;
  at?: Position[];
}

export interface Remark {
  about: Message;
  to: Message;
  to_rivals: Record<string, Message>;
}

export interface Wording {
  about: string;
  to: string;
  to_rivals: Record<string, string>;
}

export interface NamedCard {
  at: Position | "held" | "pile";
  face: string | null;
}

export interface Outlook {
  move: Action | null;
  label: Remark;
  won: number;
  lost_so: number;
}

export interface Example {
  action: number;
  seat: number;
  moves: [Action | null, Action | null];
  forgoing: "call" | "snap";
  seed: number;
  deal: number;
}

export interface Lesson {
  reason: Reason;
  title: Message;
  why: Remark;
  cards: NamedCard[];
  ending: Message | null;
  played: Outlook;
  best: Outlook;
  example: Example;
}

export interface Annotation {
  action: number;
  seat: number;
  missed_snap: boolean;
  win_chance: number;
  best: Action | null;
  best_win_chance: number;
  verdict: "blunder" | "good" | "inaccuracy";
  remark: Remark;
  words: Wording | null;
  missed_call: boolean;
  reason: Reason | null;
  lesson: Lesson | null;
  by: "stand_in" | "timeout" | null;
}

export interface Highlight {
  action: number;
  cause: "bad_luck" | "choice" | "good_luck" | "memory" | "sound";
  verdict: "blunder" | "good" | "inaccuracy";
  remark: Remark;
  words: Wording | null;
  reason: Reason | null;
  weight: number;
}

export interface Review {
  judgements: Annotation[];
  moments: Highlight[][];
  assumptions: string;
  chances: number[][];
  lessons: number[][];
}

export interface Analysis {
  done: number;
  total: number;
  review: Review | null;
  arrived: Annotation[];
  chances: number[][];
}

export interface Continuation {
  frames: Frame[];
  actions: Action[];
  outcome: Outcome;
}

export interface Continuations {
  played: Continuation;
  best: Continuation;
}

export interface Hint {
  action: Action | null;
  win_chance: number;
  text: string;
  advice: Message;
  why: Message | null;
  cards: NamedCard[];
}

export interface Standing {
  id: number;
  member: number;
  name: string;
  bot: boolean;
  animal: string | null;
  colour: string | null;
  rounds: number;
  wins: number;
  matches: number;
  match_wins: number;
  mean_total: number;
  lowest_total: number;
  highest_total: number;
  calls: number;
  calls_won: number;
  snaps_right: number;
  snaps_wrong: number;
  quickest_snap_ms: number | null;
  streak: number;
  best_streak: number;
  rating: number;
  rating_change: number;
}

export interface Award {
  kind: "butterfingers" | "caller" | "champion" | "climber" | "heaviest" | "lightest" | "quickest" | "snapper" | "streak";
  players: number[];
  value: number;
}

export interface Evening {
  number: number;
  began: number;
  over: boolean;
  rounds: number;
  players: Standing[];
  awards: Award[];
  earlier: boolean;
}

export interface RatingsAfter {
  round: number;
  ratings: Record<string, number>;
}

export interface Standings {
  title: string | null;
  rounds: number;
  players: Standing[];
  evening: Evening | null;
  chart: RatingsAfter[];
}

export interface PlayedRound {
  number: number;
  evening: number;
  ended: number;
  review: string;
  names: string[];
  totals: number[];
  winners: number[];
  helped: boolean;
}

export interface PlayedRounds {
  rounds: PlayedRound[];
}

export interface ScorePad {
  outcomes: Outcome[];
  sheet: Sheet;
  starter: number;
}

export interface ImpossibleRound {
  round: number;
  seat: number | null;
  message: string;
  says: Message;
}

export interface PadAnswer {
  pad: ScorePad;
  impossible: ImpossibleRound | null;
  needs_caller: boolean;
}

export interface Privacy {
  keep_days: number;
  keep_named_days: number;
  report_days: number;
  most_ban_days: number;
  public: boolean;
  contact: string | null;
}

export interface Search {
  ticket: Ticket | null;
  waited_s: number;
  others: number;
  elsewhere: number;
  bots_offered: boolean;
}

export interface QuickRating {
  rating: number;
  games: number;
  change: number | null;
}

export interface ListedPuzzle {
  id: string;
  theme: "call" | "last_turn" | "place" | "snap" | "swap" | "take";
  rating: number;
  preset: string;
}

export interface PuzzleList {
  puzzles: ListedPuzzle[];
}

export interface Puzzle {
  players: string[];
  seat: number;
  rules: Rules;
  changes: Record<string, unknown>;
  frame: Frame;
  optional: "call" | "snap" | null;
  choices: (Action | null)[];
  given: Position[];
}

export interface Solution {
  solved: boolean;
  best: Action | null;
  lesson: Lesson | null;
  record: Record<string, unknown>;
}

export interface Hello {
  type: "hello";
  protocol: number;
  token: string;
  since?: number | null;
  member_changes?: boolean;
}

export interface Ping {
  type: "ping";
}

export interface Ready {
  type: "ready";
  id: string;
  prompt: number;
}

export interface Move {
  type: "move";
  id: string;
  prompt: number;
  do: "call" | "choose" | "discard" | "draw" | "give" | "look" | "replace" | "skip" | "swap" | "take";
  at?: Position[];
  seen?: number | null;
  top?: string | null;
}

export interface Withdraw {
  type: "withdraw";
  id: string;
  prompt: number;
}

export interface Uncall {
  type: "uncall";
  id: string;
  prompt: number;
}

export interface Snap {
  type: "snap";
  id: string;
  discard: number;
  seen: number;
  at: Position[];
  ms: number;
}

export interface Pass {
  type: "pass";
  id: string;
  hold: number;
}

export interface PutBack {
  type: "put_back";
  id: string;
  look: number;
}

export interface Again {
  type: "again";
  id: string;
  prompt: number;
}

export interface Back {
  type: "back";
  id: string;
}

export interface Sit {
  type: "sit";
  id: string;
  on: boolean;
}

export interface UseAid {
  type: "use_aid";
  id: string;
  on: boolean;
}

export interface Share {
  type: "share";
  id: string;
  on: boolean;
}

export interface Say {
  type: "say";
  id: string;
  text: string;
}

export interface React {
  type: "react";
  id: string;
  reaction: Reaction;
}

export interface Rename {
  type: "rename";
  id: string;
  name: string;
}

export interface Portray {
  type: "portray";
  id: string;
  animal?: Animal | null;
  colour?: Colour | null;
}

export interface Approve {
  type: "approve";
  id: string;
  request: number;
  on: boolean;
}

export interface Leave {
  type: "leave";
  id: string;
}

export interface Start {
  type: "start";
  id: string;
  prompt: number;
}

export interface ToLobby {
  type: "to_lobby";
  id: string;
  prompt: number;
}

export interface AddBot {
  type: "add_bot";
  id: string;
  level?: Level;
}

export interface Remove {
  type: "remove";
  id: string;
  member: number;
}

export interface StandIn {
  type: "stand_in";
  id: string;
  member: number;
}

export interface SetHelp {
  type: "set_help";
  id: string;
  member: number;
  help: "head_start" | "memory";
  on: boolean;
}

export interface SetRules {
  type: "set_rules";
  id: string;
  rules: string | Record<string, unknown>;
}

export interface SetOptions {
  type: "set_options";
  id: string;
  options: Options;
}

export interface Confirm {
  type: "confirm";
  id: string;
  member: number;
}

export interface SetWaitingRoom {
  type: "set_waiting_room";
  id: string;
  on: boolean;
}

export interface SetChat {
  type: "set_chat";
  id: string;
  on: boolean;
}

export interface DeleteLine {
  type: "delete_line";
  id: string;
  line: number;
}

export interface Pause {
  type: "pause";
  id: string;
  on: boolean;
}

export interface Keep {
  type: "keep";
  id: string;
  title: string;
}

export interface EndEvening {
  type: "end_evening";
  id: string;
  prompt: number;
}

export type ClientMessage = Hello | Ping | Ready | Move | Withdraw | Uncall | Snap | Pass | PutBack | Again | Back | Sit | UseAid | Share | Say | React | Rename | Portray | Approve | Leave | Start | ToLobby | AddBot | Remove | StandIn | SetHelp | SetRules | SetOptions | Confirm | SetWaitingRoom | SetChat | DeleteLine | Pause | Keep | EndEvening;

export interface RulesQuery {
  rules: string | Record<string, unknown>;
}

export interface Resume {
  record: Record<string, unknown>;
  round: number;
  action: number;
  seat: number;
  level?: Level;
}

export interface NewTable {
  name: string;
  rules?: string | Record<string, unknown>;
  options?: Options;
  bots?: Level[];
  start?: boolean;
  tutorial?: string | null;
  resume?: Resume | null;
  animal?: Animal | null;
  colour?: Colour | null;
  daily?: string | null;
  rung?: number | null;
  key?: string | null;
}

export interface Join {
  name: string;
  role?: Role;
  token?: string | null;
  animal?: Animal | null;
  colour?: Colour | null;
  key?: string | null;
}

export interface MoveSeat {
  token: string;
}

export interface AskForSeat {
  name: string;
  token?: string | null;
  key?: string | null;
  new?: boolean;
  animal?: Animal | null;
  colour?: Colour | null;
}

export interface FindPlace {
  key?: string | null;
  token?: string | null;
}

export interface NewReport {
  token: string;
  member: number;
  reason: "chat" | "cheating" | "name" | "stalling";
}

export interface PadRound {
  hands: (number | string[])[];
  caller?: number | null;
  called_on?: number | null;
}

export interface PadQuery {
  rules: string | Record<string, unknown>;
  players: number;
  rounds: PadRound[];
}

export interface Seek {
  key: string;
  name: string;
  rules?: "classic" | "piggyback";
  animal?: Animal | null;
  colour?: Colour | null;
  bots?: boolean;
}

export interface OwnMistake {
  record: Record<string, unknown>;
  action: number;
  seat: number;
  best: Action | null;
  missed?: "call" | "snap" | null;
}

export interface PuzzleQuery {
  puzzle: string | OwnMistake;
}

export interface PuzzleAnswer {
  puzzle: string | OwnMistake;
  move: Action | null;
}
