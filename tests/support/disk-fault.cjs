// Counts the calls that change the disk. At number FAULT_AT it kills the process, or from there on fails with FAULT.
const fs = require("node:fs");

const { FAULT, FAULT_AT } = process.env;
const real = { ...fs };
let calls = 0;

for (const name of ["mkdirSync", "openSync", "writeFileSync", "fsyncSync", "renameSync"]) {
  fs[name] = (...input) => {
    const isReading = name === "openSync" && !/[wa]/.test(String(input[1] ?? "r"));
    if (isReading || !(++calls >= Number(FAULT_AT))) return real[name](...input);
    if (name === "writeFileSync" && typeof input[0] === "number")
      real.writeSync(input[0], Buffer.from(input[1]).subarray(0, input[1].length / 2));
    if (FAULT === "kill") process.kill(process.pid, "SIGKILL");
    throw Object.assign(new Error(`${FAULT}: ${name}`), { code: FAULT });
  };
}

process.on("exit", () => FAULT || real.writeSync(2, `disk calls: ${calls}\n`));
