"use strict";
const byId = (id) => document.getElementById(id);
const details = new Map(Object.entries(JSON.parse(byId("details").textContent)));
const dialog = document.querySelector("dialog");
const filters = byId("filters");
const marks = new Map();

const surfaces = [...document.querySelectorAll(".matrix tbody")].map((body) => ({
  body,
  rows: [...body.rows].slice(1).map((row) => ({
    row,
    marks: [...row.querySelectorAll("a")].map((link) => {
      const id = link.hash.slice(1);
      const text = `${row.cells[0].textContent} ${id} ${details.get(id)[0]}`.toLowerCase();
      marks.set(id, { link, text, status: link.title });
      return marks.get(id);
    }),
  })),
}));

function filter() {
  const form = new FormData(filters);
  const words = form.get("words").toLowerCase().split(/\s+/);
  const statuses = form.getAll("status");
  let shown = 0;
  for (const { body, rows } of surfaces) {
    for (const { row, marks } of rows) {
      for (const { link, text, status } of marks) {
        link.hidden = !(statuses.includes(status) && words.every((word) => text.includes(word)));
        shown += !link.hidden;
      }
      row.hidden = marks.every(({ link }) => link.hidden);
    }
    body.hidden = rows.every(({ row }) => row.hidden);
  }
  const count = (number) => number.toLocaleString("en");
  filters.querySelector("output").value = `${count(shown)} of ${count(marks.size)} vectors`;
}

// A vector's address is the page's with #ID, so that it can be sent to someone.
function follow() {
  const id = location.hash.slice(1);
  if (!marks.has(id)) {
    if (dialog.open) dialog.close();
    if (byId(id) instanceof HTMLDetailsElement) {
      byId(id).open = true;
      byId(id).scrollIntoView();
    }
    return;
  }
  const [summary, failure, cases] = details.get(id);
  const { status } = marks.get(id);
  for (const [part, text] of Object.entries({ id, status, summary, failure, cases })) {
    byId(`vector-${part}`).textContent = text;
  }
  byId("vector-status").className = `tag ${status}`;
  byId("vector-drawn").href = `#failure-${id}`;
  byId("vector-drawn").parentNode.hidden = !byId(`failure-${id}`);
  if (!dialog.open) dialog.showModal();
}

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("close", () => {
  if (marks.has(location.hash.slice(1))) history.replaceState(null, "", "#-");
});
addEventListener("hashchange", follow);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((each) => (each.open = true)));
filter();
follow();
