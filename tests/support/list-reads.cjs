// Preloaded into a command, this lists in READS_FILE the name of each file that it reads whole.
const fs = require("node:fs");

const names = [];
for (const [owner, method] of [
  [fs, "readFileSync"],
  [fs.promises, "readFile"],
]) {
  const read = owner[method];
  owner[method] = (path, ...rest) => {
    names.push(String(path));
    return read(path, ...rest);
  };
}
process.on("exit", () => fs.writeFileSync(process.env.READS_FILE, names.join("\n")));
