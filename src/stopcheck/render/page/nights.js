// The timeline: a strip of nights for each column that `stopcheck nightly` has run.
const NIGHT_MARKS = {
  ok: ["", "nothing changed or failed"],
  changed: ["✗", "changed"],
  failed: ["✗", "failed"],
  unmeasured: ["?", "too little was measured"],
  broken: ["!", "could not run"],
};
const NEWS = { new: "", gone: "", spread: ", in more cells", flapping: ", again: it is flapping" };
const MOST_NEWS = 8;
const watched = data.columns.filter((column) => column.nights.length > 0);

const dayOf = (night) => night.id.slice(0, 10);
const nightLink = (column, night) => dialogLink({ column: column.id, night: night.id });
const modelNews = (night) =>
  night.replaces && `The served model is now ${night.served}. It was ${night.replaces}.`;

function nightMark(column, night) {
  const [symbol, meaning] = NIGHT_MARKS[night.status];
  const title = present([
    `${dayOf(night)}: ${meaning}`,
    night.facts,
    night.problem,
    modelNews(night),
    night.changes.map((change) => change.sentence),
  ]).join("\n");
  // A year of quiet nights would be a long way for Tab.
  const tabIndex = night.status === "ok" && !night.replaces ? -1 : 0;
  return make(
    `a.night.${night.status}${night.replaces ? ".new-model" : ""}`,
    { href: nightLink(column, night), title, ariaLabel: title, tabIndex },
    symbol,
  );
}

function newsOf(column) {
  const items = column.nights.flatMap((night) =>
    present([
      modelNews(night),
      night.changes.map(({ news, sentence }) => news && sentence + NEWS[news]),
    ]).map((text) => make("li", make("time", dayOf(night)), link(nightLink(column, night), text))),
  );
  return make("ul.news", items.reverse().slice(0, MOST_NEWS));
}

function timeline(column) {
  const { nights } = column;
  return [
    make(
      "div.strip",
      nights.map((night) => nightMark(column, night)),
    ),
    make(
      "p.quiet",
      `${counted(nights.length, "night")}, from ${dayOf(nights[0])} to ${dayOf(nights.at(-1))}`,
    ),
    newsOf(column),
  ];
}

function nightsView() {
  const key = ["ok", "changed", "unmeasured", "broken"].map((status) =>
    make("span", make(`span.night.${status}`, NIGHT_MARKS[status][0]), NIGHT_MARKS[status][1]),
  );
  return {
    intro: [
      heading(
        "Nights",
        "One mark for each nightly run, the oldest first. Open a night to see what differed.",
      ),
      make("p.key", key, make("span", make("span.night.new-model"), "a new served model")),
    ],
    body: watched.map((column) =>
      make(
        "section.card",
        make("h2", link(familyLink(column.family), column.id)),
        standing(column),
        timeline(column),
      ),
    ),
  };
}
