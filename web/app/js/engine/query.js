// A question that a view keeps asking. It goes to the engine only when it changes, and the old one is then cancelled.

import { redraw } from "../ui/dom.js";
import { actions, button, hint, problem, working } from "../ui/widgets.js";
import { sentence } from "../ui/words.js";
import { Refusal, ask } from "./ask.js";

/** Anything quicker than this needs no sign that it is at work. */
export const SLOW_MILLISECONDS = 400;

/** @template {keyof Engine.Commands} C */
export class Query {
  /** The last answer, which may be to an earlier question. @type {Engine.Commands[C][1] | null} */
  value = null;
  /** @type {"idle" | "asking" | "slow" | "answered" | "failed" | "cancelled"} */
  state = "idle";
  message = "";
  /** Of a refusal: each mistake, with its place. @type {Engine.Problem[]} */
  problems = [];
  #command;
  #question = "";
  #controller = new AbortController();

  /** @param {C} command */
  constructor(command) {
    this.#command = command;
  }

  /** The answer to the question as it now stands. */
  get fresh() {
    return this.state === "answered" ? this.value : null;
  }

  get isPending() {
    return this.state === "asking" || this.state === "slow";
  }

  /** @param {Engine.Commands[C][0]} request */
  ask(request) {
    if (this.#adopt(request)) void this.#send(request, this.#controller.signal);
    return this;
  }

  /** Takes an answer that has come another way. @param {Engine.Commands[C][0]} request @param {Engine.Commands[C][1]} reply */
  prime(request, reply) {
    this.#adopt(request);
    this.#settle("answered", reply);
  }

  /** Nobody waits for the answer any more. */
  drop() {
    this.#controller.abort();
    [this.#question, this.state, this.value] = ["", "idle", null];
  }

  /** What to show while there is no answer. */
  status() {
    const again = () => actions(button("Try again", () => this.drop()));
    if (this.state === "slow") return working(() => this.#settle("cancelled", null));
    if (this.state === "cancelled") return [hint("Cancelled."), again()];
    return this.state === "failed" && [problem(this.message), again()];
  }

  /** @param {Engine.Commands[C][0]} request @returns whether it is new */
  #adopt(request) {
    const question = JSON.stringify(request);
    if (question === this.#question) return false;
    this.#controller.abort();
    [this.#question, this.#controller, this.state] = [question, new AbortController(), "asking"];
    return true;
  }

  /** @param {Engine.Commands[C][0]} request @param {AbortSignal} signal */
  async #send(request, signal) {
    const timer = setTimeout(() => {
      if (!signal.aborted) this.state = "slow";
      redraw();
    }, SLOW_MILLISECONDS);
    try {
      const reply = await ask(this.#command, request, signal);
      if (!signal.aborted) this.#settle("answered", reply);
    } catch (error) {
      if (signal.aborted) return;
      this.message = sentence(error);
      this.problems = error instanceof Refusal ? error.problems : [];
      this.#settle("failed", null);
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Query<C>["state"]} state @param {Engine.Commands[C][1] | null} value */
  #settle(state, value) {
    this.#controller.abort();
    [this.state, this.value] = [state, value];
    redraw();
  }
}
