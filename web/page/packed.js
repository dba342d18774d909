// The files that `pack.js` has compressed. The page unpacks them itself, so they are small whatever the host does.

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
function decoded(base64) {
  if ("fromBase64" in Uint8Array && Uint8Array.fromBase64 instanceof Function) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @type {(name: string) => HTMLElement | null} */
export const holderOf = (name) => document.getElementById(`packed-${name}`);

/** Where the page leaves what it downloads before there is a service worker, which then need not fetch it again. */
const ARRIVED = "rungs arrived";

/** @type {Promise<unknown>[]} */
const keeping = [];
export const whenKept = () => Promise.all(keeping);

/** @type {(address: string) => Promise<Response>} */
async function downloaded(address) {
  const response = await fetch(address);
  if (response.ok && navigator.serviceWorker?.controller === null) {
    const copy = response.clone();
    const keep = async () => (await caches.open(ARRIVED)).put(address, copy);
    keeping.push(keep().catch(() => {}));
  }
  return response;
}

/** @type {(total: number, onShare: (share: number) => void) => TransformStream<Uint8Array, BufferSource>} */
function counter(total, onShare) {
  let arrived = 0;
  return new TransformStream({
    transform(chunk, next) {
      arrived += chunk.length;
      onShare(arrived / total);
      next.enqueue(/** @type {Uint8Array<ArrayBuffer>} */ (chunk));
    },
  });
}

/**
 * Its holder in the page has it as text, or else its address and its size.
 * @type {(name: string, options?: {type?: string, onShare?: (share: number) => void}) => Promise<Response>}
 */
export async function unpacked(name, { type = "", onShare = () => {} } = {}) {
  const holder = holderOf(name);
  if (!holder) throw new Error(`${name} was not packed`);
  const { address, bytes } = holder.dataset;
  const packed = address ? await downloaded(address) : new Response(decoded(holder.textContent));
  if (!packed.ok || !packed.body) throw new Error(`${name} could not be fetched`);
  const body = address ? packed.body.pipeThrough(counter(Number(bytes), onShare)) : packed.body;
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": type } });
}
