// What happened in one exchange, with every space and every token boundary visible.
const SIGNS = { " ": "␣", "\n": "↵", "\t": "⇥", "\r": "␍" };
const TOKEN_LABELS = { scripted: "Model emits", forced: "Forced to write" };

function visible(text) {
  return text.split(/([\p{C}\p{Z}])/u).map((part, position) => {
    if (position % 2 === 0) return part;
    const code = part.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
    return make("i", SIGNS[part] ?? `‹U+${code}›`);
  });
}

// The stretch from `from` to `to` is put in `tag`. They count code points, as the results do.
function chip(text, { tag, from = 0, to = 0, draw = visible } = {}) {
  if (!text) return make("span.chip", make("i", "(empty)"));
  const letters = [...text];
  const part = (start, end) => draw(letters.slice(start, end).join(""));
  const [start, end] = [from, to].map((at) => Math.min(Math.max(at, 0), letters.length));
  return make("span.chip", part(0, start), start < end && make(tag, part(start, end)), part(end));
}

// The text, with the stretch that `other` lacks marked.
function chipAgainst(text, other, tag) {
  const [mine, theirs] = [[...text], [...other]];
  const most = Math.min(mine.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && mine[head] === theirs[head]) head++;
  while (tail < most - head && mine.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  return chip(text, { tag, from: head, to: mine.length - tail });
}

const chips = (texts) =>
  present([texts].flat().map((text) => typeof text === "string" && chip(text)));
const note = (words) => make("span.quiet", words);

const stopChips = ({ stops, bare_stop: bare }) => [
  chips(stops),
  bare && note("sent as one string, not in a list"),
];

function tokenChips({ tokens, byte_tokens: bytes, match, max_tokens: limit }) {
  const [start, end] = match ?? [0, 0];
  let offset = 0;
  return tokens.map((token, position) => {
    const isBytes = bytes.includes(position);
    const draw = isBytes ? (hex) => hex.replace(/[<>]/g, "") : visible;
    const element = chip(token, { tag: "mark", from: start - offset, to: end - offset, draw });
    offset += [...token].length;
    element.classList.toggle("bytes", isBytes);
    element.classList.toggle("beyond", limit !== null && position >= limit);
    return [element, position + 1 === limit && make("b.quiet", "┃ token limit")];
  });
}

function wantedAndGot(wanted, text, marked) {
  const differs = marked && text !== null && wanted.length > 0 && !wanted.includes(text);
  return [
    between(
      wanted.map((each) => (differs ? chipAgainst(each, text, "del") : chip(each))),
      " or ",
    ),
    differs ? chipAgainst(text, wanted[0], "ins") : chips(text),
  ];
}

function finishOf({ finish, finishes, finish_right: right, verdict }, marked) {
  const wanted =
    !finishes.includes(finish) &&
    `, wanted ${finishes.join(" or ") || "an error, or a reason that says so"}`;
  const remarks = {
    right: make("span.pass", "✓ right"),
    wrong: make(marked ? "span.fail" : "span.quiet", "✗ wrong", wanted),
    "": verdict === "fail" && note("no fault"),
  };
  return [finish === null ? note("none") : chip(finish), remarks[right]];
}

// The far side of a layer: what reached the reference server, and what that answered.
function upstreamLines(cell) {
  if (columns.get(cell.column).kind !== "layer" || !cell.command) return [];
  if (!cell.upstream.length) return [["Arrived upstream", note("no request")]];
  const isStack = cell.upstream.some((hop) => hop[5] !== "the reference server");
  const lost = (...names) => names.some((name) => cell.findings.includes(name));
  return cell.upstream.flatMap(([stops, limit, status, text, finish, at]) => [
    [
      isStack ? `Arrived at ${at}` : "Arrived upstream",
      [
        stops?.length ? chips(stops) : note("no stop"),
        lost("stop-not-forwarded", "stop-rewritten", "stop-escaped") &&
          make("span.fail", "✗ not the stops that were asked for"),
        make(
          lost("limit-not-forwarded") ? "span.fail" : "span.quiet",
          limit === null ? "no limit" : `limit ${limit}`,
        ),
      ],
    ],
    [
      isStack ? "It sent back" : "Server sent back",
      text === null ? note(`HTTP ${status}`) : [chip(text), note("finish"), chips(finish)],
    ],
  ]);
}

function linesOf(lines) {
  return make(
    "dl",
    lines
      .filter(([, values]) => present([values]).length)
      .map(([label, values]) => [make("dt", label), make("dd", values)]),
  );
}

// With `marked` false, a fault that is beside the reader's question is not drawn in red.
function cellPicture(cell, marked) {
  const layer = columns.get(cell.column).kind === "layer";
  const [wanted, got] = wantedAndGot(cell.wanted, cell.text, marked);
  const asDrawn = cell.control_text === cell.tokens.join("");
  return linesOf([
    [layer ? "Stops asked for" : "Stops", stopChips(cell)],
    [TOKEN_LABELS[cell.way] ?? "Control wrote", tokenChips(cell)],
    ...upstreamLines(cell),
    ...(cell.blame ? [["Blame", cell.blame]] : []),
    ["Streamed pieces", chips(cell.deltas)],
    [cell.verdict === "observed" ? "By the rule" : "Wanted", wanted],
    [layer ? "The caller got" : "Got", got],
    ["Finish reason", cell.text !== null && finishOf(cell, marked)],
    ...cell.facts.map(([label, text, wrong]) => [
      capitalised(label),
      wrong && marked ? make("span.fail", `✗ ${text}`) : text,
    ]),
    ["Reasoning", chips(cell.reasoning)],
    ["Tool arguments", chips(cell.arguments)],
    ["Without stops", cell.verdict !== "pass" && !asDrawn && chips(cell.control_text)],
    ["Samples", cell.samples > 1 && String(cell.samples)],
  ]);
}

// All that the history keeps of a cell.
// Beside a fault in the text, a finish reason would look like a second one.
function examplePicture(example, withFinish) {
  const [wanted, got] = wantedAndGot(
    example.wanted === null ? [] : [example.wanted],
    example.got,
    true,
  );
  return linesOf([
    ["Case", `${example.case}, ${modeName(example.mode)}`],
    ["Stops", stopChips(example)],
    ["Wanted", [wanted, withFinish && example.wanted_finish && note(`finish ${example.wanted_finish}`)]],
    ["Got", [got, withFinish && note(`finish ${example.finish ?? "none"}`)]],
    ["Why", example.detail],
  ]);
}
