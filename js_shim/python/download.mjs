import { PythonError } from "./error.mjs";

/** @param {PythonFile} file @returns {string} Its name on the server. */
export const servedName = (file) => `${file.name}.gzip`;

/**
 * Fetch and unpack one file. Rejects with a PythonError unless all of it arrives intact.
 * @param {PythonSource} source
 * @param {PythonFile} file
 * @param {(piece: Uint8Array) => void} onPiece Given each piece as it is unpacked, and not yet checked.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(source, file, onPiece, signal) {
  const url = new URL(servedName(file), source.folder);
  try {
    const response = await fetch(url, { cache: source.cache, signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    // Gzip's own checksum catches a truncated or damaged body; the size catches a file of another version.
    const reader = response.body.pipeThrough(new DecompressionStream("gzip")).getReader();
    const content = new Uint8Array(file.size);
    let size = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      content.set(piece.value, size);
      size += piece.value.length;
      onPiece(piece.value);
    }
    if (size !== file.size) throw new Error(`${size} bytes instead of ${file.size}`);
    return content;
  } catch (error) {
    throw new PythonError("download", `${url}: ${error}`, servedName(file));
  }
}

/** @param {Uint8Array<ArrayBuffer>} script @returns {string} A URL of this page's origin, for the caller to revoke. */
export const scriptURL = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
