// For a page that shows what is stored. The Back button may bring it out of memory, whatever its headers say.

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
