
// Narrows the page to one of several systems. It runs after report.js, in the same module.

/** @param {string} selector @param {ParentNode} parent */
function each(selector, parent = document) {
  return [...parent.querySelectorAll(selector)];
}

/** @param {Element} element @param {string} key */
function listed(element, key) {
  return (element.getAttribute(`data-${key}`) ?? "").split(" ");
}

/** @param {string} tag @param {Element | undefined} source */
function copyAs(tag, source) {
  const copy = document.createElement(tag);
  copy.append(...(source?.cloneNode(true).childNodes ?? []));
  return copy;
}

/** A row of a system's table, as the details of a box. @param {Element} row */
function asDetails(row) {
  const [, ...headings] = each("thead th", row.closest("table") ?? row);
  const [name, ...cells] = row.children;
  const list = document.createElement("dl");
  list.append(...cells.flatMap((cell, index) => [copyAs("dt", headings[index]), copyAs("dd", cell)]));
  return [copyAs("h3", name), list];
}

/** @typedef {(anchor: string) => Element[]} RowsAbout The chosen system's rows about a box of the map. */

/** @param {RowsAbout | undefined} about None for all the systems. */
function narrowDetails(about) {
  for (const details of each("#details .own")) details.remove();
  if (!about) return;
  for (const article of each("#details article")) {
    const [own, rows] = [document.createElement("div"), about(article.id)];
    if (rows.some((row) => row.hasAttribute("data-exclusive"))) continue;
    const absent = Object.assign(document.createElement("p"), { textContent: "The chosen system has no part in this." });
    own.className = "own";
    own.append(...(rows.length > 0 ? rows.flatMap(asDetails) : [absent]));
    article.append(own);
  }
}

/** A box's marks and a line's colour may be owed to another system. @param {RowsAbout | undefined} about */
function narrowMap(about) {
  /** @param {string} anchor @param {string} mark */
  const has = (anchor, mark) => !about || about(anchor).some((row) => row.hasAttribute(`data-${mark}`));
  /** @param {string} one @param {string} other */
  const joins = (one, other) => !about || about(one).some((row) => listed(row, "links").includes(other));
  const anchors = new Map();
  for (const box of each(".map a")) {
    const anchor = (box.getAttribute("href") ?? "").slice(1);
    anchors.set(box.getAttribute("data-key"), anchor);
    box.classList.toggle("elsewhere", !has(anchor, "about"));
    box.classList.toggle("ordinary", box.matches("[data-key^=r].sensitive") && !has(anchor, "sensitive"));
  }
  for (const line of each(".map path")) {
    const [from, to] = listed(line, "ends").map((key) => anchors.get(key));
    line.classList.toggle("elsewhere", !joins(from, to) && !joins(to, from));
    if (!line.matches("[data-ends^=a]")) continue;
    const drawn = line.getAttribute("data-drawn") ?? line.classList[0];
    const kinds = ["sensitive", "transfer", "plain"];
    line.setAttribute("data-drawn", drawn);
    line.classList.remove(...kinds);
    line.classList.add(kinds.slice(kinds.indexOf(drawn)).find((kind) => has(to, kind)) ?? "plain");
  }
}

{
  const select = document.querySelector("#narrowing select");
  const toRecipients = document.querySelector("nav [href='#recipients']");

  /** @param {Element | undefined} system None for all. */
  const narrow = (system) => {
    const id = system?.id ?? "";
    document.documentElement.classList.toggle("narrowed", id !== "");
    if (select instanceof HTMLSelectElement) select.value = id;
    toRecipients?.setAttribute("href", id ? `#${id}-recipients` : "#recipients");
    for (const one of each(".system")) one.classList.toggle("shown", one === system);
    for (const element of each("[data-systems]")) {
      element.classList.toggle("elsewhere", id !== "" && !listed(element, "systems").includes(id));
    }
    const rows = system && each("[data-about]", system);
    /** @type {RowsAbout | undefined} */
    const about = rows && ((anchor) => rows.filter((row) => row.getAttribute("data-about") === anchor));
    narrowDetails(about);
    narrowMap(about);
    for (const section of each("section")) section.dispatchEvent(new Event("input"));
  };

  // An address that leads to something hidden widens the page again.
  const followAddress = () => {
    const target = document.getElementById(location.hash.slice(1));
    const system = each(".system").find((one) => one.contains(target));
    if (!system && !target?.closest("#systems, #overview, #recipients, #people, .elsewhere")) return;
    narrow(system);
    target?.scrollIntoView();
  };

  select?.addEventListener("change", () => {
    if (select instanceof HTMLSelectElement) location.hash = select.value || "overview";
    followAddress();
  });
  window.addEventListener("hashchange", followAddress);
  document.getElementById("narrowing")?.removeAttribute("hidden");
  followAddress();
}
