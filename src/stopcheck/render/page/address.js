// The address is the page's only state: `#cases&suite=unicode&columns=vllm,ollama`.
// So any view can be linked to, and Back and Forward need no help.
const DIALOG_KEYS = ["column", "case", "mode", "question", "example", "night"];

function addressOf(hash = location.hash) {
  const entries = [...new URLSearchParams(hash.slice(1))];
  const view = entries[0]?.[1] === "" ? entries.shift()[0] : "summary";
  return { ...Object.fromEntries(entries), view };
}

function hashOf({ view, ...rest }) {
  const query = new URLSearchParams(Object.entries(rest).filter(([, value]) => value));
  const readable = query.toString().replace(/%2F|%2C|%3A|%40/g, decodeURIComponent);
  return `#${[view, readable].filter(Boolean).join("&")}`;
}

const hasDialog = (address) => Boolean(address.column);
const withoutDialog = (address) =>
  Object.fromEntries(Object.entries(address).filter(([key]) => !DIALOG_KEYS.includes(key)));

// A dialog opens over the view that is showing, filters and all.
// A table has a thousand such links, so the view's part is worked out once.
let viewPart = ["", ""];
function dialogLink(parts) {
  if (viewPart[0] !== location.hash || !viewPart[1])
    viewPart = [location.hash, hashOf(withoutDialog(addressOf()))];
  return `${viewPart[1]}&${hashOf(parts).slice(1)}`;
}
const cellLink = (cell) =>
  dialogLink({
    case: field(cell, "case"),
    column: field(cell, "column"),
    mode: field(cell, "mode"),
  });

// The reader's own stack and model format go along to every view.
function choicesOf({ library, gateway, provider, format } = addressOf()) {
  return { library, gateway, provider, format };
}
const viewLink = (view, parts) => hashOf({ view, ...parts, ...choicesOf() });
const familyLink = ({ name, kind }, version) => viewLink("backend", { name, kind, version });
const routeLink = ({ id, family: { name, kind, columns } }) =>
  viewLink("backend", { name, kind, route: columns.length > 1 && id });

const frameOf = () => document.querySelector("#view .frame");

function go(hash, { replace = false, draw = show } = {}) {
  const [from, to] = [addressOf(), addressOf(hash)];
  if (hashOf(from) === hashOf(to)) return;
  // The browser brings back the page's place, and not that of a table inside it.
  const place = frameOf() && [frameOf().scrollLeft, frameOf().scrollTop];
  if (!replace) history.replaceState({ ...history.state, place }, "");
  // However far a reader wanders inside a dialog, it is one step of history.
  if (replace || (hasDialog(from) && hasDialog(to))) history.replaceState(history.state, "", hash);
  else history.pushState({ overView: hasDialog(to) }, "", hash);
  draw();
  if (from.view !== to.view || from.name !== to.name || from.route !== to.route) scrollTo(0, 0);
}

// Closing a dialog undoes the step that opened it. One that a pasted link opened has no such step.
function leaveDialog() {
  if (history.state?.overView) history.back();
  else go(hashOf(withoutDialog(addressOf())), { replace: true });
}
