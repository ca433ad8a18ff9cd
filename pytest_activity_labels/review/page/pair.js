// Draws a batch and its two labels, and folds the batch to fit the window.
import { $, $$, counted, element } from "./dom.js";

const MOST_LINES = 60;

// The server sends unmarked and marked pieces in turn.
const marked = (pieces) => pieces.map((text, index) => (index % 2 ? element("mark", "", text) : text));

export function showPair(pair) {
  const context = pair.context.map(([title, text]) => element("p", "", element("b", "", `${title}: `), ...marked(text)));
  $("#batch").replaceChildren(
    ...(context.length ? [card("context", element("div", "input", ...context))] : []),
    ...pair.calls.map(callCard),
    ...(pair.omitted ? [element("p", "quiet omitted", `${counted(pair.omitted, "more call")}, which the model didn't see either`)] : []),
  );
  $("#left .label").replaceChildren(...marked(pair.left.pieces));
  $("#right .label").replaceChildren(...marked(pair.right.pieces));
  $("#earlier").hidden = !pair.left.earlier.length && !pair.right.earlier.length;
  $("#earlier").replaceChildren(earlierLabels(pair.left), earlierLabels(pair.right));
  fold();
  for (const list of $$("#earlier ol")) list.scrollTop = list.scrollHeight;
}

function callCard(call) {
  const name = element("b", "name", call.name, call.failed ? " · failed" : "");
  const hasOutput = call.output.join("").trim();
  return card(
    call.failed ? "call failed" : "call",
    element("pre", "input", name, " ", ...marked(call.input)),
    hasOutput ? element("pre", "output", ...marked(call.output)) : element("pre", "output quiet", "(no output)"),
  );
}

function card(className, ...texts) {
  const button = element("button", "more");
  const node = element("section", className, element("div", "texts", ...texts), button);
  button.addEventListener("click", () => {
    node.classList.toggle("open");
    showWhatIsHidden();
  });
  return node;
}

function earlierLabels(side) {
  const items = side.earlier.map((label) => element("li", "", label));
  return element("div", "", element("h3", "", "Its earlier labels"), element("ol", "", ...items));
}

// Gives every output the most lines with which all calls fit. Inputs get a quarter as many.
function fold() {
  const [main, batch] = [$("main"), $("#batch")];
  const open = $$("#batch .open");
  for (const node of open) node.classList.remove("open");
  const fitsWith = (lines) => {
    batch.style.setProperty("--output-lines", lines);
    batch.style.setProperty("--input-lines", Math.ceil(lines / 4));
    batch.classList.toggle("short-inputs", lines <= 12);
    batch.classList.toggle("tight", lines < 3);
    return main.scrollHeight <= main.clientHeight;
  };
  let [low, high] = [1, MOST_LINES];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fitsWith(middle)) low = middle;
    else high = middle - 1;
  }
  fitsWith(low);
  for (const node of open) node.classList.add("open");
  showWhatIsHidden();
}

function showWhatIsHidden() {
  for (const node of $$("#batch section")) {
    const isOpen = node.classList.contains("open");
    const cut = [...node.querySelectorAll(".input, .output")].filter((text) => text.scrollHeight > text.clientHeight + 1);
    const marks = cut.flatMap((text) => [...text.querySelectorAll("mark")].filter((mark) => isBelow(mark, text)));
    const button = node.querySelector(".more");
    button.replaceChildren(isOpen ? "Less" : "More", ...(marks.length ? [element("mark", "", `+${marks.length}`)] : []));
    button.title = marks.length ? `The folded text has ${counted(marks.length, "mark")}` : "";
    button.ariaExpanded = isOpen;
    button.disabled = !isOpen && !cut.length;
  }
  showCallsBelow();
}

function isBelow(node, frame) {
  const halfLine = 9;
  return node.getBoundingClientRect().top + halfLine > frame.getBoundingClientRect().bottom;
}

function showCallsBelow() {
  const count = $$(".output").filter((output) => isBelow(output, $("main"))).length;
  Object.assign($("#below"), { hidden: !count, textContent: `↓ ${counted(count, "more call")}` });
}

$("#below").addEventListener("click", () => $("main").scrollBy(0, 0.8 * $("main").clientHeight));
$("main").addEventListener("scroll", showCallsBelow);
addEventListener("resize", fold);
