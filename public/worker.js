// Runs the program in `crates/worker` that this worker is named after, and answers the page's jobs in order.
// An answer of `undefined` tells the page that this worker is of no more use.

/** @typedef {(job: string, request: Uint8Array) => Uint8Array | undefined} Answer */

/** @type {Promise<Answer>} */
const program = new Promise((answerJobsWith, fail) => {
  Object.assign(self, { answerJobsWith });
  const [name] = self.name.split("/");
  const wasm = fetch(new URL(`${name}_bg.wasm`, import.meta.url));
  import(`./${name}.js`).then((glue) => glue.default({ module_or_path: wasm })).catch(fail);
});

program.catch(() => self.postMessage(undefined));

self.addEventListener("message", async (event) => {
  const [job, request] = /** @type {MessageEvent<Parameters<Answer>>} */ (event).data;
  try {
    self.postMessage((await program)(job, request));
  } catch (error) {
    console.error(error);
    self.postMessage(undefined);
  }
});
