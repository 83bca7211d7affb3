// These functions make nodes. Text goes only into text nodes, so it is never markup.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children.flat()) node.append(child);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const spans = (line) => (line ?? []).map(([classes, text]) => html("span", { class: classes }, text));
const block = (lines) => html("pre", {}, (lines ?? []).flatMap((line) => [...spans(line), "\n"]));
const picture = (width, height, label, ...children) =>
  svg("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label }, ...children);
const wire = (a, b, attributes, ...children) => svg("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y, ...attributes }, ...children);

const widthOf = (label) => label.length * 8.5 + 16;

function pill({ x, y }, label, marked, meaning, colour) {
  const width = widthOf(label);
  const box = svg("rect", { x: x - width / 2, y: y - 12, width, height: 24, rx: 6 });
  if (colour) box.style.fill = colour;
  return svg("g", { class: marked ? "marked" : "" }, svg("title", {}, meaning), box, svg("text", { x, y }, label));
}

function hasse(analysis, marks) {
  const levels = analysis.Levels, pitch = 50;
  const width = Math.max(...levels.map((level) => level.length * Math.max(...level.map((point) => widthOf(point.Label) + 6))));
  const height = (levels.length - 1) * pitch + 30;
  const at = (level, index) => ({ x: (width * (index + 0.5)) / levels[level].length, y: height - 15 - level * pitch });
  const each = (draw) => levels.flatMap((points, level) => points.flatMap((point, index) => draw(point, level, at(level, index))));
  return picture(width, height, `${analysis.Name}: ${marks.join(", ")}`,
    each((point, level, place) => (point.Below ?? []).map((under) => wire(place, at(level - 1, under), {}))),
    each((point, _, place) => pill(place, point.Label, marks.includes(point.Label), point.Meaning)));
}

const letter = (n) => (n < 26 ? "" : letter(Math.floor(n / 26) - 1)) + String.fromCharCode(65 + (n % 26));

// Blocks stand on an ellipse, in the order of the text, so they keep their places from step to step.
function interference(kernel, step) {
  const count = kernel.Blocks.length, firstSeries = 14, series = 6;
  const rx = Math.max(130, count * 13), ry = Math.max(70, count * 9), margin = 110;
  const at = (i) => ({ x: margin + rx + rx * Math.sin((2 * Math.PI * i) / count), y: 20 + ry - ry * Math.cos((2 * Math.PI * i) / count) });
  const home = (b, i) => (b.MergedAt > 0 && b.MergedAt <= step ? b.Home : i);
  const colour = (b, i) => `var(--ink-${firstSeries + (home(b, i) % series)})`;
  return picture(2 * (rx + margin), 2 * ry + 40, `Interference in ${kernel.Name}`,
    kernel.Edges.map((edge) => wire(at(edge.A), at(edge.B), {}, svg("title", {}, edge.Reason))),
    kernel.Blocks.flatMap((b, i) => (home(b, i) === i ? [] : wire(at(i), at(b.Home), { class: "merged", style: `stroke: ${colour(b, i)}` }))),
    kernel.Blocks.map((b, i) => pill(at(i), letter(home(b, i)) + (count > 24 ? "" : ` ${b.Name}`), true, `${b.Name}: ${b.Size} B`, colour(b, i))));
}
