// Lists the ways in which a table breaks the rule that all a player needs is on one screen.
async () => {
  document.body.getBoundingClientRect(); // Fonts start to load only when a layout needs them.
  await document.fonts.ready;
  const TOUCH = 44;
  const SLACK = 0.6; // For rounding.
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isAt = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const fail = (element, fault) => faults.push(`${element.value || element.className || element.id} ${fault}`);

  function checkInView(element) {
    if (!isShown(element)) return fail(element, "is hidden");
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -SLACK) return fail(element, "is off the screen");
    const points = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
    const covered = points.map(([x, y]) => [left + x * width, top + y * height]).find((at) => !isAt(element, ...at));
    if (covered) fail(element, `is covered by ${document.elementFromPoint(...covered)?.outerHTML.slice(0, 80)}`);
  }

  function checkText(element) {
    checkInView(element);
    const spill = Math.max(element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight - 4);
    if (element.clientWidth && spill > 1) fail(element, "overflows");
  }

  function checkSize(element) {
    const { width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < TOUCH - SLACK) fail(element, `is only ${Math.round(width)}x${Math.round(height)}`);
  }

  function checkTarget(element) {
    checkInView(element);
    checkSize(element);
  }

  // Cards may overlap, so long as a finger's worth of each shows.
  function checkCard(move) {
    const card = move.closest(".slot").querySelector(".peek");
    const { left, top, width, height } = card.getBoundingClientRect();
    const steps = (length) => Array.from({ length: Math.round(length) }, (_, step) => step + 0.5);
    const across = steps(width).filter((x) => isAt(card, left + x, top + height / 2));
    const down = steps(height).filter((y) => isAt(card, left + (across[across.length >> 1] ?? 0), top + y));
    if (Math.min(across.length, down.length) < TOUCH - 1) fail(move, `shows only ${across.length}x${down.length} of its card`);
  }

  // Marks let the pointer through, so only their boxes can tell whether a button lies over them.
  function checkUncovered(mark) {
    const own = mark.getBoundingClientRect();
    for (const offer of [...mark.closest(".slot").querySelectorAll(".offer")].filter(isShown)) {
      const { top, bottom } = offer.getBoundingClientRect();
      if (Math.min(bottom, own.bottom) - Math.max(top, own.top) > 3) fail(offer, `covers ${mark.className}`);
    }
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push(`the page scrolls: ${scrollWidth}x${scrollHeight}`);
  all(".toolbar .tool").filter(isShown).forEach(checkTarget);

  if (all(".result").some(isShown)) {
    all(".result .prompt").forEach(checkText);
    all(".result .button").forEach(checkTarget);
    return faults;
  }

  for (const [selector, count] of [["[data-seat]", Math.max(all("#table [data-seat]").length, 2)], ["[data-round]", 1], [".prompt", 1]]) {
    const shown = all(`#table ${selector}`).filter(isShown);
    if (shown.length !== count) faults.push(`${shown.length} of ${selector} show`);
    shown.forEach(checkText);
  }
  all("#table :is(.clock, .deaths, .life), .coach").forEach(checkText);
  all("#table :is(a[data-pile], .decision button:not([name=move]), .shortcut, .outcome .button)").filter(isShown).forEach(checkTarget);
  all(".threat-mark").forEach(checkUncovered);
  all(".beside:not(.many) .peek").forEach(checkSize);
  all(".hand .offer").filter((tab) => getComputedStyle(tab).backgroundClip !== "padding-box").forEach((tab) => fail(tab, "hides its card"));
  for (const move of all("#table button[name=move]:not(.choices *)")) {
    if (isShown(move) || !move.closest(".slot")) checkTarget(move);
    else checkCard(move);
  }
  for (const list of all("#table .choices")) {
    list.showPopover();
    checkInView(list);
    list.querySelectorAll("button").forEach(checkSize);
    list.hidePopover();
  }
  return faults;
}
