/** A connection to a table that runs in this browser. */
import { proxy } from "comlink";
import { t } from "../../base/words";
import * as protocol from "../../protocol";
import { Connection } from "../backend/connection";
import { hostWorker, newConnectionId } from "../runtime/python";
import { runHere } from "./ownTables";
import { ask } from "./routes";

export class BrowserConnection extends Connection {
  private readonly release: () => void;

  /** The worker's number for the present connection, or 0 once it is closed. */
  private id = 0;

  constructor(private readonly code: string) {
    super();
    const farewell = { type: "farewell", why: "tabs", by: null, hours: null } as const;
    this.release = runHere(code, () => this.end({ code: protocol.CLOSE_MOVED, farewell }));
  }

  close(): void {
    this.hangUp();
    this.release();
  }

  protected open(): void {
    const id = newConnectionId();
    const deliver = (message: string | number) => {
      if (id !== this.id) return;
      if (typeof message === "number") this.closed(message);
      else this.hear(JSON.parse(message));
    };
    this.id = id;
    this.call((python) => python.connect(id, this.code, proxy(deliver)));
    this.write(this.hello());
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
    else if (protocol.FINAL_CLOSES.includes(code)) this.end({ code });
    else
      ask(`tables/${this.code}`).then(
        () => this.end({ code, problem: t("local-failed") }),
        ({ message }: Error) => this.end({ code, problem: message }),
      );
  }

  protected write(message: protocol.ClientMessage): void {
    const { id } = this;
    this.call((python) => python.receive(id, JSON.stringify(message)));
  }

  private call(action: Parameters<typeof hostWorker.call>[0]): void {
    hostWorker.call(action).catch(({ message }: Error) => {
      if (this.id) this.end({ code: 0, problem: message });
    });
  }
}
