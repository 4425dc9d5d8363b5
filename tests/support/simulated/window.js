// A happy-dom window, with what the sandbox needs and happy-dom lacks.
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { GlobalWindow } from "happy-dom";
import { WebSocket } from "ws";
import { computedStyle } from "./elements.js";
import { noteMessage } from "./until.js";

function download(url) {
  return new Promise((resolve, reject) => get(url, resolve).on("error", reject)).then(async (response) => {
    return new Response(await buffer(response), { status: response.statusCode });
  });
}

/**
 * `report` hears of errors. Once `close` is called, no timer, message or response reaches the page's scripts.
 */
export function openWindow(url, { viewport, storage, report, reload }) {
  const quiet = () => {};
  const window = new GlobalWindow({
    url,
    ...viewport,
    console: { log: quiet, info: quiet, debug: quiet, warn: quiet, error: (...parts) => report(parts) },
    settings: {
      disableCSSFileLoading: true,
      disableJavaScriptFileLoading: true,
      handleDisabledFileLoadingAsSuccess: true,
    },
  });
  const sockets = new Set();
  const guarded =
    (callback) =>
    (...values) => {
      noteMessage();
      try {
        if (!window.closed) callback?.(...values);
      } catch (error) {
        report([error]);
      }
    };
  const unlessClosed = (promise) => promise.finally(() => (window.closed ? new Promise(() => {}) : undefined));

  class Socket {
    static CLOSING = WebSocket.CLOSING;
    #socket;
    constructor(address) {
      this.#socket = new WebSocket(address, { perMessageDeflate: false });
      sockets.add(this.#socket);
      this.#socket.onerror = quiet;
      for (const name of ["onmessage", "onclose"]) this.#socket[name] = guarded((event) => this[name]?.(event));
    }
    get readyState() {
      return this.#socket.readyState;
    }
    send(text) {
      noteMessage();
      this.#socket.send(text);
    }
  }
  const portTo = (other) => ({
    postMessage: (data) => setImmediate(guarded(() => other().onmessage?.({ data }))),
    close: quiet,
  });
  class Channel {
    port1 = portTo(() => this.port2);
    port2 = portTo(() => this.port1);
  }
  // The sandbox takes members off these two for a player, so each page has its own.
  class Crypto {
    getRandomValues = (array) => crypto.getRandomValues(array);
    randomUUID() {
      return crypto.randomUUID();
    }
  }
  class Navigator {
    userAgent = "Simulated";
  }

  const own = {
    ...storage,
    globalThis: window,
    WebSocket: Socket,
    MessageChannel: Channel,
    Crypto,
    crypto: new Crypto(),
    Navigator,
    navigator: new Navigator(),
    isSecureContext: true,
    getComputedStyle: computedStyle,
    fetch: (path) => unlessClosed(download(new URL(path, url))),
    requestIdleCallback: (callback) => window.setTimeout(callback, 5),
  };
  for (const [name, value] of Object.entries(own))
    Object.defineProperty(window, name, { value, writable: true, configurable: true });
  window.location.reload = reload;
  return {
    window,
    close() {
      for (const socket of sockets) socket.terminate();
      return window.happyDOM.close();
    },
  };
}
