// The wait for an opponent. The open socket tells the site that the seeker is still here.

import { keepConnected } from "./socket.js";

const { socket, offerIn } = document.getElementById("seeking").dataset;

// Replaced, so that the Back button does not lead straight into the game again.
keepConnected(socket, { onMessage: (address) => location.replace(address) });
setTimeout(() => (document.getElementById("computer-offer").hidden = false), Number(offerIn));
