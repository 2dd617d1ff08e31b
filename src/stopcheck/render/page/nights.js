// The timeline: a strip of nights for each column that `stopcheck nightly` has run.
const MOST_NEWS = 8;
const watched = data.columns.filter((column) => column.nights.length > 0);

const nightLink = (column, night) => dialogLink({ column: column.id, night: night.id });

function nightMark(column, night, position) {
  const [symbol] = data.nightMarks[night.status];
  const title = present([
    `${night.day}: ${night.headline}`,
    night.facts,
    night.problem,
    night.model_news,
    night.changes.map((change) => change.sentence),
  ]).join("\n");
  // The strip is one stop for Tab, and the arrow keys walk it.
  const tabIndex = position === column.nights.length - 1 ? 0 : -1;
  return make(
    `a.night.${night.status}${night.model_news ? ".new-model" : ""}`,
    { href: nightLink(column, night), title, ariaLabel: title, tabIndex },
    symbol,
  );
}

function walkStrip({ key, target, currentTarget: strip, altKey, metaKey }) {
  const next = {
    ArrowLeft: target.previousElementSibling,
    ArrowRight: target.nextElementSibling,
    Home: strip.firstElementChild,
    End: strip.lastElementChild,
  }[key];
  if (!next || altKey || metaKey) return true;
  target.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
  return false;
}

function newsOf(column) {
  const items = column.nights.flatMap((night) =>
    night.events.map((text) =>
      make("li", make("time", night.day), link(nightLink(column, night), text)),
    ),
  );
  const older = items.reverse().splice(MOST_NEWS);
  return [
    make("ul.news", items),
    older.length > 0 &&
      make(
        "details",
        make("summary", counted(older.length, "older event")),
        make("ul.news", older),
      ),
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
    make("p.quiet", column.period),
    newsOf(column),
  ];
}

function nightsView() {
  const key = ["ok", "changed", "unmeasured", "broken"].map((status) => {
    const [symbol, meaning] = data.nightMarks[status];
    return make("span", make(`span.night.${status}`, symbol), meaning);
  });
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
