// When a standing pass lapses, its Stop button becomes the one that passes again. A late press must miss (H21).

import { onEachTable } from "./swap.js";

const GUARD_MS = 800;
let wasPassing = false;

onEachTable((table) => {
  const start = table.querySelector("#standing-pass");
  if (wasPassing && start) {
    start.disabled = true;
    setTimeout(() => (start.disabled = false), GUARD_MS);
  }
  wasPassing = Boolean(table.querySelector("#stop-passing"));
});
