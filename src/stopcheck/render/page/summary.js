// The first view: a line for each product, the soundest first.
const GROUP_NOTES = {
  engine: `Programs that run a model on your own machine. ${data.caveats.ranking}`,
  layer: `What stands between your code and a provider. ${data.caveats.layer}`,
  hosted: "A provider's own service, which can be measured only with a key.",
};
const GROUP_NOUNS = { engine: "engine", layer: "gateway or library", hosted: "hosted API" };
const MOST_TROUBLED = 3;

const severityOf = (fault) => findings.get(fault.finding).severity;
const familyLinks = (families) =>
  between(
    families.map((each) => link(familyLink(each), each.name)),
    ", ",
  );

function reachOf(fault, family) {
  const cases = `in ${fault.cases} of ${counted(family.judged, "case")}`;
  return present([cases, fault.routes]).join(", ");
}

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
  if (!family.conclusive) {
    return make(
      "li",
      make("span.badge", "?"),
      familyName(family),
      make("div", data.caveats.little),
    );
  }
  if (!worst) {
    return make(
      "li",
      make("span.badge.sound", "✓"),
      familyName(family),
      make("div", "No fault found", make("small", family.tried_on)),
    );
  }
  return make(
    "li",
    badge(severityOf(worst)),
    familyName(family),
    make(
      "div",
      link(cellLink(worst.cell), worst.sentence),
      make("small", reachOf(worst, family)),
    ),
    make("a.count", { href: familyLink(family) }, counted(family.faults.length, "fault")),
  );
}

function unmeasuredTile(family) {
  const documented = new Set(
    family.columns.flatMap(({ answers }) =>
      [...answers.keys()].filter((id) => answers.get(id).documented),
    ),
  );
  const known = [
    family.seen.length > 0 && `${family.seen.length} seen in public recordings`,
    documented.size > 0 && `${documented.size} documented`,
  ];
  const [question, answer] = family.seen[0] ?? [];
  return make(
    "li",
    link(familyLink(family), family.name),
    question &&
      make("small", questions.get(question).text, " ", make("span.seen", `seen: ${answer}`)),
    make("small", present(known).length ? between(known, " · ") : "nothing known"),
  );
}

function groupCard(kind, families) {
  const [measured, others] = [true, false].map((wanted) =>
    families.filter((family) => family.current.length > 0 === wanted),
  );
  return make(
    `section.card.${kind}`,
    make("h2", data.groups[kind]),
    make("p.quiet", GROUP_NOTES[kind]),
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
  const judged = data.families.filter((each) => each.conclusive && !each.columns[0].stack.length);
  const sound = judged.filter((family) => !family.faults.length);
  const harmful = judged.filter(({ faults }) =>
    faults.some((fault) => severityOf(fault) === "text"),
  );
  if (!judged.length) return "Nothing here was measured well enough to judge.";
  const engines = judged.filter((family) => family.kind === "engine");
  const comparable = !engines[0]?.figure === !engines[1]?.figure;
  const noneSound =
    comparable && engines.length > 1 && engines.every(({ faults }) => faults.length > 0);
  return [
    noneSound && [
      "Every engine has a fault, and ",
      familyLinks([engines[0]]),
      engines[0].figure ? " ranks first. " : " is the soundest. ",
    ],
    sound.length > 0 && ["No fault was found in ", familyLinks(sound), ". "],
    harmful.length > 0 &&
      `Text can be lost or wrong in ${harmful.length} of ${counted(judged.length, "backend")}.`,
  ];
}

function attention() {
  const troubled = data.columns.filter((column) => !column.calm || column.remarks.length);
  const items = troubled
    .sort((one, other) => one.calm - other.calm)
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
  const cards = Object.keys(data.groups).map((kind) => {
    const families = shown.filter((family) => family.kind === kind);
    return families.length > 0 && groupCard(kind, families);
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
          `Made by stopcheck ${data.version}. "No fault found" holds for the cases that were `,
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
