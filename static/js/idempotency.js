// Gives a form a new idempotency key whenever sending it again would be deliberate.

function renewKeys(root) {
  for (const field of root.querySelectorAll("input[name=idempotency_key]")) {
    field.value = crypto.getRandomValues(new Uint32Array(4)).join("-");
  }
}

// The Back button shows a page with the keys that it had.
addEventListener("pageshow", ({ persisted }) => persisted && renewKeys(document));
document.addEventListener("htmx:afterRequest", ({ detail }) => detail.successful && renewKeys(detail.elt));
renewKeys(document);
