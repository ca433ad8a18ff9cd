"use strict";
// Labels and tool output are untrusted, so this script sets text and never HTML.
// The URL's fragment holds the view. Controls and links change it, and `draw` shows it.

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const data = JSON.parse(byId("data").textContent);
const grid = byId("grid");
const dialog = byId("detail");
const headings = all("th[scope=col]", grid);
const toggles = all("[name=column]");
const choices = all("#choices a");
const FILTERS = ["q", "flag", "errors", "tag", "cases", "differs", "show"];
const NARROWEST_COLUMN = 125;

const rows = all("tbody tr:not(.case)", grid).map((element, index) => ({
  element,
  ids: data.steps[index],
  name: data.steps[index].join("/").toLowerCase(),
  tags: data.stepTags[index],
  cells: [...element.cells].slice(1),
  labels: [],
}));
const earlierLabels = new Map(all("#changes [data-earlier]").map((button) => [Number(button.dataset.i), button]));
const labels = all("button", grid).map((button, number) => {
  const [step, column, sample, differs, grading, prompt, reply, ...facts] = data.labels[number];
  const row = rows[step];
  const text = button.querySelector("q").textContent.toLowerCase();
  const label = { button, row, column, sample, differs, prompt, reply, facts, text, ...data.gradings[grading] };
  label.earlier = earlierLabels.get(number);
  row.labels.push(label);
  return label;
});
const folds = all("details");
const stepName = ([caseId, stepId]) => (caseId === stepId ? caseId : `${caseId}/${stepId}`);
const labelOf = (element) => labels[element.closest("button[data-i]")?.dataset.i];
const addressOf = (label) => [...label.row.ids, data.columns[label.column].name, String(label.sample)];
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

for (const tag of data.tags) byId("tag").add(new Option(tag, tag));
for (const row of rows) row.cells.forEach((cell, column) => (cell.dataset.name = headings[column].textContent));

function show(element, shown) {
  if (element.hidden === shown) element.hidden = !shown;
}

// The view

function parse(fragment) {
  const text = fragment.slice(1);
  return new URLSearchParams(text && !text.includes("=") ? { at: text } : text);
}

let view;

function go(changes, { replace = false } = {}) {
  for (const [key, value] of Object.entries(changes)) {
    view.delete(key);
    for (const one of value ? [value].flat() : []) view.append(key, one);
  }
  draw();
  if (String(view) === String(parse(location.hash))) return;
  history[replace ? "replaceState" : "pushState"]({ ...unfolded(), hasOpened: Boolean(changes.open) }, "", `#${view}`);
}

// Closing a label undoes the step that opened it, so that Back doesn't open it again.
function closeDetail() {
  if (!history.state?.hasOpened) return go({ open: null }, { replace: true });
  view.delete("open");
  draw();
  history.back();
}

// The history keeps which folds are open, so that a reload returns to a page of the same height.
const unfolded = () => ({ unfolded: folds.flatMap((fold, index) => (fold.open ? [index] : [])) });
document.addEventListener("toggle", () => history.replaceState({ ...history.state, ...unfolded() }, ""), true);

function draw() {
  drawVerdict();
  drawGrid();
  drawDetail();
}

function arrive() {
  view = parse(location.hash);
  isTyping = false;
  const seen = history.state?.unfolded;
  if (seen) folds.forEach((fold, index) => (fold.open = seen.includes(index)));
  draw();
  // After a reload or Back, the browser itself scrolls to where the reader was.
  if (seen) return;
  const target = byId(view.get("at"));
  if (target && !dialog.open) moveFocus(target);
  target?.scrollIntoView();
  history.replaceState(unfolded(), "");
}

addEventListener("popstate", arrive);

function moveFocus(target) {
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

// While nothing has the focus, as after a reload, Tab would jump to the top. It starts in view instead.
let hasClicked = false;
document.querySelector("main").addEventListener("pointerdown", () => (hasClicked = true));
document.addEventListener("keydown", (event) => {
  const hasFocus = document.activeElement !== document.body && document.activeElement.checkVisibility();
  if (event.key !== "Tab" || hasFocus || hasClicked || dialog.open) return;
  // An element that a scrolling table has clipped has a box too, so this asks what is drawn there.
  const isInView = (element) => {
    const { left, top, width, height } = element.getClientRects()[0] ?? {};
    return top >= 0 && element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  };
  const first = all("a, button, summary, input, select").find(isInView);
  if (first) event.preventDefault();
  first?.focus();
});

// A link changes only the keys that it names. If it sets a filter, it clears the others.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const wanted = parse(link.hash);
  const changes = { open: null };
  if (FILTERS.some((key) => wanted.has(key))) for (const key of FILTERS) changes[key] = null;
  for (const key of wanted.keys()) changes[key] = wanted.getAll(key).filter(Boolean);
  if (wanted.has("verdict")) changes.at = null;
  go(changes);
  const target = wanted.has("verdict") ? document.querySelector(".answer:not([hidden])") : byId(wanted.get("at"));
  if (!target) return;
  moveFocus(target);
  if (wanted.has("at") || target.getBoundingClientRect().top < 0) target.scrollIntoView();
});

function drawVerdict() {
  const chosen = Math.max(0, choices.findIndex((link) => parse(link.hash).get("verdict") === view.get("verdict")));
  all(".answer").forEach((answer, index) => show(answer, index === chosen));
  choices.forEach((link, index) => link.setAttribute("aria-current", index === chosen));
}

// A link may ask for a value that the list lacks. It is added, so that the list shows what is filtered.
function choose(select, value) {
  if (![...select.options].some((option) => option.value === value)) select.add(new Option(value, value));
  select.value = value;
  if (value) select.hidden = false;
}

// The grid's filters

function hasFlag(label, wanted, withErrors) {
  if (wanted === ":clean") return !hasFlag(label, "any", true);
  if (wanted === ":changed") return Boolean(label.earlier);
  if (!wanted || label.flagged.includes(wanted)) return true;
  return (withErrors || wanted === "errors") && label.errors.includes(wanted);
}

// Returns a test of labels. A step's whole name finds that step, and not "step-10" as well as "step-1".
// The name may end in a sample's number, as the reports print it: "case/step #2".
function searchFor(text) {
  const words = text.trim().toLowerCase();
  const [, typed, sample] = words.match(/^(.*?)(?: #(\d+))?$/s);
  const name = typed.replaceAll(" / ", "/");
  const named = rows.filter((row) => [typed, name].includes(row.name) || stepName(row.ids).toLowerCase() === typed);
  const isStep = named.length
    ? (label) => named.includes(label.row) && (!sample || label.sample === Number(sample))
    : (label) => label.row.name.includes(words);
  const hasAll = (label) => words.split(/\s+/).every((word) => label.text.includes(word) || label.row.name.includes(word));
  return (label) => isStep(label) || (named.length ? label.text.includes(words) : hasAll(label));
}

let drawnFilters;

function drawGrid() {
  const filters = FILTERS.map((key) => view.getAll(key));
  if (same(filters, drawnFilters)) return;
  drawnFilters = filters;
  const [text, flag, tag, cases] = ["q", "flag", "tag", "cases"].map((key) => view.get(key) ?? "");
  const withErrors = view.has("errors");
  const differs = view.has("differs") && !byId("differs").parentNode.hidden;
  const on = data.columns.map(({ name }) => !view.has("show") || view.getAll("show").includes(name));

  if (byId("search").value !== text) byId("search").value = text;
  choose(byId("flag"), flag);
  choose(byId("tag"), tag);
  choose(byId("cases"), cases);
  byId("errors").checked = withErrors;
  byId("differs").checked = differs;
  toggles.forEach((toggle, column) => (toggle.checked = on[column]));
  headings.forEach((heading, column) => show(heading, on[column]));
  fitColumns();

  const isFound = searchFor(text);
  const wantedCases = data.columns.map((column) => new Set(Object.hasOwn(column.cases, cases) ? column.cases[cases] : []));
  const isMatch = (label) =>
    on[label.column] &&
    isFound(label) &&
    hasFlag(label, flag, withErrors) &&
    (!differs || label.differs) &&
    (!cases || wantedCases[label.column].has(label.row.ids[0]));
  let count = 0;
  for (const row of rows) {
    const matches = new Set(!tag || row.tags.includes(tag) ? row.labels.filter(isMatch) : []);
    count += matches.size;
    show(row.element, matches.size > 0);
    if (!matches.size) continue;
    row.cells.forEach((cell, column) => show(cell, on[column]));
    for (const label of row.labels) {
      // The baseline's labels stay in view, so that the difference can be seen.
      const isContext = differs && data.columns[label.column].isReference && !matches.has(label);
      show(label.button, matches.has(label) || isContext);
      label.button.classList.toggle("context", isContext);
    }
  }
  for (const body of grid.tBodies) show(body, [...body.rows].slice(1).some((row) => !row.hidden));
  show(byId("nothing"), count === 0);
  show(byId("clear"), filters.flat().length > 0);
  byId("count").value = `${count} of ${labels.length} labels`;
  if (!current || !visible(current)) setCurrent(labels.find(({ button }) => visible(button))?.button);
}

// Columns that don't fit wrap into lines of about equal length. Each cell then shows its column's name.
function fitColumns() {
  const wanted = headings.filter((heading) => !heading.hidden).length || 1;
  const room = Math.max(2, Math.floor(gridWidth / NARROWEST_COLUMN));
  const columns = Math.ceil(wanted / Math.ceil(wanted / room));
  grid.style.setProperty("--columns", columns);
  grid.classList.toggle("dense", columns > 4);
  grid.classList.toggle("wrapped", wanted > room);
}

let gridWidth = innerWidth; // an estimate, since measuring it now would lay the page out twice
const sizes = new ResizeObserver(() =>
  requestAnimationFrame(() => {
    gridWidth = grid.clientWidth;
    fitColumns();
    grid.style.setProperty("--head", `${grid.tHead.offsetHeight}px`);
  }),
);
sizes.observe(byId("filters"));
sizes.observe(grid.tHead);

let isTyping = false; // a search adds one entry to the history, not one for each letter

byId("filters").addEventListener("input", (event) => {
  const shown = data.columns.filter((_, column) => toggles[column].checked).map(({ name }) => name);
  const isSearch = event.target === byId("search");
  const changes = {
    q: byId("search").value,
    flag: byId("flag").value,
    tag: byId("tag").value,
    cases: byId("cases").value,
    errors: byId("errors").checked && "1",
    differs: byId("differs").checked && "1",
    show: shown.length === toggles.length ? null : shown.length ? shown : [""],
    at: "labels",
  };
  go(changes, { replace: isTyping && isSearch });
  isTyping = isSearch;
});
byId("search").addEventListener("blur", () => (isTyping = false));
byId("filters").addEventListener("submit", (event) => event.preventDefault());

// Keyboard: the grid is one tab stop, and the arrows move inside it.

let current;
const visible = (button) => !button.closest("[hidden]");

function setCurrent(button) {
  if (current) current.tabIndex = -1;
  current = button;
  if (current) current.tabIndex = 0;
}

function neighbour({ button, row, column }, key) {
  const step = key === "ArrowDown" || key === "ArrowRight" ? 1 : -1;
  const shown = (cell) => [...cell.children].filter(visible);
  if (key === "ArrowUp" || key === "ArrowDown") {
    const line = rows.flatMap(({ cells }) => shown(cells[column]));
    return line[line.indexOf(button) + step];
  }
  const line = row.cells.map(shown).filter((cell) => cell.length);
  const here = line.findIndex((cell) => cell.includes(button));
  const there = line[here + step];
  return there?.[Math.min(line[here].indexOf(button), there.length - 1)];
}

grid.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.altKey || !labelOf(event.target)) return;
  event.preventDefault();
  neighbour(labelOf(event.target), event.key)?.focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") explain(null);
  if (event.key !== "/" || event.target === byId("search") || dialog.open) return;
  event.preventDefault();
  byId("search").focus();
});

// What a label's flags mean, for its tooltip and its dialog

function paragraph(...parts) {
  const line = document.createElement("p");
  line.append(...parts);
  return line;
}

function explanations(button) {
  return all("[data-flag]", button).map((chip) => {
    const source = chip.nextElementSibling?.matches("small") ? [chip.nextElementSibling.cloneNode(true)] : [];
    return paragraph(chip.cloneNode(true), ` ${data.about[chip.dataset.flag]}`, ...source);
  });
}

function explain(button) {
  const tip = byId("tip");
  tip.replaceChildren(...(button && !dialog.open ? explanations(button) : []));
  tip.hidden = !tip.children.length;
  if (tip.hidden) return;
  const box = button.getBoundingClientRect();
  const fitsBelow = box.bottom + tip.offsetHeight < innerHeight;
  tip.style.top = `${fitsBelow ? box.bottom + 2 : box.top - tip.offsetHeight - 2}px`;
  tip.style.left = `${Math.max(0, Math.min(box.left, innerWidth - 360))}px`;
}

let hovered;

document.addEventListener("pointerover", (event) => {
  hovered = event.pointerType === "mouse" ? event.target.closest("button[data-i]") : null;
  explain(hovered);
});
document.addEventListener("focusout", () => explain(null));
document.addEventListener("focusin", (event) => explain(event.target.closest("button[data-i]:focus-visible")));
document.addEventListener("scroll", () => explain(document.querySelector("button[data-i]:focus-visible") ?? hovered));
grid.addEventListener("focusin", (event) => setCurrent(event.target));

// The dialog that shows one label in full

const copies = (selector, button) => all(selector, button).map((part) => part.cloneNode(true));

function drawDetail() {
  const wanted = view.getAll("open");
  const label = wanted.length ? labels.find((one) => same(addressOf(one), wanted)) : null;
  if (!label) return dialog.close();
  const { button, row, earlier, notApplicable } = label;
  const column = data.columns[label.column];
  const [latency, given, made, stop] = label.facts;
  const facts = [latency != null && `${Math.round(latency)} ms`, given != null && `${given} tokens in`, made != null && `${made} out`, stop];
  const remarks = [
    label.isCleared && "The judge read it, and raised no flag.",
    notApplicable.length && `Not applicable: ${notApplicable.join(", ")}.`,
  ];
  const absent = "(not in these results)";
  byId("detail-title").textContent = `${column.name} · ${stepName(row.ids)} #${label.sample}`;
  byId("detail-notes").textContent = row.element.parentNode.querySelector(".case .quiet").textContent;
  byId("detail-label").replaceChildren(...copies("q, i", button));
  byId("detail-flags").replaceChildren(...explanations(button), ...remarks.filter(Boolean).map((text) => paragraph(text)));
  show(byId("detail-earlier"), Boolean(earlier));
  if (earlier) byId("detail-earlier").lastChild.replaceChildren(...copies("q, i", earlier), ...explanations(earlier));
  byId("detail-step").href = `#${new URLSearchParams({ q: row.ids.join("/"), at: "labels" })}`;
  byId("detail-facts").textContent = facts.filter(Boolean).join(" · ");
  byId("detail-reply").textContent = data.texts[label.reply] ?? absent;
  byId("detail-prompt").textContent = data.texts[label.prompt] ?? absent;
  byId("detail-instruction").textContent = column.instruction ?? absent;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  explain(null);
}

document.addEventListener("click", (event) => {
  const label = labelOf(event.target);
  if (label) go({ open: addressOf(label) });
});

// The dialog's `close` event fires after a delay, so each way of closing it changes the view at once.
for (const type of ["submit", "cancel"]) {
  dialog.addEventListener(type, (event) => {
    event.preventDefault();
    closeDetail();
  });
}

dialog.addEventListener("click", (event) => {
  const box = dialog.getBoundingClientRect();
  const outside = event.x < box.left || event.x > box.right || event.y < box.top || event.y > box.bottom;
  if (event.target === dialog && outside) closeDetail();
});

// The theme

const rootStyle = document.documentElement.style;

// A sandboxed preview refuses storage. The theme then lasts until the page is closed.
function useStorage(action) {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

rootStyle.colorScheme = useStorage((storage) => storage.getItem("activity-labels-theme")) ?? "";
byId("theme").addEventListener("click", () => {
  const isDark = rootStyle.colorScheme ? rootStyle.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  rootStyle.colorScheme = isDark ? "light" : "dark";
  useStorage((storage) => storage.setItem("activity-labels-theme", rootStyle.colorScheme));
});

arrive();
