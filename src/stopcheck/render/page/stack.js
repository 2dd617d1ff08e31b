// The reader's own library, gateway and engine or API, with one answer for them together.
const PLACES = Object.keys(data.places);
const routeLine = (column) => [link(routeLink(column), column.title), `: ${column.line}.`];

const stackOf = (address) =>
  data.stacks.find(({ choice }) => PLACES.every((place) => choice[place] === address[place]));

// Only the products that connect with the other choices are offered.
function piecePicker(place, address) {
  const fits = ({ choice }) =>
    PLACES.every((other) => other === place || !address[other] || choice[other] === address[other]);
  const names = new Set(present(data.stacks.filter(fits).map(({ choice }) => choice[place])));
  if (address[place]) names.add(address[place]);
  const select = make(
    "select",
    { id: `piece-${place}` },
    make("option", { value: "" }, "None"),
    [...names].sort().map((value) => make("option", { value }, value)),
  );
  select.value = address[place] ?? "";
  select.addEventListener("change", () => {
    go(hashOf({ ...addressOf(), [place]: select.value }));
    byId(select.id).focus();
  });
  const isEverOffered = data.stacks.some(({ choice }) => choice[place]);
  return isEverOffered && make("label", `${data.places[place]} `, select);
}

function stackAnswer({ said, pieces, run }) {
  const [answer, basis] = said.map((number) => data.pool[number]);
  const items = pieces
    .map((number) => data.pieces[number])
    .flatMap(({ name, faults }) =>
      faults.map(([sentence, workaround, cell]) =>
        make("li", make("b", `${name}: `), link(cellLink(cell), sentence), `. Workaround: ${workaround}`),
      ),
    );
  return make(
    "div.standing",
    make("p.answer", make("b", answer)),
    make("ul", items),
    basis && [make("p.quiet", basis), command("Measure it as a whole", run)],
  );
}

function stackCard(address) {
  const stack = stackOf(address);
  const isChosen = PLACES.some((place) => address[place]);
  const pickers = PLACES.map((place) => piecePicker(place, address));
  return (
    data.columns.length > 1 &&
    make(
      "section.card.stack",
      make("div.pieces", make("h2", "Will my stops work?"), pickers),
      stack && stackAnswer(stack),
      isChosen && !stack && make("p.standing", "These connect only through a gateway, if at all."),
    )
  );
}
