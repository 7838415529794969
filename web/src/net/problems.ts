import type { Message, Problem } from "../protocol";
import { told } from "../words";

/** Its message is fit to show. It has no status if the server wasn't reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status?: number,
    readonly says?: Message | null,
  ) {
    super(message);
  }
}

export const problemIn = ({ says, message }: Problem, status: number) =>
  new ApiError(told(says, message), status, says);
