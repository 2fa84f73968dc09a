// The theme searches in a worker, and a page that was opened from a file may
// not start one. There, a hidden frame stands in for it. The offline plugin
// looks for this file's name.

if (location.protocol === "file:") {
  window.Worker = class extends EventTarget {
    constructor(src) {
      super();
      const frame = Object.assign(document.createElement("iframe"), {
        hidden: true,
      });
      this.ready = new Promise((resolve) => {
        frame.onload = () => {
          const inside = frame.contentWindow;
          inside.postMessage = (data) =>
            this.dispatchEvent(new MessageEvent("message", { data }));
          const script = inside.document.createElement("script");
          inside.document.head.append(
            Object.assign(script, { src, onload: () => resolve(inside) }),
          );
        };
      });
      document.body.append(frame);
    }

    async postMessage(data) {
      (await this.ready).dispatchEvent(new MessageEvent("message", { data }));
    }
  };
}
