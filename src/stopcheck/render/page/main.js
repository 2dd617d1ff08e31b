// Draws whatever the address names, and turns clicks and typing into addresses.
const VIEWS = new Map([
  ["summary", summaryView],
  ["behaviour", behaviourView],
  ["cases", casesView],
  ["nights", nightsView],
  ["backend", backendView],
  ["terms", termsView],
]);
const search = byId("search");

function navigation(address) {
  const item = (text, href, current) =>
    make("a", { href, ariaCurrent: current ? "page" : null }, text);
  // The search and the filters go along, so that they are there again on the way back.
  const { suite, verdict, name: _, route, version, ...kept } = withoutDialog(address);
  if (address.view === "backend") delete kept.kind;
  const view = (name) =>
    item(capitalised(name), hashOf({ ...kept, view: name }), address.view === name);
  const featured = data.families.filter(
    (family) => family.kind === "hosted" && data.featured.includes(family.name),
  );
  return [
    view("summary"),
    view("behaviour"),
    rows.size > 0 && view("cases"),
    watched.length > 0 && view("nights"),
    featured.map((family) =>
      item(capitalised(family.name), familyLink(family), address.name === family.name),
    ),
    view("terms"),
  ];
}

let drawn, pause;
const TYPING_PAUSE = 150; // milliseconds

function showSearch(address) {
  const matches = searchResults(address);
  fill(byId("views"), navigation(address));
  fill(byId("matches"), matches);
  byId("matches").hidden = !matches.length;
}

// A wide table takes longer to lay out than a key may, so it follows when the typing pauses.
function showWhileTyping() {
  showSearch(addressOf());
  clearTimeout(pause);
  drawn = undefined;
  pause = setTimeout(show, TYPING_PAUSE);
}

function show() {
  clearTimeout(pause);
  const address = addressOf();
  if (!VIEWS.has(address.view)) address.view = "summary";
  // Opening or closing the dialog leaves the view alone, with its focus and its scrolling.
  const wanted = hashOf(withoutDialog(address));
  if (wanted !== drawn) {
    drawn = wanted;
    const { intro, body, offered, count } = VIEWS.get(address.view)(address);
    showSearch(address);
    fill(byId("intro"), intro);
    fill(byId("view"), body);
    filters.hidden = !offered;
    if (offered) showFilters(address, offered, count);
    search.value = address.q ?? "";
    document.title = `${document.querySelector("h1").textContent} · stopcheck`;
  }
  showDialog(address);
}

addEventListener("click", (event) => {
  const anchor = event.target.closest("a[href^='#']");
  if (!anchor || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const inNavigation = byId("views").contains(anchor);
  go(anchor.hash);
  if (inNavigation) byId("views").querySelector("[aria-current]")?.focus();
});
search.addEventListener("input", () => {
  const address = addressOf();
  // A search is one step of history, however many keys it took.
  const replace = Boolean(address.q && search.value);
  go(hashOf({ ...address, q: search.value }), { replace, draw: showWhileTyping });
});
byId("theme").addEventListener("click", switchTheme);
addEventListener("popstate", () => {
  const before = drawn;
  show();
  const [left, top] = history.state?.place ?? [];
  if (top === undefined || before === drawn) return;
  frameOf()?.reach?.(top);
  frameOf()?.scrollTo(left, top);
});
setUpFilters();
show();
