// The page's side of the service worker. Plain HTTP has none, and a private window may refuse one.

const registered = async () => navigator.serviceWorker.getRegistration(".");

/** For before play begins. If a newer site was fetched last time, this reloads into it. */
export async function moveToANewerSite() {
  const found = await registered().catch(() => undefined);
  const newer = found?.active && found.waiting;
  if (!newer || found.scope !== new URL(".", location.href).href) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  newer.postMessage("take over");
  // A page that no service worker controls is not reloaded, and carries on as it is.
  await new Promise((resolve) => setTimeout(resolve, 3000));
  navigator.serviceWorker.oncontrollerchange = null;
}

/** Resolves once all of the site is on this device. */
export async function keepForOffline() {
  const registration = await navigator.serviceWorker.register("service.js");
  registration.update().catch(() => undefined);
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage("fetch what is missing", [port2]);
  await new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
