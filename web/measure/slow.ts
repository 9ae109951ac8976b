const RUN_MS = 2;
const FACTOR = 4;

/**
 * Lets the browser's pages run a quarter of the time, by stopping and continuing their processes.
 * DevTools' own throttle leaves out the workers, where the core runs.
 */
export async function slowly(browser, work) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const signal = (name) => {
    for (const id of renderers) {
      try {
        process.kill(id, name);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
    }
  };
  let timer: NodeJS.Timeout;
  const run = () => {
    signal("SIGCONT");
    const began = performance.now();
    timer = setTimeout(() => {
      signal("SIGSTOP");
      timer = setTimeout(run, (performance.now() - began) * (FACTOR - 1));
    }, RUN_MS);
  };
  run();
  return work().finally(() => {
    clearTimeout(timer);
    signal("SIGCONT");
  });
}
