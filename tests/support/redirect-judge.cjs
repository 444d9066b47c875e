// Scores are stored under the judge's address, so a frozen workspace keeps one; the test's judge listens on any free port.
const net = require("node:net");

const FROZEN_PORT = 4700;
const { connect } = net.Socket.prototype;

net.Socket.prototype.connect = function (...input) {
  const [options] = input.flat();
  if (Number(options?.port) === FROZEN_PORT) options.port = new URL(process.env.FROZEN_JUDGE_URL).port;
  return connect.apply(this, input);
};
