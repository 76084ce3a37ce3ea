import { Fragment, type JSX } from 'preact';
import type { Text } from '../locales';
import { Say } from './text';

/** Several texts, one after the other. */
export function Sentences({ texts }: { texts: readonly Text[] }): JSX.Element {
  return (
    <>
      {texts.map((text, index) => (
        <Fragment key={text.key}>
          {index > 0 && ' '}
          <Say text={text} />
        </Fragment>
      ))}
    </>
  );
}
