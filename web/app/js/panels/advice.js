// The engine's advice, in its own words.

import { h } from "../ui/dom.js";
import { prose } from "../ui/prose.js";
import { hint } from "../ui/widgets.js";

/** Advice that is refused says what the record still needs, which is no failure.
 * @param {import("../engine/query.js").Query<"advise">} query */
export function adviceText(query) {
  if (query.state === "failed") return hint(query.message);
  const advice = query.state === "slow" ? null : query.value;
  return h("div.advice", { "aria-busy": query.isPending }, advice ? prose(advice.text) : query.status());
}
