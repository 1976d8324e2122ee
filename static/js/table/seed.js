// Shows the seed when the game ends.

import { currentTable, fetchPart, onEachTable } from "./swap.js";

const seed = document.getElementById("seed");
let shown = "result" in currentTable().dataset;

onEachTable(async (table) => {
  if (!seed || shown || !("result" in table.dataset)) return;
  const box = seed.querySelector("[data-source]");
  const details = await fetchPart(box.dataset.source);
  if (!details) return;
  box.replaceChildren(details);
  shown = seed.open = true;
});
