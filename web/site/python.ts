/** The Python that the static site ships: Pyodide, as much of its library as is used, and Cabo. */
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PYODIDE = join(import.meta.dirname, "../node_modules/pyodide");

export const hashOf = (...contents: (string | Uint8Array)[]) =>
  contents
    .reduce((hash, each) => hash.update(each), createHash("sha256"))
    .digest("hex")
    .slice(0, 10);

const script = (name: string) => readFileSync(join(import.meta.dirname, name), "utf8");

export interface Packed {
  /** By path within the site. Each path changes with its contents. */
  files: Map<string, Uint8Array>;
  runtime: string;
  stdlib: string;
  cabo: string;
  /** Pyodide's list of the packages that it could install, emptied. */
  lock: string;
  /** As `GET /api/site` gives it. */
  site: string;
}

/** `wheels` is a folder of Cabo's dependencies, installed for WebAssembly, in a scratch folder. */
export async function packPython(wheels: string): Promise<Packed> {
  // A plain install has no devDependencies, and reads this file too.
  const { loadPyodide } = await import(join(PYODIDE, "pyodide.mjs"));
  const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  python.mountNodeFS("/cabo", join(import.meta.dirname, "../../src"));
  python.mountNodeFS("/wheels", wheels);
  python.FS.mkdir("/out");
  python.runPython("import sys; running = list(sys.modules)");
  python.runPython(script("pack.py"));
  python.runPython("main(running)");

  const files = new Map<string, Uint8Array>();
  const [stdlib = "", cabo = ""] = ["stdlib", "cabo"].map((name) => {
    const zip = python.FS.readFile(`/out/${name}.zip`);
    const path = `python/${name}-${hashOf(zip)}.zip`;
    files.set(path, zip);
    return path;
  });
  const runtime = `python/pyodide-${python.version}/`;
  for (const name of ["pyodide.asm.wasm", "pyodide.asm.mjs"])
    files.set(runtime + name, readFileSync(join(PYODIDE, name)));

  const stdLibURL = join(wheels, "../stdlib.zip");
  writeFileSync(stdLibURL, python.FS.readFile("/out/stdlib.zip"));
  const trimmed = await loadPyodide({ stdLibURL });
  trimmed.unpackArchive(files.get(cabo), "zip");
  const site = trimmed.runPython(script("prove.py"));
  const lock = JSON.stringify({ info: python.lockfile.info, packages: {} });
  return { files, runtime, stdlib, cabo, lock, site };
}
