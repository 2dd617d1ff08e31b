// The dialog: the evidence for a cell, for an answer, or for a night. The address says which.
const dialog = byId("evidence");

function verdictOf(cell, faults = []) {
  if (cell.hazard) return make("p", make("b", `${data.hazard.symbol} Hazard: `), `${cell.hazard}.`);
  if (!cell.findings.length) {
    const label = `${data.symbols[cell.verdict]} ${cell.verdict} ${cell.word}`.trim();
    return make("p", defined(cell.verdict, make(`b.${cell.verdict}`, label)));
  }
  // A finding that only follows from a fault has no title or workaround of its own.
  const signs = cell.findings
    .filter((name) => !faults.some(({ finding }) => finding === name))
    .map((name) => ({ ...findings.get(name), finding: name }));
  const own = faults.filter(({ finding }) => cell.findings.includes(finding));
  return [...own, ...signs].map(({ finding, sentence, severity, harm, workaround }) =>
    make(
      "div.verdict",
      badge(severity),
      make(
        "div",
        make("b", sentence),
        make("p.quiet", harm && `${harm} `, `(${finding})`),
        workaround && workaroundLine(workaround),
      ),
    ),
  );
}

function repeating(cell, column) {
  const needs = column.needs.map(([style, text]) => (style === "code" ? make("code", text) : text));
  return [
    make("h3.case", "See it for yourself"),
    needs.length > 0 && make("p", needs),
    column.serve && command("Start the backend first. It stays in the background", column.serve),
    command("Repeat it", cell.command + cell.body),
  ];
}

function pictureKey(cell) {
  const hasBytes = hasStyle(cell.rows, "bytes");
  return make(
    "div.quiet",
    (hasStyle(cell.rows, "piece") || hasBytes) &&
      make(
        "p",
        "Each box is one token or piece. ␣ is a space and ↵ a newline. The match is underlined. ",
        hasBytes && "A dotted box holds bytes, in hex, that are not whole characters.",
      ),
    cell.terms.map((term) => make("p", defined(term))),
  );
}

// `aside` is for a cell whose faults have nothing to do with the answer that it stands for.
function cellEvidence(number, { aside = false } = {}) {
  const cell = fieldsOf(number);
  const column = columns.get(cell.column);
  const { about, source } = cases.get(cell.case) ?? {};
  const otherMode = cell.mode === "whole" ? "stream" : "whole";
  const other = rows.get(`${cell.case} ${otherMode}`)?.cells.get(column.id);
  const faults = cell.findings.map((name) => findings.get(name).sentence);
  return [
    !aside && verdictOf(cell, faultsOfCell.get(number)),
    about && make("p", make("b", "The case expects: "), about),
    cell.detail && make("p", capitalised(cell.detail)),
    cell.follow_up && make("p.quiet", "The run added this case to narrow down a failure."),
    drawnPicture(cell.rows, cell.verdict === "fail" && !aside),
    aside &&
      make(
        "p.notice",
        "Every check that gives this answer has a fault of another kind, ",
        `which does not change the answer. Here: ${faults.join(". ")}.`,
      ),
    !aside &&
      cell.wire.map(([title, raw]) =>
        make("details", { open: cell.wire.length === 1 }, make("summary", title), make("pre", raw)),
      ),
    pictureKey(cell),
    cell.command && repeating(cell, column),
    make(
      "p",
      between(
        [
          other !== undefined && link(cellLink(other), `See it ${modeName(otherMode)}`),
          outsideLink(source, "The public report behind this case"),
        ],
        " · ",
      ),
    ),
  ];
}

function cellDialog(address) {
  const cell = rows.get(`${address.case} ${address.mode}`)?.cells.get(address.column);
  return (
    cell !== undefined && {
      title: `${address.case}, ${modeName(address.mode)}`,
      noun: "check",
      body: cellEvidence(cell),
    }
  );
}

function answerDialog(address, column) {
  const answer = column.answers.get(address.question);
  if (!answer) return null;
  const { measured, wrong, seen, documented, examples = [] } = answer;
  const [shown, cell] = examples.find(([label]) => label === address.example) ?? examples[0] ?? [];
  const choices = examples.map(([label]) =>
    label === shown
      ? make("b", label)
      : link(dialogLink({ column: column.id, question: address.question, example: label }), label),
  );
  const explained = (word) => word && make("p", meaningOf(questions.get(address.question), word));
  const body = [
    measured && make("p.answer", "Measured: ", make(wrong ? "b.fail" : "b", measured)),
    explained(measured),
    examples.length > 1 && make("p", "Evidence for: ", between(choices, " · ")),
    seen && [
      make("p.answer", "Seen in public recordings: ", make("span.seen", seen.answer)),
      seen.answer !== measured && explained(seen.answer),
      make("p.quiet", meanings.get("seen in public recordings")),
      sighting(seen),
    ],
    documented && [
      make("p.answer", "Documented: ", make("b.documented", documented.answer)),
      documented.answer !== measured && explained(documented.answer),
      make("p.quiet", outsideLink(documented.source, documented.source) || documented.source),
    ],
    cell !== undefined && [
      make("h3.case", `${field(cell, "case")}, ${modeName(field(cell, "mode"))}`),
      cellEvidence(cell, { aside: !wrong && field(cell, "verdict") === "fail" }),
    ],
    !column.measured && column.record && command("Measure it", column.record),
  ];
  return { title: questions.get(address.question).text, noun: "answer", body };
}

function changeEvidence({
  sentence,
  state,
  is_seen: isSeen,
  flaps,
  example,
  example_age: age,
  keys,
}) {
  const picture = drawnPicture(example);
  const cellName = (cell) => `${field(cell, "case")}, ${modeName(field(cell, "mode"))}`;
  return [
    make("h3.case", sentence),
    make("p.quiet", state, " ", flaps && defined("flapping")),
    age ? make("details", { open: isSeen }, make("summary", age), picture) : picture,
    make(
      "ul",
      keys.map((cell) => make("li", link(cellLink(cell), cellName(cell)))),
    ),
  ];
}

function nightDialog(address, column) {
  const night = column.nights.find(({ id }) => id === address.night);
  return (
    night && {
      title: `The night of ${night.day}`,
      noun: "night",
      body: [
        make(
          "p.answer",
          make(night.status === "ok" ? "b.pass" : "b.fail", capitalised(night.headline)),
        ),
        make("p", night.problem),
        make("p", night.facts, ". ", night.model_news || night.served),
        night.changes.map(changeEvidence),
      ],
    }
  );
}

function permalink(noun) {
  const address = make("pre", { hidden: true }, location.href);
  const button = copyButton(`Link to this ${noun}`, address, location.href);
  button.addEventListener("click", () => (address.hidden = false), { capture: true });
  return [button, address];
}

function staleLink({ night, question, column, case: name, mode }) {
  const noun = night ? "night" : question ? "answer" : "check";
  const named = present([night, question, name, mode && modeName(mode), column]).join(", ");
  const body = make("p", `The link is to ${named}. It may come from a report of another run.`);
  return { title: `That ${noun} is not in this report`, noun, body };
}

function showDialog(address) {
  const column = columns.get(address.column);
  const draw = address.night ? nightDialog : address.question ? answerDialog : cellDialog;
  if (!hasDialog(address)) return dialog.close();
  const content = (column && draw(address, column)) || staleLink(address);
  const close = make(
    "button",
    { type: "button", autofocus: true, onclick: () => dialog.close() },
    "Close",
  );
  const [linkButton, linkText] = permalink(content.noun);
  fill(
    dialog,
    make(
      "div",
      make(
        "div.bar",
        make("h2", { id: "evidence-title" }, content.title),
        make("div.buttons", linkButton, close),
      ),
      linkText,
      column &&
        make("p.quiet", link(routeLink(column), column.id), !address.night && `: ${column.facts}`),
      content.body,
    ),
  );
  if (dialog.open) close.focus();
  else dialog.showModal();
  dialog.scrollTop = 0;
}

// A selection that begins inside and ends outside is a click on the backdrop too.
let pressed;
dialog.addEventListener("pointerdown", ({ target }) => (pressed = target));
dialog.addEventListener("pointerup", ({ target }) => target === dialog || (pressed = null));
dialog.addEventListener("click", () => pressed === dialog && dialog.close());
dialog.addEventListener("close", () => !dialog.open && hasDialog(addressOf()) && leaveDialog());
