import { spawn } from 'node:child_process';
import { once } from 'node:events';

// Node cannot open a pseudo-terminal, and Python's standard library can on every Unix.
const RELAY = `
import fcntl, os, pty, select, struct, sys, termios
pid, master = pty.fork()
if pid == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack('4H', int(sys.argv[2]), int(sys.argv[1]), 0, 0))
    os.execvp(sys.argv[3], sys.argv[3:])
while True:
    source = select.select([master, 0], [], [])[0][0]
    try:
        data = os.read(source, 65536)
    except OSError:
        break
    if not data:
        break
    os.write(master if source == 0 else 1, data)
os.close(master)
status = os.waitpid(pid, 0)[1]
sys.exit(os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status))
`;

/** Starts a command in a real pseudo-terminal. */
export function startInTerminal(command, { cwd, env, columns = 80, rows = 24 }) {
  const child = spawn('python3', ['-c', RELAY, String(columns), String(rows), ...command], {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, TERM: 'xterm-256color', ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  let output = '';
  let read = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
  });
  return {
    output: () => output,
    status: closed.then(([status]) => status),
    type: (keys) => child.stdin.write(keys),
    /** Hangs up on the command. */
    close: () => child.stdin.end(),
    /** Waits for a text to be printed after the last one that was waited for. */
    async sees(text) {
      while (!output.includes(text, read)) {
        const hasEnded = await Promise.race([once(child.stdout, 'data').then(() => false), closed.then(() => true)]);
        if (hasEnded && !output.includes(text, read)) throw new Error(`It ended without "${text}":\n${output}`);
      }
      read = output.indexOf(text, read) + text.length;
    },
  };
}
