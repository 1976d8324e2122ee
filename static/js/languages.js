// A change of language returns to the page's present address, where scripts keep searches and choices.

const form = document.querySelector("form.languages");
const address = () => location.pathname + location.search;
const loadedAt = address();

// Otherwise the server's value stands, since a page that answers a POST may not be at its own address.
form?.addEventListener("formdata", ({ formData }) => address() !== loadedAt && formData.set("next", address()));
