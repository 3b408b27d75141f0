/** Python gave no answer. `message` is for the console; what a person is told follows from `kind` and `file`. */
export class PythonError extends Error {
  name = "PythonError";

  /**
   * @param {"download" | "crashed" | "fault"} kind A file did not arrive, the Worker died or hung, or Python raised.
   * @param {string} message
   * @param {string} [file] The file that did not arrive.
   */
  constructor(kind, message, file) {
    super(message);
    this.kind = kind;
    this.file = file;
  }
}
