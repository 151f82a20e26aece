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
      key === "/" ? "[type=search]" : `[data-key="${CSS.escape(key)}"]`,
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

  // A press on a line's number opens a box for a comment under that line.
  document.querySelector("[data-commentable]")?.addEventListener("click", (event) => {
    const line = event.target.closest(".diff-lines i, .diff-lines b")?.parentElement;
    if (!line) return;
    if (!line.nextElementSibling?.matches(".line-comment")) {
      line.after(document.getElementById("comment-box").content.cloneNode(true));
    }
    const box = line.nextElementSibling.firstElementChild;
    box.name = `comment-${line.id}`;
    box.focus();
  });

  // Only a request for changes carries comments, so nothing else may drop them unasked.
  const comments = () => [...document.querySelectorAll("[name^=comment-], [name^=note]")];
  let sent = false;
  document.getElementById("reject")?.addEventListener("submit", () => (sent = true));
  addEventListener("beforeunload", (event) => {
    if (!sent && comments().some((box) => box.value.trim())) event.preventDefault();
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
