// Copy buttons, and sending a client's photo as soon as it is taken.

async function textFor({ copy, copyFrom }) {
  if (copy !== undefined) return copy;
  const response = await fetch(copyFrom, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

// A button that has been used stays marked, so that the adviser can keep their place.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy], [data-copy-from]");
  if (!button) return;
  button.ariaLive = "polite";
  try {
    // Given as a promise, since Safari allows a copy only in the moment of the click.
    const text = textFor(button.dataset).then((words) => new Blob([words], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    button.firstChild.textContent = "Copied";
    button.classList.add("copied");
  } catch {
    button.firstChild.textContent = window.isSecureContext ? "Not copied" : "Needs HTTPS";
  }
});

document.addEventListener("change", ({ target }) => {
  if (!target.files?.length || !target.form?.matches("[data-send-at-once]")) return;
  document.getElementById("sending").textContent = "Sending, and checking that we can read it. Keep this page open.";
  target.form.submit();
});
