// The server behind scripts/dev. It serves the page and its styles straight from their sources, and has
// scripts/preview build a program when the page first asks for it after an edit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, statSync, watch } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const [screen, itsProgram, port] = process.argv.slice(2);
/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};
const FOLLOW_EDITS = `new EventSource("edits").onmessage = ({ data }) => {
  if (data === "page") return location.reload();
  for (const link of document.querySelectorAll("link[rel=stylesheet]")) link.href = link.href.split("?")[0] + "?" + Date.now();
};`;

/** @type {Set<import("node:http").ServerResponse>} */
const pages = new Set();
/** Whether each program compiled, since the last edit. @type {Map<string, Promise<boolean>>} */
const builds = new Map([[itsProgram, Promise.resolve(true)]]);
let lastBuild = Promise.resolve(true);

/** @param {string} program */
function build(program) {
  const compile = async () => (await once(spawn("scripts/preview", [program], { stdio: "inherit" }), "exit"))[0] === 0;
  if (!builds.has(program)) builds.set(program, (lastBuild = lastBuild.then(compile)));
  return builds.get(program);
}

/** @param {"page" | "style"} change */
function tellPages(change) {
  for (const page of pages) page.write(`data: ${change}\n\n`);
}

/** @param {string} path @returns {Promise<string | Buffer>} */
async function contents(path) {
  if (path === "/follow-edits.js") return FOLLOW_EDITS;
  if (path === "/index.html") {
    return (await readFile("index.html", "utf8")).replace("</head>", '<script src="follow-edits.js"></script></head>');
  }
  if (path.startsWith("/app/style/")) return readFile(path.slice("/app/".length));
  // A service worker would answer in this server's place.
  if (path === "/app/offline.js") return "";
  const name = path.replace(/^\/(app\/)?/, "");
  if (readdirSync("public").includes(name)) return readFile(join("public", name));
  const program = /^(\w[\w-]*?)(\.js|_bg\.wasm)$/.exec(name)?.[1];
  if (!program || !(await build(program))) throw new Error(`${path} is not part of the site`);
  return readFile(join("target/site/app", name));
}

/** Waits for a burst of changes to end. @param {string[]} paths @param {() => void} react */
function onEdit(paths, react) {
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  const changed = () => {
    clearTimeout(timer);
    timer = setTimeout(react, 50);
  };
  for (const path of paths) {
    // Folders are watched one by one, since Node's recursive watch loses a file that an editor saves by renaming.
    const inside = readdirSync(path, { recursive: true, encoding: "utf8" }).map((name) => join(path, name));
    for (const folder of [path, ...inside].filter((name) => statSync(name).isDirectory())) watch(folder, changed);
  }
}

onEdit(["style"], () => tellPages("style"));
onEdit(["public"], () => tellPages("page"));
watch(".", (_, name) => name === "index.html" && tellPages("page"));
onEdit(["src", "crates"], async () => {
  builds.clear();
  if (await build(itsProgram)) tellPages("page");
});

createServer(async (request, response) => {
  const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/^\/$/, "/index.html");
  if (path === "/edits") {
    response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
    pages.add(response.on("close", () => pages.delete(response)));
    return;
  }
  const headers = { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "cache-control": "no-store" };
  await contents(path).then(
    (body) => response.writeHead(200, headers).end(body),
    () => response.writeHead(404).end(),
  );
}).listen(Number(port), "127.0.0.1", () => console.log(`http://127.0.0.1:${port}/#/${screen}`));
