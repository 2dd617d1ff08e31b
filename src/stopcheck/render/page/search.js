// One search for every view. A word that names a backend chooses columns, and the others rows.
// Punctuation counts as a space, so "llama.cpp" finds llama-cpp.
const plain = (...texts) =>
  ` ${present(texts)
    .join(" ")
    .toLowerCase()
    // The forms of one word find each other.
    .replace(/\b(?:un|non-?)stream(?:ing|ed)?\b/g, "atonce")
    .replace(/\bstream(?:ing|ed|s)\b/g, "stream")
    .replace(/\b(?:utf-?8|multi-?byte|non-ascii|emojis?)\b/g, "unicode")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;
const holdsAll = (text, words) => words.every((word) => text.includes(word.slice(1)));
const MOST_MATCHES = 4;

for (const column of data.columns) column.names = plain(column.id, column.family.name);
for (const question of data.questions)
  question.words = plain(question.id, question.text, question.topics);
for (const family of data.families) {
  for (const fault of family.every)
    fault.words = plain(fault.finding, fault.sentence, fault.conditions);
  family.words = plain(family.columns.map(({ id, upstream }) => [id, upstream]));
}
const titles = [
  ...data.questions.map(({ text }) => plain(text)),
  ...data.families.flatMap(({ every }) => every.map(({ sentence }) => plain(sentence))),
];

// What a cell is found by: its variant, and each fault's name and title.
const cellWords = (cell) =>
  plain(
    detailOf(cell),
    faultsOfCell.get(cell)?.map(({ finding, sentence }) => [finding, sentence]),
  );
for (const row of rows.values()) {
  row.words = plain(row.name, modeName(row.mode), row.mode, row.about);
  row.details = [...row.cells]
    .filter(([, cell]) => detailOf(cell))
    .map(([id, cell]) => [id, cellWords(cell)]);
}

// A word of the subject itself, such as "stops", names no column that happens to have it too.
const subject = plain(
  data.questions.map(({ text }) => text),
  data.findings.map(({ sentence }) => sentence),
);
const namesColumn = (word, column) =>
  word.length > 3 && column.names.includes(word) && !subject.includes(word);

function queryOf({ q = "" }) {
  const typed = q.trim().split(/[\s@]+/);
  // A version follows a backend's name.
  const version = typed.slice(1).find((word) => /^[bv]?\d+(\.\d+)+$|^b?\d{4,}$/.test(word));
  const all = typed
    .filter((word) => word !== version)
    .map((word) => plain(word))
    .filter((word) => word.trim());
  const naming = all.filter((word) => data.columns.some((column) => namesColumn(word, column)));
  // A title may name a backend, and names alone are still not a title.
  const isTitle = naming.length < all.length && titles.some((title) => title.includes(plain(q)));
  const names = isTitle ? [] : naming;
  return {
    names,
    version,
    words: all.filter((word) => !names.includes(word)),
    allows: (column) => !names.length || names.some((word) => namesColumn(word, column)),
  };
}

// What a search finds, whichever view is showing.
function searchResults({ q, view }) {
  const { names, words, allows, version } = queryOf({ q });
  if (!names.length && !words.length) return [];
  const isNamed = ({ name }) => names.some((word) => plain(name).startsWith(word));
  const named = data.families.filter(isNamed);
  // "llama.cpp" also begins llama-cpp-python, whose versions are others.
  const exact = named.filter(({ name }) => names.includes(plain(name)));
  const versions = (exact.length ? exact : named).map(
    (it) => version && versionResults(it, version),
  );
  const faults = data.families
    .filter((family) => words.length && family.columns.some(allows))
    .flatMap((family) =>
      family.every
        .filter((fault) => holdsAll(fault.words, words))
        .map(({ cell, sentence }) => link(cellLink(cell), `${family.name}: ${sentence}`)),
    );
  const { length } = words.length && view !== "cases" ? wantedRows({ q }).wanted : [];
  const found = {
    Backends: named.map((each) => link(familyLink(each), `${each.name} (${each.noun})`)),
    Questions: data.questions
      .filter((question) => words.length && holdsAll(question.words, words))
      .map(({ text }) => link(viewLink("behaviour", { q: text }), text)),
    Faults: faults,
    Cases: present([length > 0 && link(viewLink("cases", { q }), counted(length, "row"))]),
  };
  const lines = Object.entries(found)
    .filter(([, links]) => links.length)
    .map(([label, links]) => {
      const rest = label === "Backends" ? [] : links.splice(MOST_MATCHES);
      return [
        make("p", make("b", `${label}: `), between(links, " · ")),
        rest.length > 0 &&
          make("details", make("summary", `${rest.length} more`), between(rest, " · ")),
      ];
    });
  return present([versions, lines]);
}
