/** A table's WebSocket. It reconnects, detects a silent drop, and resends unanswered commands. */
import { batch, signal } from "@preact/signals";
import Socket from "partysocket/ws";
import {
  type ClientMessage,
  type Farewell,
  FINAL_CLOSES,
  type ServerMessage,
  VERSION,
} from "../../protocol";
import {
  type Command,
  type Connect,
  type Connection,
  type Disconnection,
  Unanswered,
} from "../backend/types";
import { wholeTables } from "./members";

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 4_000;
// partysocket's own limit of 4 s would fail every handshake on a slow line, each time it tried.
const HANDSHAKE_WITHIN_MS = 20_000;

export class SocketConnection implements Connection {
  readonly online = signal(false);
  readonly ending = signal<Disconnection | undefined>(undefined);
  readonly failed = signal(false);
  private readonly waiting = new Unanswered();
  readonly unanswered = this.waiting.commands;

  private readonly socket: Socket;
  private readonly whole = wholeTables();
  private readonly listeners = new AbortController();
  private readonly pinger = setInterval(() => this.probe(), PING_EVERY_MS);
  private overdue: number | undefined;
  private farewell: Farewell | undefined;

  constructor(code: string) {
    const url = `${location.origin.replace("http", "ws")}/api/tables/${code}/socket`;
    this.socket = new Socket(url, [], {
      minReconnectionDelay: 150 + Math.random() * 300,
      maxReconnectionDelay: 4_000,
      // After this long, the next drop starts the back-off afresh, as in a rolling restart.
      minUptime: 1_000,
      maxEnqueuedMessages: 0,
      connectionTimeout: HANDSHAKE_WITHIN_MS,
    });
    this.socket.onclose = ({ code }) => {
      clearTimeout(this.overdue);
      this.online.value = false;
      this.failed.value = true;
      if (!FINAL_CLOSES.includes(code)) return;
      this.close();
      this.ending.value = { code, farewell: this.farewell };
    };
    const { signal } = this.listeners;
    // A handshake that began on the network that has gone would only run out its time.
    const rejoin = () => (this.online.value ? this.probe() : this.socket.reconnect());
    addEventListener("online", rejoin, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
  }

  readonly connect: Connect = (place, receive) => {
    this.socket.onopen = () => {
      this.expectWithin(HANDSHAKE_WITHIN_MS);
      const { token, since } = place();
      this.write({ type: "hello", protocol: VERSION, token, since, member_changes: true });
    };
    this.socket.onmessage = ({ data }) => {
      const message = this.whole(JSON.parse(data));
      // As one change, or a move would seem for a moment to be answered but not yet played.
      batch(() => {
        this.heard(message);
        receive(message);
      });
    };
    return this;
  };

  send(command: Command): void {
    const id = this.waiting.add(command);
    if (this.online.value) this.write({ ...command, id });
  }

  close(): void {
    this.listeners.abort();
    clearInterval(this.pinger);
    clearTimeout(this.overdue);
    this.socket.close();
  }

  private heard(message: ServerMessage): void {
    clearTimeout(this.overdue);
    if (message.type === "welcome") {
      this.online.value = true;
      for (const [id, command] of this.unanswered.value) this.write({ ...command, id });
    } else if (message.type === "farewell") this.farewell = message;
    this.waiting.note(message);
  }

  private wake(): void {
    if (this.socket.readyState === Socket.CLOSED) this.socket.reconnect();
    else this.probe();
  }

  private probe(): void {
    if (!this.online.value) return;
    this.write({ type: "ping" });
    this.expectWithin(PONG_WITHIN_MS);
  }

  private expectWithin(ms: number): void {
    clearTimeout(this.overdue);
    this.overdue = setTimeout(() => this.socket.reconnect(), ms);
  }

  private write(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}
