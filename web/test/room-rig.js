/** The real server, desktop programs that play through it, and slow lines between them, all on loopback. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { PROGRAM, ROOT, scratch, visit } from "./rig.js";

/** A process that ends with the test. `says` waits for a pattern on its stderr, and gives the first group. */
function start(test, program, words) {
  const child = spawn(program, words, { env: { ...process.env, FLIPERAMA_HOME: join(scratch, "home") } });
  test.after(() => child.kill("SIGKILL"));
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...printed }));
  const says = async (pattern) => {
    while (!pattern.test(printed.stderr)) {
      const { status } = await Promise.race([once(child.stderr, "data"), ended]);
      if (status !== undefined && !pattern.test(printed.stderr)) throw new Error(printed.stderr);
    }
    return pattern.exec(printed.stderr)[1];
  };
  return { ended, says, kill: (signal) => child.kill(signal) };
}

export async function startServer(test) {
  const words = ["--listen", "127.0.0.1:0", "--site", join(ROOT, "dist/web")];
  const server = start(test, join(dirname(PROGRAM), "fliperama-server"), words);
  const port = Number(await server.says(/listening on http:\S+:(\d+)\//));
  return { ...server, port, site: `http://127.0.0.1:${port}/` };
}

/** `line` is a server, or a slow line to one. */
export async function host(test, line, ...words) {
  const sim = start(test, PROGRAM, ["sim", "bomber", "--host", `ws://127.0.0.1:${line.port}`, ...words]);
  return { ...sim, code: await sim.says(/^room (\w+)\n/m) };
}

export function guest(test, line, code, seed) {
  return start(test, PROGRAM, [
    "sim",
    "bomber",
    "--join",
    `ws://127.0.0.1:${line.port}/${code}`,
    "--seed",
    seed,
  ]);
}

/** What a desktop printed at the end of its match. */
export async function report(sim) {
  const { status, stdout, stderr } = await sim.ended;
  if (status !== 0) throw new Error(`status ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Delays every connection by half of `roundTrip` milliseconds each way. The server sees them come `from` there. */
export async function slowLine(test, server, roundTrip, from = "127.0.0.1") {
  const line = { bytes: 0 };
  const carry = (source, sink) => {
    source.on("data", (bytes) => {
      line.bytes += bytes.length;
      setTimeout(() => sink.write(bytes), roundTrip / 2);
    });
    source.on("close", () => setTimeout(() => sink.end(), roundTrip / 2)).on("error", () => {});
  };
  const listener = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: server.port, localAddress: from, noDelay: true });
    carry(near, far);
    carry(far, near);
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  test.after(() => listener.close());
  return Object.assign(line, { port: listener.address().port });
}

/** A tab at the server's site that has loaded the program, and draws nothing. */
export async function pageWithoutPicture(test, server) {
  const ready = (page) =>
    page.evaluate(async () => {
      const front = new DOMParser().parseFromString(await (await fetch("./")).text(), "text/html");
      document.head.append(front.querySelector("base"));
      await (await import("./module/fliperama.js")).default({ module_or_path: "module/fliperama_bg.wasm" });
      await (await import("./packs.js")).loadPacks();
    });
  // Only the front page names an icon, and the browser logs the lack of one.
  return visit(test, { site: server.site, place: "licences.txt", ready, faultless: false });
}

/** The browser's report, once its autopilot has played the match. */
export function browserGuest(page, line, code, seed) {
  const play = async ([link, seed]) => {
    const { OnlineSim } = await import("./module/fliperama.js");
    const { Sockets } = await import("./sockets.js");
    const sim = new OnlineSim(new Sockets(() => {}, new AbortController().signal), "bomber", link, seed);
    try {
      for (;;) {
        const report = sim.advance(performance.now() / 1000);
        if (report) return JSON.parse(report);
        await new Promise((next) => setTimeout(next, 8));
      }
    } finally {
      sim.free();
    }
  };
  return page.evaluate(play, [`ws://127.0.0.1:${line.port}/${code}`, seed]);
}
