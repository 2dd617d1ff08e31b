// The questions, and each column's answer: measured, seen in public recordings, or documented.
const answering = data.columns.filter((column) => column.answers.size > 0);

const given = ({ measured, seen, documented }) => measured ?? (seen ?? documented)?.answer;

// One column that stands for a product's routes. A fault on any of them shows.
function folded(routes) {
  const [{ family }] = routes;
  const answers = askedOf(routes).map(({ id }) => {
    const all = routes
      .filter((column) => column.answers.has(id))
      .map((column) => ({ ...column.answers.get(id), column: column.id }));
    const measured = all.filter((answer) => answer.measured);
    const wrong = all.filter((answer) => answer.wrong);
    if (wrong.length)
      return [
        id,
        {
          ...wrong[0],
          share: wrong.length < measured.length && `${wrong.length} of ${measured.length}`,
        },
      ];
    if (new Set(measured.map(given)).size > 1)
      return [id, { measured: "by route", href: familyLink(family) }];
    return [id, measured[0] ?? all[0]];
  });
  const version = family.version;
  return {
    ...routes[0],
    id: family.name,
    version,
    routes: routes.length,
    facts: "",
    answers: new Map(answers),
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

function answerParts({ measured, wrong, share, seen, documented }) {
  return between(
    [
      measured && (wrong ? `✗ ${measured}` : measured),
      share && make("small", share),
      seen && seen.answer !== measured && make("span.seen", `seen: ${seen.answer}`),
      documented &&
        documented.answer !== measured &&
        make("span.documented", `[${documented.answer}]`),
    ],
    " ",
  );
}

function answerCell(column, question) {
  const answer = column.answers.get(question.id);
  if (!answer) return make("td.quiet", make("span", { title: "Not known" }, "–"));
  const href =
    answer.href ?? dialogLink({ column: answer.column ?? column.id, question: question.id });
  const faults = answer.wrong ? answer.examples.map(([name]) => findings.get(name)?.sentence) : [];
  return make(
    answer.wrong ? "td.fail" : "td",
    make("a", { href, tabIndex: -1, title: present([meaningOf(question, given(answer)), faults]).join("\n") }, answerParts(answer)),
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

// What an answer to this question means.
function meaningOf(question, answer) {
  const yesOrNo = { yes: "No fault was seen here.", no: "A fault was seen here." };
  const others = {
    ...(question.faulty ? yesOrNo : {}),
    mixed: "The answer differs from case to case.",
    fault: "A fault showed in the case that asks this.",
    "by route": "The product's routes give different answers.",
    "not given": "The caller is told nothing of this.",
  };
  const word = /^<?\d+(\+|-\d+)?$/.test(answer) ? "number" : answer;
  return new Map(Object.entries({ ...others, ...question.meanings })).get(word);
}

const wordsIn = ({ measured, seen, documented }) =>
  present([measured, seen?.answer, documented?.answer]);

function answerMeanings(shown, asked) {
  const entry = (question) => {
    const words = shown.flatMap(({ answers }) => wordsIn(answers.get(question.id) ?? {}));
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
  const any = (kind) =>
    shown.some(({ answers }) => [...answers.values()].some((answer) => answer[kind]));
  return make(
    "p.key",
    any("measured") && [
      make("span", make("b.fail", "✗"), " a fault"),
      make("span", make("b", "mixed"), " differs by case"),
    ],
    any("share") && make("span", make("b", "1 of 3"), " routes have the fault"),
    any("href") && make("span", make("b", "by route"), " its routes differ"),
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
    count: `${asked.length} of ${counted(all.length, "question")}, ${counted(shown.length, "column")}`,
    body: asked.length
      ? [behaviourTable(shown, asked), answerMeanings(shown, asked)]
      : whyEmpty(address, "question", () => found.length),
  };
}
