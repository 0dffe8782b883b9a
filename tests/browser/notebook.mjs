// Starts the notebook's server. The command is $RECURRENCES, or else the one that Cargo builds.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";

/** Builds the command as `cargo notebook` does, and returns its path from Cargo's JSON messages. */
function buildCommand() {
  const args = ["build", "--quiet", "--profile=test", "--bin=recurrences", "--message-format=json-render-diagnostics"];
  const stdout = execFileSync("cargo", args, { encoding: "utf8", maxBuffer: Infinity, stdio: ["ignore", "pipe", "inherit"] });
  return stdout.trim().split("\n").map((line) => JSON.parse(line)).find((message) => message.executable).executable;
}

const executable = process.env.RECURRENCES ? resolve(process.env.RECURRENCES) : buildCommand();

/** Deleted when this process exits. */
export const tempDirectory = mkdtempSync(join(tmpdir(), "notebook-"));
process.on("exit", () => rmSync(tempDirectory, { recursive: true, force: true, maxRetries: 5 }));

/** Creates a clone with an empty library, whose only page is tests/fixtures/notebook_page.md. */
export function createSmallClone() {
  const root = mkdtempSync(join(tempDirectory, "clone-"));
  for (const path of ["book/book.toml", "book/theme", "book/src/assets"]) cpSync(path, join(root, path), { recursive: true });
  for (const [path, text] of [
    ["book/src/SUMMARY.md", "[A page](introduction.md)"],
    ["book/src/introduction.md", `# A page\n\n${readFileSync("tests/fixtures/notebook_page.md", "utf8")}`],
    ["src/lib.rs", ""],
    ["src/bin/recurrences/main.rs", ""],
  ]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  return root;
}

/**
 * Serves the clone at `directory`, or by default the embedded book, as an installed command does.
 * The library cache starts empty in each test process.
 */
export async function startNotebook({
  directory = tempDirectory,
  workDirectory = mkdtempSync(join(tempDirectory, "work-")),
  port = 0,
  command = [executable, "notebook"],
} = {}) {
  const env = { ...process.env, XDG_CACHE_HOME: join(tempDirectory, "cache") };
  const args = [...command.slice(1), "--no-open", `--work=${workDirectory}`, `--port=${port}`];
  const child = spawn(command[0], args, { cwd: directory, env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  for await (const line of createInterface(child.stdout)) {
    const url = line.match(/http:\S+/)?.[0];
    if (url) return { url: new URL(url), workDirectory, stop: () => (child.kill(), exited) };
  }
  throw new Error(`${command.join(" ")} printed no URL`);
}
