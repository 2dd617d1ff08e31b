// One product in full: its faults, what is known of it from elsewhere, and its columns.
function faultItem(fault) {
  return make(
    "li",
    badge(fault.severity),
    make(
      "div",
      make("h3", link(cellLink(fault.cell), fault.sentence)),
      make("p.quiet", `${fault.harm}, ${fault.reach} (${fault.finding})`),
      make("pre", fault.example),
      fault.facts.map(([label, text]) => make("p", make("b", `${label}: `), text)),
      fault.vocabulary && make("p", `${fault.vocabulary}.`),
      routeList(
        "Where it happens:",
        fault.having.map((id) => [id]),
      ),
      routeList("Where the same checks did not show it:", fault.spared),
    ),
  );
}

const hazardItem = (cell) => make("li", link(cellLink(cell), field(cell, "hazard")));

// Each route is [id, remark].
function routeList(label, routes) {
  const item = ([id, remark]) => {
    const column = columns.get(id);
    const name = make("a", { href: routeLink(column), title: column.title }, id);
    return make("span", name, remark && [" ", note(`(${remark})`)]);
  };
  return routes.length > 0 && make("p", make("b", `${label} `), between(routes.map(item), ", "));
}

const routeLine = (column) => [link(routeLink(column), column.title), `: ${column.line}.`];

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
function faultsCard(family, route) {
  const { faults, intended, hazards, headline } = route ?? family;
  return make(
    "section.card",
    make("h2", route ? `Faults of ${route.id}` : "Faults", ", the worst first"),
    faults.length ? make("ul.faults", faults.map(faultItem)) : make("p", `${headline}.`),
    hazards.length > 0 && [make("h2", data.hazard.heading), make("ul", hazards.map(hazardItem))],
    intended.length > 0 && [make("h2", data.intended), make("ul.faults", intended.map(faultItem))],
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
  const speakers = family.speakers.map((id) => columns.get(id));
  const item = ({ id, nature, faults, headline }) =>
    make(
      "li",
      link(viewLink("behaviour", { columns: id }), id),
      make(faults.length ? "small.fail" : "small", headline),
      make("small", capitalised(nature)),
    );
  return (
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

function backendView({ name, kind, route: routeId, version: number }) {
  const family = data.families.find((each) => each.name === name && (!kind || each.kind === kind));
  if (!family)
    return { intro: heading("No such backend", "These results have no backend of that name.") };
  const version = family.versions.find((each) => each.number === number);
  if (version) return versionView(family, version);
  const measured = family.current.length > 0;
  const route = family.columns.find((column) => column.id === routeId && column.measured);
  const shown = family.columns.filter((column) => answering.includes(column));
  const cases = viewLink("cases", { columns: family.columns.map(({ id }) => id).join() });
  return {
    intro: [
      heading(
        `${family.name} ${family.version}`,
        `${family.introduction} `,
        measured && link(cases, "See every case."),
      ),
      versionPicker(family),
    ],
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
