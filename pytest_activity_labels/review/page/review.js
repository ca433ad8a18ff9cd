"use strict";

const KEYS = { arrowleft: "#left", arrowright: "#right", t: "[data-choice=tie]", b: "[data-choice=both-bad]", u: "#undo" };
const $ = (selector) => document.querySelector(selector);

let state = {};
let isBusy = false;

// Strings become text nodes, so nothing in a label or a tool's output is read as markup.
function element(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  if (tag === "p" || tag === "li") node.dir = "auto";
  return node;
}

async function ask(route, body) {
  if (isBusy) return; // a key pressed now would vote on a pair that nobody has seen yet
  isBusy = true;
  try {
    const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const answer = await (await fetch(route, body && post)).json();
    if (answer.error) $("#notice").textContent = `That didn't work: ${answer.error}`;
    else show(answer);
  } catch {
    $("#notice").textContent = "The review has stopped. Your earlier votes are saved: run the command again to go on.";
  } finally {
    isBusy = false;
  }
}

function show(next) {
  state = next;
  $("#notice").textContent = state.notice;
  $("#progress").textContent = `${state.voted} of ${state.total} voted`;
  Object.assign($("#bar"), { max: state.total, value: state.voted });
  $("#undo").disabled = state.last === null;
  $("#batch").hidden = $("#ballot").hidden = $("#finish").hidden = !state.pair;
  $("#result").hidden = !state.result;
  showResult(state.result);
  if (state.pair) showPair(state.pair);
  // The focus leaves the button, so that the arrow keys scroll the batch and Space doesn't vote.
  $("main").focus();
  $("main").scrollTop = 0;
}

function showPair(pair) {
  const said = (title, texts) =>
    texts.length ? [element("section", "", element("h3", "", title), ...texts.map((text) => element("p", "", text)))] : [];
  $("#batch").replaceChildren(
    ...said("The agent said", pair.intent ? [pair.intent] : []),
    ...said("The agent thought", pair.thoughts),
    ...pair.calls.map(callCard),
    ...(pair.omitted ? [element("p", "quiet", `Further calls, which the model didn't see either: ${pair.omitted}`)] : []),
  );
  $("#left .label").textContent = pair.left.label;
  $("#right .label").textContent = pair.right.label;
  $("#earlier").hidden = !pair.left.earlier.length && !pair.right.earlier.length;
  $("#earlier").replaceChildren(earlierLabels(pair.left), earlierLabels(pair.right));
  for (const list of document.querySelectorAll("#earlier ol")) list.scrollTop = list.scrollHeight;
}

function callCard(call) {
  return element(
    "section",
    call.failed ? "call failed" : "call",
    element("h3", "", call.name, call.failed ? " · failed" : ""),
    element("pre", "input", call.input),
    element("pre", call.output ? "output" : "output quiet", call.output || "(no output)"),
  );
}

function earlierLabels(side) {
  const items = side.earlier.map((label) => element("li", "", label));
  return element("div", "", element("h3", "", "Its earlier labels"), element("ol", "", ...items));
}

// With no result, this clears the names from the page.
function showResult({ title = "", verdict = "", reason = "", counts = [], notes = [] } = {}) {
  $("#title").textContent = title;
  Object.assign($("#verdict"), { textContent: verdict, className: verdict });
  $("#reason").textContent = reason;
  $("#counts").replaceChildren(...counts.map(([name, count]) => element("div", "", element("b", "", count), " ", name)));
  $("#notes").replaceChildren(...notes.map((note) => element("p", "", note)));
  $("#resume").hidden = state.voted === state.total;
}

function onClick(button, action) {
  // The second half of a double click would land on the next pair.
  button.addEventListener("click", (event) => event.detail < 2 && action());
}

for (const button of document.querySelectorAll("[data-choice]")) {
  onClick(button, () => state.pair && ask("vote", { pair: state.pair.id, choice: button.dataset.choice }));
}
onClick($("#undo"), () => ask("undo", { pair: state.last }));
onClick($("#finish"), () => ask("result"));
onClick($("#resume"), () => ask("state"));

document.addEventListener("keydown", (event) => {
  const target = KEYS[event.key.toLowerCase()];
  if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) $(target).click();
});

ask("state");
