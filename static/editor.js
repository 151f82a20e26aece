// Keeps the agent editor's unsaved changes. The page works without it, one click at a time.
"use strict";

{
  const form = document.querySelector("form.editor");
  const unreachable = document.getElementById("editor-unreachable");
  let unsaved = "unsaved" in form.dataset;

  // A new request replaces the one on its way. So each click stays in the form, and goes with
  // every request and with Save, until an answer that includes it replaces the list.
  form.addEventListener("htmx:configRequest", ({ target }) => {
    if (target.name !== "do") return;
    const click = { type: "hidden", name: "pending", value: target.value };
    document.getElementById("editor-skills").append(Object.assign(document.createElement("input"), click));
    unsaved = true;
  });

  for (const failure of ["htmx:sendError", "htmx:responseError"]) {
    form.addEventListener(failure, () => (unreachable.hidden = false));
  }
  form.addEventListener("htmx:beforeSwap", ({ detail }) => (unreachable.hidden = !detail.isError));

  form.addEventListener("input", ({ target }) => (unsaved ||= target.name !== "q"));

  // The browser's own error page would take the form's place, so Save waits for the server.
  form.addEventListener("submit", (event) => {
    if (unreachable.hidden) return;
    event.preventDefault();
    htmx.ajax("POST", form.action, { source: form.querySelector("[hx-post]") }).then(
      () => unreachable.hidden && form.requestSubmit(event.submitter),
      () => {},
    );
  });

  addEventListener("beforeunload", (event) => {
    if (unsaved && !form.hasAttribute("aria-busy")) event.preventDefault();
  });
}
