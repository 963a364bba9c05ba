// Adds a classic script that tells a browser below the floor so. Such a browser cannot run the modules.
// `flat` came with Chromium 69, and `BigInt` with Safari 14.
const CHECK = 'if(![].flat||!window.BigInt)document.getElementById("too-old").style.display="block"';

export function floorCheck() {
  return {
    name: "floor-check",
    apply: "build",
    buildStart() {
      this.emitFile({ type: "asset", name: "floor.js", source: CHECK });
    },
    transformIndexHtml(_html, { bundle }) {
      const { fileName } = Object.values(bundle).find((file) => file.names?.includes("floor.js"));
      return [{ tag: "script", attrs: { defer: true, src: `/${fileName}` }, injectTo: "body" }];
    },
  };
}
