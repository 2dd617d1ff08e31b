
// The top of the page: the questions, and each provider's findings.
function answerCell(answer) {
  if (!answer) return make("td", { className: "skipped" }, make("span", {}, "–"));
  const text = answer.wrong ? `✗ ${answer.text.toLowerCase()}` : answer.text;
  const href = answer.cell !== null ? linkTo(answer.cell) : isLink(answer.source) && answer.source;
  const title = answer.source ? `Documented in ${answer.source}` : "";
  const content = href ? make("a", { href, title, tabIndex: -1 }, text) : make("span", { title }, text);
  return make("td", { className: answer.wrong ? "fail" : "" }, content);
}

function questionTable(columns) {
  const answerOf = (column, id) => Object.hasOwn(column.answers, id) && column.answers[id];
  const rows = data.questions
    .filter(([id]) => columns.some((column) => answerOf(column, id)))
    .map(([id, text]) =>
      make("tr", {}, make("th", { scope: "row" }, text),
        columns.map((column) => answerCell(answerOf(column, id)))));
  return navigable(make("table", {}, headOf("Question", columns), make("tbody", {}, rows)));
}

function card(column) {
  const faults = column.faults.map((fault) =>
    make("li", {}, make("span", { className: "fail" }, "✗ "),
      make("a", { href: linkTo(fault.cell) }, fault.sentence),
      make("small", {}, `${fault.finding}, ${fault.extent}`)));
  const changes = Object.entries(column.changes).map(([key, what]) => `${key}: ${what}`);
  return make("article", {},
    make("h3", {}, `${column.id} ${column.version}`),
    make("small", {}, `${column.protocol}, ${provenanceOf(column)}. ${column.tally}.`),
    !column.calm && make("p", { className: "error" }, column.status),
    column.notes.map((note) => make("p", { className: "quiet" }, note)),
    changes.length > 0 && make("details", {}, make("summary", {}, "Changes"), make("pre", {}, changes.join("\n"))),
    faults.length ? make("ul", {}, faults) : column.calm && make("p", {}, "No fault was found."));
}

{
  const documented = data.columns.filter((column) => column.source === "documented");
  byId("lead").textContent =
    "What each backend does with a stop: whether the match comes back, what a stream shows, " +
    "and which reason it gives.";
  byId("footer").textContent =
    `Made by stopcheck ${data.version}. A pass shows that one request behaved, on the date shown. ` +
    "A scripted column tests the engine, and not any real model's tokenizer or template.";
  byId("measured").append(questionTable(measured));
  byId("cards").append(...measured.map(card));
  byId("documented").append(questionTable(documented));
  byId("commands").textContent = documented.map((column) => column.record).join("\n");
  byId("promises").hidden = !documented.length;
  for (const id of ["behaviour", "findings", "cases"]) byId(id).hidden = !measured.length;
  byId("theme").addEventListener("click", () => {
    const { dataset } = document.documentElement;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  });
}
