// The report, as render/page/data.py gives them, with indexes. A cell is known by its number.
"use strict";

const data = JSON.parse(document.getElementById("data").textContent);
const indexed = (items, key) => new Map(items.map((item) => [item[key], item]));

const findings = indexed(data.findings, "name");
const questions = indexed(data.questions, "id");
const columns = indexed(data.columns, "id");
const cases = new Map(data.cases.map(([name, about, source]) => [name, { about, source }]));
const meanings = new Map(Object.values(data.glossary).flatMap(Object.entries));

for (const family of data.families) {
  family.answers = new Map(family.answers);
  family.formats = new Map(family.formats);
  family.every = [...family.faults, ...family.intended];
  family.columns = family.columns.map((id) => columns.get(id));
  for (const column of family.columns) {
    column.family = family;
    column.answers = new Map(column.answers);
  }
}

const fieldAt = Object.fromEntries(data.fields.map((name, position) => [name, position]));
const field = (cell, name) => data.pool[data.cells[cell][fieldAt[name]]];
const fieldsOf = (cell) => Object.fromEntries(data.fields.map((name) => [name, field(cell, name)]));
const detailOf = (cell) => field(cell, "word");

// For each case and mode, its cell in each column.
const rows = new Map();
data.cells.forEach((_, cell) => {
  const name = field(cell, "case");
  const mode = field(cell, "mode");
  const key = `${name} ${mode}`;
  if (!rows.has(key)) {
    const about = cases.get(name)?.about ?? "";
    rows.set(key, { name, mode, about, suite: name.split("/")[0], cells: new Map() });
  }
  rows.get(key).cells.set(field(cell, "column"), cell);
});

// For each failing cell, the faults that it shows.
const faultsOfCell = new Map();
for (const column of data.columns)
  for (const fault of [...column.faults, ...column.intended])
    for (const cell of fault.cells)
      faultsOfCell.set(cell, [...(faultsOfCell.get(cell) ?? []), fault]);
