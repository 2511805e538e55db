/** Ties the audio clock to the page's. */

const LONGEST_LATENCY_SECONDS = 1;

/**
 * When, on the page's clock, the audio clock's zero is heard.
 * @param {AudioContext} context
 * @param {number} now In seconds.
 * @param {string} userAgent
 */
export function clockLead(context, now, userAgent) {
  const unheard = now - context.currentTime;
  // Firefox's stamp leaves the latency out. With PulseAudio, asking for either can freeze the tab for good.
  if (userAgent.includes("Firefox/"))
    return unheard + (userAgent.includes("X11") ? 0 : context.outputLatency);
  const { contextTime = 0, performanceTime = 0 } = context.getOutputTimestamp();
  const stamped = performanceTime / 1000 - contextTime;
  // The stamp is the steadier, but is zero at first, and WebKitGTK's runs away.
  const isSound = contextTime > 0 && Math.abs(stamped - unheard) < LONGEST_LATENCY_SECONDS;
  return isSound ? stamped : unheard + context.baseLatency + (context.outputLatency ?? 0);
}
