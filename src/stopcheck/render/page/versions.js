// The faults of a version that the reader runs, other than the one that is reported.
function versionPicker(family, chosen) {
  const reported = ["", family.version || "As reported"];
  const others = family.versions.map(({ number }) => [number]);
  return (
    others.length > 0 &&
    make("p", addressPicker("version", "The version that you run", [reported, ...others], chosen))
  );
}

function versionFaultItem([severity, sentence, workaround, name, routes, cell]) {
  const about = cases.get(name)?.about;
  return make(
    "li",
    badge(severity),
    make(
      "div",
      make("h3", linkedTo(cell, sentence)),
      make("p", `It fails the case ${name}`, about ? `, which expects this: ${about}` : "."),
      workaroundLine(workaround),
      make("p", make("b", "Where it happens: "), routes.join(", ")),
    ),
  );
}

const untriedItem = ([sentence, routes, workaround, cell]) =>
  make(
    "li",
    make("p", linkedTo(cell, sentence), ". ", note(`Seen on ${routes.join(", ")}.`)),
    workaroundLine(workaround),
  );

function versionCard({ number, basis, faults, untried }) {
  const pooled = (numbers) => numbers.map((each) => data.pool[each]);
  return make(
    "section.card.prose",
    make("h2", `Faults of ${number}, the worst first`),
    make("p.quiet", data.pool[basis]),
    faults.length
      ? make("ul.faults", pooled(faults).map(versionFaultItem))
      : make("p", "None showed in the cases that were run."),
    untried.length > 0 && [
      make("h2", `Found in another version, and not looked for in ${number}`),
      make("ul.points", pooled(untried).map(untriedItem)),
    ],
  );
}

const versionView = (family, version) => ({
  intro: [make("h1", `${family.name} ${version.number}`), versionPicker(family, version.number)],
  body: versionCard(version),
});

// "0.12" stands for each 0.12.x. A version that was not measured gives its two neighbours.
function versionsFor(family, typed) {
  const bare = (text) => text.replace(/^[bv]/, "");
  const compared = (one, other) => bare(one).localeCompare(bare(other), "en", { numeric: true });
  const all = present([family.version, family.versions.map(({ number }) => number)]).sort(compared);
  const same = all.filter((number) => `${bare(number)}.`.startsWith(`${bare(typed)}.`));
  if (same.length) return { numbers: same.reverse(), isMeasured: true };
  const older = all.findLast((number) => compared(number, typed) < 0);
  const newer = all.find((number) => compared(number, typed) > 0);
  return { numbers: present([older, newer]), isMeasured: false };
}

// Each as [sentence, workaround].
function faultsInVersion(family, number) {
  const version = family.versions.find((each) => each.number === number);
  if (version) return version.faults.map((each) => data.pool[each].slice(1, 3));
  return family.every.map(({ sentence, workaround }) => [sentence, workaround]);
}

function versionResults(family, typed) {
  const { numbers, isMeasured } = versionsFor(family, typed);
  if (!numbers.length) return [];
  const linkTo = (number) => link(familyLink(family, number !== family.version && number), number);
  const opening = isMeasured ? "Choose yours: " : "It was not measured. The nearest that were: ";
  const [shown] = numbers;
  const item = ([sentence, workaround]) => make("li", `${sentence}. Workaround: ${workaround}`);
  const items = faultsInVersion(family, shown).map(item);
  return [
    make("p", make("b", `${family.name} ${typed}. `), opening, between(numbers.map(linkTo), " · ")),
    items.length > 0 && [make("p", `Faults seen in ${shown}:`), make("ul", items)],
  ];
}
