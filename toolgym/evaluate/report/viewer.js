"use strict";
// Every text goes into the page through `append`, which never reads it as markup.
const PAGE = 50;
const MENUS = {
  run: "Run", outcome: "Outcome", cause: "Cause", pack: "Pack", family: "Family",
  difficulty: "Difficulty", mark: "Has a step", change: "Did", against: "Than",
};
const byId = (id) => document.getElementById(id);
const words = (name) => name.replaceAll("_", " ");
let data, shares, matching = [], page = 0;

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
  return make("div", isBlamed ? "step blamed" : "step",
    make("b", "", `${number}. ${step.tool || "(no readable call)"}`),
    ...step.marks.map((mark) => make("span", `tag ${mark}`, mark)),
    make("dl", "", ...rows.flatMap(([name, content]) => [make("dt", "", name), make("dd", "", content)])));
}

function show(episode) {
  const view = byId("episode");
  for (const row of byId("list").querySelectorAll("button")) {
    row.setAttribute("aria-current", row.episode === episode);
  }
  if (!episode) return view.replaceChildren(make("p", "soft", "No episode fits these filters."));
  const facts = Object.entries(episode.facts).map((fact) => fact.join(" "));
  const others = data.episodes.filter((other) => other.task_id === episode.task_id && other !== episode);
  const system = data.prompts[episode.system];
  view.replaceChildren(...[
    make("h3", "", outcomeTag(episode), `${episode.family}, ${episode.name}`),
    make("p", "soft", [episode.run, ...facts].join(" · ")),
    make("div", "task prose", episode.task),
    episode.detail && make("p", "why", episode.blamed && button(
      () => (view.scrollTop += view.querySelector(".blamed").getBoundingClientRect().top
        - view.getBoundingClientRect().top),
      `Step ${episode.blamed}`), " ", episode.detail),
    episode.reference.length > 0 && folded("Reference solution",
      make("pre", "", episode.reference.map((call) => call.join(" ")).join("\n"))),
    system && folded("System prompt", make("pre", "", system)),
    others.length > 0 && folded(`This task in other runs and trials (${others.length})`,
      make("div", "others", ...others.slice(0, PAGE).map(
        (other) => button(() => show(other), outcomeTag(other), other.run)))),
    ...episode.steps.map((step, index) => stepView(step, index + 1, index + 1 === episode.blamed)),
  ].filter(Boolean));
  view.scrollTop = 0;
}

function list() {
  const first = page * PAGE, shown = matching.slice(first, first + PAGE);
  const count = (number) => number.toLocaleString("en");
  byId("count").textContent = shown.length
    ? `${count(first + 1)} to ${count(first + shown.length)} of ${count(matching.length)}` : "None";
  byId("previous").disabled = page === 0;
  byId("next").disabled = first + PAGE >= matching.length;
  byId("list").replaceChildren(...shown.map((episode) => {
    const about = [episode.family, episode.name, shares.size > 1 && episode.run].filter(Boolean);
    const row = button(() => show(episode),
      make("span", "line", episode.task.slice(0, 200)),
      make("span", "line soft", outcomeTag(episode), about.join(" · ")));
    row.episode = episode;
    return make("li", "", row);
  }));
  byId("list").scrollTop = 0;
  show(shown[0]);
}

function fits(episode, name, wanted, filters) {
  if (name === "mark") return episode.steps.some((step) => step.marks.includes(wanted));
  if (name === "against") return true;
  if (name === "change") {
    const base = shares.get(filters.get("against")) || shares.values().next().value;
    const gain = shares.get(episode.run)[episode.task_id] - base[episode.task_id];
    return wanted === "better" ? gain > 0 : gain < 0;
  }
  if (name !== "text") return episode[name] === wanted;
  const texts = (step) => [step.tool, step.arguments, step.result, step.said];
  episode.text ??= [episode.name, episode.task, episode.detail, ...episode.steps.flatMap(texts)]
    .join("\n").toLowerCase();
  return episode.text.includes(wanted.toLowerCase());
}

// The filters live in the address, so that the tables can link to them and Back works.
function filter() {
  const filters = new URLSearchParams(location.hash.slice(1));
  const fields = [...byId("filters").querySelectorAll("select, input")];
  for (const field of fields) field.value = filters.get(field.name) || "";
  const wanted = fields.map(({name}) => [name, filters.get(name)]).filter(([, value]) => value);
  matching = data.episodes.filter((episode) => wanted.every((pair) => fits(episode, ...pair, filters)));
  page = 0;
  list();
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
  for (const [name, label] of Object.entries(MENUS)) {
    const choices = choicesOf(name);
    const options = choices.map((choice) => new Option(name === "cause" ? words(choice) : choice, choice));
    const menu = make("select", "", new Option(name === "against" ? "first run" : "any", ""), ...options);
    menu.name = name;
    form.append(make("label", "", label, menu));
    if (choices.length < (name === "cause" ? 1 : 2)) form.lastChild.style.display = "none";
  }
  const search = Object.assign(make("input"), {name: "text", type: "search"});
  const go = (pairs) => {
    history.replaceState(null, "", `#${new URLSearchParams(pairs)}`);
    filter();
  };
  form.append(make("label", "", "Text", search), button(() => go([]), "Clear"));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => go([...new FormData(form)].filter(([, value]) => value)));
}

async function start() {
  const binary = atob(byId("data").textContent);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  data = await new Response(stream).json();
  shares = new Map(data.shares);
  buildFilters();
  filter();
  const reveal = () => byId("episodes").scrollIntoView();
  if (location.hash.length > 1) reveal();
  addEventListener("hashchange", filter);
  for (const link of document.querySelectorAll("td a")) link.addEventListener("click", () => setTimeout(reveal));
  byId("previous").addEventListener("click", () => (page--, list()));
  byId("next").addEventListener("click", () => (page++, list()));
}

start().catch((error) => (byId("count").textContent = `The episodes cannot be shown: ${error}`));
