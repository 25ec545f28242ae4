// In a page opened from disk, WebKit lets no worker read a Blob, even one of its own. So where a read
// fails, the engine has the page do it; spawn.js is the other end.

const { arrayBuffer } = Blob.prototype;

/** @param {Blob} blob @returns {Promise<ArrayBuffer>} */
function readInPage(blob) {
  // Without this method, the ZIP reader makes do with the other.
  Reflect.deleteProperty(Blob.prototype, 'stream');
  const { port1, port2 } = new MessageChannel();
  postMessage({ blobToRead: blob }, { transfer: [port2] });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      (data instanceof ArrayBuffer ? resolve : reject)(data);
    };
  });
}

Blob.prototype.arrayBuffer = function () {
  return arrayBuffer.call(this).catch(() => readInPage(this));
};

Blob.prototype.text = async function () {
  return new TextDecoder().decode(await this.arrayBuffer());
};
