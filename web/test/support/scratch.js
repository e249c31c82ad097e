// Files that last as long as the process does.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { after } from "node:test";

const scratch = mkdtempSync(`${tmpdir()}/gridwright-`);
after(() => rmSync(scratch, { recursive: true }));

/** A new folder that has only these files, given as { name: bytes or text }. */
export function folderOf(files) {
  const folder = mkdtempSync(`${scratch}/files-`);
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, bytes);
  }

  return folder;
}

export function pathsOf(files) {
  const folder = folderOf(files);
  return Object.keys(files).map((name) => `${folder}/${name}`);
}
