/** Stands between a browser and loopback, to do what WebDriver cannot: run scripts first, answer for a file, and see failures. */

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { text } from "node:stream/consumers";

/** A name for loopback that the browser does not trust, as it does not trust another machine over plain HTTP. */
export const ELSEWHERE = "elsewhere.test";
/** What is posted here is a fault. */
export const FAULT_PATH = "/test-fault";
const LOOPBACK = "127.0.0.1";
const isOurs = ({ hostname }) => [LOOPBACK, ELSEWHERE].includes(hostname);

export async function openProxy(faults, atEnd) {
  const [scripts, routes, sockets] = [[], [], new Set()];
  const rewrites = {
    "text/html": (html) =>
      html.replace(
        /<meta charset.*?>/,
        (tag) => tag + scripts.map((code) => `<script>${code}</script>`).join(""),
      ),
    // No driver can give the screen a notch.
    "text/css": (css) => css.replace(/env\((safe-area-inset-\w+)\)/g, "var(--$1, $&)"),
  };

  const forward = (asked, response, url) => {
    const headers = { ...asked.headers, connection: "close" };
    if (!/\.(js|wasm)$/.test(url.pathname)) delete headers["accept-encoding"];
    const place = { host: LOOPBACK, port: url.port, path: url.pathname + url.search };
    const onward = request({ ...place, method: asked.method, headers }, async (answer) => {
      if (answer.statusCode >= 400) faults.push(`${url}: ${answer.statusCode}`);
      // A route may come later, and must then be asked.
      const told = { "cache-control": "no-store", ...answer.headers };
      const rewrite = rewrites[told["content-type"]?.split(";")[0]];
      if (rewrite) delete told["content-length"];
      response.writeHead(answer.statusCode, told);
      const rewritten = async function* (body) {
        yield rewrite(await text(body));
      };
      pipeline(answer, ...(rewrite ? [rewritten] : []), response, () => {});
    });
    asked.pipe(onward).on("error", () => response.destroy());
  };

  const server = createServer(async (asked, response) => {
    const url = new URL(asked.url);
    if (!isOurs(url)) return response.destroy();
    if (url.pathname === FAULT_PATH) {
      faults.push(await text(asked));
      return response.end();
    }
    const route = routes.findLast(({ pattern, times }) => times > 0 && pattern.test(url.href));
    if (!route) return forward(asked, response, url);
    route.times--;
    route.answer({
      continue: () => forward(asked, response, url),
      abort: () => response.destroy(),
      fulfill: ({ status = 200, body }) => response.writeHead(status).end(body),
    });
  });
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  const tunnel = (url, near, begin) => {
    if (!isOurs(url)) return near.destroy();
    const far = connect({ host: LOOPBACK, port: url.port, noDelay: true }, () => {
      begin(far);
      pipeline(near, far, near, () => {});
    });
    far.on("error", () => near.destroy());
  };
  // Firefox asks for a WebSocket in the first way, and WebKit in the second.
  server.on("connect", ({ url }, near) =>
    tunnel(new URL(`ws://${url}`), near, () => near.write("HTTP/1.1 200 OK\r\n\r\n")),
  );
  server.on("upgrade", ({ url, headers }, near) => {
    const place = new URL(url, `ws://${headers.host}`);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(place, near, (far) =>
      far.write(`GET ${place.pathname}${place.search} HTTP/1.1\r\n${lines.join("")}\r\n`),
    );
  });
  await once(server.listen(0, LOOPBACK), "listening");
  const close = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  atEnd(close);
  return { address: `${LOOPBACK}:${server.address().port}`, scripts, routes, close };
}
