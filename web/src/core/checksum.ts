/**
 * FNV-1a, which tells a file from a host's error page or a damaged copy. `crypto.subtle` would need a secure
 * context. The service worker holds a copy, so it stands alone.
 */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < bytes.length; index++) hash = Math.imul(hash ^ (bytes[index] ?? 0), 0x01000193);
  return hash >>> 0;
}
