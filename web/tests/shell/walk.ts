// What the random walk runs inside the page.

/** Chooses a control that a finger can reach, from two numbers between 0 and 1. */
export function aim([kindRoll, roll]) {
  const scope = document.querySelector("dialog[open]") ?? document;
  const kinds = [
    "[data-legal]",
    ".button-primary",
    ".toolbar > *, .exercise-actions > *, .result-actions > *, .toast > .button",
    ":is(main, dialog) :is(a, button, summary, label):not([data-square])",
    ":is(main, dialog) :is(a, button, summary, label):not([data-square])",
    ".nav-item, [role=gridcell]:first-child",
  ].map((selector) =>
    [...scope.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.ariaDisabled),
  );
  const present = kinds.filter((controls) => controls.length > 0);
  const controls = present[Math.floor(kindRoll * present.length)] ?? [];
  const control = controls[Math.floor(roll * controls.length)];
  control?.scrollIntoView({ block: "center" });
  const [box] = control?.getClientRects() ?? [];
  const spot = box && [box.x + box.width / 2, box.y + box.height / 2];
  if (!spot || !control.contains(document.elementFromPoint(...spot))) return null;
  return { spot, name: control.dataset.square ?? (control.ariaLabel || control.textContent).trim() };
}

/** Notes what the first click of a step really lands on, since the screen may change after the aim. */
export function noteClicks() {
  const note = ({ target }) => {
    const control = target.closest("a, button");
    const name = control?.dataset.square ?? (control?.ariaLabel || control?.textContent) ?? "";
    window.firstClick ??= { name: name.trim(), hash: location.hash };
  };
  addEventListener("click", note, true);
}

/** The main buttons that lie outside the window, under the tabs or under a toast. */
export function outOfView() {
  const selector = document.querySelector("dialog[open]")
    ? "dialog[open] :is(.sheet-head, .sheet-foot) .button"
    : ":is(.play-messages, .games-slider) ~ .toolbar > *, :is(.result-actions, .take-back-actions, .exercise-actions) > .button";
  const covers = document.querySelector("dialog[open]") ? [] : [...document.querySelectorAll(".nav, .toast")];
  const isHidden = (button) => {
    const { top, bottom, left, right } = button.getBoundingClientRect();
    const isCovered = covers
      .map((cover) => cover.getBoundingClientRect())
      .some((box) => box.top < bottom - 1 && box.bottom > top && box.left < right && box.right > left);
    return isCovered || top < 0 || left < 0 || bottom > innerHeight + 1 || right > innerWidth + 1;
  };
  return [...document.querySelectorAll(selector)]
    .filter((button) => button.checkVisibility() && isHidden(button))
    .map((button) => button.ariaLabel || button.textContent);
}
