// Draws the result. Votes for false labels are listed first, since the voter may have missed the lie.
import { $, counted, element } from "./dom.js";

export function showResult(result, resume) {
  const title = element("h2", "", result.title, " ", element("span", `verdict ${result.verdict}`, result.verdict));
  $("#result").replaceChildren(
    element("div", "", Object.assign(title, { id: "title" }), ...result.gates.map((gate) => element("p", "gate", gate))),
    ...(result.falseWinners.length ? [falseWinners(result.falseWinners)] : []),
    element(
      "section",
      "",
      element("p", "", result.reason),
      ...(result.falseCounts.length ? tiles("false-counts", "False labels", result.falseCounts) : []),
      ...tiles("counts", "Votes", result.counts),
      ...result.notes.map((note) => element("p", "quiet", note)),
      element("p", "quiet", "Your votes are saved. Run pytest to see them in the reports."),
      ...(resume ? [button("Go on voting", resume)] : []),
    ),
    ...(result.newlyFalse.length ? [newlyFalse(result)] : []),
  );
}

function falseWinners(quotes) {
  const rows = quotes.map((quote) => row(quote, "Chosen over"));
  const title = `You voted for ${counted(quotes.length, "label")} flagged as false`;
  return element("section", "false-winners", element("h2", "", title), element("ul", "", ...rows), element("p", "quiet", "To be asked about a pair again, delete its line in votes.yaml."));
}

// A quote says who wrote a label, so those of pairs that are still to come start folded.
function newlyFalse({ newlyFalse: quotes, variant }) {
  const list = (some) => element("ul", "", ...some.map((quote) => row(quote, "In place of")));
  const unvoted = quotes.filter((quote) => quote.isUnvoted);
  const warning = `Show ${unvoted.length} that you haven't voted on. Your votes on those pairs will no longer be blind.`;
  return element(
    "section",
    "newly-false",
    element("h2", "", `${counted(quotes.length, "newly false label")} from ${variant}`),
    list(quotes.filter((quote) => !quote.isUnvoted)),
    ...(unvoted.length ? [element("details", "", element("summary", "", warning), list(unvoted))] : []),
  );
}

function row(quote, relation) {
  const texts = [element("p", "", quote.label), element("p", "quiet", `${relation} ${quote.other}`), element("p", "quiet step", quote.step)];
  return element("li", "", element("div", "", ...texts));
}

function tiles(className, title, counts) {
  const each = counts.map(([name, count]) => element("div", "", element("b", "", count), " ", name));
  return [element("h3", "", title), element("div", `tiles ${className}`, ...each)];
}

function button(text, action) {
  return Object.assign(element("button", "", text), { onclick: action });
}
