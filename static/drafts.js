// Keeps what is typed in any form, in this tab and for this person, until the server has taken it.
"use strict";

{
  const { owner, signOut } = document.body.dataset;
  const NEVER_KEPT = `[type=password], [autocomplete=one-time-code], [type=file], [type=search],
    [name=csrfmiddlewaretoken], [name=shown], button`;
  const TEXT = "textarea, input:not([type]), [type=text], [type=url], [type=email]";
  const opened = new WeakMap(); // Each form's fields, as the server sent them.
  const kept = new WeakSet();
  const unstored = new Set(); // The keys of drafts that storage would not take.

  const forms = () => [...document.querySelectorAll(".shell form[method=post]")];
  const controls = (form) => [...form.elements].filter((c) => c.name && !c.matches(NEVER_KEPT));
  const isChoice = (control) => control.matches("[type=checkbox], [type=radio]");
  const fieldsOf = (form) =>
    controls(form)
      .filter((c) => !c.disabled && (!isChoice(c) || c.checked))
      .map((c) => [c.name, c.value]);
  const textsOf = (form) =>
    controls(form).flatMap((c) => (c.matches(TEXT) && c.value.trim() ? [c.value] : []));
  const digest = (fields) => JSON.stringify(fields.filter(([, value]) => value));
  const isUnsent = (form) =>
    opened.has(form) && ("unsent" in form.dataset || digest(fieldsOf(form)) !== opened.get(form));
  const addressOf = (form) => new URL(form.getAttribute("action") ?? "", location).pathname;

  function keyOf(form) {
    const alike = forms().filter((other) => addressOf(other) === addressOf(form));
    return `draft ${form.dataset.draft ?? `${addressOf(form)} ${alike.indexOf(form)}`}`;
  }

  function store(key, draft) {
    try {
      sessionStorage.setItem(key, JSON.stringify(draft));
      unstored.delete(key);
      return true;
    } catch {
      unstored.add(key);
      return false; // Storage is full or forbidden.
    }
  }

  // A draft's stage is "typed", "sent" while its reply is awaited, or "refused".
  function keep(form, stage = "typed") {
    if (!isUnsent(form)) return kept.delete(form) && sessionStorage.removeItem(keyOf(form));
    kept.add(form);
    const [page, address] = [location.pathname, addressOf(form)];
    const draft = { owner, stage, page, address, fields: fieldsOf(form), texts: textsOf(form) };
    return store(keyOf(form), draft);
  }

  const drafts = () =>
    Object.keys(sessionStorage)
      .filter((key) => key.startsWith("draft "))
      .map((key) => [key, JSON.parse(sessionStorage.getItem(key))]);

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  // A form with data-draft is an editor. Only the server can draw it, so it is sent with no press.
  function restore(form, { address, fields }) {
    if (form.dataset.draft) {
      const inputs = fields.map(([name, value]) => element("input", { type: "hidden", name, value }));
      for (const control of controls(form)) control.remove();
      form.append(...inputs);
      form.setAttribute("action", address);
      return form.requestSubmit();
    }
    form.dispatchEvent(new CustomEvent("restoring", { detail: fields.map(([name]) => name) }));
    for (const control of controls(form)) {
      const values = fields.filter(([name]) => name === control.name).map(([, value]) => value);
      const was = [control.value, control.checked].join();
      if (isChoice(control)) control.checked = values.includes(control.value);
      else if (values.length) control.value = values[0];
      if (was === [control.value, control.checked].join()) continue;
      control.closest("details")?.setAttribute("open", "");
    }
    keep(form);
  }

  // Without its form, a draft can still be read and copied.
  function offer(key, draft, form) {
    const box = element("div", { className: "callout warning draft", role: "alert" });
    const button = (label, tone, act) => {
      const onclick = () => (box.remove(), form && (form.inert = false), act());
      return element("button", { type: "button", className: `button ${tone}`, onclick }, label);
    };
    const buttons = [button("Discard them", "danger", () => sessionStorage.removeItem(key))];
    if (form) buttons.unshift(button("Restore them", "primary", () => restore(form, draft)));
    const texts = (form ? [] : draft.texts).map((value) =>
      element("textarea", { value, readOnly: true, ariaLabel: "What you typed" }),
    );
    const title = element("strong", {}, "This tab has changes that you did not send");
    const row = element("div", { className: "row" }, ...buttons);
    box.append(element("div", { className: "stack tight" }, title, ...texts, row));
    document.querySelector(".page-header, .brand").after(box);
    if (form?.dataset.draft) form.inert = true;
  }

  function takeUp(key, draft) {
    const form = forms().find((each) => keyOf(each) === key);
    if (draft.stage === "sent") {
      const [{ redirectCount }] = performance.getEntriesByType("navigation");
      const movedOn = owner && redirectCount && !form && !document.querySelector(".message .danger");
      const taken = movedOn || document.querySelector(".message .success, [data-shown-once]");
      // A form that comes back as the reply holds what was sent, and is kept afresh.
      const returned = form && "answered" in document.body.dataset;
      if (taken || returned) sessionStorage.removeItem(key);
      if (returned && !taken && !form.dataset.draft) form.dataset.unsent = "";
      if (taken || returned) return;
      store(key, Object.assign(draft, { stage: "refused" }));
    }
    if (!owner) return;
    const strayed = draft.stage === "refused" || draft.page === location.pathname;
    const unseen = (text) => !document.body.textContent.includes(text);
    if (form && digest(draft.fields) === opened.get(form)) form.dataset.unsent = "";
    else if (form || (strayed && draft.texts.some(unseen))) offer(key, draft, form);
    store(key, { ...draft, stage: "typed" });
  }

  function note() {
    for (const form of forms()) if (!opened.has(form)) opened.set(form, digest(fieldsOf(form)));
  }

  note();
  for (const [key, draft] of drafts()) {
    if (owner && draft.owner !== owner) sessionStorage.removeItem(key);
    else takeUp(key, draft);
  }
  // A reload, or Back, then offers the draft, and never sends a form again.
  for (const form of forms()) if (!form.inert && keep(form)) history.replaceState(null, "");

  addEventListener("htmx:load", note);
  for (const change of ["input", "htmx:configRequest", "htmx:afterRequest"]) {
    addEventListener(change, ({ target }) => {
      const form = target.form ?? target.closest?.("form");
      // A preview's late reply is no new typing.
      if (form && (change === "input" || !form.hasAttribute("aria-busy"))) keep(form);
    });
  }

  const trouble = element("p", { className: "callout danger trouble", role: "alert" });
  function warn(cause) {
    trouble.textContent = `${cause} Nothing was sent, and your changes are kept.`;
    document.querySelector("main").append(trouble);
  }
  const unreachable = () => warn("The server cannot be reached: try again.");
  const previews = ({ detail }) => detail.requestConfig.verb === "post";
  addEventListener("htmx:sendError", (event) => previews(event) && unreachable());
  addEventListener("htmx:responseError", (event) => {
    if (previews(event)) warn("Your sign-in has ended, or the server refused: reload the page.");
  });
  addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && trouble.remove());

  // The browser's own error page would take the form's place, so a press first finds the server.
  let reached = false;
  async function findServer(event) {
    if (reached || !isUnsent(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    const reply = await fetch("/healthz", { cache: "no-store" }).catch(() => null);
    if (!reply || reply.status >= 500) return unreachable();
    trouble.remove();
    reached = true;
    event.target.requestSubmit(event.submitter);
    reached = false;
  }
  addEventListener("submit", findServer, { capture: true });

  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (defaultPrevented) return;
    if (addressOf(target) !== signOut) keep(target, "sent");
    else for (const [key] of drafts()) sessionStorage.removeItem(key);
  });

  // A form without this field has no draft, so the server holds it on a page if it cannot be taken.
  addEventListener("formdata", ({ target, formData }) => {
    if (forms().includes(target) && !unstored.has(keyOf(target))) formData.set("has_draft", "");
  });

  addEventListener("click", (event) => {
    const form = event.target.closest("[data-discard]")?.closest("form");
    if (!form) return;
    if (isUnsent(form) && !confirm("Discard your changes?")) return event.preventDefault();
    sessionStorage.removeItem(keyOf(form));
    opened.delete(form);
  });

  // Drafts end with the tab, so leaving asks first.
  addEventListener("beforeunload", (event) => {
    const worthKeeping = (form) => isUnsent(form) && (form.dataset.draft || textsOf(form).length);
    if (!forms().some((form) => !form.hasAttribute("aria-busy") && worthKeeping(form))) return;
    event.preventDefault();
    // No event says that the person stayed, and then their next press must count.
    document.querySelector("form[aria-busy]")?.removeAttribute("aria-busy");
  });
}
