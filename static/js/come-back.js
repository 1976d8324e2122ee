// Loads the page that was asked for, as soon as the site is well again.

import { reloadWhenUp } from "./failed-scripts.js";

const ASK_MS = 3000;

setTimeout(() => reloadWhenUp(ASK_MS), ASK_MS);
