// Takes the skill editor to the line of a fault. The page works without it.
"use strict";

{
  const form = document.querySelector("form.skill-editor");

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

  form.addEventListener("click", ({ target }) => {
    if (target.dataset.line) goToLine(Number(target.dataset.line));
  });

  const refused = document.querySelector("#refused [data-line]");
  if (refused) goToLine(Number(refused.dataset.line));
}
