// The reader's own library, gateway and engine or API, with what was seen of each.
const PIECES = { library: "Library", gateway: "Gateway", provider: "Engine or API" };

const routeLine = (column) => [link(routeLink(column), column.title), `: ${column.line}.`];

function piecePicker([key, label], address) {
  const offered = data.columns.filter(
    (column) =>
      column.piece === key &&
      !column.stack.length &&
      (!column.measured || column.family.current.includes(column.id)),
  );
  const select = make(
    "select",
    { id: `piece-${key}` },
    make("option", { value: "" }, "None"),
    offered.map(({ id }) => make("option", { value: id }, id)).sort(byText),
  );
  select.value = address[key] ?? "";
  select.addEventListener("change", () => {
    go(hashOf({ ...addressOf(), [key]: select.value }));
    byId(select.id).focus();
  });
  return offered.length > 0 && make("label", `${label} `, select);
}

const byText = (one, other) => one.text.localeCompare(other.text);

function howMeasured(pieces) {
  const ids = pieces.map(({ id }) => id);
  const whole = data.columns.find(({ stack }) => stack.join() === ids.join());
  if (whole) return make("p", make("b", "This stack was measured as a whole. "), routeLine(whole));
  const layers = data.columns.find(({ stack }) => stack.join() === ids.slice(0, -1).join());
  const unfit = pieces.findIndex(
    ({ upstream }, at) => pieces[at + 1] && upstream !== pieces[at + 1].protocol,
  );
  const [outer, inner] = pieces.slice(unfit);
  const measured = pieces.every((piece) => piece.measured) ? "only" : "at most";
  return [
    make("p", make("b", `This stack was measured ${measured} piece by piece, not as a whole.`)),
    layers &&
      make("p", "Its layers were measured together, before the reference server. ", routeLine(layers)),
    unfit >= 0
      ? make(
          "p",
          `These routes do not meet: ${outer.id} sends ${outer.upstream}, and ${inner.id} `,
          `takes ${inner.protocol}. Choose another route of either.`,
        )
      : command("Measure it as a whole", `stopcheck run ${ids.join("+")} --live`),
  ];
}

function stackCard(address) {
  const pieces = present(Object.keys(PIECES).map((key) => columns.get(address[key])));
  const pickers = Object.entries(PIECES).map((piece) => piecePicker(piece, address));
  return (
    data.columns.length > 1 &&
    make(
      "section.card.stack",
      make("div.pieces", make("h2", "Will my stops work?"), pickers),
      pieces.map((column) =>
        make(
          "div.standing",
          make("p", routeLine(column)),
          [...new Set(column.faults.map(({ advice }) => advice))].map((text) =>
            make("p.quiet", text),
          ),
        ),
      ),
      pieces.length > 1 && make("div.standing", howMeasured(pieces)),
    )
  );
}
