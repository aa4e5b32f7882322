// Adds choosing and filtering to a page that already reads without them.

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
function all(parent, selector, type) {
  return [...parent.querySelectorAll(selector)].flatMap((found) => (found instanceof type ? [found] : []));
}

/** @param {HTMLElement | SVGElement} element @param {string} key */
function words(element, key) {
  return (element.dataset[key] ?? "").split(" ");
}

/** @param {Element} link */
function targetOf(link) {
  return (link.getAttribute("href") ?? "").slice(1);
}

const articles = all(document, "#details article", HTMLElement);
const nodes = all(document, ".map a", SVGAElement);
const edges = all(document, ".map path", SVGPathElement);

let chosen = "";
/** @type {HTMLElement | SVGElement | undefined} Where the keyboard returns to when the details close. */
let opener;

/** Dims all of the map but the flows through `id`. @param {string} id */
function light(id) {
  const key = nodes.find((node) => targetOf(node) === id)?.dataset.key;
  const lit = edges.filter((edge) => key && words(edge, "litBy").includes(key));
  const ends = new Set([key, ...lit.flatMap((edge) => words(edge, "ends"))]);
  for (const edge of edges) {
    edge.classList.toggle("lit", lit.includes(edge));
    edge.classList.toggle("dim", Boolean(key) && !lit.includes(edge));
  }
  for (const node of nodes) node.classList.toggle("dim", Boolean(key) && !ends.has(node.dataset.key));
}

/** Shows the details of `id`, or none. @param {string} id */
function choose(id) {
  const article = articles.find((one) => one.id === id);
  chosen = article?.id ?? "";
  for (const one of articles) one.classList.toggle("chosen", one === article);
  for (const node of nodes) node.setAttribute("aria-current", String(targetOf(node) === chosen));
  light(chosen);
  if (!article) return;
  // On a narrow screen the details lie over the page, which stays where it is.
  if (article.parentElement && getComputedStyle(article.parentElement).position !== "fixed") {
    nodes.find((node) => targetOf(node) === chosen)?.scrollIntoView({ block: "nearest" });
    article.parentElement.scrollIntoView({ block: "nearest" });
  }
  article.parentElement?.scrollTo(0, 0);
  article.focus({ preventScroll: true });
}

function close() {
  choose("");
  history.replaceState(null, "", "#map");
  opener?.focus();
}

/** Makes sure that nothing hides `target`. @param {HTMLElement} target */
function reveal(target) {
  target.closest("details")?.setAttribute("open", "");
  const section = target.closest("section");
  if (section && target.hidden) filterBy(section, "");
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
  if (!(link instanceof HTMLElement || link instanceof SVGElement)) return;
  const id = targetOf(link);
  const target = document.getElementById(id);
  if (link.matches(".close")) {
    event.preventDefault();
    close();
  } else if (articles.some((article) => article.id === id)) {
    event.preventDefault();
    if (!link.closest("#details")) opener = link;
    if (id !== chosen) history.pushState(null, "", `#${id}`);
    choose(id);
  } else if (target) {
    reveal(target);
    if (link.dataset.filter !== undefined) filterBy(target, link.dataset.filter);
  }
}

/** Shows what the address names, or says that it is not here. */
function arrive() {
  const id = location.hash.slice(1);
  const target = document.getElementById(id);
  for (const note of all(document, "#missing", HTMLElement)) {
    note.hidden = !id || Boolean(target);
    for (const name of all(note, "code", HTMLElement)) name.textContent = id;
    if (!note.hidden) note.scrollIntoView();
  }
  choose(id);
  if (!target || chosen || target.checkVisibility()) return;
  reveal(target);
  target.scrollIntoView();
}

/** Clears the filters of a section, but for the one that has `tag`. @param {HTMLElement} section @param {string} tag */
function filterBy(section, tag) {
  for (const input of all(section, "input", HTMLInputElement)) input.value = "";
  for (const select of all(section, "select", HTMLSelectElement)) {
    select.value = [...select.options].some((option) => option.value === tag) ? tag : "";
  }
  section.dispatchEvent(new Event("input"));
}

/** Without case, accents, spaces and marks, so that "E-mail" is "email". @param {string} text */
function fold(text) {
  const letters = text.toLowerCase().normalize("NFD");
  return letters.replaceAll(/[^\p{L}\p{N}]/gu, "").replaceAll("iz", "is");
}

const LONGEST_SPELLING = 4;
/** A shorter spelling, such as "US", would be found inside other words. */
const SHORTEST_LITERAL = 4;
const spellings = new Map(
  Object.entries(JSON.parse(document.querySelector("main")?.dataset.spellings ?? "{}")).map(([other, ours]) => [
    fold(other),
    fold(ours),
  ]),
);

/** The terms of a query, each with the ways in which a row may have it. @param {string} query */
function termsOf(query) {
  const rest = query.split(/\s+/).map(fold).filter(Boolean);
  const terms = [];
  while (rest.length > 0) {
    let length = Math.min(rest.length, LONGEST_SPELLING);
    while (length > 1 && !spellings.has(rest.slice(0, length).join(""))) length--;
    const typed = rest.splice(0, length).join("");
    const ours = spellings.get(typed) ?? typed;
    terms.push(typed.length < SHORTEST_LITERAL ? [ours] : [ours, typed]);
  }
  return terms;
}

/** @param {HTMLElement} section */
function makeFilterable(section) {
  const rows = all(section, "tbody tr", HTMLTableRowElement).map((row) => {
    const text = [...row.cells].map((cell) => fold(cell.textContent)).join(" ");
    return { row, tags: words(row, "tags"), text };
  });
  // A figure in the overview may be nought, and its filter must still agree with it.
  const counted = all(document, `.figures a[href="#${section.id}"]`, HTMLElement).map((link) => link.dataset.filter);
  const present = new Set(["", ...counted, ...rows.flatMap(({ tags }) => tags)]);
  for (const option of all(section, "option", HTMLOptionElement)) if (!present.has(option.value)) option.remove();
  for (const group of all(section, "optgroup:empty", HTMLElement)) group.remove();

  const apply = () => {
    const query = all(section, "input", HTMLInputElement)[0]?.value.trim() ?? "";
    const wanted = all(section, "option:checked", HTMLOptionElement).filter((option) => option.value);
    const terms = termsOf(query);
    for (const { row, tags, text } of rows) {
      const isFound = terms.every((ways) => ways.some((way) => text.includes(way)));
      row.hidden = !(isFound && wanted.every((option) => tags.includes(option.value)));
    }
    const shown = rows.filter(({ row }) => !row.hidden && !row.matches(".elsewhere")).length;
    const names = [...(query ? [`“${query}”`] : []), ...wanted.map(nameOf)];
    const status = [`Showing ${shown} of ${rows.length}`, ...names].join(" · ");
    for (const output of all(section, "output", HTMLOutputElement)) output.value = status;
    for (const button of all(section, "button", HTMLButtonElement)) button.disabled = names.length === 0;
    for (const note of all(section, ".empty", HTMLElement)) note.hidden = shown > 0;
  };
  section.addEventListener("input", apply);
  // A browser may put a filter back after Back, and tell nobody.
  window.addEventListener("pageshow", apply);
  section.querySelector("button")?.addEventListener("click", () => {
    section.querySelector("input")?.focus();
    filterBy(section, "");
  });
  for (const filters of all(section, ".filters", HTMLElement)) filters.hidden = false;
  apply();
}

/** "Priority: High". @param {HTMLOptionElement} option */
function nameOf(option) {
  return `${option.closest("label")?.firstChild?.textContent?.trim()}: ${option.text}`;
}

document.documentElement.classList.add("scripted");
all(document, "section:has(.filters)", HTMLElement).forEach(makeFilterable);
for (const node of nodes) {
  for (const type of ["pointerenter", "focus"]) node.addEventListener(type, () => light(chosen || targetOf(node)));
  for (const type of ["pointerleave", "blur"]) node.addEventListener(type, () => light(chosen));
}
if (!document.querySelector(".wide")?.checkVisibility()) document.getElementById("map-as-text")?.setAttribute("open", "");
document.addEventListener("click", follow);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && chosen && !(event.target instanceof HTMLInputElement)) close();
});
window.addEventListener("popstate", arrive);
arrive();
