/* One tab of a headless browser, driven by WebDriver BiDi, which both browsers speak. */
const {spawn, spawnSync} = require("child_process");
const {once} = require("events");
const fs = require("fs");
const {pathToFileURL} = require("url");
const WebSocket = require("ws");

/* Starts a program, and waits for it to say where it listens. It ends when this process does. */
function listener(program, options, pattern) {
  const child = spawn(program, options, {detached: true});
  const isRunning = () => child.pid && child.exitCode === null && !child.signalCode;
  process.prependListener("exit", () => isRunning() && process.kill(-child.pid, "SIGKILL"));
  return new Promise((resolve, reject) => {
    let said = "";
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", text => pattern.test(said += text) && resolve(said.match(pattern)[1]));
    child.on("error", () => reject(new Error(`no ${program}: see tests/preview/README.md`)));
    child.on("exit", () => reject(new Error(`${program} ended: ${said}`)));
  });
}

/* Each gives the address of a socket, and the commands that open a session on it. */
const LAUNCHERS = {
  async chromium(profile) {
    const port = await listener("chromedriver", ["--port=0"], /successfully on port (\d+)\./);
    const args = ["--headless", "--disable-gpu", "--disable-quic", "--disable-component-update",
                  `--user-data-dir=${profile}`, ...process.getuid() ? [] : ["--no-sandbox"]];
    const response = await fetch(`http://127.0.0.1:${port}/session`, {
      method: "POST",
      body: JSON.stringify(
        {capabilities: {alwaysMatch: {webSocketUrl: true, "goog:chromeOptions": {args}}}}),
    });
    const {value} = await response.json();
    if (value.error)
      throw new Error(value.message);
    return [value.capabilities.webSocketUrl.replace("localhost", "127.0.0.1")];
  },

  async firefox(profile) {
    const program = spawnSync("firefox-esr", ["--version"]).error ? "firefox" : "firefox-esr";
    const address = await listener(program,
      ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"],
      /listening on (ws:\S+)\n/);
    return [`${address}/session`, "session.new"];
  },
};

class Tab {
  static async open(browser, profile) {
    fs.mkdirSync(profile);
    const [address, opening] = await LAUNCHERS[browser](profile);
    const tab = new Tab(new WebSocket(address));
    await once(tab.socket, "open");
    if (opening)
      await tab.send(opening, {capabilities: {}});
    await tab.send("session.subscribe", {events: ["log.entryAdded"]});
    tab.context = (await tab.send("browsingContext.create", {type: "tab"})).context;
    return tab;
  }

  constructor(socket) {
    Object.assign(this, {socket, answers: [], scriptErrors: []});
    socket.on("message", text => {
      const message = JSON.parse(text);
      if (message.type !== "event")
        this.answers[message.id](message);
      else if (message.params.type === "javascript" && message.params.level === "error")
        this.scriptErrors.push(message.params.text);
    });
  }

  async send(method, params) {
    const answer = await new Promise(resolve => this.socket.send(
      JSON.stringify({id: this.answers.push(resolve) - 1, method, params})));
    if (answer.error)
      throw new Error(`${method}: ${answer.message}`);
    return answer.result;
  }

  command(method, params) {
    return this.send(method, {context: this.context, ...params});
  }

  visit(path) {
    return this.command("browsingContext.navigate", {url: pathToFileURL(path), wait: "complete"});
  }

  reload() {
    return this.command("browsingContext.reload", {wait: "complete"});
  }

  async resize(width, height) {
    await this.command("browsingContext.setViewport", {viewport: {width, height}});
    await this.settle();
  }

  /* Waits until the page has been laid out and painted. */
  settle() {
    return this.run(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))));
  }

  /* Runs a script in the page. */
  async load(expression) {
    const {exceptionDetails, result} = await this.send("script.evaluate",
      {expression, target: {context: this.context}, awaitPromise: true});
    if (exceptionDetails)
      throw new Error(`in the page: ${exceptionDetails.text}`);
    return result.value;
  }

  /* Calls a function in the page. Its arguments and its result go as JSON. */
  async run(code, ...values) {
    return JSON.parse(await this.load(
      `(async () => JSON.stringify(await (${code})(...${JSON.stringify(values)}) ?? null))()`));
  }

  act(type, actions) {
    return this.command("input.performActions", {actions: [{type, id: type, actions}]});
  }

  point([x, y]) {
    return this.act("pointer", [{type: "pointerMove", x: Math.round(x), y: Math.round(y)}]);
  }

  /* Wherever the pointer is. */
  click() {
    return this.act("pointer", [{type: "pointerDown", button: 0}, {type: "pointerUp", button: 0}]);
  }

  /* The middle of the first element that has this selector, and whose text starts so. */
  middleOf(selector, text = "") {
    return this.run((selector, text) => {
      const {x, y, width, height} = [...document.querySelectorAll(selector)].find(
        one => one.textContent.startsWith(text)).getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector, text);
  }

  async clickOn(selector, text) {
    await this.point(await this.middleOf(selector, text));
    await this.click();
  }

  texts(selector) {
    return this.run(
      selector => [...document.querySelectorAll(selector)].map(one => one.textContent), selector);
  }

  type(text) {
    return this.act("key",
      [...text].flatMap(value => [{type: "keyDown", value}, {type: "keyUp", value}]));
  }
}

const KEY = {enter: "\uE007", escape: "\uE00C", right: "\uE014", down: "\uE015"};

module.exports = {KEY, Tab};
