import type { Page } from "@playwright/test";

/** A PNG of a board in a made-up look. `rows` are as `minesweeper read` prints them. */
export async function paintBoard(page: Page, rows: string[], cell = 30): Promise<Buffer> {
  const address = await page.evaluate(
    ({ rows, cell }) => {
      const size = { width: (rows[0].length + 4) * cell, height: (rows.length + 4) * cell };
      const canvas = Object.assign(document.createElement("canvas"), size);
      const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
      pen.fillStyle = "#334";
      pen.fillRect(0, 0, size.width, size.height);
      Object.assign(pen, { font: `bold ${0.7 * cell}px sans-serif`, textAlign: "center", textBaseline: "middle" });
      rows.forEach((symbols, row) =>
        [...symbols].forEach((symbol, column) => {
          const [x, y] = [(column + 2) * cell, (row + 3) * cell];
          pen.fillStyle = symbol === "." ? "#5aa" : "#eed";
          pen.fillRect(x + 1, y + 1, cell - 2, cell - 2);
          pen.fillStyle = "#214";
          if (symbol > "0") pen.fillText(symbol, x + cell / 2, y + 0.54 * cell);
        }),
      );
      return canvas.toDataURL();
    },
    { rows, cell },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

export async function pickPicture(page: Page, buffer: Buffer): Promise<void> {
  await page.locator("input[accept='image/*']").setInputFiles({ name: "stuck.png", mimeType: "image/png", buffer });
}

/** Pastes or drops a PNG on the page. */
export async function handPicture(page: Page, how: "paste" | "drop", picture: Buffer): Promise<void> {
  await page.evaluate(
    ({ how, bytes }) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
      const options = { bubbles: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, options) : new DragEvent(how, options));
    },
    { how, bytes: [...picture] },
  );
}
