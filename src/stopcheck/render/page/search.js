// One search for every view. A word that names a backend chooses columns, and the others rows.
// Punctuation counts as a space, so "llama.cpp" finds llama-cpp.
const plain = (...texts) =>
  ` ${present(texts)
    .join(" ")
    .toLowerCase()
    // The forms of one word find each other.
    .replace(/\bstream(?:ing|ed|s)\b/g, "stream")
    .replace(/\butf-?8\b|\bunicode\b|\bmulti-byte\b/g, "unicode")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()}`;
const holdsAll = (text, words) => words.every((word) => text.includes(word.slice(1)));
const MOST_MATCHES = 4;

for (const column of data.columns) column.names = plain(column.id, column.family.name);
for (const question of data.questions)
  question.words = plain(question.id, question.text, question.topics);
for (const family of data.families) {
  for (const fault of family.faults) fault.words = plain(fault.finding, fault.sentence);
  family.words = plain(family.columns.map(({ id, upstream }) => [id, upstream]));
}
const titles = [
  ...data.questions.map(({ text }) => plain(text)),
  ...data.families.flatMap(({ faults }) => faults.map(({ sentence }) => plain(sentence))),
];

// What a cell is found by: its variant, and each fault's name and title.
const cellWords = new Map();
for (const column of data.columns)
  for (const { cells, finding, sentence } of [...column.faults, ...column.intended])
    for (const cell of cells)
      cellWords.set(cell, (cellWords.get(cell) ?? "") + plain(finding, sentence));
for (const row of rows.values()) {
  row.words = plain(row.name, modeName(row.mode), row.mode, row.about);
  row.details = [...row.cells]
    .filter(([, cell]) => detailOf(cell))
    .map(([id, cell]) => [id, plain(detailOf(cell)) + (cellWords.get(cell) ?? "")]);
}

// A word of the subject itself, such as "stops", names no column that happens to have it too.
const subject = plain(
  data.questions.map(({ text }) => text),
  data.findings.map(({ sentence }) => sentence),
);
const namesColumn = (word, column) =>
  word.length > 3 && column.names.includes(word) && !subject.includes(word);

function queryOf({ q = "" }) {
  const typed = q.split(/\s+/);
  // A version follows a backend's name.
  const version = typed.slice(1).find((word) => /^[bv]?\d+(\.\d+)+$|^b\d{4,}$/.test(word));
  const all = typed
    .filter((word) => word !== version)
    .map((word) => plain(word))
    .filter((word) => word.trim());
  // A word of a title may happen to begin a backend's name.
  const isTitle = all.length > 1 && titles.some((title) => title.includes(plain(q)));
  const names = all.filter((word) => !isTitle && data.columns.some((c) => namesColumn(word, c)));
  return {
    names,
    version,
    words: all.filter((word) => !names.includes(word)),
    allows: (column) => !names.length || names.some((word) => namesColumn(word, column)),
  };
}

function isInVersion(fault, family, version) {
  const bare = (text) => `${text.replace(/^[bv]/, "")}.`;
  const known = [family.version, ...fault.versions];
  return !version || known.some((each) => bare(each).startsWith(bare(version)));
}

// What a search finds, whichever view is showing.
function searchResults({ q, view }) {
  const { names, words, allows, version } = queryOf({ q });
  if (!names.length && !words.length) return [];
  const isNamed = ({ name }) => names.some((word) => plain(name).startsWith(word));
  const faults = data.families
    .filter((family) => (words.length || version) && family.columns.some(allows))
    .flatMap((family) =>
      family.faults
        .filter((fault) => holdsAll(fault.words, words) && isInVersion(fault, family, version))
        .map(({ cell, sentence }) => link(cellLink(cell), `${family.name}: ${sentence}`)),
    );
  const { length } = words.length && view !== "cases" ? wantedRows({ q }).wanted : [];
  const found = {
    Backends: data.families
      .filter(isNamed)
      .map((each) => link(familyLink(each), `${each.name} (${each.noun})`)),
    Questions: data.questions
      .filter((question) => words.length && holdsAll(question.words, words))
      .map(({ text }) => link(hashOf({ view: "behaviour", q: text }), text)),
    Faults: faults,
    "Older versions": data.families
      .filter((family) => version && isNamed(family))
      .flatMap((family) => family.olderVersions.map((text) => link(familyLink(family), text))),
    Cases: present([length > 0 && link(hashOf({ view: "cases", q }), counted(length, "row"))]),
  };
  return Object.entries(found)
    .filter(([, links]) => links.length)
    .map(([label, links]) => {
      const rest = label === "Backends" ? [] : links.splice(MOST_MATCHES);
      const more = rest.length > 0 && `and ${rest.length} more`;
      return make("p", make("b", `${label}: `), between([links, more], " · "));
    });
}
