// Uses the example's report in a headless browser. REPORT is the path of its report.html; BROWSER is chromium or firefox.
// COMBINED is that of the example combined with a system, chat, that sends only a phone number to OpenAI.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

assert(process.env.REPORT, "set REPORT to the path of the example's report.html");
const report = pathToFileURL(process.env.REPORT).href;
assert(process.env.COMBINED, "set COMBINED to the path of the combined report.html");
const combined = pathToFileURL(process.env.COMBINED).href;
const isFirefox = process.env.BROWSER === "firefox";
const names = isFirefox ? ["firefox", "firefox-esr"] : ["chromium", "chromium-browser", "google-chrome"];
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => names.map((name) => join(folder, name)))
  .find((path) => existsSync(path));
assert(executablePath, `${names[0]} is not on PATH`);

// Chromium cannot use its sandbox as root.
const chromiumSandbox = process.getuid?.() !== 0;
// This channel drives an ordinary Firefox, by WebDriver BiDi. Playwright 1.66 needs a command that Firefox ESR 153 lacks.
const browser = await (isFirefox
  ? firefox.launch({ executablePath, channel: "moz-firefox" })
  : chromium.launch({ executablePath, chromiumSandbox, args: ["--disable-gpu", "--disable-quic"] }));
after(() => browser.close());

/**
 * A test on a fresh page, which also fails on any console error, or any request but the page's own.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
function inPage(name, use, options) {
  test(name, async () => {
    const page = await browser.newPage(options);
    /** @type {string[]} */
    const faults = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => ![report, combined].some((own) => request.url().startsWith(own)) && faults.push(request.url()));
    await page.goto(report);
    await use(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

/** @param {Page} page @param {string} selector */
function shown(page, selector) {
  return page.locator(selector).filter({ visible: true }).allInnerTexts();
}

/** @param {Page} page @param {string} name */
function inMap(page, name) {
  return page.locator(".map a", { hasText: name });
}

/** @param {Page} page @param {string} selector */
function isInView(page, selector) {
  return page.locator(selector).first().evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + 4, top + 8);
    return element.contains(onTop);
  });
}

/** @param {Page} page */
async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = /** @type {import("axe-core").AxeResults} */ (await page.evaluate("axe.run()"));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).slice(0, 3)}`), []);
}

const PHONE = { viewport: { width: 390, height: 760 } };

inPage("a table is searched and filtered", async (page) => {
  const recipients = page.locator("#recipients");
  await recipients.getByLabel("Search").fill("GERMANY");
  assert.deepEqual(await shown(page, "#recipients tbody a"), ["Amazon S3"]);
  assert.match(await recipients.getByRole("status").innerText(), /^Showing 1 of \d+ · “GERMANY”$/);
  await recipients.getByLabel("Search").clear();
  await recipients.getByLabel("Show").selectOption("sensitive");
  assert.deepEqual(await shown(page, "#recipients tbody a"), ["OpenAI"]);
});

inPage("narrowed to a system, a shared recipient has only that system's data", async (page) => {
  await page.goto(combined);
  await page.locator("#narrowing select").selectOption({ label: "chat" });
  await inMap(page, "OpenAI").click();
  const details = (await shown(page, "#details article")).join();
  assert.match(details, /phone/i);
  assert.doesNotMatch(details, /health/i);
  assert.deepEqual(await shown(page, ".system [data-about^=service] a"), ["OpenAI"]);
  assert.equal(await page.locator(".map path.sensitive:not(.elsewhere)").count(), 0);
  await page.locator("#narrowing select").selectOption("");
  await inMap(page, "OpenAI").click();
  assert.match((await shown(page, "#details article")).join(), /health/i);
  assert.notEqual(await page.locator(".map path.sensitive:not(.elsewhere)").count(), 0);
});

inPage("the usual spellings find the same rows as the filter by kind of data", async (page) => {
  const recipients = page.locator("#recipients");
  const found = async (/** @type {string} */ query) => {
    await recipients.getByLabel("Search").fill(query);
    return shown(page, "#recipients tbody a");
  };
  await recipients.getByLabel("Kind of data").selectOption({ label: "E-mail" });
  const expected = await shown(page, "#recipients tbody a");
  assert(expected.includes("SendGrid") && !expected.includes("Twilio"));
  await recipients.getByRole("button", { name: "Clear" }).click();
  for (const query of ["e-mail", "email", "E-mail address"]) assert.deepEqual(await found(query), expected, query);
  assert.deepEqual(await found("USA telephone"), ["Twilio"]);
  assert.deepEqual(await found("zebra"), []);
  assert.match((await shown(page, "#recipients .empty")).join(), /Nothing matches/);
});

inPage("each figure and each count in a decision agrees with the rows that it leads to", async (page) => {
  const links = await page.locator(".figures a, .decisions a:text('Show all')").all();
  assert(links.length > 4);
  await page.getByText(/more decisions$/).click();
  for (const link of links) {
    await link.click();
    const rows = await shown(page, `${await link.getAttribute("href")} tbody tr`);
    assert.equal(String(rows.length), (await link.innerText()).match(/\d+/)?.[0]);
  }
});

inPage("a decision leads to its flags, its recipients and its drafts", async (page) => {
  const decisions = page.locator("#overview");
  await decisions.getByRole("link", { name: "Special category data" }).click();
  assert.deepEqual(await shown(page, "#flags tbody th"), ["Special category data"]);
  await decisions.getByRole("link", { name: "OpenAI" }).first().click();
  assert.match(await page.locator("#details .chosen dl").innerText(), /^Gets\s+Name, health data/);
  await decisions.getByRole("link", { name: "inventory-check.md" }).click();
  assert.match((await shown(page, ".draft > div")).join(), /Not listed/);
});

inPage("an address opens what it names, or says that it has gone", async (page) => {
  await page.goto(`${report}#service-sendgrid`);
  await page.reload();
  assert.deepEqual(await shown(page, "#details h3"), ["SendGrid"]);
  await page.locator("#stores").getByLabel("Search").fill("zebra");
  await page.goto(`${report}#store-Booking`);
  assert(await isInView(page, "#store-Booking"));
  await page.goto(`${report}#service-gone`);
  assert.match((await shown(page, "#missing")).join(), /service-gone, which this scan does not list/);
});

inPage("a kind of person leads to its stores", async (page) => {
  await page.locator("#people-users a").click();
  const stores = await shown(page, "#stores tbody code:not(td *)");
  assert.deepEqual(stores, ["User", "Booking"]);
});

inPage(
  "the keyboard skips the map, and never goes behind a table's heading",
  async (page) => {
    await page.getByRole("link", { name: "Skip the map" }).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("#recipients input:focus").count(), 1);
    const links = page.locator("#recipients tbody a");
    await links.last().focus();
    for (let left = await links.count(); left > 1; left--) {
      await page.keyboard.press("Shift+Tab");
      assert(await isInView(page, ":focus"), await page.locator(":focus").innerText());
    }
  },
  { viewport: { width: 1280, height: 500 } },
);

inPage(
  "a phone shows the decisions first, and needs no sideways swipe",
  async (page) => {
    assert(await isInView(page, ".decisions h3"));
    const overflowing = await page
      .locator("html, nav, .wide, .rows")
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName));
    assert.deepEqual(overflowing, []);
    await page.locator("#map-as-text").getByRole("link", { name: "SendGrid" }).first().click();
    assert(await isInView(page, "#details .chosen h3"));
    await assertAccessible(page);
  },
  PHONE,
);

inPage("it is accessible, with the drafts and a recipient open", async (page) => {
  await page.locator("details").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
  await page.locator("#recipients").getByRole("link", { name: "OpenAI" }).click();
  await assertAccessible(page);
});

inPage(
  "a draft that is wider than a phone can be scrolled with the keyboard",
  async (page) => {
    await page.locator(".draft").evaluateAll((all) => all.forEach((one) => one.setAttribute("open", "")));
    await page.evaluate(axe.source);
    const broken = await page.evaluate("axe.run('#drafts', {runOnly: ['scrollable-region-focusable']})");
    assert.deepEqual(/** @type {import("axe-core").AxeResults} */ (broken).violations, []);
  },
  PHONE,
);

inPage("the mouse chooses a recipient, and the path of its data is shown", async (page) => {
  await inMap(page, "SendGrid").click();
  assert.deepEqual(await shown(page, "#details h3"), ["SendGrid"]);
  assert.match((await shown(page, "#details .path")).join(), /bookings\.ts.*notify\.ts.*mailer\.ts/s);
  assert.equal(await inMap(page, "Contact details").evaluate((node) => node.matches(".dim")), false);
  assert.equal(await inMap(page, "Special category").evaluate((node) => node.matches(".dim")), true);
});

inPage("the keyboard reaches a recipient, chooses it and comes back", async (page) => {
  const isFocused = () => inMap(page, "OpenAI").evaluate((node) => node === document.activeElement);
  for (let presses = 0; presses < 100 && !(await isFocused()); presses++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.match(await page.locator("#details article:focus").innerText(), /OpenAI.*allergies/s);
  await page.keyboard.press("Escape");
  assert.deepEqual(await shown(page, "#details article"), []);
  assert(await isFocused());
});

inPage("a link opens one of the other drafts", async (page) => {
  await page.getByRole("link", { name: "Read the check" }).click();
  assert.match((await shown(page, ".draft > div")).join(), /Not listed/);
});

// Playwright cannot emulate media, turn scripts off or follow Back in an ordinary Firefox.
if (!isFirefox) {
  inPage(
    "the dark theme is accessible",
    async (page) => {
      assert.notEqual(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
      await assertAccessible(page);
    },
    { colorScheme: "dark" },
  );

  inPage("a printed table names its filters", async (page) => {
    await page.locator("#flags").getByLabel("Priority").selectOption("high");
    await page.emulateMedia({ media: "print" });
    assert.match((await shown(page, "#flags .filters")).join(), /^Showing \d+ of \d+ · Priority: High$/);
  });

  inPage("a filter and its rows agree after Back", async (page) => {
    const filter = page.locator("#recipients").getByLabel("Show");
    const every = await shown(page, "#recipients tbody a");
    await filter.selectOption("ai");
    await page.evaluate(() => location.assign("about:blank"));
    await page.waitForURL("about:blank");
    await page.evaluate(() => history.back());
    await filter.waitFor();
    assert.deepEqual(await shown(page, "#recipients tbody a"), (await filter.inputValue()) ? ["OpenAI"] : every);
  });

  inPage(
    "it reads without JavaScript",
    async (page) => {
      assert.deepEqual(await shown(page, ".filters"), []);
      await inMap(page, "Special category").click();
      assert.match((await shown(page, "#details article")).join(), /Booking\.allergies.*OpenAI/s);
    },
    { javaScriptEnabled: false },
  );
}
