// Runs before the page is drawn, so that a chosen theme never flashes the other one.
"use strict";

function switchTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  withStorage((storage) => storage.setItem("stopcheck-theme", dataset.theme));
}

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // The browser forbids storage here, so the choice lasts only until a reload.
  }
}

withStorage((storage) => {
  const theme = storage.getItem("stopcheck-theme");
  if (theme) document.documentElement.dataset.theme = theme;
});
