import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { MAX_INPUT_LENGTH } from '../engine';
import { translate } from '../locales';
import { invitation, LOOPBACK, ownAddress } from './network';
import type { Options } from './options';
import { giveUp, print, warn } from './output';

/** A browser keeps saved games by address, so the port should be the same each time. */
const DEFAULT_PORT = 5252;
const PLAIN_TEXT = 'text/plain;charset=utf-8';

function siteServer(folder: string): Server {
  // `dev` reads the disk at each request and has the browser revalidate, so a new build is seen at once.
  const files = sirv(folder, { dev: true, etag: true, brotli: true, gzip: true });
  // A link past the limit must still reach the page, which says what is wrong with it.
  return createServer({ maxHeaderSize: 4 * MAX_INPUT_LENGTH }, (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }
    // No file is big enough to need ranges, and sirv throws on a backward one.
    delete request.headers.range;
    if (/^[^?]*\.txt(\?|$)/.test(request.url ?? '')) response.setHeader('Content-Type', PLAIN_TEXT);
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': PLAIN_TEXT }).end(translate('cli.notFound'));
    });
  });
}

/** Gives the code of the failure, if there is one. */
async function listen(server: Server, port: number, host: string): Promise<string | undefined> {
  try {
    await once(server.listen(port, host), 'listening');
    return undefined;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code ?? String(error);
  }
}

export async function serve(folder: string, { port: wanted, host }: Options): Promise<void> {
  if (!existsSync(join(folder, 'index.html'))) return giveUp({ key: 'cli.notBuilt', values: { folder } });
  const server = siteServer(folder);
  const port = wanted ?? DEFAULT_PORT;
  let cause = await listen(server, port, host ?? LOOPBACK);
  if (cause === 'EADDRNOTAVAIL')
    return giveUp({ key: 'cli.foreignHost', values: { host: host ?? LOOPBACK } });
  if (cause && wanted === undefined) {
    warn({ key: 'cli.otherPort', values: { port } });
    cause = await listen(server, 0, host ?? LOOPBACK);
  }
  if (cause)
    return giveUp({
      key: cause === 'EADDRINUSE' ? 'cli.portBusy' : 'cli.portRefused',
      values: { port, cause },
    });
  const bound = server.address() as AddressInfo;
  await print(translate('cli.serving', { address: ownAddress(bound) }));
  if (host) await print(invitation(bound, networkInterfaces(), process.stdout.isTTY));
}
