// Preact's signals call this, and Chromium 69 lacks it.
window.queueMicrotask ??= (task) => void Promise.resolve().then(task);
