// Keeps the address bar in step with a board that lives in it.

document.addEventListener("hex:answered", ({ detail: { headers } }) => {
  if (headers.has("HX-Push-Url")) history.pushState(null, "");
  const address = headers.get("HX-Replace-Url");
  if (address) history.replaceState(null, "", address);
});
