// The questions, and each column's answer: measured, seen in public recordings, or documented.
const answering = data.columns.filter((column) => column.answers.size > 0);

const given = (answer) => answer.words?.[0];

// One column that stands for all of a product's routes.
function folded([first, ...others]) {
  const { family } = first;
  return {
    ...first,
    id: family.name,
    version: family.version,
    caption: `${others.length + 1} routes`,
    href: familyLink(family),
    facts: "",
    answers: family.answers,
  };
}

function foldedByFamily(shown) {
  return [...new Set(shown.map((column) => column.family))].map((family) => {
    const its = shown.filter((column) => column.family === family);
    const current = its.filter(({ id }) => family.current.includes(id));
    // What is known of a hosted API on one cloud is not known of it on another.
    return current.length > 1 ? folded(current) : (current[0] ?? its[0]);
  });
}

function answerParts({ measured, wrong, hazard, share, alsoSeen, alsoDocumented }) {
  return between(
    [
      wrong && "✗",
      hazard && data.hazard.symbol,
      measured,
      share && make("small", share),
      alsoSeen && make("span.seen", `seen: ${alsoSeen}`),
      alsoDocumented && make("span.documented", `[${alsoDocumented}]`),
    ],
    " ",
  );
}

function answerCell(column, question) {
  const answer = column.answers.get(question.id);
  if (!answer) return make("td.quiet", make("span", { title: "Not known" }, "–"));
  // Where a product's routes differ, no one column has the evidence.
  const href = answer.column
    ? dialogLink({ column: answer.column, question: question.id })
    : familyLink(column.family);
  const faults = answer.wrong ? answer.examples.map(([name]) => findings.get(name)?.sentence) : [];
  const title = present([meaningOf(question, given(answer)), faults]).join("\n");
  return make(
    present(["td", answer.wrong && "fail", answer.hazard && "hazard"]).join("."),
    make("a", { href, tabIndex: -1, title }, answerParts(answer)),
  );
}

function answersDiffer(question, shown) {
  return new Set(present(shown.map(({ answers }) => answers.get(question.id))).map(given)).size > 1;
}

function questionWords(question, shown) {
  const answers = shown.map((column) => column.answers.get(question.id)).filter(Boolean);
  const labels = new Set(answers.flatMap(({ examples = [] }) => examples.map(([label]) => label)));
  return question.words + plain([...labels].map((label) => [label, findings.get(label)?.sentence]));
}

const meaningOf = (question, word) => new Map(question.meanings).get(word);

function answerMeanings(shown, asked) {
  const entry = (question) => {
    const words = shown.flatMap(({ answers }) => answers.get(question.id)?.words ?? []);
    const byMeaning = new Map();
    for (const word of new Set(words)) {
      const meaning = meaningOf(question, word);
      if (meaning) byMeaning.set(meaning, [...(byMeaning.get(meaning) ?? []), word]);
    }
    const lines = [...byMeaning].map(([meaning, its]) =>
      make("p", make("b", its.join(", ")), `: ${meaning}`),
    );
    return lines.length > 0 && [make("dt", question.text), make("dd", lines)];
  };
  const open = asked.filter(({ faulty }) => !faulty).map(entry);
  return (
    present(open).length > 0 &&
    make("section.card.prose", make("h2", "What the answers mean"), make("dl", open))
  );
}

const askedOf = (shown) =>
  data.questions.filter(({ id }) => shown.some((column) => column.answers.has(id)));

function behaviourTable(shown, asked) {
  const sections = [...new Set(asked.map(({ section }) => section))].map((title) => {
    const its = asked.filter(({ section }) => section === title);
    return make(
      "tbody",
      make(
        "tr.section",
        make("th", { colSpan: shown.length + 1, scope: "rowgroup" }, make("span", title)),
      ),
      its.map((question) =>
        tableRow(make("th", { scope: "row" }, question.text), shown, (column) =>
          answerCell(column, question),
        ),
      ),
    );
  });
  return framed(make("table.behaviour", tableHead("Question", shown), sections));
}

function answerKey(shown) {
  const all = shown.flatMap(({ answers }) => [...answers.values()]);
  const any = (kind) => all.some((answer) => answer[kind]);
  return make(
    "p.key",
    any("measured") && [
      make("span", make("b.fail", "✗"), " a fault"),
      make("span", make("b", "mixed"), " differs by case"),
    ],
    any("hazard") && make("span", make("b", data.hazard.symbol), ` ${data.hazard.words}`),
    any("share") && make("span", make("b", "1 of 3"), " routes have the fault"),
    all.some(({ column }) => !column) && make("span", make("b", "by route"), " its routes differ"),
    any("seen") &&
      make(
        "span",
        make("span.seen", "seen: x"),
        " in other projects' public recordings, not measured",
      ),
    any("documented") && make("span", make("b.documented", "[x]"), " documented, not measured"),
    make("span", make("b", "–"), " not known"),
  );
}

function behaviourView(address) {
  const { shown: selected, words, named } = selectionOf(address, answering);
  const shown = canFold(address) && !address.apart && !named ? foldedByFamily(selected) : selected;
  const all = askedOf(shown);
  const found = all.filter((q) => !words.length || holdsAll(questionWords(q, shown), words));
  const asked = found.filter((question) => !address.differ || answersDiffer(question, shown));
  return {
    intro: [
      heading(
        "Behaviour",
        "The match is the place where a stop occurs in the text. Open an answer to see its evidence.",
      ),
      answerKey(shown),
    ],
    offered: answering,
    count: `${asked.length} of ${counted(all.length, "question")}, ${counted(shown.length, "backend")}`,
    body: asked.length
      ? [behaviourTable(shown, asked), answerMeanings(shown, asked)]
      : whyEmpty(address, "question", () => found.length),
  };
}
