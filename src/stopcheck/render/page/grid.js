
// The case grid. Filters work on plain data, and only the rows in view are ever built.
const ROWS_AT_A_TIME = 60;
const rows = new Map();
data.cells.forEach((_, cell) => {
  const [name, mode] = [field(cell, "case"), field(cell, "mode")];
  const key = `${name} ${mode}`;
  if (!rows.has(key)) {
    const about = cases.get(name)?.about ?? "";
    const words = `${key} ${about}`.toLowerCase();
    rows.set(key, { name, mode, about, words, suite: name.split("/")[0], cells: new Map() });
  }
  rows.get(key).cells.set(field(cell, "column"), cell);
});

function differs(row) {
  const settled = [...row.cells.values()].filter((cell) =>
    ["pass", "fail", "observed"].includes(field(cell, "verdict")));
  return new Set(settled.map((cell) => `${field(cell, "verdict")} ${detailOf(cell)}`)).size > 1;
}

function isWanted(row, filter) {
  const cells = filter.columns.map(({ id }) => row.cells.get(id)).filter((cell) => cell !== undefined);
  const holds = (word) =>
    row.words.includes(word) || cells.some((cell) => detailOf(cell).toLowerCase().includes(word));
  return cells.length > 0
    && (!filter.suite || row.suite === filter.suite)
    && (!filter.verdict || cells.some((cell) => field(cell, "verdict") === filter.verdict))
    && (!filter.differ || (row.differs ??= differs(row)))
    && filter.words.every(holds);
}

function gridCell(cell) {
  if (cell === undefined) return make("td", {});
  const verdict = field(cell, "verdict");
  const detail = detailOf(cell);
  const ariaLabel = `${verdict} ${detail}`;
  const link = make("a", { href: linkTo(cell), tabIndex: -1, ariaLabel, title: ariaLabel },
    `${data.symbols[verdict]}\u00a0${detail || (["pass", "error"].includes(verdict) ? verdict : "")}`);
  return make("td", { className: verdict }, link);
}

function gridRow(row, columns) {
  const label = make("th", { scope: "row", title: row.about }, row.name, make("small", {}, row.mode));
  return make("tr", {}, label, columns.map(({ id }) => gridCell(row.cells.get(id))));
}

let endOfGrid;
function drawGrid() {
  const form = byId("filters").elements;
  const filter = {
    words: form.search.value.toLowerCase().split(/\s+/).filter(Boolean),
    suite: form.suite.value,
    verdict: form.verdict.value,
    differ: form.differ.checked,
    columns: measured.filter(({ id }) => !form.provider.value || id === form.provider.value),
  };
  const wanted = [...rows.values()].filter((row) => isWanted(row, filter));
  const body = make("tbody", {});
  const more = make("button", { type: "button" }, "Show more rows");
  const extend = () => {
    const next = wanted.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME);
    body.append(...next.map((row) => gridRow(row, filter.columns)));
    more.hidden = body.rows.length >= wanted.length;
  };
  extend();
  more.addEventListener("click", extend);
  endOfGrid?.disconnect();
  endOfGrid = new IntersectionObserver((seen) => seen.some((s) => s.isIntersecting) && extend(),
    { root: byId("grid"), rootMargin: "400px" });
  endOfGrid.observe(more);
  byId("grid").replaceChildren(navigable(make("table", {}, headOf("Case", filter.columns), body)), more);
  byId("grid").scrollTop = 0;
  byId("count").textContent = `${wanted.length} of ${rows.size} rows.`;
}

{
  const form = byId("filters");
  const offer = (name, values) =>
    form.elements[name].append(...[...values].map((value) => make("option", { value }, value)));
  offer("suite", new Set([...rows.values()].map((row) => row.suite)));
  offer("provider", measured.map(({ id }) => id));
  offer("verdict", Object.keys(data.symbols));
  byId("legend").append(...Object.entries(data.symbols).map(([verdict, symbol]) =>
    make("span", { className: verdict }, `${symbol} ${verdict}`)));
  form.addEventListener("input", drawGrid);
  form.addEventListener("submit", (event) => event.preventDefault());
  drawGrid();
}
