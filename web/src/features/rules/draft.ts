/**
 * The host's changes to the rules, on their way to the server.
 *
 * A command carries the whole rules, so they go one at a time, each made from the rules that the
 * server last accepted. A change that it refuses is then no part of those that follow.
 */
import { effect, signal } from "@preact/signals";
import type { Command } from "../../net/backend/types";
import type { Rules, TableView } from "../../protocol";
import type { Visit } from "../../table/session";
import type { Now } from "../../table/state/state";
import type { Shelf } from "./editing";

interface Change {
  /** The field that it came from, unless it replaces all the rules. */
  setting?: string;
  apply: (rules: Rules, shelf: Shelf) => Rules;
  accepted?: (before: Rules, table: TableView) => void;
}

export interface Refusal {
  setting?: string;
  text: string;
}

/** Sends a command, and gives the reason if it is refused. */
async function ask(visit: Visit, command: Command): Promise<string | undefined> {
  visit.send(command);
  // The command's own refusal is one that wasn't there while it was unanswered.
  let earlier: unknown;
  let stop = () => {};
  await new Promise<void>((answered) => {
    stop = effect(() => {
      if ([...visit.link.unanswered.value.values()].includes(command))
        earlier = visit.problems.all.value.at(-1);
      else answered();
    });
  });
  stop();
  const problem = visit.problems.all.value.at(-1);
  if (problem === earlier) return undefined;
  visit.problems.clear();
  return problem?.value;
}

class Draft {
  /** It stays until the host does something else, so there is time to read the fix. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  private readonly waiting = signal<Change[]>([]);
  private shelf: Shelf = new Map();
  private sending?: Promise<void>;

  constructor(private readonly visit: Visit) {}

  /** The rules as they will be if every change is accepted. */
  get rules(): Rules {
    const shelf = new Map(this.shelf);
    return this.waiting.value.reduce(
      (rules, { apply }) => apply(rules, shelf),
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
    this.visit.send({ type: "start", prompt: this.now.pace.prompt });
  }

  private get now(): Now {
    return this.visit.now.value as Now;
  }

  private async sendAll(): Promise<void> {
    for (let change = this.waiting.value[0]; change; change = this.waiting.value[0]) {
      const shelf = new Map(this.shelf);
      const before = this.now.table.rules;
      const rules = { ...change.apply(before, shelf) };
      const text = await ask(this.visit, { type: "set_rules", rules });
      if (text) this.refusal.value = { setting: change.setting, text };
      else {
        this.shelf = shelf;
        change.accepted?.(before, this.now.table);
      }
      this.waiting.value = this.waiting.value.slice(1);
    }
    this.sending = undefined;
  }
}

const drafts = new WeakMap<Visit, Draft>();

export function draftOf(visit: Visit): Draft {
  const draft = drafts.get(visit) ?? new Draft(visit);
  drafts.set(visit, draft);
  return draft;
}
