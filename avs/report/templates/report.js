"use strict";
const byId = (id) => document.getElementById(id);
const details = new Map(Object.entries(JSON.parse(byId("details").textContent)));
const sentences = JSON.parse(byId("sentences").textContent);
const dialog = document.querySelector("dialog");
const filters = byId("filters");
const marks = new Map();

const surfaces = [...document.querySelectorAll(".matrix tbody:not(#exact)")].map((body) => ({
  body,
  rows: [...body.rows].slice(1).map((row) => ({
    row,
    name: row.cells[0].textContent.toLowerCase(),
    marks: [...row.querySelectorAll("a")].map((link) => {
      const id = link.getAttribute("href").slice(1);
      const text = `${row.cells[0].textContent} ${id} ${details.get(id)[0]}`.toLowerCase();
      const mark = { id, link, text, status: link.title };
      marks.set(id.toLowerCase(), mark);
      return mark;
    }),
  })),
}));

// The row whose mnemonic was typed goes to the top, and this keeps its place.
const place = document.createComment("");

function filter() {
  const form = new FormData(filters);
  const words = form.get("words").toLowerCase().trim().split(/\s+/);
  const statuses = form.getAll("status");
  let shown = 0;
  place.replaceWith(...byId("exact").rows);
  for (const { body, rows } of surfaces) {
    for (const { row, name, marks } of rows) {
      for (const { link, text, status } of marks) {
        link.hidden = !(statuses.includes(status) && words.every((word) => text.includes(word)));
        shown += !link.hidden;
      }
      row.hidden = marks.every(({ link }) => link.hidden);
      if (name === words[0] && !place.isConnected) {
        row.replaceWith(place);
        byId("exact").append(row);
      }
    }
    body.hidden = [...body.rows].slice(1).every((row) => row.hidden);
  }
  const count = (number) => number.toLocaleString("en");
  filters.querySelector("output").value = `${count(shown)} of ${count(marks.size)} vectors`;
}

let openMark;

function show(mark) {
  const { id, status } = (openMark = mark);
  const [summary, failure, cases, rules] = details.get(id);
  for (const [part, text] of Object.entries({ id, status, summary, failure, cases, show: `avs show ${id}` })) {
    byId(`vector-${part}`).textContent = text;
  }
  const items = rules.map((rule) => Object.assign(document.createElement("li"), { textContent: sentences[rule] }));
  byId("vector-rules").replaceChildren(...items);
  byId("vector-rules").parentNode.hidden = !rules.length;
  byId("vector-status").className = `tag ${status}`;
  byId("vector-drawn").href = `#failure-${id}`;
  byId("vector-drawn").parentNode.hidden = !byId(`failure-${id}`);
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

const addressed = () => new URLSearchParams(`id=${location.hash.slice(1).replaceAll("+", "%2B")}`).get("id");

// A vector's address is the page's with #ID, so that it can be sent to someone.
function follow() {
  const id = addressed();
  const mark = marks.get(id.toLowerCase());
  const element = byId(id);
  byId("unknown").hidden = Boolean(!id || mark || element);
  if (mark) return show(mark);
  openMark = null;
  dialog.close();
  if (element instanceof HTMLDetailsElement) {
    element.open = true;
    element.querySelector("summary").focus();
    element.scrollIntoView();
  } else if (!byId("unknown").hidden) {
    byId("unknown").textContent = `This report has no vector with the ID ${id}.`;
    byId("unknown").scrollIntoView();
  }
}

// Opening and closing a vector changes the address, and adds nothing to the history.
document.addEventListener("click", (event) => {
  const address = event.target.closest("a")?.getAttribute("href");
  const mark = marks.get(address?.slice(1).toLowerCase());
  if (mark && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    history.replaceState(null, "", address);
    show(mark);
  }
});
dialog.addEventListener("mousedown", (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (event.x < left || event.x > right || event.y < top || event.y > bottom) {
    event.preventDefault();
    dialog.close();
  }
});
dialog.addEventListener("close", () => {
  if (dialog.open || !openMark) return;
  if (marks.has(addressed().toLowerCase())) history.replaceState(null, "", location.href.split("#")[0]);
  if (document.activeElement === document.body || dialog.contains(document.activeElement)) openMark.link.focus();
});

let foldedForScreen = [];
addEventListener("beforeprint", () => {
  foldedForScreen = [...document.querySelectorAll("details:not([open])")];
  foldedForScreen.forEach((each) => (each.open = true));
});
addEventListener("afterprint", () => foldedForScreen.forEach((each) => (each.open = false)));

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", follow);
// A browser puts back what was typed only after the page has loaded.
addEventListener("pageshow", () => setTimeout(filter));
filter();
follow();
