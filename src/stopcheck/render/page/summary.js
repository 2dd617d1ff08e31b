// The first view: a line for each product, the soundest first.
const MOST_TROUBLED = 3;

const familyLinks = (families) =>
  between(
    families.map((each) => link(familyLink(each), each.name)),
    ", ",
  );

function familyName(family) {
  const routes = family.current.length > 1 && counted(family.current.length, "route");
  const facts = family.current.length ? [family.version, routes] : ["not measured"];
  return make(
    "th",
    { scope: "row", title: family.behind },
    link(familyLink(family), family.name),
    " ",
    make("small", present(facts).join(" · ")),
  );
}

function entryCell({ text, tone, meaning, cell }, family) {
  const href = cell === null ? familyLink(family) : cellLink(cell);
  return make(`td.${tone}`, tone === "unknown" ? text : make("a", { href, title: meaning }, text));
}

function overviewRow(family, format) {
  const row = (format && new Map(family.formats).get(format)) || family.row;
  const isInconclusive = family.current.length > 0 && !family.conclusive;
  const count = family.faults.length > 0 && counted(family.faults.length, "fault");
  return make(
    "tr",
    familyName(family),
    isInconclusive
      ? make("td", { colSpan: row.length }, family.headline)
      : row.map((entry) => entryCell(entry, family)),
    make("td", count && link(familyLink(family), count)),
  );
}

function overviewTable(shown, format) {
  const width = data.topics.length + 2;
  const section = ({ kind, title, note }) => {
    const families = shown.filter((family) => family.kind === kind);
    const known = families.filter(({ row }) => row.some(({ tone }) => tone !== "unknown"));
    const others = families.filter((family) => !known.includes(family));
    const across = (selector, ...content) => make("tr", make(selector, { colSpan: width }, content));
    return (
      families.length > 0 &&
      make(
        `tbody.${kind}`,
        across("th.group", title, " ", make("small", note)),
        known.map((family) => overviewRow(family, format)),
        others.length > 0 && across("td.quiet", "Nothing of this is known of ", familyLinks(others)),
      )
    );
  };
  const headings = ["", ...data.topics, ""].map((topic) => make("th", { scope: "col" }, topic));
  return make(
    "div.card.wide",
    make("table.overview", make("thead", make("tr", headings)), data.groups.map(section)),
  );
}

const formatsOf = (family) => family.formats.map(([name]) => name);

function formatPicker(address) {
  const names = [...new Set(data.families.flatMap(formatsOf))].sort();
  const select = make(
    "select",
    { id: "format" },
    make("option", { value: "" }, "All that were measured"),
    names.map((value) => make("option", { value }, value)),
  );
  select.value = address.format ?? "";
  select.addEventListener("change", () => {
    go(hashOf({ ...addressOf(), format: select.value }));
    byId(select.id).focus();
  });
  return names.length > 0 && make("p", make("label", "Model format ", select));
}

function verdictLine() {
  const named = (text) => data.families.find(({ name, current }) => name === text && current.length);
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
  const rest = items.splice(MOST_TROUBLED);
  return (
    items.length > 0 &&
    make(
      "section.card.attention",
      make("h2", "To look at in this run"),
      make("p.quiet", defined("baseline")),
      items,
      rest.length > 0 &&
        make("details.standing", make("summary", counted(rest.length, "more column")), rest),
    )
  );
}

function summaryView(address) {
  const { names, words } = queryOf(address);
  const shown = data.families.filter(
    (family) =>
      (!names.length || names.some((word) => family.words.includes(word))) &&
      (!words.length || family.faults.some((fault) => holdsAll(fault.words, words))),
  );
  const inFormat = shown.filter((it) => !address.format || formatsOf(it).includes(address.format));
  return {
    intro: heading(
      "What happens to your stop sequences",
      "A stop sequence should end a reply exactly where it occurs. ",
      verdictLine(),
      watched.length > 0 && [" ", data.quiet, " ", link("#nights", "See the nights.")],
    ),
    body: [
      attention(),
      stackCard(address),
      formatPicker(address),
      inFormat.length
        ? overviewTable(inFormat, address.format)
        : make("p.empty", "No backend or fault matches."),
      make("p", data.move),
      data.overviewKey.map((text) => make("p.quiet", text)),
      make(
        "footer.quiet",
        ["fault", "case", "route"].map((term) => make("p", defined(term))),
        make("p", data.quiet),
        make(
          "p",
          `Made by stopcheck ${data.version}. A mark of sound holds for the cases that were `,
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
