import { h } from "../stage/dom";

export type Reply = "save" | "discard" | "cancel";

/** Asks what is to become of marks that are not saved. Escape cancels. */
export function askAboutMarks(text: string): Promise<Reply> {
  const choice = (value: Reply, label: string): HTMLElement =>
    h("button", { value, class: value === "save" ? "primary" : undefined }, label);
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": "question" },
    h(
      "form",
      { method: "dialog", class: "stack" },
      h("p", { id: "question" }, text),
      h(
        "div",
        { class: "row" },
        choice("save", "Save them first"),
        choice("discard", "Discard them"),
        choice("cancel", "Cancel"),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve((dialog.returnValue || "cancel") as Reply);
    };
  });
}
