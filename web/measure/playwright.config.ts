import base from "../playwright.config.ts";

/** Benchmarks and pictures, which are run by hand. */
export default { ...base, testDir: ".", globalSetup: "../tests/support/setup.ts", workers: 1 };
