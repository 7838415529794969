/** A connection to a table that runs in this browser. */
import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Place } from "../../base/storage";
import { t } from "../../base/words";
import * as protocol from "../../protocol";
import {
  type Command,
  type Connect,
  type Connection,
  type Disconnection,
  Unanswered,
} from "../backend/types";
import { hostWorker, thinkerWorker } from "./python";
import { ask } from "./routes";

let connections = 0;

export class BrowserConnection implements Connection {
  readonly online = signal(false);
  readonly ending = signal<Disconnection | undefined>(undefined);
  private readonly waiting = new Unanswered();
  readonly unanswered = this.waiting.commands;

  /** The tab that opened a table last has it. */
  private readonly tabs: BroadcastChannel;
  private place: () => Place = () => ({ token: "" });
  private receive: (message: protocol.ServerMessage) => void = () => {};
  private farewell: Disconnection["farewell"];
  /** The worker's number for the present connection, or 0 once it is closed. */
  private id = 0;

  constructor(private readonly code: string) {
    this.tabs = new BroadcastChannel(`cabo table ${code}`);
    const farewell = { type: "farewell", why: "tabs", by: null } as const;
    this.tabs.onmessage = () => this.end({ code: protocol.CLOSE_MOVED, farewell });
    this.tabs.postMessage("mine");
  }

  readonly connect: Connect = (place, receive) => {
    [this.place, this.receive] = [place, receive];
    this.open();
    return this;
  };

  send(command: Command): void {
    const id = this.waiting.add(command);
    if (this.online.value) this.write({ ...command, id });
  }

  close(): void {
    this.hangUp();
    this.tabs.close();
  }

  private open(): void {
    const id = ++connections;
    const deliver = (message: string | number) => {
      if (id !== this.id) return;
      if (typeof message === "number") this.closed(message);
      // As one change, or a move would seem for a moment to be answered but not yet played.
      else batch(() => this.hear(JSON.parse(message)));
    };
    this.id = id;
    this.call((python) => python.connect(id, this.code, proxy(deliver)));
    const { token, since } = this.place();
    this.write({ type: "hello", protocol: protocol.VERSION, token, since });
  }

  private hangUp(): void {
    const { id } = this;
    this.id = 0;
    if (id) this.call((python) => python.end(id));
  }

  private closed(code: number): void {
    this.online.value = false;
    this.hangUp();
    // Another tab has written other moves, so the table is read afresh.
    if (code === protocol.CLOSE_RESTART) this.open();
    else if (protocol.FINAL_CLOSES.includes(code)) this.end({ code, farewell: this.farewell });
    else
      ask(`tables/${this.code}`).then(
        () => this.end({ code, problem: t("local-failed") }),
        ({ message }: Error) => this.end({ code, problem: message }),
      );
  }

  private end(ending: Disconnection): void {
    this.close();
    this.online.value = false;
    this.ending.value = ending;
  }

  private write(message: protocol.ClientMessage): void {
    const { id } = this;
    this.call((python) => python.receive(id, JSON.stringify(message)));
  }

  private call(action: Parameters<typeof hostWorker.call>[0]): void {
    hostWorker.call(action).catch(({ message }: Error) => {
      if (this.id) this.end({ code: 0, problem: message });
    });
  }

  private hear(message: protocol.ServerMessage): void {
    this.waiting.note(message);
    if (message.type === "farewell") this.farewell = message;
    if (message.type === "welcome") {
      this.online.value = true;
      for (const [id, command] of this.unanswered.value) this.write({ ...command, id });
    }
    // Starting a second Python takes longer than an expert's first move should.
    if ("table" in message && message.table?.members.some(({ level }) => level === "expert"))
      thinkerWorker.start().catch(() => {});
    this.receive(message);
  }
}
