import { serve, SITE } from "./server";

export default async function setup(): Promise<() => void> {
  const host = await serve(SITE);
  process.env.ORAKSIL_ADDRESS = host.address;
  return host.close;
}
