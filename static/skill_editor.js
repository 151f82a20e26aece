// Keeps the skill editor's text through a reload and a lost connection. The page works without it.
"use strict";

{
  const form = document.querySelector("form.skill-editor");
  const offer = document.getElementById("draft");
  const unreachable = document.getElementById("unreachable");
  // forms.js drops the draft once a page reports that it was sent.
  const key = `draft ${location.pathname}`;
  const KEPT = ["state", "text", "path", "executable", "summary"];
  let unsent = "unsent" in form.dataset;
  let reached = false;
  let stored = true;

  function keep() {
    const fields = [...new FormData(form)].filter(([name]) => KEPT.includes(name));
    try {
      sessionStorage.setItem(key, JSON.stringify({ owner: form.dataset.owner, fields }));
      stored = true;
    } catch {
      stored = false; // Storage is full or forbidden.
    }
  }

  function discard() {
    sessionStorage.removeItem(key);
    unsent = form.inert = false;
    offer.hidden = true;
  }

  function restore(fields) {
    for (const name of KEPT) form.elements[name]?.remove();
    for (const [name, value] of fields) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    form.requestSubmit();
  }

  function goToLine(number) {
    const area = form.elements.text;
    if (!area) return;
    const whole = area.value;
    const lines = whole.split("\n").slice(0, number);
    const end = lines.join("\n").length;
    // Lines wrap, so only the browser knows how far down one is.
    area.value = whole.slice(0, end);
    const depth = area.scrollHeight;
    area.value = whole;
    area.focus({ preventScroll: true });
    area.setSelectionRange(end - lines.at(-1).length, end);
    area.scrollTop = depth > area.clientHeight ? depth - area.clientHeight / 2 : 0;
  }

  const draft = JSON.parse(sessionStorage.getItem(key));
  if (unsent) keep();
  else if ("answered" in form.dataset) discard();
  else if (draft?.owner === form.dataset.owner) [offer.hidden, form.inert] = [false, true];
  // A reload, or Back, then opens the editor and offers the draft, and never sends a form again.
  if (stored) history.replaceState(null, "");

  offer.addEventListener("click", ({ target }) => {
    if (target.value === "restore") restore(draft.fields);
    if (target.value === "discard") discard();
  });

  // What is typed while a press is on its way would be missing from the page that answers it.
  form.addEventListener("beforeinput", (event) => {
    if (form.hasAttribute("aria-busy")) event.preventDefault();
  });

  form.addEventListener("input", () => {
    unsent = true;
    keep();
  });

  form.addEventListener("click", (event) => {
    if (event.target.dataset.line) goToLine(Number(event.target.dataset.line));
    if (!event.target.matches("[data-discard]")) return;
    if (!unsent || confirm("Discard your changes?")) discard();
    else event.preventDefault();
  });

  // The browser's own error page would take the form's place, so a press first finds the server.
  form.addEventListener("submit", async (event) => {
    if (reached) return;
    event.preventDefault();
    event.stopPropagation();
    const reply = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
    reached = unreachable.hidden = Boolean(reply?.ok);
    if (reached) form.requestSubmit(event.submitter);
    reached = false;
  });

  addEventListener("beforeunload", (event) => {
    if (unsent && !form.hasAttribute("aria-busy")) event.preventDefault();
  });

  const refused = document.querySelector("#refused [data-line]");
  if (refused) goToLine(Number(refused.dataset.line));
}
