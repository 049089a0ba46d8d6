// Talks to the server. A refusal is thrown as an Error with the key of the field that it is about.

export async function call(path, { body, method = body ? "POST" : "GET", signal } = {}) {
  let response;
  try {
    const headers = { "Content-Type": "application/json" };
    response = await fetch(`/api/${path}`, { method, signal, headers, body: body && JSON.stringify(body) });
  } catch (error) {
    throw signal?.aborted ? error : new Error("The studio has stopped. Run fabgen serve again: your edits are kept.");
  }
  const data = await response.json().catch(() => ({ message: "Something went wrong. The terminal may say what." }));
  signal?.throwIfAborted();
  if (!response.ok) throw Object.assign(new Error(data.message), { key: data.key });
  return data;
}

// Each signal that this gives out aborts the one before, so that an old reply never replaces a newer one.
export function newestOnly() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export async function runJob(kind, project, signal, onProgress = () => {}) {
  signal.throwIfAborted();
  const { job } = await call(`jobs/${kind}`, { body: project });
  const cancel = () => fetch(`/api/jobs/${job}`, { method: "DELETE", keepalive: true }).catch(() => {});
  addEventListener("pagehide", cancel);
  try {
    for (;;) {
      const status = await call(`jobs/${job}`, { signal });
      if (status.state === "done") return { ...status, job };
      if (status.state !== "running") throw Object.assign(new Error(status.message), { key: status.key });
      onProgress(status);
      await pause(150);
    }
  } catch (error) {
    cancel();
    throw error;
  } finally {
    removeEventListener("pagehide", cancel);
  }
}

export function asUpload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}
