// The reader's own library, gateway and engine or API, with one answer for them together.
const PLACES = Object.keys(data.places);

const stackOf = (address) =>
  data.stacks.find(({ choice }) => PLACES.every((place) => choice[place] === address[place]));

// A choice is offered only if there is an answer for it together with the other two.
function piecePicker(place, address) {
  const all = [...new Set(present(data.stacks.map(({ choice }) => choice[place])))].sort();
  const isAlone = PLACES.every((other) => other === place || !address[other]);
  const connects = (name) => stackOf({ ...address, [place]: name });
  const chosen = address[place];
  const names = new Set(present([all.filter(connects), chosen]));
  const mayBeLeftOut = isAlone || !chosen || connects(undefined) || !stackOf(address);
  const options = [...(mayBeLeftOut ? [["", "None"]] : []), ...[...names].map((name) => [name])];
  return all.length > 0 && addressPicker(place, data.places[place], options, chosen);
}

function pointItem([piece, symbol, sentence, where, workaround, cell]) {
  return make(
    "li",
    make("p", `${symbol} `, make("b", piece), ": ", linkedTo(cell, sentence), ". ", note(where)),
    workaround && workaroundLine(workaround),
  );
}

function stackAnswer({ choice, said, points, run }) {
  const [answer, basis] = said.map((number) => data.pool[number]);
  const names = Object.values(choice);
  const families = names.map((name) => data.families.find((family) => family.name === name));
  return make(
    "div.standing",
    make("p.answer", make("b", answer)),
    basis && make("p", basis),
    make(
      "ul.points",
      points.map((number) => pointItem(data.pool[number])),
    ),
    make("p", "More on ", familyLinks(families), "."),
    run && command("Measure it yourself. A hosted API needs your key", run),
  );
}

function stackCard(address) {
  const stack = stackOf(address);
  const isChosen = PLACES.some((place) => address[place]);
  const pickers = PLACES.map((place) => piecePicker(place, address));
  const cleared = { ...address, ...Object.fromEntries(PLACES.map((place) => [place, ""])) };
  const clear = isChosen && link(hashOf(cleared), "Clear");
  return (
    data.columns.length > 1 &&
    make(
      "section.card.stack",
      make("div.pieces", make("h2", "Will my stops work?"), pickers, clear),
      stack && stackAnswer(stack),
      isChosen && !stack && make("p.standing", "This report has no route through these pieces."),
    )
  );
}
