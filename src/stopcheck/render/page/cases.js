// Every case. Filters work on plain data, and rows are built only as they come into view.
const ROWS_AT_A_TIME = 30;
const SETTLED = ["pass", "fail", "observed", "unsupported"];
const measuredColumns = data.columns.filter((column) => column.measured);

function cellsDiffer(cells) {
  const settled = cells.filter((cell) => SETTLED.includes(field(cell, "verdict")));
  return new Set(settled.map((cell) => `${field(cell, "verdict")} ${detailOf(cell)}`)).size > 1;
}

function wantedRows(address) {
  const { shown, words } = selectionOf(address, measuredColumns);
  // A row that none of these columns ran is shown only to someone who looks for it.
  const asked = words.length > 0 || address.suite || address.verdict;
  const ids = new Set(shown.map(({ id }) => id));
  const isFound = (row) => {
    const rest = words.filter((word) => !holdsAll(row.words, [word]));
    return !rest.length || row.details.some(([id, text]) => ids.has(id) && holdsAll(text, rest));
  };
  const wanted = [...rows.values()].filter(isFound).filter((row) => {
    const cells = shown.map(({ id }) => row.cells.get(id)).filter((cell) => cell !== undefined);
    return (
      cells.some((cell) => asked || field(cell, "verdict") !== "skipped") &&
      (!address.suite || row.suite === address.suite) &&
      (!address.verdict || cells.some((cell) => field(cell, "verdict") === address.verdict)) &&
      (!address.differ || cellsDiffer(cells))
    );
  });
  // With a verdict chosen, a column that has it in none of these rows is only in the way.
  const hasVerdict = ({ id }) =>
    wanted.some(
      ({ cells }) => cells.has(id) && field(cells.get(id), "verdict") === address.verdict,
    );
  return { shown: address.verdict && wanted.length ? shown.filter(hasVerdict) : shown, wanted };
}

function caseCell(cell, name) {
  if (cell === undefined) return make("td", { title: "The case was not run on this backend." });
  const verdict = field(cell, "verdict");
  const detail = detailOf(cell);
  const hazard = field(cell, "hazard");
  const label = {
    ariaLabel: present([name, verdict, detail]).join(" "),
    title: `${verdict} ${detail}\n${hazard || meanings.get(verdict)}`,
  };
  return make(
    hazard ? "td.hazard" : `td.${verdict}`,
    make(
      "a",
      { href: cellLink(cell), tabIndex: -1, ...label },
      name && make("b", name),
      `${hazard ? data.hazard.symbol : data.symbols[verdict]} `,
      field(cell, "way") === "forced" && make("small", "forced: "),
      detail || verdict,
    ),
  );
}

const caseLabel = (row) =>
  make("th", { scope: "row", title: row.about }, row.name, " ", make("small", modeName(row.mode)));

const gridOf = (shown) => ({
  selector: "table.cases",
  head: tableHead("Case", shown),
  rowOf: (row) => tableRow(caseLabel(row), shown, ({ id }) => caseCell(row.cells.get(id))),
});

// A grid of one verdict would be nearly empty, so each row lists the backends that have it.
function listOf(shown, verdict) {
  const cellsOf = ({ cells }) =>
    shown
      .filter(({ id }) => cells.has(id) && field(cells.get(id), "verdict") === verdict)
      .map(({ id }) => caseCell(cells.get(id), id));
  const where = make(
    "th",
    { scope: "col", colSpan: shown.length },
    `Backends with the verdict ${verdict}`,
  );
  return {
    selector: "table.cases.listed",
    head: make("thead", make("tr", make("th.corner", { scope: "col" }, "Case"), where)),
    rowOf: (row) => make("tr", caseLabel(row), cellsOf(row)),
  };
}

function caseTable({ selector, head, rowOf }, wanted) {
  const body = make("tbody");
  // The arrow keys bring more rows. Focus here would be pushed out of sight by them.
  const more = make("button", { type: "button", tabIndex: -1 }, "Show more rows");
  const extend = () => {
    const next = wanted.slice(body.rows.length, body.rows.length + ROWS_AT_A_TIME);
    body.append(...next.map(rowOf));
    more.hidden = body.rows.length >= wanted.length;
  };
  extend();
  more.addEventListener("click", extend);
  const frame = framed(make(selector, { extend }, head, body), more);
  frame.reach = (top) => {
    while (!more.hidden && frame.scrollHeight < top + 2 * frame.clientHeight) extend();
  };
  frame.addEventListener("scroll", () => frame.reach(frame.scrollTop));
  return frame;
}

function casesView(address) {
  const { shown, wanted } = wantedRows(address);
  const verdicts = Object.entries(data.symbols).map(([verdict, symbol]) =>
    defined(verdict, make(`b.${verdict}`, `${symbol} ${verdict}`)),
  );
  return {
    intro: [
      heading(
        "Cases",
        "Each row is one test, streamed or unstreamed. Open a result to see what was sent and what came back.",
      ),
      make("p.key", verdicts),
    ],
    offered: measuredColumns,
    count: `${wanted.length} of ${counted(rows.size, "row")}, ${counted(shown.length, "backend")}`,
    body: wanted.length
      ? caseTable(address.verdict ? listOf(shown, address.verdict) : gridOf(shown), wanted)
      : whyEmpty(address, "case", (looser) => wantedRows(looser).wanted.length),
  };
}
