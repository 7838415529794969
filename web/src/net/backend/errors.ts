import { WordedError } from "../../base/words";
import type { Message, Problem } from "../../protocol";

/** A failed request, with a message for the player. It has no status if the server wasn't reached. */
export class ApiError extends WordedError {
  constructor(
    what: string | Message,
    readonly status?: number,
    says?: Message | null,
    readonly code?: string,
  ) {
    super(typeof what === "string" ? says : what, typeof what === "string" ? what : what.id);
  }
}

export const problemIn = ({ says, message, code }: Problem, status: number) =>
  new ApiError(message, status, says, code);
