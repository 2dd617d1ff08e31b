// One product in full: its faults, what is known of it from elsewhere, and its columns.
function faultItem(fault, family) {
  const { severity } = findings.get(fault.finding);
  return make(
    "li",
    badge(severity),
    make(
      "div",
      make("h3", link(cellLink(fault.cell), fault.sentence)),
      make(
        "p.quiet",
        `${capitalised(data.severities[severity].words)}, ${reachOf(fault, family)} (${fault.finding})`,
      ),
      make("pre", fault.example),
      fault.facts
        .filter(([label]) => label !== "Routes")
        .map(([label, text]) => make("p", make("b", `${label}: `), text)),
      routesOf(fault),
    ),
  );
}

// The routes that have a fault, and those that ran its cases and do not.
function routesOf({ spread }) {
  const listed = (label, has) => {
    const ids = Object.keys(spread).filter((id) => spread[id] > 0 === has);
    const item = (column) => make("li", link(routeLink(column), column.id), `: ${column.title}`);
    return (
      ids.length > 0 && [
        make("p", make("b", label)),
        make(
          "ul",
          ids.map((id) => item(columns.get(id))),
        ),
      ]
    );
  };
  return [listed("Where it happens:", true), listed("Where it does not:", false)];
}

function routesCard(family, route) {
  const current = family.columns.filter(({ id }) => family.current.includes(id));
  const item = (column) =>
    make("p", { ariaCurrent: column === route ? "true" : null }, routeLine(column));
  return make(
    "section.card.routes",
    make("h2", "Will my stops work?"),
    current.map(item),
    route && make("p", link(familyLink(family), "See the faults of every route.")),
  );
}

// With a route in view, the faults and their examples are that route's own.
function faultsCard(whole, route) {
  const family = route ?? whole;
  const none = family.conclusive
    ? `No fault was found ${family.tried_on}.`
    : `${data.caveats.little}.`;
  return make(
    "section.card",
    make("h2", route ? `Faults of ${route.id}` : "Faults", ", the worst first"),
    family.faults.length
      ? make(
          "ul.faults",
          family.faults.map((fault) => faultItem(fault, family)),
        )
      : make("p", none),
    family.intended.length > 0 && [
      make("h2", "Intended, and so no fault"),
      make(
        "ul.faults",
        family.intended.map((cause) => faultItem(cause, family)),
      ),
    ],
  );
}

function sighting(seen) {
  const links = present(
    (seen.links ?? []).map((href) => outsideLink(href, String(href).split("/").at(-1))),
  );
  return [
    seen.note && make("p", seen.note),
    make("p.quiet", seen.extent),
    links.length > 0 &&
      make(
        "details",
        make("summary", counted(links.length, "recording")),
        make(
          "ul",
          links.map((each) => make("li", each)),
        ),
      ),
  ];
}

function seenCard(family) {
  const items = family.columns.flatMap((column) =>
    askedOf([column]).map(({ id, text }) => {
      const { seen } = column.answers.get(id);
      return (
        seen &&
        make(
          "li",
          make(
            "div",
            make(
              "h3",
              text,
              " ",
              make("span.seen", `seen: ${seen.answer}`),
              column.id !== family.name && make("span.quiet", ` ${column.id}`),
            ),
            sighting(seen),
          ),
        )
      );
    }),
  );
  return (
    present(items).length > 0 &&
    make(
      "section.card",
      make("h2", "Seen in public recordings"),
      make("p.quiet", meanings.get("seen in public recordings")),
      make("ul.faults", items),
    )
  );
}

function columnItem(column) {
  const apart = column.measured && !column.family.current.includes(column.id);
  return make(
    "div.standing",
    make("h3", link(routeLink(column), column.id)),
    make("p", capitalised(column.facts), "."),
    apart &&
      make("p", "This is another version, kept for comparison. Its faults are not counted above."),
    column.measured && make("p.quiet", column.coverage),
    standing(column),
    column.unrated.map((sentence) => make("p.quiet", sentence)),
    column.nights.length > 0 && timeline(column),
    !column.measured && column.record && make("pre", column.record),
  );
}

// Software that speaks a provider's protocol, and must not be taken for the provider.
function speakersCard(family) {
  const speaks = (column) =>
    [column.upstream, column.protocol].some((name) => name?.startsWith(family.name));
  const speakers = measuredColumns.filter((column) => column.kind !== "hosted" && speaks(column));
  const item = ({ id, nature, faults: [worst], calm }) =>
    make(
      "li",
      link(hashOf({ view: "behaviour", columns: id }), id),
      worst && make("small.fail", worst.sentence),
      !worst && make("small", calm ? "No fault found" : data.caveats.little),
      make("small", capitalised(nature)),
    );
  return (
    family.kind === "hosted" &&
    speakers.length > 0 &&
    make(
      "section.card",
      make("h2", "Other software that speaks its protocol"),
      make(
        "p.quiet",
        `These were measured, but none is ${capitalised(family.name)}'s API, and none says anything of it.`,
      ),
      make("ul.tiles", speakers.map(item)),
    )
  );
}

function backendView({ name, kind, route: routeId }) {
  const family = data.families.find((each) => each.name === name && (!kind || each.kind === kind));
  if (!family)
    return { intro: heading("No such backend", "These results have no backend of that name.") };
  const measured = family.current.length > 0;
  const route = family.columns.find((column) => column.id === routeId && column.measured);
  const shown = family.columns.filter((column) => answering.includes(column));
  const cases = hashOf({ view: "cases", columns: family.columns.map(({ id }) => id).join() });
  const status = !measured
    ? make("b", "It was not measured. ")
    : family.kind === "layer" && [
        "It ran before stopcheck's reference server, which handles stops correctly, so this says nothing of a provider. ",
      ];
  return {
    intro: heading(
      `${family.name} ${family.version}`,
      capitalised(GROUP_NOUNS[family.kind]),
      ". ",
      status,
      family.figure && `Of the ordinary replies, ${family.figure} were wrong. `,
      family.behind && `${family.behind}. `,
      measured && link(cases, "See every case."),
    ),
    body: make(
      "div.halves",
      make(
        "div",
        measured && [routesCard(family, route), faultsCard(family, route)],
        seenCard(family),
        make(
          "section.card",
          make("h2", measured ? "What was measured" : "How to measure it"),
          family.columns.map(columnItem),
        ),
      ),
      make(
        "div",
        shown.length > 0 &&
          make(
            "section.card",
            make("h2", "Behaviour"),
            answerKey(shown),
            behaviourTable(shown, askedOf(shown)),
          ),
        answerMeanings(shown, askedOf(shown)),
        speakersCard(family),
      ),
    ),
  };
}
