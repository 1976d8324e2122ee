// When a standing pass lapses, its Stop button becomes the one that passes again. A late press must miss (H21).

import { onEachTable } from "./swap.js";

const GUARD_MS = 800;

onEachTable((table, previous) => {
  const start = table.querySelector("#standing-pass");
  if (!start || !previous?.querySelector("#stop-passing")) return;
  start.disabled = true;
  setTimeout(() => (start.disabled = false), GUARD_MS);
});
