// What happened in one exchange, with every space and every token boundary visible.
const SIGNS = { " ": "␣", "\n": "↵", "\t": "⇥", "\r": "␍" };

function visible(text) {
  return text.split(/([\p{C}\p{Z}])/u).map((part, position) => {
    if (position % 2 === 0) return part;
    const code = part.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
    return make("i", SIGNS[part] ?? `‹U+${code}›`);
  });
}

// The stretch from `from` to `to` is put in `tag`. They count code points, as the report does.
function chip(text, { tag, from = 0, to = 0, draw = visible } = {}) {
  if (!text) return make("span.chip", make("i", "(empty)"));
  const letters = [...text];
  const part = (start, end) => draw(letters.slice(start, end).join(""));
  const [start, end] = [from, to].map((at) => Math.min(Math.max(at, 0), letters.length));
  return make("span.chip", part(0, start), start < end && make(tag, part(start, end)), part(end));
}

// How each style of span is drawn. With `marked` false, a fault that is beside the reader's
// question is not drawn in red.
function drawnSpan([style, text, from, to], marked) {
  const red = marked ? "span.fail" : "span.quiet";
  switch (style) {
    case "text":
    case "stop":
      return chip(text);
    case "lost":
    case "gained":
      return marked ? chip(text, { tag: style === "lost" ? "del" : "ins", from, to }) : chip(text);
    case "piece":
      return chip(text, { tag: "mark", from, to });
    case "bytes": {
      const element = chip(text, {
        tag: "mark",
        from,
        to,
        draw: (hex) => hex.replace(/[<>]/g, ""),
      });
      element.classList.add("bytes");
      return element;
    }
    case "limit":
      return make("b.quiet.limit", `┃ ${text}`);
    case "right":
      return make("span.pass", `✓ ${text}`);
    case "wrong":
    case "fault":
      return make(red, `✗ ${text}`);
    case "note":
      return note(text);
    default:
      // The gaps between the parts of a row do the work of commas.
      return make("span", text.replace(/^, /, ""));
  }
}

const spansOf = (row) => data.rows[row].slice(1).map((span) => data.spans[span]);
const hasStyle = (picture, wanted) => picture.flatMap(spansOf).some(([style]) => style === wanted);

function drawnPicture(picture, marked = true) {
  const line = (row) => [
    make("dt", data.rows[row][0]),
    make(
      "dd",
      spansOf(row).map((span) => drawnSpan(span, marked)),
    ),
  ];
  return picture.length > 0 && make("dl", picture.map(line));
}
