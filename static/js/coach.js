// In a guided game, points at the move that is asked for, and reads the advice out.

import { onEachTable } from "./table/swap.js";

onEachTable((table) => {
  const coach = table.querySelector(".coach[data-asks]");
  if (!coach) return;
  for (const button of table.querySelectorAll("button[name=move]")) {
    button.classList.add(button.value === coach.dataset.asks ? "asked" : "not-asked");
  }
  document.getElementById("announcer").textContent = coach.textContent;
});
