// Every page works without this. It adds dropping files, live progress, review keys and scrolling to evidence.
// It runs before the page is drawn and listens on the document, so no key or file can come before it is ready.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];

// A second click on a form that is already on its way would send it again.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if ("sent" in form.dataset) event.preventDefault();
  form.dataset.sent = "";
  setTimeout(() => delete form.dataset.sent, 3000);
});

// Live progress: while something is being read, fetch the page again and swap in its [data-live] parts.
let refreshTimer;

async function refresh() {
  clearTimeout(refreshTimer);
  const address = document.querySelector("[data-refresh]")?.dataset.refresh ?? location.href;
  try {
    const fresh = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
    for (const part of all("[data-live]")) swap(part, fresh.getElementById(part.id));
  } finally {
    keepWatching();
  }
}

function swap(part, fresh) {
  if (!fresh) return;
  if (all("input:not([type=hidden])", part).some((input) => (input.type === "checkbox" ? input.checked : input.value))) {
    part.dataset.waiting = ""; // Someone is typing here, so it catches up later.
    return;
  }
  part.className = fresh.className;
  part.toggleAttribute("data-waiting", fresh.hasAttribute("data-waiting"));
  for (const open of all("details[open][id]", part)) fresh.querySelector(`#${open.id}`)?.setAttribute("open", "");
  if (part.innerHTML !== fresh.innerHTML) part.replaceChildren(...fresh.childNodes);
}

function keepWatching() {
  clearTimeout(refreshTimer);
  if (document.querySelector("[data-waiting]")) refreshTimer = setTimeout(refresh, 800);
}

// Uploads: each file is sent by itself, so that one that is refused does not hold up the rest.
function send(form, file) {
  const row = document.createElement("li");
  const bar = Object.assign(document.createElement("progress"), { max: 1, value: 0, ariaLabel: `Sending ${file.name}` });
  row.append(file.name, bar);
  form.querySelector(".sending").append(row);

  const body = new FormData();
  body.append("files", file);
  const request = new XMLHttpRequest();
  request.open("POST", form.dataset.upload);
  request.responseType = "json";
  request.upload.onprogress = (event) => (bar.value = event.loaded / event.total);
  request.onloadend = () => {
    if (request.status === 202) {
      row.remove();
      refresh();
    } else {
      row.className = "error";
      row.textContent = `${file.name} was not added. ${request.response?.detail ?? "Check the connection and try again."}`;
    }
  };
  request.send(body);
}

document.addEventListener("change", ({ target }) => {
  if (!target.files || !target.form?.dataset.upload) return;
  for (const file of target.files) send(target.form, file);
  target.value = "";
});

// Anywhere on the page: a file dropped beside the box would otherwise replace the page.
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const form = document.querySelector("form[data-upload]");
    if (!form) return;
    event.preventDefault();
    form.classList.toggle("drop--over", type === "dragover");
    if (type === "drop") for (const file of event.dataTransfer.files) send(form, file);
  });
}

// Review keys. They can be turned off, as single keys get in the way of speech input.
const keysAreOn = () => localStorage.getItem("shortcuts") !== "off";

document.addEventListener("change", ({ target }) => {
  if (target.id === "shortcuts") localStorage.setItem("shortcuts", target.checked ? "on" : "off");
});

document.addEventListener("keydown", (event) => {
  const busy = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  const typing = event.target.matches("input:not([type=checkbox]), textarea, select");
  if (!document.getElementById("shortcuts") || !keysAreOn() || busy || typing) return;
  const key = event.key.toLowerCase();
  const target = key === "t" ? document.getElementById("typed") : all("[data-key]").find((each) => each.dataset.key === key);
  if (!target) return;
  event.preventDefault();
  target.focus();
  target.click();
});

document.addEventListener("DOMContentLoaded", () => {
  for (const element of all(".needs-script")) element.hidden = false;
  for (const box of all("#shortcuts")) box.checked = keysAreOn();
  keepWatching();
});

// Evidence: bring the marked place to the middle of its window, once the picture has loaded.
window.addEventListener("load", () => {
  for (const frame of all(".sheet-window")) {
    const place = frame.querySelector(".place")?.getBoundingClientRect();
    const edge = frame.getBoundingClientRect();
    if (place) frame.scrollBy(place.left - edge.left - (edge.width - place.width) / 2, place.top - edge.top - edge.height / 2);
  }
});
