// A page takes no click in its first moment, or while a form is on its way.
"use strict";

{
  // A person may stop the page from loading, and no event says so.
  const PATIENCE_MS = 10_000;
  const sending = () => document.querySelector("form[aria-busy]");
  const release = () => sending()?.removeAttribute("aria-busy");

  // On the window, so that a handler which cancels the submission has run by now.
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
    if (sending()) return event.preventDefault();
    event.target.setAttribute("aria-busy", "true");
    setTimeout(release, PATIENCE_MS);
  });
  addEventListener("pageshow", release);

  // The stylesheet makes buttons wait. They wait again whenever the page comes back or shifts.
  function settle() {
    document.body.classList.add("unsettled");
    document.body.getAnimations({ subtree: true }); // This applies the class.
    document.body.classList.remove("unsettled");
  }
  addEventListener("pageshow", ({ persisted }) => persisted && settle());
  for (const change of ["visibilitychange", "hashchange", "toggle", "close"]) {
    addEventListener(change, settle, { capture: true });
  }
  // A stylesheet stops only the pointer, and a key presses a button too.
  const holdBack = (event) => {
    const button = event.target.closest("button");
    if (!button || getComputedStyle(button).pointerEvents !== "none") return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", holdBack, { capture: true });
}
