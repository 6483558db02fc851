// A review holds all its moments, and this shows the one that its slider is at. A page that stands alone has it too.

/** @param {HTMLElement} root */
export function followMoments(root) {
  const slider = root.querySelector("input");
  if (!slider) return;
  const timed = Array.from(root.querySelectorAll("[data-during]"), (element) => {
    const spans = (element.getAttribute("data-during") ?? "").split(" ");
    return { element, spans: spans.map((span) => span.split("-").map(Number)) };
  });
  const show = () => {
    const now = slider.valueAsNumber;
    for (const { element, spans } of timed) {
      element.toggleAttribute("hidden", !spans.some(([from, to]) => from <= now && now <= to));
    }
  };
  slider.addEventListener("input", show);
  root.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-moment], [data-step]");
    if (!control) return;
    const moment = control.getAttribute("data-moment");
    slider.value = moment ?? String(slider.valueAsNumber + Number(control.getAttribute("data-step")));
    show();
    if (control.matches("button.event")) root.querySelector("#moment")?.scrollIntoView({ block: "nearest" });
  });
  // A browser may bring back the slider's last place.
  show();
}
