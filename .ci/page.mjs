// Uses purela.html as a student would, in Chromium, offline, and prints what it saw as JSON.
//   node page.mjs MODULES CHROMIUM PAGE LESSON
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const [modules, executablePath, file, lesson] = process.argv.slice(2);
const require = createRequire(`${modules}/`);
const axe = readFileSync(require.resolve("axe-core/axe.min.js"), "utf8");
const browser = await require("playwright-core").chromium.launch({ executablePath });
const seen = { errors: [], requests: [], violations: [], widths: [], redraws: {} };

async function opened(path, options) {
  const page = await (await browser.newContext({ offline: true, ...options })).newPage();
  page.on("pageerror", (error) => seen.errors.push(error.message));
  page.on("console", (line) => line.type() === "error" && seen.errors.push(line.text().slice(0, 500)));
  page.on("request", (r) => /^(https?|wss?):/.test(r.url()) && seen.requests.push(r.url()));
  await page.goto(pathToFileURL(path).href);
  return page;
}
const idle = (page) => page.waitForSelector("form[aria-busy=false]");
const textOf = async (page, id) => (await idle(page), page.innerText(id));
async function audit(page) {
  await idle(page);
  await page.evaluate(axe);
  const { violations } = await page.evaluate("axe.run()");
  seen.violations.push(...violations.map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 200)}`));
  seen.widths.push(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth));
}
async function middleOf(page, selector) {
  await page.locator(selector).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
const pick = (page, name, buffer) => page.setInputFiles("#file", { name, mimeType: "text/csv", buffer });

let page = await opened(file, { viewport: { width: 1200, height: 950 } });
seen.first = await textOf(page, "#result");
seen.marks = await page.evaluate(() =>
  ["first-contentful-paint", "python", "answer"].map((name) => performance.getEntriesByName(name)[0].startTime),
);
await audit(page);

await pick(page, "datos.csv", Buffer.from("año;<b>peso</b>;n\n1,5;2;7\n2,5;1;3\n4;4;4\n5;3;9\n", "latin1"));
seen.refusal = await page.locator("#refusal p").innerText();
await page.click("text=How to read the data");
await page.selectOption('[name=".encoding"]', "cp1252");
await page.selectOption('[name="role:n"]', "ignore");
seen.mended = await textOf(page, "#result");
const [download] = await Promise.all([page.waitForEvent("download"), page.click('[data-action="save:scores"]')]);
seen.download = readFileSync(await download.path(), "latin1");
await page.click("#language");
seen.spanish = await textOf(page, "#result");
await page.click("#language");

const rows = Array.from({ length: 400 }, (_, i) => Array.from({ length: 300 }, (_, j) => (i * i * j + i ** 3) % 997));
await page.selectOption('[name="pca.solver"]', "jacobi");
await pick(page, "long.csv", Buffer.from(rows.map((row) => row.join(",")).join("\n")));
await page.locator("#cancel").waitFor();
await page.fill("[name='pca.keep']", "2"); // the page still answers
await page.waitForTimeout(800);
await page.click("#cancel");
seen.cancelled = await textOf(page, "#stage");
await page.fill("[name=text]", "2 1; 4 5");
await page.selectOption("[name=command]", "eigen");
seen.afterwards = await textOf(page, "#result");

await page.click('[data-action="example:circle"]');
await idle(page);
await page.check("[name=tab][value=explore]");
for (const scene of ["circle example", "axis example", "circle mine", "axis mine"]) {
  await page.check(`[name=scene][value=${scene.split(" ")[0]}]`);
  await page.check(`[name=start][value=${scene.split(" ")[1]}]`);
  const before = await textOf(page, "#readout");
  const { x, y } = await middleOf(page, '[data-handle="3"]');
  const middle = await middleOf(page, ".board");
  const [right, down] = [middle.x > x ? 3 : -3, middle.y > y ? 3 : -3]; // a point stops at the frame
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(() => {
    performance.clearMarks();
    onpointermove = () => performance.mark("moved");
  });
  for (let k = 1; k <= 30; k++) {
    await page.mouse.move(x + right * k, y + down * k);
    await idle(page);
  }
  await page.mouse.up();
  const end = await middleOf(page, '[data-handle="3"]');
  const times = await page.evaluate(() => {
    const [moved, drawn] = ["moved", "answer"].map((name) => performance.getEntriesByName(name));
    return drawn.map((mark, k) => mark.startTime - moved[k].startTime);
  });
  const dragged = await textOf(page, "#readout");
  await page.keyboard.press("ArrowUp");
  const states = new Set([before, dragged, await textOf(page, "#readout")]).size;
  seen.redraws[scene] = { times, states, miss: Math.hypot(end.x - x - 30 * right, end.y - y - 30 * down) };
}
await page.check("[name=start][value=example]");
await page.check("[name=scene][value=jacobi]");
await page.click("[data-repeat=on]");
seen.played = await page.locator("#readout >> text=Rotation 2.").innerText();
await page.close();

page = await opened(file, { viewport: { width: 390, height: 800 }, hasTouch: true, locale: "es-CL", colorScheme: "dark" });
seen.phone = await textOf(page, "#result");
await audit(page);
await page.check("[name=tab][value=explore]");
for (const scene of ["rows", "components", "jacobi", "axis", "circle"]) {
  await page.check(`[name=scene][value=${scene}]`);
  await audit(page);
}
const [before, finger] = [await textOf(page, "#readout"), await middleOf(page, '[data-handle="0"]')];
const session = await page.context().newCDPSession(page);
const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
await touch("touchStart", [finger]);
for (const k of [20, 40, 60]) await touch("touchMove", [{ x: finger.x, y: finger.y + k }]).then(() => page.waitForTimeout(80));
await touch("touchEnd", []);
seen.touched = { changed: before !== (await textOf(page, "#readout")), by: (await middleOf(page, '[data-handle="0"]')).y - finger.y };

const shown = (page) => page.locator(".moves").first().locator(".move:visible").count();
page = await opened(lesson, {});
await page.locator("text=Next").first().click();
seen.stepper = { at: await page.locator("output").first().innerText(), screen: await shown(page) };
await page.emulateMedia({ media: "print" });
seen.stepper.print = await shown(page);
seen.stepper.plain = await shown(await opened(lesson, { javaScriptEnabled: false }));

await browser.close();
console.log(JSON.stringify(seen));
