// The first view: a line for each product, the soundest first.
const MOST_TROUBLED = 3;

const familyLinks = (families) =>
  between(
    families.map((each) => link(familyLink(each), each.name)),
    ", ",
  );

function familyName(family) {
  const routes = family.current.length > 1 && counted(family.current.length, "route");
  return make(
    "div.name",
    link(familyLink(family), family.name),
    make("small", present([family.version, routes]).join(" · ")),
    family.figure && make("b.figure", `${family.figure} wrong`),
    family.behind && make("small", family.behind),
  );
}

function measuredRow(family) {
  const [worst] = family.faults;
  if (!worst || !family.conclusive) {
    const mark = make(family.conclusive ? "span.badge.sound" : "span.badge", family.symbol);
    return make("li", mark, familyName(family), make("div", family.headline));
  }
  return make(
    "li",
    badge(worst.severity),
    familyName(family),
    make("div", link(cellLink(worst.cell), worst.sentence), make("small", worst.reach)),
    make("a.count", { href: familyLink(family) }, counted(family.faults.length, "fault")),
  );
}

function unmeasuredTile(family) {
  return make(
    "li",
    link(familyLink(family), family.name),
    family.seen.map(({ question, answer }) =>
      make("small", question, " ", make("span.seen", `seen: ${answer}`)),
    ),
    make("small", family.known),
  );
}

function groupCard({ kind, title, note }, families) {
  const measured = families.filter((family) => family.current.length > 0);
  const others = families.filter((family) => !family.current.length);
  return make(
    `section.card.${kind}`,
    make("h2", title),
    make("p.quiet", note),
    make("ul.products", measured.map(measuredRow)),
    others.length > 0 &&
      (kind === "hosted"
        ? [
            make("h3", "Not measured. Answers known from elsewhere:"),
            make("ul.tiles", others.map(unmeasuredTile)),
          ]
        : make("p.quiet", "Not measured: ", familyLinks(others))),
  );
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

function severityKey() {
  return make(
    "p.key",
    make("span", make("span.badge.sound", "✓"), "no fault found"),
    Object.entries(data.severities).map(([name, { words }]) => make("span", badge(name), words)),
  );
}

function summaryView(address) {
  const { names, words } = queryOf(address);
  const shown = data.families.filter(
    (family) =>
      (!names.length || names.some((word) => family.words.includes(word))) &&
      (!words.length || family.faults.some((fault) => holdsAll(fault.words, words))),
  );
  const cards = data.groups.map((group) => {
    const families = shown.filter((family) => family.kind === group.kind);
    return families.length > 0 && groupCard(group, families);
  });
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
      severityKey(),
      shown.length ? make("div.groups", cards) : make("p.empty", "No backend or fault matches."),
      make(
        "footer.quiet",
        ["fault", "case", "route"].map((term) => make("p", defined(term))),
        make("p", data.quiet),
        make(
          "p",
          `Made by stopcheck ${data.version}. "None found" holds for the cases that were `,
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
