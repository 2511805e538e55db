/** A home folder, a display and a sound device for one browser, so that no other takes its focus or its clipboard. */

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { waitFor } from "../patience.js";

const SCREEN = { width: 1280, height: 1024 };

export async function openDesktop(scale, settings, atEnd) {
  const home = mkdtempSync(join(tmpdir(), "fliperama-desktop-"));
  atEnd(() => rmSync(home, { recursive: true, maxRetries: 10 }));
  const downloads = join(home, "Downloads");
  mkdirSync(downloads);
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: "C.UTF-8",
    GDK_SCALE: scale,
    ...settings,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
  };

  const start = async (program, words, stdio = "ignore") => {
    const child = spawn(program, words, { env, stdio });
    const ended = once(child, "exit");
    await Promise.race([once(child, "spawn"), ended]);
    atEnd(() => child.kill() && ended);
    return child;
  };
  const run = async (program, ...words) => (await promisify(execFile)(program, words, { env })).stdout;
  const write = (name, text) => {
    mkdirSync(dirname(join(home, name)), { recursive: true });
    writeFileSync(join(home, name), text);
  };
  write(".config/user-dirs.dirs", `XDG_DOWNLOAD_DIR="${downloads}"\n`);

  const modules = ["module-native-protocol-unix", "module-null-sink rate=48000 norewinds=1"];
  await start("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules.flatMap((module) => ["-L", module])]);
  const size = `${SCREEN.width * scale}x${SCREEN.height * scale}x24`;
  const words = ["-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, size];
  const display = await start("Xvfb", words, ["ignore", "pipe", "ignore"]);
  env.DISPLAY = `:${Number(await once(display.stdout, "data"))}`;
  // Else it rests in the middle of the screen, and points at whatever opens there.
  await run("xdotool", "mousemove", SCREEN.width * scale, SCREEN.height * scale);
  // Only a window manager gives the focus, full screen and hiding.
  await start("openbox", ["--startup", `touch ${home}/managed`]);
  await waitFor(
    () => ["managed", "pulse/native"].every((name) => existsSync(join(home, name))),
    "the desktop",
  );
  return { home, downloads, start, run, write };
}
