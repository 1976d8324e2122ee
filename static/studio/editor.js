// Keeps the card form and its preview in step with what is typed. The server decides what fits and what
// is wrong: this only asks it for the form again, and patches the page without disturbing the typist.

const PAUSE_MS = 50;
const TYPING_PAUSE_MS = 350; // Long enough that half a word is not called an error.

const form = document.getElementById("editor");
const status = document.getElementById("editor_status");
let timer;
let request;
let touched = "unsaved" in form.dataset;
let settled = false;
let glassSteps = []; // Parts and colours that were picked, and that the server has yet to write into the line.

function schedule(pause = PAUSE_MS) {
  request?.abort(); // Its answer would describe a form that no longer exists.
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
  touched = true;
  form.dataset.unsaved = form.dataset.busy = "";
  remember();
  withdrawWarnings();
}

/** The warnings were about the card as it was sent. Publishing will ask again if any still holds. */
function withdrawWarnings() {
  document.querySelector(".studio-warnings")?.remove();
  if (form.elements._publish) Object.assign(form.elements._publish, { value: "", textContent: "Save and publish" });
}

/** Keeps the form's fields in this page's history entry, where Back finds them. */
function remember() {
  history.replaceState([...new FormData(form)].filter(([, value]) => typeof value === "string"), "");
}

/** Resolves to the form and preview as the server draws them for `body`, or else says why not. */
async function draw(body, signal) {
  let reason = status.dataset.failed;
  body.set("_live", "");
  try {
    const response = await fetch(location.href, { method: "POST", body, signal });
    if (response.redirected) reason = status.dataset.loggedOut;
    else if (response.ok) return new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    if (signal?.aborted) return null;
  }
  status.textContent = reason;
  delete form.dataset.busy;
  return null;
}

/** Resolves to whether the preview now shows all that the form holds. */
async function refresh() {
  request?.abort();
  clearTimeout(timer);
  const withFile = form.elements.file.value !== "";
  const body = new FormData(form);
  for (const step of glassSteps) body.append("_glass", step);
  const fresh = await draw(body, (request = new AbortController()).signal);
  if (!fresh) return false;
  if (glassSteps.length) form.elements.picture.value = fresh.getElementById("id_picture").value;
  glassSteps = [];
  // A refused picture is not sent again, so its message stays until another is chosen.
  const refused = fresh.querySelector("#id_file_error p");
  if (!withFile && !refused) fresh.getElementById("id_file_error").remove();
  form.elements.file.value = "";
  patch(fresh);
  return !(withFile && refused);
}

/** Browsers put back only some of the fields, so the server draws them all again. */
async function restore(fields) {
  const body = new FormData(form);
  for (const name of new Set(body.keys())) if (name !== "csrfmiddlewaretoken") body.delete(name);
  for (const [name, value] of fields) if (name !== "csrfmiddlewaretoken") body.append(name, value);
  form.inert = true;
  const fresh = await draw(body);
  form.inert = false;
  if (!fresh) return;
  fresh.getElementById("glass_kit").replaceWith(document.getElementById("glass_kit"));
  for (const part of [".studio-fields", ".studio-preview"]) form.querySelector(part).replaceWith(fresh.querySelector(part));
  form.elements.based_on.value = body.get("based_on");
  touched = true;
  showSaved(!form.querySelector("#preview[data-unsaved]"));
}

function patch(fresh) {
  delete form.dataset.busy;
  const saved = !fresh.querySelector("[data-unsaved]");
  for (const next of fresh.querySelectorAll("[data-field]")) patchField(document.getElementById(next.id), next);
  for (const next of fresh.querySelectorAll("[data-swap]")) {
    const part = document.getElementById(next.id);
    if (part.innerHTML !== next.innerHTML) part.replaceChildren(...next.childNodes);
  }
  document.getElementById("faults")?.remove();
  showSaved(saved);
  remember();
}

/** The server turns away a request with a very large file unread, and all the other fields with it. */
function checkSize(input) {
  const { mostMegabytes } = input.dataset;
  if (!(input.files[0]?.size > mostMegabytes * 2 ** 20)) return;
  input.value = "";
  const message = document.createElement("p");
  message.textContent = `This file is too large: a picture may have up to ${mostMegabytes} MB.`;
  document.getElementById("id_file_error").replaceChildren(message);
}

function patchField(field, next) {
  const returns = field.hidden && !next.hidden;
  field.hidden = next.hidden;
  field.className = next.className;
  if (field.matches("fieldset")) return;
  if (!next.hidden) patchControl(field, next);
  // What no longer fits is not sent, but keeps its value in case the editor changes their mind.
  for (const control of field.querySelectorAll("input, select")) control.disabled = next.hidden;
  if (returns && hasValue(field)) schedule();
}

function patchControl(field, next) {
  const choices = field.querySelector("select, [data-choices]");
  const nextChoices = next.querySelector("select, [data-choices]");
  const chosen = nextChoices?.value || (field.querySelector(":disabled") && choices?.value);
  if (choices && values(choices) !== values(nextChoices)) choices.replaceChildren(...nextChoices.childNodes);
  if (choices?.matches("select")) {
    choices.value = chosen || "";
    choices.selectedIndex = Math.max(choices.selectedIndex, 0);
  }
  const control = field.querySelector(":scope > input, :scope > select");
  const nextControl = next.querySelector(":scope > input, :scope > select");
  for (const name of control ? ["aria-invalid", "aria-describedby", "min", "max", "placeholder"] : []) {
    if (nextControl.hasAttribute(name)) control.setAttribute(name, nextControl.getAttribute(name));
    else control.removeAttribute(name);
  }
}

function values(choices) {
  return [...choices.querySelectorAll("option, input")].map((choice) => choice.value).join();
}

function hasValue(field) {
  return [...field.querySelectorAll("input:checked, select, :scope > input")].some((control) => control.value);
}

function wasChanged(control) {
  if (control.matches("option")) return control.selected && !control.defaultSelected && control.index > 0;
  if (control.matches("[type=radio], [type=checkbox]")) return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

function showSaved(saved) {
  form.toggleAttribute("data-unsaved", touched && !saved); // forms.js asks before such a form is left.
  status.textContent = saved ? "" : status.dataset.unsaved;
  for (const button of document.querySelectorAll("[data-needs-saving]")) button.disabled = !saved;
}

function removeAbility(event) {
  const row = event.target.closest("[name=_remove]")?.closest("fieldset");
  if (!row) return;
  event.preventDefault();
  for (const control of row.querySelectorAll("input, select")) control.value = "";
  row.querySelector("select").focus();
  schedule();
}

function pickGlass(event) {
  const button = event.target.closest("[name=_glass]");
  if (!button) return;
  event.preventDefault();
  glassSteps.push(button.value);
  // A removed part takes its button with it, so the focus moves on to the kit.
  if (button.closest("#glass_chosen")) form.querySelector("#glass_kit summary").focus({ preventScroll: true });
  schedule();
}

// Only what has been previewed is saved. That also shows an ended login before the form is given up.
async function submitWhenSettled(event) {
  if (settled) return;
  event.preventDefault();
  do if (!(await refresh())) return;
  while ("busy" in form.dataset);
  settled = true;
  form.requestSubmit(event.submitter);
  settled = false;
}

if (status) {
  form.autocomplete = "off";
  form.addEventListener("input", ({ target }) => {
    if (target.type === "file") checkSize(target);
    if (["file", "picture"].includes(target.name)) glassSteps = [];
    if (target.name !== "preview_language") schedule(target.type === "text" ? TYPING_PAUSE_MS : PAUSE_MS);
  });
  form.addEventListener("click", removeAbility);
  form.addEventListener("click", pickGlass);
  form.addEventListener("submit", submitWhenSettled);
  showSaved(!form.querySelector("#preview[data-unsaved]"));
  if (history.state && performance.getEntriesByType("navigation")[0].type === "back_forward") restore(history.state);
  else if ([...form.querySelectorAll("input, option")].some(wasChanged)) schedule(); // Typed before this script arrived.
  else history.replaceState(null, "");
}
