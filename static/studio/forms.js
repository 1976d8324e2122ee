// Keeps what is typed into any form of the admin site from being lost to a link or to a new login.

let edited = null;
let sent = null;

/** Logging in replaces the CSRF token, so the one that a page was drawn with may be out of date. */
function renewToken({ formData }) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  if (token && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", token);
}

function isUnsaved(form) {
  return form.matches("[data-unsaved]") || form === edited || form.matches("[id$=_form]:has(.errornote)");
}

addEventListener("formdata", renewToken, { capture: true });
addEventListener("input", ({ target }) => {
  sent = null;
  // Django names its change forms after their models, as in deck_form.
  if (target.form?.matches("[id$=_form]")) edited = target.form;
});
addEventListener("submit", (event) => {
  if (!event.defaultPrevented) sent = event.target;
});
addEventListener("beforeunload", (event) => {
  if ([...document.forms].some((form) => form !== sent && isUnsaved(form))) event.preventDefault();
});
