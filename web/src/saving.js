// Printing, and the files that can be downloaded.
import { zipSync } from "fflate";
import { make } from "./dom.js";
import { commandLine, savedName } from "./job.js";

const MOST_PNG_SIDE = 8000;

/** @type {(name: string, content: BlobPart) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @param {HTMLImageElement} picture */
export async function downloadPng(picture) {
  await picture.decode();
  const scale = Math.min(2, MOST_PNG_SIDE / Math.max(picture.naturalWidth, picture.naturalHeight));
  const canvas = make("canvas", { width: picture.naturalWidth * scale, height: picture.naturalHeight * scale });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download("gridwright.png", png));
}

/**
 * @param {import("./job.js").Job} job
 * @param {Uint8Array} [usedColumns]  takes the place of the job's list, which is otherwise left out
 */
export function downloadFiles(job, usedColumns) {
  /** @type {Record<string, Uint8Array>} */
  const files = { "command.sh": new TextEncoder().encode(`${commandLine(job)} "$@"\n`) };
  for (const file of job.files) {
    const bytes = file.isList ? usedColumns : file.bytes;
    if (bytes) files[savedName(file)] = bytes;
  }
  download("gridwright.zip", new Uint8Array(zipSync(files)));
}

/** The frame may run no script, and is there only to be printed. @param {string} page */
export function print(page) {
  document.querySelector("iframe")?.remove();
  const frame = make("iframe", { sandbox: "allow-same-origin allow-modals", srcdoc: page, tabIndex: -1, "aria-hidden": true });
  frame.style.cssText = "position:fixed;width:0;height:0;border:0";
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
