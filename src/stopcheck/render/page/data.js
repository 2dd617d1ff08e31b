
"use strict";
// The results, and the helpers that the other parts share. Text only ever becomes text nodes.
const data = JSON.parse(document.getElementById("data").textContent);
const fieldAt = Object.fromEntries(data.fields.map((name, position) => [name, position]));
const field = (cell, name) => data.pool[data.cells[cell][fieldAt[name]]];
const cases = new Map(data.cases.map(([name, about, source]) => [name, { about, source }]));
const measured = data.columns.filter((column) => column.source !== "documented");
const byId = (id) => document.getElementById(id);

function make(tag, attributes, ...children) {
  const element = Object.assign(document.createElement(tag), attributes);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

const isLink = (text) => /^https?:\/\//.test(text ?? "");
const detailOf = (cell) => field(cell, "findings").join(", ") || field(cell, "variant") || "";
const provenanceOf = (column) =>
  column.source === "documented" ? "documented only" : `${column.source} ${column.date}`;

function linkTo(cell) {
  const parts = ["case", "column", "mode"].map((name) => [name, field(cell, name)]);
  return `#${new URLSearchParams(parts).toString().replaceAll("%2F", "/")}`;
}

function headOf(corner, columns) {
  const headings = columns.map((column) =>
    make("th", { scope: "col" }, column.id,
      make("small", {}, column.version),
      make("small", {}, column.source === "documented" ? "documented only" : column.source),
      make("small", {}, column.date.replaceAll("-", "\u2011"))));
  return make("thead", {}, make("tr", {}, make("th", { scope: "col" }, corner), headings));
}

// A table is one stop for Tab, and the arrow keys move inside it.
function navigable(table) {
  const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
  let current = table.querySelector("td a");
  if (current) current.tabIndex = 0;
  table.addEventListener("focusin", ({ target }) => {
    if (!target.matches("td a")) return;
    current.tabIndex = -1;
    current = target;
    current.tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    const move = moves[event.key];
    let cell = event.target.closest("td");
    if (!move || !cell) return;
    event.preventDefault();
    do cell = table.rows[cell.parentElement.rowIndex + move[0]]?.cells[cell.cellIndex + move[1]];
    while (cell && !cell.querySelector("a"));
    cell?.querySelector("a").focus();
  });
  return table;
}
