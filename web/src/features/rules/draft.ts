/**
 * The host's changes to the rules, on their way to the server.
 *
 * A command carries the whole rules, so they go one at a time, each made from the rules that the
 * server last accepted. A change that it refuses is then no part of those that follow.
 */
import { effect, signal } from "@preact/signals";
import type { Command } from "../../net/backend/types";
import type { Rules, TableView } from "../../protocol";
import type { Session } from "../../table/session";
import type { TableState } from "../../table/state/state";
import type { SuspendedValues } from "./editing";

interface Change {
  /** The field that it came from, unless it replaces all the rules. */
  setting?: string;
  apply: (rules: Rules, suspended: SuspendedValues) => Rules;
  accepted?: (before: Rules, table: TableView) => void;
}

export interface Refusal {
  setting?: string;
  text: string;
}

/** Sends a command, and gives the reason if it is refused. */
async function ask(session: Session, command: Command): Promise<string | undefined> {
  session.send(command);
  // The command's own refusal is one that wasn't there while it was unanswered.
  let earlier: unknown;
  let stop = () => {};
  await new Promise<void>((answered) => {
    stop = effect(() => {
      if ([...session.connection.unanswered.value.values()].includes(command))
        earlier = session.problems.all.value.at(-1);
      else answered();
    });
  });
  stop();
  const problem = session.problems.all.value.at(-1);
  if (problem === earlier) return undefined;
  session.problems.clear();
  return problem?.value;
}

class Draft {
  /** It stays until the host does something else, so there is time to read the fix. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  private readonly waiting = signal<Change[]>([]);
  private suspended: SuspendedValues = new Map();
  private sending?: Promise<void>;

  constructor(private readonly session: Session) {}

  /** The rules as they will be if every change is accepted. */
  get rules(): Rules {
    const suspended = new Map(this.suspended);
    return this.waiting.value.reduce(
      (rules, { apply }) => apply(rules, suspended),
      this.now.table.rules,
    );
  }

  get pending(): boolean {
    return this.waiting.value.length > 0;
  }

  add(change: Change): void {
    this.refusal.value = undefined;
    this.waiting.value = [...this.waiting.value, change];
    this.sending ??= this.sendAll();
  }

  /** The table, once every change has been accepted or refused. */
  async settled(): Promise<TableView> {
    await this.sending;
    return this.now.table;
  }

  /** Deals once every change is in. If one is refused meanwhile, these aren't the rules they meant. */
  async start(): Promise<void> {
    this.refusal.value = undefined;
    await this.sending;
    if (this.refusal.value) return;
    this.session.send({ type: "start", prompt: this.now.pace.prompt });
  }

  private get now(): TableState {
    return this.session.now.value as TableState;
  }

  private async sendAll(): Promise<void> {
    for (let change = this.waiting.value[0]; change; change = this.waiting.value[0]) {
      const suspended = new Map(this.suspended);
      const before = this.now.table.rules;
      const rules = { ...change.apply(before, suspended) };
      const text = await ask(this.session, { type: "set_rules", rules });
      if (text) this.refusal.value = { setting: change.setting, text };
      else {
        this.suspended = suspended;
        change.accepted?.(before, this.now.table);
      }
      this.waiting.value = this.waiting.value.slice(1);
    }
    this.sending = undefined;
  }
}

const drafts = new WeakMap<Session, Draft>();

export function draftOf(session: Session): Draft {
  const draft = drafts.get(session) ?? new Draft(session);
  drafts.set(session, draft);
  return draft;
}
