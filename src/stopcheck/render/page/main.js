// Draws whatever the address names, and turns clicks and typing into addresses.
const VIEWS = new Map([
  ["summary", summaryView],
  ["behaviour", behaviourView],
  ["cases", casesView],
  ["nights", nightsView],
  ["backend", backendView],
  ["terms", termsView],
]);
const SEARCHABLE = ["summary", "behaviour", "cases"];
const search = byId("search");

function navigation(address) {
  const item = (text, href, current) =>
    make("a", { href, ariaCurrent: current ? "page" : null }, text);
  // The two tables share their choice of columns.
  const { kind, columns: chosen } = ["behaviour", "cases"].includes(address.view) ? address : {};
  const view = (name, kept) =>
    item(capitalised(name), hashOf({ view: name, ...kept }), address.view === name);
  const featured = data.families.filter(
    (family) => family.kind === "hosted" && data.featured.includes(family.name),
  );
  return [
    view("summary"),
    view("behaviour", { kind, columns: chosen }),
    rows.size > 0 && view("cases", { kind, columns: chosen }),
    watched.length > 0 && view("nights"),
    featured.map((family) =>
      item(capitalised(family.name), familyLink(family), address.name === family.name),
    ),
    view("terms"),
  ];
}

// What a search finds outside the view that is showing.
function matchesElsewhere(address) {
  const { q, view } = address;
  const words = wordsOf(address);
  if (!words.length) return [];
  const named = data.families.filter((family) =>
    words.some((word) => family.name.toLowerCase().startsWith(word)),
  );
  const { length } = wantedRows({ q }).wanted;
  return between(
    [
      named.map((family) =>
        link(familyLink(family), `${family.name} (${GROUP_NOUNS[family.kind]})`),
      ),
      view !== "cases" &&
        !named.length &&
        length > 0 &&
        link(hashOf({ view: "cases", q }), `${counted(length, "row")} in Cases`),
    ],
    " · ",
  );
}

let drawn;

function show() {
  const address = addressOf();
  if (!VIEWS.has(address.view)) address.view = "summary";
  // Opening or closing the dialog leaves the view alone, with its focus and its scrolling.
  const wanted = hashOf(withoutDialog(address));
  if (wanted !== drawn) {
    drawn = wanted;
    const { intro, body, offered, count } = VIEWS.get(address.view)(address);
    const matches = matchesElsewhere(address);
    fill(byId("views"), navigation(address));
    fill(byId("matches"), "Go to: ", matches);
    fill(byId("intro"), intro);
    fill(byId("view"), body);
    byId("matches").hidden = !matches.length;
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
  const base = SEARCHABLE.includes(address.view) ? address : { view: "summary" };
  // A search is one step of history, however many keys it took.
  go(hashOf({ ...base, q: search.value }), { replace: Boolean(address.q && search.value) });
});
byId("theme").addEventListener("click", switchTheme);
addEventListener("popstate", show);
setUpFilters();
show();
