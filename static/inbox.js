// Keys for the inbox and the review page. They only move: none of them decides anything.
"use strict";

{
  const help = document.getElementById("keys");
  const rows = [...document.querySelectorAll("[data-row]")];

  const actionFor = (key) => {
    if (key === "?") return () => help.showModal();
    if (rows.length && (key === "j" || key === "k")) {
      const at = rows.indexOf(document.activeElement);
      const to = at < 0 ? 0 : at + (key === "j" ? 1 : -1);
      return () => rows[to]?.focus();
    }
    const target = document.querySelector(
      key === "/" ? "main [type=search]" : `[data-key="${CSS.escape(key)}"]`,
    );
    return target && (() => (target.matches("a") ? target.click() : target.focus()));
  };

  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
    if (typing && event.key === "Escape") event.target.blur();
    if (typing || help.open || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionFor(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  });

  // Going up from a proposal returns to the same page of the same list, on that proposal's row.
  const up = document.querySelector("[data-key=u]");
  if (up) {
    const list = sessionStorage.getItem("list");
    if (list?.startsWith(up.pathname)) up.href = list;
    up.addEventListener("click", () => sessionStorage.setItem("row", location.pathname));
  } else {
    sessionStorage.setItem("list", location.pathname + location.search);
    rows.find((row) => row.pathname === sessionStorage.getItem("row"))?.focus();
    sessionStorage.removeItem("row");
  }

  document.querySelector("[data-keys]").addEventListener("click", () => help.showModal());

  function commentBox(line) {
    if (!line.nextElementSibling?.matches(".line-comment")) {
      line.after(document.getElementById("comment-box").content.cloneNode(true));
    }
    return Object.assign(line.nextElementSibling.firstElementChild, { name: `comment-${line.id}` });
  }

  // A press on a line's number opens a box for a comment under that line. So does a draft.
  document.querySelector("[data-commentable]")?.addEventListener("click", (event) => {
    const line = event.target.closest(".diff-lines i, .diff-lines b")?.parentElement;
    if (line) commentBox(line).focus();
  });
  document.getElementById("reject")?.addEventListener("restoring", ({ detail: names }) => {
    for (const name of names.filter((each) => each.startsWith("comment-"))) {
      const line = document.getElementById(name.replace("comment-", ""));
      if (line) commentBox(line);
    }
  });

  const more = document.getElementById("more-below");
  if (more) {
    const top = (element) => element.getBoundingClientRect().top;
    const end = document.getElementById("diff-end");
    const update = () => (more.hidden = top(end) <= top(more.closest(".decision")));
    addEventListener("scroll", update, { passive: true });
    addEventListener("resize", update);
    new ResizeObserver(update).observe(end.parentElement);
  }
}
