// Only `dots serve` adds this script. It reloads the page when the server has a newer build.
import "./reload.css";

const RECONNECT_MS = 1000;
const shown = document.querySelector<HTMLElement>("script[data-version]")?.dataset.version;

function listen(): void {
  const socket = new WebSocket(new URL("changes", import.meta.url.replace(/^http/, "ws")));
  socket.addEventListener("message", (event) => {
    if (event.data !== shown) location.reload();
  });
  socket.addEventListener("close", () => setTimeout(listen, RECONNECT_MS));
}
listen();

// The errors arrive open, so that they show without a script. As a modal they take the focus, and Escape hides them.
const errors = document.querySelector<HTMLDialogElement>("dialog.build-errors");
errors?.close();
errors?.showModal();
