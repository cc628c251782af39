// How the page reaches its table. The edition with no server puts a worker in the network's place.

export type Socket = { send(text: string): void; close(): void };
export type Listener = { hear(text: string): void; closed(code: number): void };

export const wire = {
  fetch: (path: string, init: RequestInit) => fetch(path, init),

  /** `first` is sent as soon as it opens. After `close`, the listener hears nothing more. */
  connect(path: string, first: string, listener: Listener): Socket {
    const address = new URL(path, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(first);
    socket.onmessage = (event) => listener.hear(event.data);
    socket.onclose = (event) => listener.closed(event.code);
    return {
      send: (text) => socket.send(text),
      close() {
        socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
