/** A soft studio as a tiny panorama. A larger one stalls a device without a graphics card, as many a kiosk is. */

import {
  DataTexture,
  DataUtils,
  EquirectangularReflectionMapping,
  HalfFloatType,
  LinearFilter,
  MathUtils,
} from "three";

const [WIDTH, HEIGHT] = [64, 32];
/** Azimuth and elevation in degrees, and strength. The key is above the visitor's left shoulder. */
const LAMPS = [
  [130, 45, 5],
  [10, 10, 0.8],
  [-70, 35, 3],
];
const FOCUS = 8;

function radiance(azimuth: number, elevation: number): number {
  const ambient = 0.24 + 0.12 * Math.sin(elevation);
  return LAMPS.reduce((sum, [around, up, strength]) => {
    const cosine =
      Math.sin(elevation) * Math.sin(MathUtils.degToRad(up)) +
      Math.cos(elevation) * Math.cos(MathUtils.degToRad(up)) * Math.cos(azimuth - MathUtils.degToRad(around));
    return sum + strength * Math.exp(FOCUS * (cosine - 1));
  }, ambient);
}

export function studio(): DataTexture {
  const pixels = new Uint16Array(WIDTH * HEIGHT * 4);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [((i % WIDTH) + 0.5) / WIDTH, (Math.floor(i / WIDTH) + 0.5) / HEIGHT];
    pixels.fill(
      DataUtils.toHalfFloat(radiance((2 * x - 1) * Math.PI, (y - 0.5) * Math.PI)),
      4 * i,
      4 * i + 4,
    );
  }
  return Object.assign(new DataTexture(pixels, WIDTH, HEIGHT), {
    type: HalfFloatType,
    mapping: EquirectangularReflectionMapping,
    magFilter: LinearFilter,
    minFilter: LinearFilter,
    needsUpdate: true,
  });
}
