// Putting one request to the engine.

import { send } from "./transport.js";

/** The engine's refusal, in its own words. */
export class Refusal extends Error {
  /** @param {{ message: string, kind: string, line: number | null }} error */
  constructor({ message, kind, line }) {
    super(kind === "gave_up" ? "The engine gave up: this would take too long." : message);
    this.line = line;
  }
}

/**
 * @template {keyof Commands} C
 * @param {C} command @param {Commands[C][0]} request @param {AbortSignal} [signal]
 * @returns {Promise<Commands[C][1]>}
 */
export async function ask(command, request, signal) {
  const reply = JSON.parse(await send(JSON.stringify({ [command]: request }), signal));
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}
