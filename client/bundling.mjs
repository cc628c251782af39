// What the builds of both editions share.
import { readdir, readFile } from "node:fs/promises";

export const PAGE = {
  bundle: true,
  format: "esm",
  minify: true,
  target: ["chrome111", "firefox121", "safari16"],
  // Every browser that can run the page reads WOFF2.
  external: ["*.woff"],
  loader: { ".woff2": "file" },
};
export const TOO_OLD = { entryPoints: ["too-old.js"], minify: true, target: "es5" };
export const BUNDLED = ["preact", "node-diff3", "@fontsource/alegreya", "@fontsource/rye"];

export async function licenceOf(name) {
  const files = await readdir(`node_modules/${name}`);
  const file = files.find((each) => each.startsWith("LICENSE"));
  return `${name}\n\n${await readFile(`node_modules/${name}/${file}`)}`;
}

export const inOneFile = (licences) => licences.join(`\n${"=".repeat(72)}\n\n`);
