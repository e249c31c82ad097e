// The files that the page hands out.
import { strToU8, zipSync } from "fflate";
import { type Task, commandLine } from "../engine/task";

const MOST_PNG_SIDE = 8000;
const PNG_SCALE = 2;
const ADDRESS_LIFE_MS = 60000;

/** Without this, Excel takes UTF-8 for another encoding. */
export const BYTE_ORDER_MARK = "\uFEFF";

export function download(name: string, ending: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = `${name.trim() || "gridwright"}${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
}

export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** The browser draws it, since the library's own PNG has no people's names. */
export async function pngOf(svg: string): Promise<Blob> {
  const picture = new Image();
  picture.src = svgAddress(svg);
  await picture.decode();

  const scale = Math.min(PNG_SCALE, MOST_PNG_SIDE / Math.max(picture.naturalWidth, picture.naturalHeight));
  const canvas = new OffscreenCanvas(picture.naturalWidth * scale, picture.naturalHeight * scale);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The task's files, and a script that runs it. */
export function zipOf(task: Task): Uint8Array<ArrayBuffer> {
  const files = Object.fromEntries(task.files.map(({ name, text }) => [name, strToU8(text)]));
  return new Uint8Array(zipSync({ ...files, "command.sh": strToU8(`${commandLine(task)} "$@"\n`) }));
}
