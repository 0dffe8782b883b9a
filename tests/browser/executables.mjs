import { execFileSync } from "node:child_process";

/** @param {string} program on PATH */
export const findExecutable = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();
