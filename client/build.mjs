// Bundles the page into the Python package, with the licences of all that the bundle contains.
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { BUNDLED, inOneFile, licenceOf, PAGE, TOO_OLD } from "./bundling.mjs";

const out = "../src/texarkana/server/page";
const fonts = "../src/texarkana/pdf/fonts";

await rm(out, { recursive: true, force: true });
await build({
  ...PAGE,
  entryPoints: { page: "src/main.tsx" },
  outdir: out,
  assetNames: "[name]",
  splitting: true,
});
await build({ ...TOO_OLD, outdir: out });
for (const name of ["index.html", "icon.svg"]) await copyFile(name, `${out}/${name}`);

// The PDFs need the same faces as TrueType.
await rm(fonts, { recursive: true, force: true });
await mkdir(fonts);
for (const file of [
  "Alegreya_400Regular",
  "Alegreya_400Regular_Italic",
  "Alegreya_700Bold",
  "Rye_400Regular",
]) {
  const [family, ...style] = file.split("_");
  const source = `node_modules/@expo-google-fonts/${family.toLowerCase()}`;
  await copyFile(`${source}/${style.join("_")}/${file}.ttf`, `${fonts}/${file}.ttf`);
  await copyFile(`${source}/LICENSE_FONT`, `${fonts}/${family}-licence.txt`);
}

await writeFile(`${out}/licences.txt`, inOneFile(await Promise.all(BUNDLED.map(licenceOf))));
