
// One cell, as a picture of what happened. The address bar says which.
const SIGNS = { " ": "␣", "\n": "↵", "\t": "⇥", "\r": "␍" };

function visible(text) {
  return text.split(/([\p{C}\p{Z}])/u).map((part, position) => {
    if (position % 2 === 0) return part;
    const code = part.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
    return make("i", {}, SIGNS[part] ?? `‹U+${code}›`);
  });
}

// `from` and `to` count code points, as the results do.
function chip(text, tag, from = 0, to = 0) {
  if (!text) return make("span", { className: "chip" }, make("i", {}, "(empty)"));
  const letters = [...text];
  const part = (start, end) => visible(letters.slice(start, end).join(""));
  const [start, end] = [from, to].map((at) => Math.min(Math.max(at, 0), letters.length));
  return make("span", { className: "chip" },
    part(0, start), start < end && make(tag, {}, part(start, end)), part(end));
}

function tokenChips(cell) {
  const [start, end] = field(cell, "match") ?? [0, 0];
  const limit = field(cell, "max_tokens");
  let offset = 0;
  return field(cell, "tokens").flatMap((token, position) => {
    const element = chip(token, "mark", start - offset, end - offset);
    offset += [...token].length;
    element.classList.toggle("beyond", limit !== null && position >= limit);
    return [element, position + 1 === limit && make("b", { className: "quiet" }, "┃ limit")];
  });
}

// The text, with the stretch that `other` lacks marked.
function chipAgainst(text, other, tag) {
  const [mine, theirs] = [[...text], [...other]];
  const most = Math.min(mine.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && mine[head] === theirs[head]) head++;
  while (tail < most - head && mine.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return chip(text, tag, head, mine.length - tail);
}

function pictureOf(cell) {
  const get = (name) => field(cell, name);
  const [wanted, text, failed] = [get("wanted"), get("text"), get("verdict") === "fail"];
  const wrongText = failed && text !== null && wanted.length > 0 && !wanted.includes(text);
  const note = (words) => make("span", { className: "quiet" }, words);
  const one = (name) => (get(name) === null ? [] : [chip(get(name))]);
  const lines = [
    ["Stops", get("stops").map((stop) => chip(stop))],
    [get("way") === "scripted" ? "Model emits" : "Control wrote", tokenChips(cell)],
    ["Deltas", get("deltas").map((delta) => chip(delta))],
    [get("verdict") === "observed" ? "By the rule" : "Wanted", wanted.flatMap((each, position) =>
      [position > 0 && note("or"), wrongText ? chipAgainst(each, text, "del") : chip(each)])],
    ["Got", wrongText ? [chipAgainst(text, wanted[0], "ins")] : one("text")],
    ["Finish reason", text === null ? [] : [
      get("finish") === null ? note("none") : chip(get("finish")),
      wanted.length > 0 && note(get("finish_right") === "yes" ? "✓ right" : `the rule gives ${get("wanted_finish").join(" or ")}`)]],
    ["Reasoning", one("reasoning")],
    ["Arguments", one("arguments")],
    ["Without stops", failed ? one("control_text") : []],
    ["Samples", get("samples") > 1 ? [String(get("samples"))] : []],
  ];
  return make("dl", {}, lines.filter(([, values]) => values.length)
    .flatMap(([label, values]) => [make("dt", {}, label), make("dd", {}, values)]));
}

function commandOf(cell, column) {
  const text = field(cell, "curl") + field(cell, "curl_body");
  if (!text) return [];
  const block = make("pre", { id: "curl" }, text);
  const copy = make("button", { type: "button" }, "Copy");
  copy.addEventListener("click", () => {
    getSelection().selectAllChildren(block);
    navigator.clipboard?.writeText(text).then(() => (copy.textContent = "Copied"), () => {});
  });
  return [
    make("div", { className: "bar" }, make("h3", {}, "Repeat it"), copy), block,
    column.serve && make("details", {}, make("summary", {}, "Start this engine first"), make("pre", {}, column.serve)),
  ];
}

function openCell(cell) {
  const [name, mode, verdict] = ["case", "mode", "verdict"].map((key) => field(cell, key));
  const column = measured.find(({ id }) => id === field(cell, "column"));
  const { about, source } = cases.get(name) ?? {};
  const otherMode = mode === "whole" ? "stream" : "whole";
  const other = rows.get(`${name} ${otherMode}`)?.cells.get(column.id);
  const dialog = byId("cell");
  const close = make("button", { type: "button", onclick: () => dialog.close() }, "Close");
  const facts = [column.id, column.version, mode, field(cell, "way"), provenanceOf(column)];
  dialog.replaceChildren(make("div", {},
    make("div", { className: "bar" }, make("h2", { id: "cell-title" }, name), close),
    make("p", { className: "quiet" }, facts.filter(Boolean).join(" · ")),
    make("p", {}, about),
    make("p", {}, make("b", { className: verdict }, `${data.symbols[verdict]} ${verdict} ${detailOf(cell)}`),
      make("br", {}), field(cell, "reason")),
    pictureOf(cell),
    commandOf(cell, column),
    make("p", { className: "quiet" }, "␣ is a space and ↵ a newline. The match is underlined. ",
      make("a", { id: "permalink", href: linkTo(cell) }, "Link to this cell"),
      other !== undefined && [" · ", make("a", { href: linkTo(other) }, `See it ${otherMode === "whole" ? "unstreamed" : "streamed"}`)],
      isLink(source) && [" · ", make("a", { href: source, rel: "noreferrer" }, "The public report")])));
  if (dialog.open) close.focus();
  else dialog.showModal();
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const cell = rows.get(`${address.get("case")} ${address.get("mode")}`)?.cells.get(address.get("column"));
  if (cell === undefined) byId("cell").close();
  else openCell(cell);
}

byId("cell").addEventListener("close", () => {
  if (!byId("cell").open && location.hash.includes("=")) {
    history.replaceState(null, "", location.href.split("#")[0]);
  }
});
byId("cell").addEventListener("click", ({ target }) => target === byId("cell") && target.close());
addEventListener("hashchange", followAddress);
followAddress();
