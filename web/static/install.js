// Keeps the app for use offline, where the browser allows it: over HTTPS, or on this computer.

navigator.serviceWorker?.register("service-worker.js").catch(() => {});
