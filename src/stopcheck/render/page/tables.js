// What the two wide tables share: the choice of columns, their headings, and the arrow keys.
function selectionOf(address, candidates) {
  const chosen = address.columns?.split(",");
  const { names, words, allows } = queryOf(address);
  const isChosen = (column) =>
    chosen ? chosen.includes(column.id) : !address.kind || column.kind === address.kind;
  return {
    named: names.length > 0,
    words,
    shown: candidates.filter((column) => isChosen(column) && allows(column)),
  };
}

// `without` counts the rows that a looser address would give.
function whyEmpty(address, noun, without) {
  const wanted = selectionOf(address, data.columns).shown;
  const unmeasured = wanted.filter((column) => !column.measured).map(({ id }) => id);
  let why = `No ${noun} matches the search and the filters.`;
  if (!wanted.length) why = "None of the chosen backends matches the search.";
  else if (address.differ && without({ ...address, differ: "" }) > 0)
    why =
      wanted.length - unmeasured.length > 1
        ? `No differences: these backends agree on every such ${noun}.`
        : "No differences can be shown, as fewer than two of these backends were measured.";
  else if (unmeasured.length === wanted.length) why = `Not measured: ${unmeasured.join(", ")}.`;
  else if (!address.q && !address.verdict)
    why = `Not measured: these backends ran no such ${noun}.`;
  return make("p.empty", why);
}

// A few columns, and any that were chosen by name, always stand apart.
const MOST_UNFOLDED = 8;
const canFold = (address) => !address.columns && data.columns.length > MOST_UNFOLDED;

const startsFamily = (shown, position) => shown[position].family !== shown[position - 1]?.family;

function tableHead(corner, shown) {
  const groups = data.groups.map(({ kind, title, note }) => {
    const colSpan = shown.filter((column) => column.kind === kind).length;
    const properties = { colSpan, scope: "colgroup", title: note };
    return colSpan > 0 && make("th.first", properties, make("span", title));
  });
  const names = shown.map((column, position) =>
    make(
      startsFamily(shown, position) ? "th.first" : "th",
      { scope: "col", title: column.facts },
      make("a", { href: column.href ?? routeLink(column), tabIndex: -1 }, column.id),
      make("small", column.version.split(" ")[0]),
      make("small", column.caption),
    ),
  );
  return make(
    "thead",
    make("tr.kinds", make("th.corner", { rowSpan: 2, scope: "col" }, corner), groups),
    make("tr", names),
  );
}

function tableRow(label, shown, cellFor) {
  return make(
    "tr",
    label,
    shown.map((column, position) => {
      const cell = cellFor(column);
      cell.classList.toggle("first", startsFamily(shown, position));
      return cell;
    }),
  );
}

const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function moveFocus(table, event) {
  const move = MOVES[event.key];
  const start = event.target.closest("td");
  // With a modifier the key is the browser's: Alt+Left goes back.
  if (!move || !start || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  linkBeside(table, start, move)?.focus();
}

// The nearest link in that direction, among rows that may not be built yet.
// In a list, a short row is entered at its end.
function linkBeside(table, start, [down, across]) {
  let row = start.parentElement.rowIndex;
  let position = start.cellIndex;
  for (;;) {
    row += down;
    position += across;
    if (row === table.rows.length) table.extend?.();
    const cells = table.rows[row]?.cells;
    if (!cells || (across && !cells[position])) return null;
    const isList = table.classList.contains("listed");
    const next =
      cells[isList ? Math.min(position, cells.length - 1) : position]?.querySelector("td a");
    if (next) return next;
  }
}

// The table scrolls inside its frame, under headings that stay. It is one stop for Tab.
function framed(table, ...after) {
  const frame = make("div.frame", table, after);
  frame.tabIndex = -1;
  let current = table.querySelector("td a");
  if (current) current.tabIndex = 0;
  table.addEventListener("keydown", (event) => moveFocus(table, event));
  table.addEventListener("focusin", ({ target }) => {
    if (!target.matches("td a:focus-visible")) return;
    current.tabIndex = -1;
    current = target;
    current.tabIndex = 0;
    const { offsetWidth, offsetHeight } = table.querySelector(".corner");
    frame.style.scrollPadding = `${offsetHeight}px 0 0 ${offsetWidth}px`;
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
  return frame;
}

const filters = byId("filters");

function setUpFilters() {
  const offer = (name, options) =>
    filters.elements[name].append(
      ...options.map(([value, text = value]) => make("option", { value }, text)),
    );
  const groups = data.groups.map(({ kind, title }) => [kind, title]);
  offer("kind", groups);
  offer(
    "suite",
    [...new Set([...rows.values()].map((row) => row.suite))].map((suite) => [suite]),
  );
  offer(
    "verdict",
    Object.keys(data.symbols).map((verdict) => [verdict]),
  );
  const choice = ({ id }) =>
    make("label", make("input", { type: "checkbox", name: "columns", value: id }), id);
  fill(
    byId("choices"),
    groups.map(([kind, name]) =>
      make(
        "fieldset",
        make("legend", name),
        data.columns.filter((column) => column.kind === kind).map(choice),
      ),
    ),
  );

  filters.addEventListener("submit", (event) => event.preventDefault());
  filters.addEventListener("change", ({ target }) => {
    const form = new FormData(filters);
    const { view, q } = addressOf();
    const address = {
      ...choicesOf(),
      ...Object.fromEntries(form),
      columns: form.getAll("columns").join(),
      view,
      q,
    };
    // A group and a list of columns are two ways to choose, and the later choice wins.
    if (target.name === "kind") delete address.columns;
    if (target.name === "columns") delete address.kind;
    go(hashOf(address));
  });
  const picker = byId("picker");
  addEventListener("click", ({ target }) => picker.contains(target) || (picker.open = false));
  picker.addEventListener("keydown", ({ key }) => key === "Escape" && (picker.open = false));
  // Left open, it would cover whatever has the focus next.
  addEventListener("focusin", ({ target }) => picker.contains(target) || (picker.open = false));
}

function showFilters(address, offered, count) {
  const chosen = address.columns?.split(",") ?? [];
  for (const name of ["kind", "suite", "verdict"])
    filters.elements[name].value = address[name] ?? "";
  for (const name of ["differ", "apart"]) filters.elements[name].checked = Boolean(address[name]);
  filters.elements.apart.parentElement.hidden = address.view === "cases" || !canFold(address);
  for (const box of filters.querySelectorAll("[name=columns]")) {
    box.checked = chosen.includes(box.value);
    box.parentElement.hidden = !box.checked && !offered.includes(columns.get(box.value));
  }
  for (const label of filters.querySelectorAll(".for-cases"))
    label.hidden = address.view !== "cases";
  byId("picked").textContent = chosen.length
    ? `${counted(chosen.length, "backend")} chosen`
    : "Choose backends";
  const unfiltered = viewLink(address.view);
  byId("reset").href = unfiltered;
  byId("reset").hidden = Object.keys(withoutDialog(address)).every(
    (key) => key in addressOf(unfiltered),
  );
  byId("count").textContent = count;
}
