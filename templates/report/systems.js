
// Narrows the page to one of several systems. It runs after report.js, in the same module.

/** @param {string} selector */
function each(selector) {
  return [...document.querySelectorAll(selector)];
}

{
  const select = document.querySelector("#narrowing select");

  /** @param {string} id A system's, or none for all. */
  const narrow = (id) => {
    document.documentElement.classList.toggle("narrowed", id !== "");
    if (select instanceof HTMLSelectElement) select.value = id;
    for (const system of each(".system")) system.classList.toggle("shown", system.id === id);
    for (const element of each("[data-systems]")) {
      const systems = (element.getAttribute("data-systems") ?? "").split(" ");
      element.classList.toggle("elsewhere", id !== "" && !systems.includes(id));
    }
    const others = new Set(each(".map a.elsewhere").map((node) => node.getAttribute("data-key")));
    for (const edge of each(".map path")) {
      const ends = (edge.getAttribute("data-ends") ?? "").split(" ");
      edge.classList.toggle("elsewhere", ends.some((end) => others.has(end)));
    }
    for (const section of each("section")) section.dispatchEvent(new Event("input"));
  };

  const followAddress = () => {
    const id = location.hash.slice(1);
    const system = each(".system").find((one) => one.id === id);
    if (system) narrow(id);
    else if (id === "systems" || id === "overview") narrow("");
    else return;
    document.getElementById(id)?.scrollIntoView();
  };

  select?.addEventListener("change", () => {
    if (select instanceof HTMLSelectElement) location.hash = select.value || "overview";
    followAddress();
  });
  window.addEventListener("hashchange", followAddress);
  document.getElementById("narrowing")?.removeAttribute("hidden");
  followAddress();
}
