/** Light and dark specks on nothing, to lay over the table's green. The noise tiles seamlessly. */
export function feltSvg(size: number): string {
  const specks = (id: string, seed: number, shade: number, strength: number): string =>
    `<filter id="${id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
<feTurbulence type="fractalNoise" baseFrequency=".55" numOctaves="2" seed="${seed}" stitchTiles="stitch"/>
<feColorMatrix values="0 0 0 0 ${shade} 0 0 0 0 ${shade} 0 0 0 0 ${shade} ${strength} 0 0 0 ${-strength * 0.45}"/>
</filter>
<rect width="${size}" height="${size}" filter="url(#${id})"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">
${specks('dark', 24, 0, 0.3)}
${specks('light', 21, 1, 0.09)}
</svg>`;
}
