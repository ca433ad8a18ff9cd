"use strict";
// Labels and tool output are untrusted, so this script only ever sets textContent.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const grid = byId("grid");
const columns = [...grid.tHead.rows[0].cells].slice(1);
const toggles = [...document.getElementsByName("column")];

const rows = [...grid.querySelectorAll("tbody tr:not(.case)")].map((element) => {
  const name = `${element.parentNode.dataset.case} / ${element.cells[0].textContent}`;
  const cells = [...element.cells].slice(1);
  const labels = cells.flatMap((cell, column) =>
    [...cell.children].map((button) => ({
      button,
      column,
      step: name,
      text: `${button.firstElementChild.textContent}\n${name}`.toLowerCase(),
      flags: [...button.querySelectorAll("[data-flag]")].map((chip) => chip.dataset.flag),
      error: button.firstElementChild.className === "error",
    })),
  );
  return { element, cells, labels };
});
const labels = new Map(rows.flatMap((row) => row.labels.map((label) => [label.button, label])));

// Filters

function hasFlag(label, wanted) {
  const flagged = label.error || label.flags.length > 0;
  const kinds = { "": true, ":any": flagged, ":clean": !flagged, ":error": label.error };
  return Object.hasOwn(kinds, wanted) ? kinds[wanted] : label.flags.includes(wanted);
}

function show(element, shown) {
  if (element.hidden === shown) element.hidden = !shown;
}

function filter() {
  const search = byId("search").value.trim().toLowerCase();
  const flag = byId("flag").value;
  const differs = byId("differs")?.checked;
  const on = toggles.map((toggle) => toggle.checked);
  const baseline = columns.findIndex((column) => column.textContent === grid.dataset.against);
  let count = 0;
  columns.forEach((column, index) => show(column, on[index]));
  for (const row of rows) {
    const matches = new Set(
      row.labels.filter(
        (label) =>
          on[label.column] &&
          label.text.includes(search) &&
          hasFlag(label, flag) &&
          (!differs || "differs" in label.button.dataset),
      ),
    );
    count += matches.size;
    show(row.element, matches.size > 0);
    row.cells.forEach((cell, index) => show(cell, on[index]));
    for (const label of row.labels) {
      // What the others differ from stays in view.
      const context = Boolean(differs) && label.column === baseline;
      show(label.button, matches.has(label) || context);
      label.button.classList.toggle("context", context);
    }
  }
  for (const body of grid.tBodies) show(body, [...body.rows].slice(1).some((row) => !row.hidden));
  show(byId("nothing"), count === 0);
  byId("count").value = `${count} of ${labels.size} labels`;
  if (!current || !visible(current)) setCurrent([...labels.keys()].find(visible));
}

byId("filters").addEventListener("input", filter);
byId("filters").addEventListener("submit", (event) => event.preventDefault());

// Keyboard: the grid is one tab stop, and the arrows move inside it.

let current;
const visible = (button) => !button.closest("[hidden]");

function setCurrent(button) {
  if (current) current.tabIndex = -1;
  current = button;
  if (current) current.tabIndex = 0;
}

function neighbour(button, key) {
  const { column } = labels.get(button);
  const step = key === "ArrowDown" || key === "ArrowRight" ? 1 : -1;
  if (key === "ArrowUp" || key === "ArrowDown") {
    const line = rows.flatMap((row) => [...row.cells[column].children]).filter(visible);
    return line[line.indexOf(button) + step];
  }
  const shown = (cell) => [...cell.children].filter(visible);
  const line = [...button.closest("tr").cells].slice(1).map(shown).filter((cell) => cell.length);
  const here = line.findIndex((cell) => cell.includes(button));
  const there = line[here + step];
  return there?.[Math.min(line[here].indexOf(button), there.length - 1)];
}

grid.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || !labels.has(event.target)) return;
  event.preventDefault();
  neighbour(event.target, event.key)?.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") explain(null);
  if (event.key !== "/" || event.target === byId("search")) return;
  event.preventDefault();
  byId("search").focus();
});

// Flags explained, beside the label and in its details

function explanations(button) {
  return [...button.querySelectorAll("[data-flag]")].map((chip) => {
    const line = document.createElement("p");
    const source = chip.nextElementSibling?.matches("small") && chip.nextElementSibling.textContent;
    const about = data.about[chip.dataset.flag];
    line.append(chip.cloneNode(true), ` ${about}${source ? ` See “${source}”.` : ""}`);
    return line;
  });
}

function explain(button) {
  const tip = byId("tip");
  tip.replaceChildren(...(button ? explanations(button) : []));
  tip.hidden = !tip.children.length;
  if (tip.hidden) return;
  const box = button.getBoundingClientRect();
  const fitsBelow = box.bottom + tip.offsetHeight < innerHeight;
  tip.style.top = `${fitsBelow ? box.bottom + 2 : box.top - tip.offsetHeight - 2}px`;
  tip.style.left = `${Math.max(0, Math.min(box.left, innerWidth - 360))}px`;
}

grid.addEventListener("mouseover", (event) => explain(event.target.closest("button")));
grid.addEventListener("mouseleave", () => explain(null));
grid.addEventListener("focusout", () => explain(null));
grid.addEventListener("focusin", (event) => {
  setCurrent(event.target);
  explain(event.target);
});
document.addEventListener("scroll", () => explain(grid.querySelector("button:hover, :focus-visible")), true);

grid.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const label = labels.get(button);
  const variant = columns[label.column].textContent;
  const [prompt, reply, sample, latency, given, made, stop] = data.labels[button.dataset.i];
  const facts = [latency != null && `${latency} ms`, given != null && `${given} tokens in`, made != null && `${made} out`, stop];
  const instruction = Object.hasOwn(data.instructions, variant) ? data.instructions[variant] : null;
  const absent = "(not in these results)";
  byId("detail-title").textContent = `${variant} / ${label.step} / sample ${sample}`;
  byId("detail-label").replaceChildren(button.firstElementChild.cloneNode(true));
  byId("detail-flags").replaceChildren(...explanations(button));
  byId("detail-facts").textContent = facts.filter(Boolean).join(" · ");
  byId("detail-reply").textContent = data.texts[reply] ?? absent;
  byId("detail-prompt").textContent = data.texts[prompt] ?? absent;
  byId("detail-instruction").textContent = instruction ?? absent;
  byId("detail").showModal();
});

byId("detail").addEventListener("click", (event) => {
  const box = event.currentTarget.getBoundingClientRect();
  const outside = event.x < box.left || event.x > box.right || event.y < box.top || event.y > box.bottom;
  if (event.target === event.currentTarget && outside) event.currentTarget.close();
});

byId("theme").addEventListener("click", () => {
  const { style } = document.documentElement;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});

filter();
