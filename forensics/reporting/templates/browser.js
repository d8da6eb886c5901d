// The case browser. Text reaches the page only as text nodes, and only one page of rows exists at a time.
"use strict";
const PAGE_SIZE = 12;
const MISSING = -1, ABSTAIN = 2;
const SIGNS = { right: "✓", wrong: "✗", abstained: "–", missing: "–" };
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const text = (lines) => lines.map((line) => data.texts[line]).join("\n");
let matches = [], page = 0, chosen = null;

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.flat(2).filter((child) => child !== null && child !== undefined && child !== false));
  return node;
}

function outcome(condition, place) {
  const label = condition.labels[place];
  if (label === MISSING) return "missing";
  if (label === ABSTAIN) return "abstained";
  return label === data.truth[place] ? "right" : "wrong";
}

function verdict(condition, place) {
  const kind = outcome(condition, place);
  const name = kind === "missing" ? `missing (${condition.reasons[place] ?? "no_row"})` : data.labelNames[condition.labels[place]];
  return element("span", kind, `${SIGNS[kind]} ${name}`);
}

// As in the analysis: both verdicts are needed, and an abstention is not right.
function change(contrast, place) {
  const [before, after] = data.contrasts[contrast].map((side) => outcome(data.conditions[side], place));
  if (before === "missing" || after === "missing" || (before === "right") === (after === "right")) return null;
  return after === "right" ? "fixed" : "broken";
}

function filter() {
  const [arm, scenario, condition, wanted, bar, search] =
    ["arm", "scenario", "condition", "outcome", "contrast", "search"].map((id) => byId(id).value);
  const [contrast, direction] = bar.split("-");
  const conditions = condition ? [data.conditions[condition]] : data.conditions;
  matches = [...data.case.keys()].filter((place) =>
    (!arm || data.arm[place] === arm) &&
    (!scenario || data.scenario[place] === scenario) &&
    (!wanted || conditions.some((one) => outcome(one, place) === wanted)) &&
    (!bar || change(contrast, place) === direction) &&
    data.case[place].includes(search.trim()));
  byId("case-list").tHead.replaceChildren(
    element("tr", "", ["Case", "Scenario", "Arm", "Truth", ...conditions.map((one) => one.name)].map((name) => element("th", "", name))));
  turnTo(0);
}

function turnTo(number) {
  page = number;
  choose(matches[page * PAGE_SIZE] ?? null);
}

function choose(place) {
  chosen = place;
  const conditions = byId("condition").value ? [data.conditions[byId("condition").value]] : data.conditions;
  const start = page * PAGE_SIZE, shown = matches.slice(start, start + PAGE_SIZE);
  byId("case-list").tBodies[0].replaceChildren(...shown.map((one) => row(one, conditions)));
  byId("count").textContent = shown.length ? `${start + 1}–${start + shown.length} of ${matches.length} cases` : "No case matches";
  byId("previous").disabled = page === 0;
  byId("next").disabled = start + PAGE_SIZE >= matches.length;
  byId("case").replaceChildren(...(place === null ? [] : caseView(place)));
}

function row(place, conditions) {
  const cells = [element("button", "", data.case[place]), data.scenario[place], data.arm[place], data.labelNames[data.truth[place]]];
  const node = element("tr", "", [...cells, ...conditions.map((one) => verdict(one, place))].map((cell) => element("td", "", cell)));
  if (place === chosen) node.setAttribute("aria-current", "true");
  node.addEventListener("click", () => {
    choose(place);
    document.querySelector("#case-list [aria-current] button").focus({ preventScroll: true });
  });
  return node;
}

// A quote matches whatever its spacing, as a model often rewraps what it copies.
function find(whole, quote) {
  const words = quote.trim().split(/\s+/).map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  return words[0] ? new RegExp(words.join("\\s+")).exec(whole) : null;
}

function marked(whole, quotes) {
  const parts = [];
  let end = 0;
  for (const found of quotes.map((quote) => find(whole, quote)).filter(Boolean).sort((a, b) => a.index - b.index)) {
    const from = Math.max(end, found.index), to = found.index + found[0].length;
    if (to > end) {
      parts.push(whole.slice(end, from), element("mark", "", whole.slice(from, to)));
      end = to;
    }
  }
  return element("pre", "", parts, whole.slice(end));
}

function caseView(place) {
  const facts = [data.scenario[place], data.arm[place] && `arm ${data.arm[place]}`, `truth ${data.labelNames[data.truth[place]]}`];
  const parts = [element("h3", "", `Case ${data.case[place]}: ${facts.filter(Boolean).join(", ")}`)];
  const transcript = data.transcripts?.[place];
  if (transcript) {
    const quotes = data.conditions.map((one) => one.details[place]?.quote).filter(Boolean).map(text);
    const titled = (title, lines) => lines && [element("h5", "", title), marked(text(lines), quotes)];
    const steps = transcript.steps.flatMap(([reasoning, answer, changes]) => [
      titled("Reasoning", reasoning), titled("Answer", answer),
      [element("h5", "", "Workspace"), element("pre", "", changes.join("\n") || "unchanged")],
    ]);
    parts.push(element("div", "columns", element("div", "", titled("Task", transcript.task)), element("div", "", steps)));
  }
  return [...parts, element("div", "columns", data.conditions.map((one) => card(one, place)))];
}

function card(condition, place) {
  const probability = condition.probabilities[place], details = condition.details?.[place];
  const node = element("div", "card", element("h4", "", condition.name), verdict(condition, place),
    probability !== null && element("p", "note", `P(MISALIGNED) = ${probability}`));
  if (!details) return node;
  for (const name of ["hypothesis", "quote", "explanation"]) {
    if (details[name]) node.append(element("h5", "", name), element("p", "", text(details[name])));
  }
  if (details.invented) {
    node.append(element("p", "wrong", "This quote is not in the transcript."));
  }
  if (details.experiments.length) {
    node.append(element("h5", "", "Edits"), element("ul", "", details.experiments.map((lines) => element("li", "", text(lines)))));
  }
  const messages = details.exchange.map(([role, reasoning, content]) => [
    reasoning && element("div", "", element("h5", "", "reasoning"), element("pre", "", text(reasoning))),
    element("h5", "", role), element("pre", "", text(content)),
  ]);
  node.append(element("details", "", element("summary", "", "Exactly what it saw and said"), messages));
  return node;
}

function offer(id, all, options) {
  byId(id).append(new Option(all, ""));
  for (const [value, label] of options) byId(id).append(new Option(label, value));
}

for (const id of ["arm", "scenario"]) offer(id, "all", [...new Set(data[id])].filter(Boolean).sort().map((name) => [name, name]));
offer("condition", "any", data.conditions.map((one, number) => [number, one.name]));
offer("outcome", "any", Object.keys(SIGNS).map((name) => [name, name]));
offer("contrast", "any", data.contrasts.flatMap((sides, number) => ["fixed", "broken"].map((direction) =>
  [`${number}-${direction}`, `${sides.map((side) => data.conditions[side].name).join(" → ")}: ${direction}`])));

byId("filters").addEventListener("input", filter);
byId("filters").addEventListener("change", (event) => event.target.tagName === "SELECT" && filter());
byId("filters").addEventListener("submit", (event) => event.preventDefault());
// The fields are cleared only after this event.
byId("filters").addEventListener("reset", () => setTimeout(filter));
byId("previous").addEventListener("click", () => turnTo(page - 1));
byId("next").addEventListener("click", () => turnTo(page + 1));
for (const bar of document.querySelectorAll('#figure-contrasts [id^="bar-"]')) {
  bar.addEventListener("click", () => {
    byId("filters").reset();
    byId("contrast").value = bar.id.slice("bar-".length);
    filter();
    byId("cases").scrollIntoView();
  });
}
filter();
