/** Whether this browser can unpack and run the SIMD128 cores. */
export function runsSimdCores(): boolean {
  // A module whose one function uses `i8x16.splat`.
  const probe = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  const hasWasm = typeof WebAssembly === "object";
  return hasWasm && WebAssembly.validate(new Uint8Array(probe)) && "DecompressionStream" in globalThis;
}
