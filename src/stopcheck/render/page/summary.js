// The first view: the behaviour matrix, with a row for each product, the soundest first.
const MOST_TROUBLED = 3;
const FORMAT_CAVEAT =
  "This is only what was run in this format. An engine's other faults may apply to it too.";

const familyLinks = (families) =>
  between(
    families.map((each) => link(familyLink(each), each.name)),
    ", ",
  );

function familyName(family, { routes }) {
  const count = routes.length > 1 && counted(routes.length, "route");
  const facts = routes.length ? [family.version, count] : ["not measured"];
  return make(
    "th",
    { scope: "row", title: family.behind },
    link(rowLink(family, routes), family.name),
    " ",
    make("small", present(facts).join(" · ")),
  );
}

// With a model format chosen, a row stands for one route.
const rowLink = (family, routes) =>
  routes.length === 1 ? routeLink(columns.get(routes[0])) : familyLink(family);

function entryCell({ text, tone, meaning, cell }, family) {
  const href = cell === null ? familyLink(family) : cellLink(cell);
  return make(`td.${tone}`, tone === "unknown" ? text : make("a", { href, title: meaning }, text));
}

function overviewRow(family, overview) {
  const { entries, routes, doubt, tally } = overview;
  return make(
    "tr",
    familyName(family, overview),
    doubt
      ? make("td", { colSpan: entries.length }, doubt)
      : entries.map((entry) => entryCell(entry, family)),
    make("td.tally", tally && link(rowLink(family, routes), tally)),
  );
}

function overviewTable(shown, format) {
  const width = data.topics.length + 2;
  const overviewOf = (family) => family.formats.get(format) ?? family.overview;
  const isKnown = ({ entries, routes }) =>
    routes.length > 0 || entries.some(({ tone }) => tone !== "unknown");
  const section = ({ kind, title, note }) => {
    const families = shown.filter((family) => family.kind === kind);
    const known = families.filter((family) => isKnown(overviewOf(family)));
    const others = families.filter((family) => !known.includes(family));
    const across = (selector, ...content) =>
      make("tr", make(selector, { colSpan: width }, content));
    return (
      families.length > 0 &&
      make(
        `tbody.${kind}`,
        across("th.group", title, " ", make("small", note)),
        known.map((family) => overviewRow(family, overviewOf(family))),
        others.length > 0 && across("td.quiet", "Not measured: ", familyLinks(others)),
      )
    );
  };
  const headings = data.topics.map(([topic, about]) =>
    make("th", { scope: "col" }, topic, " ", make("small", about)),
  );
  const head = make("thead", make("tr", make("td"), headings, make("td")));
  return make("div.card.wide", make("table.overview", head, data.groups.map(section)));
}

const formats = [...new Set(data.families.flatMap((family) => [...family.formats.keys()]))].sort();

function overviewKey(format) {
  const options = [["", "All that were measured"], ...formats.map((name) => [name])];
  return [
    formats.length > 0 &&
      make(
        "p.pieces",
        addressPicker("format", "Model format", options, format),
        note(format ? FORMAT_CAVEAT : meanings.get("model format")),
      ),
    make(
      "p.key",
      data.overviewKey.map((mark) => make("span", mark)),
    ),
  ];
}

function verdictLine() {
  const named = (text) =>
    data.families.find(({ name, current }) => name === text && current.length);
  return data.verdict.map(([style, text]) =>
    style === "product" ? link(familyLink(named(text)), text) : text,
  );
}

function attention() {
  const items = data.troubled
    .map((id) => columns.get(id))
    .map((column) =>
      make(
        "div.standing",
        make("h3", link(familyLink(column.family), column.id)),
        standing(column),
      ),
    );
  const title = make("b", `${counted(items.length, "backend")} to look at in this run`);
  return (
    items.length > 0 &&
    make(
      "details.card.attention",
      // Many would push the matrix out of sight.
      { open: items.length <= MOST_TROUBLED },
      make("summary", title),
      make("p.quiet", defined("baseline")),
      items,
    )
  );
}

function summaryView(address) {
  const { names, words } = queryOf(address);
  const shown = data.families.filter(
    (family) =>
      (!names.length || names.some((word) => family.words.includes(word))) &&
      (!words.length || family.every.some((fault) => holdsAll(fault.words, words))),
  );
  const format = formats.includes(address.format) ? address.format : "";
  const inFormat = shown.filter((family) => !format || family.formats.has(format));
  return {
    intro: heading(
      "What happens to your stop sequences",
      "A stop sequence should end a reply exactly where it occurs. ",
      verdictLine(),
      watched.length > 0 && [" ", data.quiet, " ", link(viewLink("nights"), "See the nights.")],
    ),
    body: [
      attention(),
      stackCard(address),
      overviewKey(format),
      inFormat.length
        ? overviewTable(inFormat, format)
        : make("p.empty", "No backend or fault matches."),
      inFormat.length === data.families.length && make("p", data.move),
      make(
        "footer.quiet",
        make("p", "The least harmful come first. Open any entry to see its evidence."),
        ["fault", "hazard", "case", "route"].map((term) => make("p", defined(term))),
        make("p", data.quiet),
        make(
          "p",
          `Made by stopcheck ${data.version}. A ✓ holds only for the cases that were `,
          "run, on the version and the date that each backend's page gives.",
        ),
      ),
    ],
  };
}

function termsView() {
  const entry = ([term, meaning]) => [make("dt", capitalised(term)), make("dd", meaning)];
  return {
    intro: heading("Terms", "The words that these results use."),
    body: Object.entries(data.glossary).map(([title, terms]) =>
      make("section.card.prose", make("h2", title), make("dl", Object.entries(terms).map(entry))),
    ),
  };
}
