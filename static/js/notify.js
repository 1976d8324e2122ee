// Browser notifications. None is shown while the player is looking at any tab of the site.

const noteView = () => localStorage.setItem("in-view", document.hidden ? "" : "yes");
document.addEventListener("visibilitychange", noteView);
if (!document.hidden) noteView();

/** Notifications with one tag replace each other, so that several tabs make only one. */
export function notify(tag, title, body, address) {
  if (globalThis.Notification?.permission !== "granted" || localStorage.getItem("in-view")) return;
  try {
    new Notification(title, { tag, body }).onclick = () => {
      focus();
      if (address) location.assign(address);
    };
  } catch {
    // Chrome on Android shows them only from a service worker.
  }
}
