import { renderUnicodeCompact } from 'uqr';
import { beforeAll, expect, test } from 'vitest';
import { invitation, ownAddress } from '../../src/cli/network';
import { parseOptions } from '../../src/cli/options';
import { loadLanguage } from '../../src/locales';

const bound = (address: string) => ({ address, port: 5252, family: '' });
const v4 = (address: string, internal = false) => ({ address, family: 'IPv4' as const, internal });
const LAPTOP = {
  lo: [v4('127.0.0.1', true)],
  docker0: [v4('172.17.0.1')],
  wlan0: [{ address: 'fe80::1', family: 'IPv6' as const, internal: false }, v4('192.168.1.20')],
};

beforeAll(() => loadLanguage('fr'));

test.each([
  ['--port 1', undefined],
  ['--host', '0.0.0.0'],
  ['--host --port 1', '0.0.0.0'],
  ['--host serve', '0.0.0.0'],
  ['serve --host 192.168.1.20', '192.168.1.20'],
  ['--host=::1', '::1'],
])('%s asks for the address %s', (args, host) => {
  expect(parseOptions(args.split(' ')).options).toMatchObject({ value: { command: 'serve', host } });
});

test('an empty address is refused, rather than taken for every one', () => {
  expect(parseOptions(['--host=']).options).toMatchObject({ error: { key: 'cli.badHost' } });
});

test.each([
  ['0.0.0.0', 'http://127.0.0.1:5252/'],
  ['192.168.1.20', 'http://192.168.1.20:5252/'],
  ['::1', 'http://[::1]:5252/'],
])('a server on %s opens here at %s', (address, url) => {
  expect(ownAddress(bound(address))).toBe(url);
});

test('the QR code is for the real network, and other addresses follow', () => {
  const text = invitation(bound('0.0.0.0'), LAPTOP);
  expect(text.match(/http:\S+/g)).toEqual(['http://192.168.1.20:5252/', 'http://172.17.0.1:5252/']);
  expect(text).toContain(renderUnicodeCompact('http://192.168.1.20:5252/', { border: 2 }));
  expect(text).toContain('HTTPS');
});

test('no phone is invited where it cannot come', () => {
  expect(invitation(bound('0.0.0.0'), { lo: LAPTOP.lo })).toContain('aucun réseau');
  expect(invitation(bound('127.0.0.1'), LAPTOP)).toContain('que sur cet ordinateur');
});
