const WIDTH = 30;

/** Draws a bar on standard error, over one line of a terminal or a mark at a time in a log. */
export function progressBar(total: number): (done: number) => void {
  let drawn = 0;
  return (done) => {
    const filled = Math.floor((WIDTH * done) / total);
    if (process.stderr.isTTY) {
      const bar = `[${'#'.repeat(filled).padEnd(WIDTH, '.')}] ${done} of ${total}`;
      process.stderr.write(`\r${done < total ? bar : `${' '.repeat(bar.length)}\r`}`);
    } else if (filled > drawn) process.stderr.write('#'.repeat(filled - drawn) + (done < total ? '' : '\n'));
    drawn = filled;
  };
}
