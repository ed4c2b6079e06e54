// The script in python.bin. Pyodide is most of it, so one copy serves both kinds of worker.
import "./lifeline";

void (self.name === "marking" ? import("../../mark/sandbox/worker") : import("./python-worker"));
