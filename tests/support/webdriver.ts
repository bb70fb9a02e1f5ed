// Playwright drives only its own patched Firefox and WebKit. The real ones speak WebDriver, of which this is enough.
import { spawn } from "node:child_process";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
export const ENTER = "\u{e007}";
const CONTROL = "\u{e009}";

export class Driver {
  private constructor(
    private readonly session: string,
    private readonly stop: () => void,
  ) {}

  /** Runs `command --port=PORT`, and opens a browser through it. */
  static async start([program, ...args]: string[], port: number, capabilities: object): Promise<Driver> {
    const server = spawn(program, [...args, `--port=${port}`], { stdio: "ignore", detached: true });
    const stop = () => void process.kill(-(server.pid ?? NaN));
    const address = `http://127.0.0.1:${port}`;
    try {
      await expect(() => send("GET", `${address}/status`)).toPass({ timeout: 30_000 });
      const { sessionId } = await send("POST", `${address}/session`, { capabilities: { alwaysMatch: capabilities } });
      return new Driver(`${address}/session/${sessionId}`, stop);
    } catch (error) {
      stop();
      throw error;
    }
  }

  quit = () => send("DELETE", this.session).finally(this.stop);
  visit = (route: string) => send("POST", `${this.session}/url`, { url: process.env.ORAKSIL_ADDRESS + route });
  click = async (selector: string) => send("POST", `${await this.find(selector)}/click`, {});
  type = async (selector: string, text: string) => send("POST", `${await this.find(selector)}/value`, { text });
  attribute = async (selector: string, name: string) => send("GET", `${await this.find(selector)}/attribute/${name}`);
  value = async (selector: string) => send("GET", `${await this.find(selector)}/property/value`);
  run = (script: string) => send("POST", `${this.session}/execute/sync`, { script, args: [] });
  paste = (selector: string) => this.type(selector, `${CONTROL}v`);

  /** Presses keys, wherever the focus is. */
  async press(keys: string): Promise<void> {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await send("POST", `${this.session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Waits for an element, by CSS or, after `(` or `/`, by XPath. */
  async find(value: string): Promise<string> {
    const using = /^[(/]/.test(value) ? "xpath" : "css selector";
    let element = "";
    // WebKit's own way of waiting sometimes ends in an error while the page changes.
    await expect(async () => {
      element = (await send("POST", `${this.session}/element`, { using, value }))[ELEMENT];
    }).toPass({ timeout: 30_000, intervals: [100] });
    return `${this.session}/element/${element}`;
  }
}

async function send(method: string, url: string, body?: object) {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url} ${JSON.stringify(body)}: ${value.error}, ${value.message}`);
  return value;
}
