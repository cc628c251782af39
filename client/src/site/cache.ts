/** Each copy of the site has its own, since one host may serve several. */
export const openCache = () => caches.open(`texarkana ${new URL(".", location.href).pathname}`);
