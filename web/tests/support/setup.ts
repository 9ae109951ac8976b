import { serveSite, startServer } from "./hosts.ts";

export default async function setup() {
  const [server, site] = await Promise.all([startServer(), serveSite()]);
  process.env.GUSHEH_URL_server = server.url;
  process.env.GUSHEH_URL_site = site.url;
  process.env.GUSHEH_TEST_DATA = server.data;
  return () => Promise.all([server.stop(), site.stop()]);
}
