// Commands for a user to copy into a shell.

/** Users' text as one word of a POSIX shell command. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** The command-line flag for an option: `maxTurns` is `--max-turns`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** Options as the words of a command line, leaving out those that were not given. */
export function asFlags(options: Readonly<Record<string, unknown>>): string[] {
  return Object.entries(options).flatMap(([name, given]) => {
    const flag = flagOf(name);
    if (given === false) return [flag.replace("--", "--no-")];
    return [given ?? []].flat().flatMap((value) => (value === true ? [flag] : [flag, String(value)]));
  });
}
