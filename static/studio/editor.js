// Keeps the card form and its preview in step with what is typed. The server decides what fits and what
// is wrong: this only asks it for the form again, and patches the page without disturbing the typist.

const PAUSE_MS = 50;
const TYPING_PAUSE_MS = 350; // Long enough that half a word is not called an error.

const form = document.getElementById("editor");
const status = document.getElementById("editor_status");
let timer;
let request;

function schedule(pause = PAUSE_MS) {
  request?.abort(); // Its answer would describe a form that no longer exists.
  clearTimeout(timer);
  timer = setTimeout(refresh, pause);
  form.dataset.busy = "";
}

async function refresh() {
  const { signal } = (request = new AbortController());
  const body = new FormData(form);
  body.set("_live", "");
  try {
    const response = await fetch(location.href, { method: "POST", body, signal });
    if (!response.ok || response.redirected) throw new Error(response.statusText);
    patch(new DOMParser().parseFromString(await response.text(), "text/html"));
  } catch {
    if (signal.aborted) return;
    status.textContent = status.dataset.failed;
    delete form.dataset.busy;
  }
}

function patch(fresh) {
  delete form.dataset.busy;
  for (const next of fresh.querySelectorAll("[data-field]")) patchField(document.getElementById(next.id), next);
  for (const next of fresh.querySelectorAll("[data-swap]")) {
    const part = document.getElementById(next.id);
    if (part.innerHTML !== next.innerHTML) part.replaceChildren(...next.childNodes);
  }
  // An accepted picture is now named in a hidden field, and need not be sent again.
  if (!form.querySelector("#id_file_error p")) form.elements.file.value = "";
  document.getElementById("faults")?.remove();
  showSaved(!fresh.querySelector("[data-unsaved]"));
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

// Saving waits for the patch that is on its way: until then, cells that no longer fit would be sent.
async function submitWhenSettled(event) {
  if (!("busy" in form.dataset)) return;
  event.preventDefault();
  while ("busy" in form.dataset) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  form.requestSubmit(event.submitter);
}

if (status) {
  form.addEventListener("input", ({ target }) => {
    if (target.name !== "preview_language") schedule(target.type === "text" ? TYPING_PAUSE_MS : PAUSE_MS);
  });
  form.addEventListener("click", removeAbility);
  form.addEventListener("submit", submitWhenSettled);
  showSaved(!form.querySelector("#preview[data-unsaved]"));
  // Typed before this script arrived, or put back by the browser.
  if ([...form.querySelectorAll("input, option")].some(wasChanged)) schedule();
}
