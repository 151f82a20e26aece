// Conveniences that every page shares. Each page works without them.
"use strict";

const openMenus = () => document.querySelectorAll("details.menu[open]");

async function copy(button) {
  const source = button.closest(".code").querySelector("code");
  const label = button.querySelector("span");
  try {
    await navigator.clipboard.writeText(source.textContent);
    label.textContent = "Copied";
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP.
    getSelection().selectAllChildren(source);
    label.textContent = "Selected";
  }
  setTimeout(() => (label.textContent = "Copy"), 2000);
}

document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) menu.open = menu.contains(target);
  const button = target.closest("[data-copy]");
  if (button) copy(button);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

// An arrow key changes a closed select at each step, so from the keyboard Enter submits instead.
let byKeyboard = false;
const FILTER = "form[data-autosubmit] :is(select, [type=checkbox], [type=radio])";
document.addEventListener("pointerdown", () => (byKeyboard = false));
document.addEventListener("keydown", ({ key, target }) => {
  byKeyboard = key !== "Enter";
  if (!byKeyboard && target.matches(FILTER)) setTimeout(() => target.form.requestSubmit());
});
document.addEventListener("change", ({ target }) => {
  if (target.matches(FILTER) && (!byKeyboard || target.type === "checkbox")) {
    target.form.requestSubmit();
  }
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// On a phone the sections are one row that scrolls sideways.
const current = document.querySelector(".sidebar nav [aria-current]");
if (current) current.parentElement.scrollLeft = current.offsetLeft - innerWidth / 3;

// Reloading a page that shows a new secret would post its form again and make another.
if (document.querySelector("[data-shown-once]")) history.replaceState(null, "");
