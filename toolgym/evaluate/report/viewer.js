"use strict";
// Every text goes into the page through `append`, which never reads it as markup.
const PAGE = 50;
const MENUS = {
  run: "Run", outcome: "Outcome", cause: "Cause", pack: "Pack", family: "Family",
  depth: "Depth", difficulty: "Difficulty", mark: "Has a step", change: "Did", against: "Than",
};
const byId = (id) => document.getElementById(id);
const words = (name) => name.replaceAll("_", " ");
const count = (number) => number.toLocaleString("en");
const address = () => new URLSearchParams(location.hash.slice(1));
const keyOf = (episode) => `${episode.run}/${episode.id}`;
let data, shares, matching = [], listed, lastTableLink;

function make(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

function button(onClick, ...children) {
  const node = make("button", "", ...children);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

// The address with some parts changed. An empty value takes its part out.
function changed(parts) {
  const pairs = Object.entries({...Object.fromEntries(address()), ...parts});
  return `#${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

function link(parts, ...children) {
  return Object.assign(make("a", "", ...children), {href: changed(parts)});
}

// Without parsing it, which would round long numbers and fail on broken JSON.
function indented(text) {
  if (text.length < 200 || !/^[[{]/.test(text)) return text;
  let depth = 0;
  const line = () => "\n" + "  ".repeat(Math.min(Math.max(depth, 0), 20));
  return text.replace(/"(?:[^"\\]|\\.)*"?|\[\]|\{\}|[[\]{}]|, ?/g, (token) => {
    if (token === "{" || token === "[") return depth++, token + line();
    if (token === "}" || token === "]") return depth--, line() + token;
    return token[0] === "," ? "," + line() : token;
  });
}

function outcomeTag(episode) {
  return make("span", `tag ${episode.outcome}`, words(episode.cause || episode.outcome));
}

function folded(title, ...children) {
  return make("details", "", make("summary", "", title), ...children);
}

function stepView(step, number, isBlamed) {
  const cells = (tag, texts) => make("tr", "", ...texts.map((text) => make(tag, "", text)));
  const rows = [
    ["said", step.said && make("div", "prose", step.said)],
    ["call", make("pre", "", indented(step.arguments))],
    ["gate", step.verdict],
    ["result", make("pre", "", indented(step.result))],
    ["state", step.changes.length > 0 && make("table", "changes",
      cells("th", ["Record", "Field", "Before", "After"]),
      ...step.changes.map((change) => cells("td", change)))],
    ["reward", step.reward.map(([name, value]) => `${words(name)} ${value}`).join(", ") || "0"],
  ].filter(([, content]) => content);
  const view = make("div", isBlamed ? "step blamed" : "step",
    make("b", "", `${number}. ${step.tool || "(no readable call)"}`),
    ...step.marks.map((mark) => make("span", `tag ${mark}`, mark)),
    make("dl", "", ...rows.flatMap(([name, content]) => [make("dt", "", name), make("dd", "", content)])));
  view.tabIndex = -1;
  return view;
}

function stepButton(number) {
  return button(() => byId("episode").querySelectorAll(".step")[number - 1].focus(), `Step ${number}`);
}

function turnView(turn, number, isAlone) {
  const outcome = turn.is_won ? "won" : turn.is_won === false ? "lost" : turn.first_step ? "not ended" : "not reached";
  return make("div", "turn",
    !isAlone && make("div", "prose", make("span", `tag ${outcome}`, outcome), make("b", "", `Turn ${number}. `), turn.message),
    make("ol", "", ...turn.subgoals.map(([text, step]) => make("li", "",
      step ? stepButton(step) : make("span", "tag", "not met"), make("code", "", text.slice(0, 300))))));
}

function subgoalsView({turns}) {
  const steps = turns.flatMap((turn) => turn.subgoals).map(([, step]) => step);
  if (steps.length < 2 && turns.length < 2) return null;
  const title = `${turns.length > 1 ? `${turns.length} turns. ` : ""}Sub-goals: ${steps.filter(Boolean).length} of ${steps.length} met`;
  const views = turns.map((turn, index) => turnView(turn, index + 1, turns.length === 1));
  return Object.assign(folded(title, ...views), {open: true, className: "subgoals"});
}

function show(episode, problem) {
  const view = byId("episode"), back = Object.assign(link({episode: ""}, "Back to the list"), {id: "back"});
  for (const row of byId("list").querySelectorAll("a")) {
    row.setAttribute("aria-current", row.episode === episode);
  }
  if (!episode) return view.replaceChildren(back, make("p", "soft", problem));
  const facts = Object.entries(episode.facts).map((fact) => fact.join(" "));
  const others = data.episodes.filter((other) => other.task_id === episode.task_id && other !== episode);
  const system = data.prompts[episode.system];
  view.replaceChildren(...[
    back,
    make("h3", "", outcomeTag(episode), `${episode.family}, ${episode.name}`),
    make("p", "soft", [episode.run, ...facts].join(" · ")),
    make("div", "task prose", episode.task),
    episode.detail && make("p", "why", episode.blamed > 0 ? stepButton(episode.blamed) : "", " ", episode.detail),
    subgoalsView(episode),
    episode.reference.length > 0 && folded("Reference solution",
      make("pre", "", episode.reference.map((call) => call.join(" ")).join("\n"))),
    system && folded("System prompt", make("pre", "", system)),
    others.length > 0 && folded(`This task in other runs and trials (${others.length})`,
      make("div", "others", ...others.slice(0, PAGE).map(
        (other) => link({episode: keyOf(other)}, outcomeTag(other), `${other.run}, ${other.name}`)))),
    ...episode.steps.map((step, index) => stepView(step, index + 1, index + 1 === episode.blamed)),
  ].filter(Boolean));
  view.scrollTop = 0;
}

function list(page) {
  const first = (page - 1) * PAGE, shown = matching.slice(first, first + PAGE);
  const unit = address().get("change") ? (matching.length === 1 ? " task" : " tasks") : "";
  byId("count").textContent = shown.length
    ? `${count(first + 1)} to ${count(first + shown.length)} of ${count(matching.length)}${unit}`
    : "No episode fits these filters.";
  byId("previous").disabled = page === 1;
  byId("next").disabled = first + PAGE >= matching.length;
  byId("list").replaceChildren(...shown.map((episode) => {
    const about = [episode.family, episode.name, shares.size > 1 && episode.run].filter(Boolean);
    const row = link({episode: keyOf(episode)},
      make("span", "line", episode.task.slice(0, 200)),
      make("span", "line soft", outcomeTag(episode), about.join(" · ")));
    row.episode = episode;
    return make("li", "", row);
  }));
  byId("list").scrollTop = 0;
}

function fits(episode, name, wanted, filters) {
  if (name === "mark") return episode.steps.some((step) => step.marks.includes(wanted));
  if (name === "against") return true;
  if (name === "change") {
    const base = shares.get(filters.get("against")) || shares.values().next().value;
    const gain = shares.get(episode.run)[episode.task_id] - base[episode.task_id];
    return wanted === "better" ? gain > 0 && episode.outcome === "won" : gain < 0 && episode.outcome === "lost";
  }
  // The tables leave out episodes that were not scored, and so do their links.
  if (name === "scored") return episode.outcome !== "unscored";
  if (name !== "text") return episode[name] === wanted;
  const texts = (step) => [step.tool, step.arguments, step.result, step.said, step.verdict];
  episode.text ??= [episode.name, episode.task, words(episode.cause), episode.detail, ...episode.steps.flatMap(texts)]
    .join("\n").toLowerCase();
  return episode.text.includes(wanted.toLowerCase());
}

function filtered(filters) {
  const wanted = [...Object.keys(MENUS), "text", "scored"].map((name) => [name, filters.get(name)]).filter(([, value]) => value);
  const episodes = data.episodes.filter((episode) => wanted.every((pair) => fits(episode, ...pair, filters)));
  if (!filters.get("change")) return episodes;
  // A comparison counts tasks, so each is listed once, by a trial that shows the change.
  const seen = new Set(), taskOf = (episode) => `${episode.run}/${episode.task_id}`;
  return episodes.filter((episode) => !seen.has(taskOf(episode)) && seen.add(taskOf(episode)));
}

// All that is shown follows from the address, so that any view can be linked to and Back works.
function render() {
  const parts = address(), key = parts.get("episode"), view = changed({episode: ""});
  if (view !== listed) {
    for (const field of byId("filters").querySelectorAll("select, input")) {
      if (field.value !== (parts.get(field.name) || "")) field.value = parts.get(field.name) || "";
    }
    matching = filtered(parts);
    list(pageNumber());
    listed = view;
  }
  byId("episodes").classList.toggle("reading", Boolean(key));
  if (key) show(data.episodes.find((episode) => keyOf(episode) === key), "This report does not hold that episode.");
  else show(matching[(pageNumber() - 1) * PAGE], "");
}

function pageNumber() {
  return Math.max(Math.min(parseInt(address().get("page")) || 1, Math.ceil(matching.length / PAGE)), 1);
}

function go(hash, replaces) {
  history[replaces ? "replaceState" : "pushState"](null, "", hash);
  render();
}

function choicesOf(name) {
  if (name === "change") return shares.size > 1 ? ["better", "worse"] : [];
  if (name === "run" || name === "against") return [...shares.keys()];
  const values = (episode) => name === "mark" ? episode.steps.flatMap((step) => step.marks) : episode[name];
  return [...new Set(data.episodes.flatMap(values))].filter(Boolean)
    .sort((a, b) => a.localeCompare(b, "en", {numeric: true}));
}

function buildFilters() {
  const form = byId("filters");
  const search = Object.assign(make("input"), {name: "text", type: "search", placeholder: "a task, call, result or cause"});
  form.append(make("label", "", "Search", search));
  for (const [name, label] of Object.entries(MENUS)) {
    const choices = choicesOf(name);
    const options = choices.map((choice) => new Option(name === "cause" ? words(choice) : choice, choice));
    const menu = make("select", "", new Option(name === "against" ? "first run" : "any", ""), ...options);
    menu.name = name;
    form.append(make("label", "", label, menu));
    if (choices.length < (name === "cause" ? 1 : 2)) form.lastChild.style.display = "none";
  }
  form.append(button(() => go("#"), "Clear"));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({target}) => {
    const isTyping = target === search && address().has("text") && !address().has("episode");
    go(changed({[target.name]: target.value, page: "", episode: "", scored: ""}), isTyping);
  });
}

// The keyboard's focus goes where a link or Back has led.
function follow() {
  const opened = byId("list").querySelector("[aria-current=true]") || byId("list").querySelector("a");
  const before = listed, wasReading = byId("episodes").classList.contains("reading");
  render();
  if (address().has("episode")) return byId("episode").focus();
  if (opened && wasReading && listed === before) return opened.focus();
  if (location.hash.length > 1) reveal();
  else lastTableLink?.focus();
}

function reveal() {
  byId("episodes").scrollIntoView();
  byId("episodes").querySelector("h2").focus({preventScroll: true});
}

function turnPage(by) {
  go(changed({page: pageNumber() + by > 1 ? pageNumber() + by : "", episode: ""}));
  byId("list").querySelector("a").focus();
}

async function start() {
  const binary = atob(byId("data").textContent);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  data = await new Response(stream).json();
  shares = new Map(data.shares);
  buildFilters();
  follow();
  addEventListener("hashchange", follow);
  for (const each of document.querySelectorAll("td a")) each.addEventListener("click", () => {
    lastTableLink = each;
    setTimeout(reveal);
  });
  byId("skip").addEventListener("click", reveal);
  byId("previous").addEventListener("click", () => turnPage(-1));
  byId("next").addEventListener("click", () => turnPage(1));
  byId("episode").addEventListener("keydown", ({key}) => {
    if (key === "Escape") location.hash = changed({episode: ""});
  });
}

start().catch((error) => (byId("count").textContent = `The episodes cannot be shown: ${error}`));
