import { render } from "preact";
import { loadLibrary } from "./engine/library";
import { App } from "./screens/App";
import { firstAddress, openAddress } from "./screens/opening";
import type { Keeper } from "./work/keeper";

async function start(root: HTMLElement): Promise<void> {
  await loadLibrary();

  const address = location.hash.slice(1) || (await firstAddress());
  let first: Keeper | undefined;
  let fault = "";
  try {
    if (address) first = await openAddress(address);
  } catch (error) {
    fault = (error as Error).message;
  }
  if (first) history.replaceState(null, "", `#${address}`);

  root.replaceChildren();
  render(<App first={first} firstFault={fault} />, root);
}

const root = document.getElementById("app") as HTMLElement;
start(root).catch((error: Error) => {
  root.textContent = `gridwright could not start (${error.message}). It needs a browser from 2023 or later.`;
});
