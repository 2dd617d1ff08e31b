// Small parts that every view uses. Text only ever becomes text nodes.
const byId = (id) => document.getElementById(id);

// make("a.fail", { href }, "text", child, [more], false)
function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.classList.add(...classes);
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter(Boolean);
const fill = (element, ...children) => element.replaceChildren(...present(children));
const between = (items, separator) => present(items).map((item, n) => [n > 0 && separator, item]);
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const modeName = (mode) => data.modes[mode];
const link = (href, ...children) => make("a", { href }, children);
const linkedTo = (cell, text) => (cell === null ? text : link(cellLink(cell), text));
const note = (words) => make("span.quiet", words);
const outsideLink = (href, text) =>
  /^https?:\/\//.test(href ?? "") && make("a", { href, rel: "noreferrer" }, text);

const heading = (title, ...lead) => [make("h1", title), make("p.lead", lead)];
const defined = (term, label = make("b", capitalised(term))) =>
  make("span", label, ": ", meanings.get(term));

const workaroundLine = (text) => make("p", make("b", "Workaround: "), text);

// A list that holds one part of the address. Each option is [value, text].
function addressPicker(key, label, options, chosen) {
  const select = make(
    "select",
    { id: `pick-${key}` },
    options.map(([value, text = value]) => make("option", { value }, text)),
  );
  select.value = chosen ?? "";
  select.addEventListener("change", () => {
    go(hashOf({ ...addressOf(), [key]: select.value }));
    byId(select.id)?.focus();
  });
  return make("span.picker", make("label", { htmlFor: select.id }, label), " ", select);
}

function badge(severity) {
  const { words, symbol } = data.severities[severity];
  return make(`span.badge.${severity}`, { title: words, role: "img", ariaLabel: words }, symbol);
}

function copyButton(label, source, text) {
  const button = make("button", { type: "button" }, label);
  button.addEventListener("click", () => {
    // The selection is there for a browser that keeps its clipboard from us.
    getSelection().selectAllChildren(source);
    navigator.clipboard?.writeText(text).then(
      () => (button.textContent = "Copied"),
      () => {},
    );
  });
  return button;
}

function command(title, text) {
  const block = make("pre", text);
  return make(
    "div.command",
    make("div.bar", make("h3", title), copyButton("Copy", block, text)),
    block,
  );
}

// How a column stands against its baseline, with a way to each cell that differs.
function standing(column) {
  const change = ([key, what, cell]) => make("li", linkedTo(cell, key), `: ${what}`);
  return [
    column.status && make(column.calm ? "p.quiet" : "p.fail", column.status),
    column.remarks.map((remark) => make("p", remark)),
    column.changes.length > 0 &&
      make(
        "details",
        make("summary", counted(column.changes.length, "check"), " to look at"),
        make("ul", column.changes.map(change)),
      ),
  ];
}
