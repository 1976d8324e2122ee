// The wait for an opponent. The open socket tells the site that the seeker is still here.

import "./reload-on-back.js";
import { keepConnected } from "./socket.js";

const form = document.getElementById("seeking");
const { socket, offerIn } = form.dataset;
let leaving = false;

// The socket also reports what this page's own buttons did, and must not overtake their answer.
form.addEventListener("submit", () => (leaving = true));

// Replaced, so that the Back button does not lead straight into the game again.
keepConnected(socket, { onMessage: (address) => leaving || location.replace(address) });
setTimeout(() => (document.getElementById("computer-offer").hidden = false), Number(offerIn));
