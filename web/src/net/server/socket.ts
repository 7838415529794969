/** A table's WebSocket. It reconnects, detects a silent drop, and resends unanswered commands. */
import Socket from "partysocket/ws";
import { type ClientMessage, FINAL_CLOSES } from "../../protocol";
import { Connection } from "../backend/connection";
import { wholeTables } from "./members";

const PING_EVERY_MS = 10_000;
const PONG_WITHIN_MS = 4_000;
// partysocket's own limit of 4 s would fail every handshake on a slow line, each time it tried.
const HANDSHAKE_WITHIN_MS = 20_000;

export class SocketConnection extends Connection {
  private readonly socket: Socket;
  private readonly whole = wholeTables();
  private readonly listeners = new AbortController();
  private readonly pinger = setInterval(() => this.probe(), PING_EVERY_MS);
  private overdue: number | undefined;

  constructor(code: string) {
    super();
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
      if (FINAL_CLOSES.includes(code)) this.end({ code });
    };
    const { signal } = this.listeners;
    // A handshake that began on the network that has gone would only run out its time.
    const rejoin = () => (this.online.value ? this.probe() : this.socket.reconnect());
    addEventListener("online", rejoin, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
  }

  protected open(): void {
    this.socket.onopen = () => {
      this.expectWithin(HANDSHAKE_WITHIN_MS);
      this.write({ ...this.hello(), member_changes: true });
    };
    this.socket.onmessage = ({ data }) => {
      clearTimeout(this.overdue);
      this.hear(this.whole(JSON.parse(data)));
    };
  }

  close(): void {
    this.listeners.abort();
    clearInterval(this.pinger);
    clearTimeout(this.overdue);
    this.socket.close();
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

  protected write(message: ClientMessage): void {
    this.socket.send(JSON.stringify(message));
  }
}
