// The timeline: a strip of nights for each column that `stopcheck nightly` has run.
const NIGHT_MARKS = {
  ok: ["", "nothing changed or failed"],
  changed: ["✗", "changed"],
  failed: ["✗", "failed"],
  unmeasured: ["?", "too little was measured"],
  broken: ["!", "could not run"],
};
const NEWS = { new: "", gone: "", spread: ", in more cells", flapping: ", which is flapping" };
const MOST_NEWS = 8;
const watched = data.columns.filter((column) => column.nights.length > 0);

const dayOf = (night) => night.id.slice(0, 10);
const nightLink = (column, night) => dialogLink({ column: column.id, night: night.id });
const modelNews = (night) =>
  night.replaces && `The served model is now ${night.served}. It was ${night.replaces}.`;

function nightMark(column, night, position) {
  const [symbol, meaning] = NIGHT_MARKS[night.status];
  const title = present([
    `${dayOf(night)}: ${meaning}`,
    night.facts,
    night.problem,
    modelNews(night),
    night.changes.map((change) => change.sentence),
  ]).join("\n");
  // The strip is one stop for Tab, and the arrow keys walk it.
  const tabIndex = position === column.nights.length - 1 ? 0 : -1;
  return make(
    `a.night.${night.status}${night.replaces ? ".new-model" : ""}`,
    { href: nightLink(column, night), title, ariaLabel: title, tabIndex },
    symbol,
  );
}

const isOutage = (night) => ["unmeasured", "broken"].includes(night?.status);

// An outage is one event, on its first night.
function outageNews(nights, first) {
  if (!isOutage(nights[first]) || isOutage(nights[first - 1])) return false;
  const after = nights.findIndex((night, at) => at > first && !isOutage(night));
  const length = counted((after < 0 ? nights.length : after) - first, "night");
  return present([`Not measured for ${length}`, nights[first].problem]).join(": ");
}

function walkStrip({ key, target, currentTarget: strip, altKey, metaKey }) {
  const next = {
    ArrowLeft: target.previousElementSibling,
    ArrowRight: target.nextElementSibling,
    Home: strip.firstElementChild,
    End: strip.lastElementChild,
  }[key];
  if (!next || altKey || metaKey) return true;
  [target.tabIndex, next.tabIndex] = [-1, 0];
  next.focus();
  return false;
}

function newsOf(column) {
  const items = column.nights.flatMap((night, position) =>
    present([
      outageNews(column.nights, position),
      modelNews(night),
      night.changes.map(
        ({ news, sentence, count }) => news && `${sentence}${NEWS[news]}, ${counted(count, "cell")}`,
      ),
    ]).map((text) => make("li", make("time", dayOf(night)), link(nightLink(column, night), text))),
  );
  const older = items.reverse().splice(MOST_NEWS);
  return [
    make("ul.news", items),
    older.length > 0 &&
      make("details", make("summary", counted(older.length, "older event")), make("ul.news", older)),
  ];
}

function timeline(column) {
  const { nights } = column;
  return [
    make(
      "div.strip",
      { onkeydown: walkStrip },
      nights.map((night, position) => nightMark(column, night, position)),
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
        "One mark for each nightly run, the oldest first. The arrow keys move between them. Open a night to see what differed.",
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
