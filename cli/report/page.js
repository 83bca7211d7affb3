// The address holds the step and the view, as in #step-7 or #step-7-facts.

const steps = data.Steps;
const byId = (id) => document.getElementById(id);
const titled = (title, ...children) => html("section", {}, html("h2", {}, title), ...children);
const pair = (...children) => html("div", { class: "pair" }, ...children);
const note = (text) => html("p", { class: "ink-1" }, text);

function diffView(step) {
  if (!step) return [pair(titled("Source", block(data.Source)), titled("As lowered", block(data.Input)), titled("The result", block(data.Result)))];
  const cell = (line, changed, kind) => html("td", { class: changed && line ? kind : "" }, spans(line));
  return [
    html("h2", {}, `${step.Rule}/${step.Form}`, html("span", { class: "ink-1" }, ` · line ${step.Line} · ${step.Pattern}`)),
    html("table", {}, html("tr", {}, html("th", {}, "Before"), html("th", {}, "After")),
      (step.Rows ?? []).map((row) => html("tr", {}, cell(row.Before, row.Changed, "removed"), cell(row.After, row.Changed, "added")))),
    html("h2", {}, "Conditions"),
    step.Conditions.length ? block(step.Conditions) : note("This form has no conditions: its pattern is enough."),
    ...(data.Source[step.Line - 1] ? [html("h2", {}, `Source, line ${step.Line}`), block([data.Source[step.Line - 1]])] : []),
  ];
}

function factsView(step) {
  if (!step) return [note("Go to a step to see the facts that it was decided on.")];
  if (!step.Facts) return [note("This page has no facts for its steps: the input is a dump, or too large. orcx explore shows them.")];
  return [html("h2", {}, `Facts on line ${step.Line}, before ${step.Rule} fires`), html("div", { class: "lattices" },
    step.Facts.map((fact) => html("figure", {},
      html("figcaption", {}, html("b", {}, data.Lattices[fact.Lattice].Name), html("span", {}, fact.Text)),
      hasse(data.Lattices[fact.Lattice], fact.Marks ?? []))))];
}

function whyView() {
  if (!data.Causes.length) return [note("Nothing is left that a rule could remove.")];
  return data.Causes.flatMap((cause) => [html("h2", {}, cause.Summary), block(cause.Lines)]);
}

function memoryView(_, number) {
  if (!data.Kernels.length) return [note("No kernel here allocates memory.")];
  return data.Kernels.flatMap((kernel) => [html("h2", {}, kernel.Name), pair(
    kernel.Blocks.length ? interference(kernel, number || data.Total) : note("It has too many blocks to draw."),
    titled("After all merges", block(kernel.Summary)))]);
}

function runView() {
  if (!data.Runs[0]) return [note("A dump cannot be run.")];
  return [pair(titled("A run as lowered", block(data.Runs[0])), titled("A run of the result", block(data.Runs[1])))];
}

const views = { diff: diffView, facts: factsView, why: whyView, memory: memoryView, run: runView };
const address = (number, view) => `#step-${number}${view === "diff" ? "" : `-${view}`}`;

function place() {
  const [, number, view] = location.hash.match(/^#step-(\d+)(?:-(facts|why|memory|run))?$/) ?? [];
  return { number: Math.min(Number(number ?? 0), steps.length), view: view ?? "diff" };
}

const links = [html("a", {}, html("b", {}, "input"), " as lowered")];
byId("steps").append(links[0]);
steps.forEach((step, i) => {
  if (step.Pass !== steps[i - 1]?.Pass) byId("steps").append(html("h3", {}, step.Rule));
  links.push(html("a", {}, `${i + 1} `, html("span", { class: "ink-1" }, `line ${step.Line} `), step.Subject));
  byId("steps").append(links[i + 1]);
});
if (data.Total > steps.length) byId("steps").append(note(`${data.Total - steps.length} more steps are left out.`));

let linkedView;

function draw() {
  const { number, view } = place(), step = steps[number - 1];
  if (linkedView !== view) links.forEach((link, i) => link.setAttribute("href", address(i, view)));
  linkedView = view;
  byId("steps").querySelector("[aria-current]")?.removeAttribute("aria-current");
  links[number].setAttribute("aria-current", "step");
  links[number].scrollIntoView({ block: "nearest" });
  byId("tabs").replaceChildren(...Object.keys(views).map((name, i) =>
    html("a", { href: address(number, name), ...(name === view && { "aria-current": "page" }) }, `${i + 1} ${name[0].toUpperCase()}${name.slice(1)}`)));
  byId("where").replaceChildren(html("b", {}, `step ${number}/${data.Total}`), html("span", { class: "ink-1" }, step ? ` · ${step.Sizes}` : ""));
  byId("view").replaceChildren(...views[view](step, number));
}

function setTheme(dark) { document.documentElement.dataset.theme = dark ? "dark" : "light"; }
const switchTheme = () => setTheme(document.documentElement.dataset.theme !== "dark");

function go(number, view) {
  location.replace(address(Math.max(0, Math.min(number, steps.length)), view));
  draw();
}

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const { number, view } = place(), pass = steps[number - 1]?.Pass ?? -1, pane = byId("view");
  const startOf = (wanted) => steps.findIndex((step) => step.Pass === wanted) + 1;
  const to = { ArrowRight: number + 1, l: number + 1, ArrowLeft: number - 1, h: number - 1, Home: 0, End: steps.length,
    "]": startOf(pass + 1) || steps.length, "[": startOf(pass - 1) }[event.key];
  const scroll = { j: 60, ArrowDown: 60, k: -60, ArrowUp: -60, g: -pane.scrollHeight, G: pane.scrollHeight }[event.key];
  const chosen = event.key === "w" ? "why" : Object.keys(views)[event.key - 1];
  if (to !== undefined || chosen) go(to ?? number, chosen ?? view);
  else if (scroll) pane.scrollBy(0, scroll);
  else if (event.key === "t") switchTheme();
  else return;
  event.preventDefault();
});
addEventListener("hashchange", draw);
byId("theme").addEventListener("click", switchTheme);
setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
draw();
