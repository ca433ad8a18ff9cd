// Talks to the server, and makes sure that each key press or click is one action.
import { $, $$, counted } from "./dom.js";
import { showPair } from "./pair.js";
import { showResult } from "./result.js";

const KEYS = { arrowleft: "#left", arrowright: "#right", t: "[data-choice=tie]", b: "[data-choice=both-bad]", u: "#undo" };
// A saved vote stays lit this long, and what comes next ignores input for as long again.
// Together they outlast a double click.
const PAUSE_MS = 250;
const RESULT = "#result";

// Each tab keeps the receipts of its own votes, also across a reload. The path is new in each run.
const receipts = JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
const otherTabs = new BroadcastChannel(location.pathname);

let state = {};
let isBusy = false;
let actions = 0;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

async function ask(route, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let answer;
  try {
    answer = await (await fetch(route, body && post)).json();
  } catch {
    throw new Error("The review has stopped. Your earlier votes are saved: run the command again to go on.");
  }
  if (answer.error) throw new Error(`That didn't work: ${answer.error}`);
  if (body) otherTabs.postMessage("changed");
  return answer;
}

// Shows the state that `action` returns. Other input is ignored until it has been on screen a while.
async function act(action) {
  if (isBusy) return;
  document.body.ariaBusy = isBusy = true;
  actions++;
  $("#saved").textContent = "";
  try {
    show(await action());
    await pause();
  } catch (error) {
    $("#notice").textContent = error.message;
  } finally {
    document.body.ariaBusy = isBusy = false;
  }
}

async function vote(button) {
  const { pair, voted } = state;
  const next = await ask("vote", { pair: pair.id, choice: button.dataset.choice });
  if (!next.receipt) return next;
  receipts.push(next.receipt);
  keepReceipts();
  $("#saved").textContent = `✓ Saved: ${button.dataset.name}`;
  button.classList.add("chosen");
  await pause();
  button.classList.remove("chosen");
  const skipped = next.voted - voted - 1;
  if (skipped > 0) next.notice ||= `Skipped ${counted(skipped, "pair")} that already had a vote.`;
  return next;
}

async function undo() {
  const next = await ask("undo", { receipt: receipts.at(-1) });
  receipts.pop();
  keepReceipts();
  return next;
}

function keepReceipts() {
  sessionStorage.setItem(location.pathname, JSON.stringify(receipts));
}

// Catches up with votes from other tabs. If nothing changed, the page is left as it is.
async function refresh() {
  if (isBusy || document.hidden) return;
  const actionsBefore = actions;
  const next = await ask(state.result ? "result" : "state").catch(() => null);
  const view = ({ pair, result, voted, ahead }) => JSON.stringify([pair?.id, result, voted, ahead]);
  if (next && actions === actionsBefore && view(next) !== view(state)) {
    act(() => ({ ...next, notice: "Votes have changed elsewhere, and this page has caught up." }));
  }
}

function show(next) {
  state = next;
  const { pair, result, voted, ahead, total } = state;
  history.replaceState(null, "", result ? RESULT : location.pathname);
  $("#notice").textContent = state.notice;
  $("#progress").textContent = `${voted} of ${total} voted${ahead ? `, and ${ahead} further on` : ""}`;
  $("#progress").title = ahead ? "An older vote counts when its pair's turn comes" : "";
  Object.assign($("#bar"), { max: total, value: voted });
  $("#undo").disabled = !receipts.length;
  // Finish keeps its place, so that a second click there can't land on Undo.
  $("#finish").disabled = !pair;
  $("#batch").hidden = $("#ballot").hidden = !pair;
  $("#result").hidden = !result;
  $("#result").replaceChildren(); // the names leave the page with the result
  $("main").scrollTop = 0;
  if (pair) showPair(pair);
  else showResult(result, voted < total && (() => act(() => ask("state"))));
  // The focus leaves the button, so that the arrow keys scroll the batch and Space doesn't vote.
  $("main").focus();
}

function onClick(button, action) {
  // Some systems allow a double click more time than the pauses take.
  button.addEventListener("click", (event) => event.detail < 2 && !button.closest("[hidden]") && act(action));
}

for (const button of $$("[data-choice]")) onClick(button, () => vote(button));
onClick($("#undo"), undo);
onClick($("#finish"), () => ask("result"));

document.addEventListener("keydown", (event) => {
  const target = KEYS[event.key.toLowerCase()];
  if (!target || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) $(target).click();
});
addEventListener("focus", refresh);
document.addEventListener("visibilitychange", refresh);
otherTabs.addEventListener("message", refresh);

act(() => ask(location.hash === RESULT ? "result" : "state"));
