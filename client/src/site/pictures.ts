// The browser's part in redrawing a picture. It turns it upright and into sRGB by itself.
// Its own WebP would not do: Safari writes none, and Chrome's carries a colour profile.
import createEncoder from "@jsquash/webp/codec/enc/webp_enc.js";
import { defaultOptions } from "@jsquash/webp/meta.js";
import { bytesOf } from "./fetching";

let encoder: ReturnType<typeof createEncoder> | undefined;

export async function decode(data: Uint8Array<ArrayBuffer>) {
  const bitmap = await createImageBitmap(new Blob([data])).catch(() => undefined);
  if (!bitmap) return undefined;
  return {
    width: bitmap.width,
    height: bitmap.height,
    animated: await isAnimated(data),
    async as_webp(width: number, height: number) {
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      if (!canvas) throw new Error("No canvas could be had.");
      canvas.imageSmoothingQuality = "high";
      canvas.drawImage(bitmap, 0, 0, width, height);
      bitmap.close();
      encoder ??= createEncoder({ wasmBinary: await bytesOf(PYTHON.webp) } as object);
      const pixels = canvas.getImageData(0, 0, width, height).data;
      return (await encoder).encode(pixels, width, height, { ...defaultOptions, quality: 80 });
    },
  };
}

/** A browser that cannot tell says no. */
async function isAnimated(data: Uint8Array) {
  for (const type of ["image/gif", "image/png", "image/webp", "image/avif"]) {
    try {
      const decoder = new ImageDecoder({ data, type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return (decoder.tracks.selectedTrack?.frameCount ?? 1) > 1;
    } catch {
      // It is of another type.
    }
  }
  return false;
}
