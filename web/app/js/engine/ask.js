// Putting one request to the engine.

import { send } from "./transport.js";

/** The engine's refusal, in its own words. */
export class Refusal extends Error {
  /** @param {Engine.Refusal["error"]} error */
  constructor({ message, kind, line, column, others }) {
    super(kind === "gave_up" ? "The engine gave up: this would take too long." : message);
    this.line = line;
    /** Every mistake that was found. */
    this.problems = [{ message: this.message, line, column }, ...others];
  }
}

/**
 * @template {keyof Engine.Commands} C
 * @param {C} command @param {Engine.Commands[C][0]} request @param {AbortSignal} [signal]
 * @returns {Promise<Engine.Commands[C][1]>}
 */
export async function ask(command, request, signal) {
  /** @type {Engine.Commands[C][1] | Engine.Refusal} */
  const reply = JSON.parse(await send(JSON.stringify({ [command]: request }), signal));
  if ("error" in reply) throw new Refusal(reply.error);
  return reply;
}
