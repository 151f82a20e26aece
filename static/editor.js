// Keeps the agent editor's clicks in order. The page works without it, one click at a time.
"use strict";

// A new request replaces the one on its way. So each click stays in the form, and goes with
// every request and with Save, until an answer that includes it replaces the list.
document.querySelector("form.editor").addEventListener("htmx:configRequest", ({ target }) => {
  if (target.name !== "do") return;
  const click = { type: "hidden", name: "pending", value: target.value };
  document.getElementById("editor-skills").append(Object.assign(document.createElement("input"), click));
});
