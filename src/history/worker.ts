import { parentPort, workerData } from "node:worker_threads";
import { record } from "./recorder.ts";

record(workerData, (message) => {
  // SQLite's errors are not of a class that crosses between threads.
  const error =
    message.kind === "failure" && Object.assign(new Error(message.error.message), { stack: message.error.stack });
  parentPort?.postMessage(error ? { ...message, error } : message);
});
