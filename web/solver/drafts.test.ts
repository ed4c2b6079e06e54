// These need no browser: a tab is a Drafts over a storage that it shares with the others.
import { expect, test } from "@playwright/test";
import { Drafts } from "./drafts";

const mine = "lampless.solver.v1.mine";

/** As in a browser, the entries are the object's own keys, and room is counted in characters. */
function storage(entries: Record<string, string>, room = () => Number.POSITIVE_INFINITY): Storage {
  const size = (all: Record<string, string>) => Object.values(all).join("").length;
  return Object.setPrototypeOf(entries, {
    getItem: (key: string) => entries[key] ?? null,
    removeItem: (key: string) => delete entries[key],
    setItem(key: string, value: string) {
      if (size({ ...entries, [key]: value }) > room()) throw new DOMException("full", "QuotaExceededError");
      entries[key] = value;
    },
  });
}

/** A tab with an editor, which shows other code only when it is told to, as the panel's does. */
class Tab extends EventTarget {
  readonly drafts: Drafts;
  editor: string;

  constructor(
    readonly localStorage: Storage,
    readonly sessionStorage = storage({}),
  ) {
    super();
    this.drafts = new Drafts(this);
    this.editor = this.drafts.code() ?? "starter";
    this.drafts.addEventListener("change", () => {
      this.editor = this.drafts.code() ?? "starter";
    });
  }

  type(code: string): this {
    this.drafts.edit(code, this.editor);
    this.editor = code;
    return this;
  }

  openLink(code: string): this {
    this.drafts.offer("link", code);
    this.drafts.showLink();
    return this;
  }

  /** The browser tells of another tab's change. */
  hear(key: string): this {
    this.dispatchEvent(Object.assign(new Event("storage"), { key, newValue: this.localStorage.getItem(key) }));
    return this;
  }
}

/** What a new tab can get to: the draft, and then each version. */
function reachable(shared: Storage): string[] {
  const tab = new Tab(shared);
  return ["", ...tab.drafts.versions().map(({ id }) => id)].map((id) => {
    tab.drafts.show(id);
    return tab.editor;
  });
}

test("drafts open as the first release stored them", () => {
  const shared = storage({
    "lampless.solver.v1.language": "python",
    "lampless.solver.v1.task": "search",
    "lampless.solver.v1.as": "astar",
    "lampless.solver.v1.mine": "// mine",
    "lampless.solver.v1.walls": "// walls",
    "lampless.solver.v1.search": "// search",
    "lampless.solver.v1.python.mine": "# mine",
    "lampless.solver.v1.python.walls": "# walls",
    "lampless.solver.v1.python.search": "# search",
    "lampless.solver.v1.python.search.kept.1767225600000.link": "# from a link",
    "lampless.solver.v1.python.search.kept.1767225700000.draft": "# earlier",
  });
  const before = { ...shared };
  expect(reachable(shared)).toEqual(["# search", "# from a link", "# earlier"]);
  const shown = "lampless.solver.v1.python.search.kept.1767225600000.link";
  const tab = new Tab(shared, storage({ "lampless.solver.v1.python.search.shown": shown }));
  expect(tab.drafts.choice).toEqual({ language: "python", task: "search", as: "astar" });
  expect(tab.drafts.shown()).toEqual({ id: shown, origin: "link", time: 1767225600000 });
  expect({ ...shared }).toEqual(before);

  tab.drafts.show("");
  for (const [language, mark] of Object.entries({ python: "#", javascript: "//" }) as ["python", string][]) {
    tab.drafts.choose({ language, task: "search" });
    expect(tab.editor).toBe(`${mark} search`);
    tab.drafts.choose({ task: "blind" });
    for (const kind of ["mine", "walls"] as const) {
      tab.drafts.setKind(kind);
      expect(tab.editor).toBe(`${mark} ${kind}`);
    }
  }
});

test("damaged entries lose no code", () => {
  const shared = storage({
    "lampless.solver.v1.language": "cobol",
    "lampless.solver.v1.task": "{}",
    "lampless.solver.v1.as": "",
    [mine]: "draft",
    [`${mine}.kept`]: "a",
    [`${mine}.kept.1767225600000.elsewhere`]: "b",
    [`${mine}.kept.${"9".repeat(30)}.link`]: "c",
  });
  const tab = new Tab(shared, storage({ [`${mine}.shown`]: "gone" }));
  expect([tab.editor, tab.drafts.choice]).toEqual(["draft", { language: "javascript", task: "blind", as: "bfs" }]);
  expect(tab.drafts.versions()).toMatchObject(Array(3).fill({ origin: "draft", time: 0 }));
  tab.drafts.show(`${mine}.kept`);
  tab.type("a, mended");
  expect(reachable(shared)).toEqual(["draft", "a, mended", "b", "c"]);
});

test.describe("two tabs", () => {
  test("one follows the other's typing", () => {
    const shared = storage({});
    const [one, other] = [new Tab(shared), new Tab(shared)];
    one.type("first");
    expect(other.hear(mine).editor).toBe("first");
    other.type("first, second");
    expect(reachable(shared)).toEqual(["first, second"]);
  });

  test("one that slept through it does not overwrite it", () => {
    const shared = storage({ [mine]: "old" });
    const [asleep, busy] = [new Tab(shared), new Tab(shared)];
    busy.type("an evening's work");
    asleep.type("old!").type("old!!");
    expect(reachable(shared)).toEqual(["old!!", "an evening's work"]);
  });

  test("typing in a version that the other has deleted does not overwrite the draft", () => {
    const shared = storage({ [mine]: "draft" });
    const [one, other] = [new Tab(shared).openLink("skeleton").type("trial"), new Tab(shared)];
    const id = one.drafts.shown()?.id ?? "";
    other.drafts.show(id);
    other.drafts.delete();
    one.hear(id).type("trial!");
    expect(reachable(shared)).toEqual(["trial!", "draft"]);
  });

  test("versions that are made in one millisecond are all kept", () => {
    const shared = storage({ [mine]: "draft" });
    for (let i = 0; i < 50; i++) new Tab(shared).openLink(`link ${i}`).type(`work ${i}`);
    expect(new Set(reachable(shared)).size).toBe(51);
  });

  test("each keeps its own choice, and a new one takes the last", () => {
    const shared = storage({});
    const [one, other] = [new Tab(shared), new Tab(shared)];
    one.drafts.choose({ language: "python" });
    other.drafts.choose({ task: "search" });
    expect(new Tab(shared, one.sessionStorage).drafts.choice).toMatchObject({ language: "python", task: "blind" });
    expect(new Tab(shared).drafts.choice).toMatchObject({ language: "javascript", task: "search" });
  });
});

test.describe("full storage", () => {
  test("is told of until the code fits, and the code lasts for the visit", () => {
    const shared = storage({}, () => 10);
    const tab = new Tab(shared).type("short").type("far too long for it");
    expect([tab.drafts.unsaved, tab.drafts.code(), reachable(shared)]).toEqual([true, tab.editor, ["short"]]);
    expect([tab.type("fits again").drafts.unsaved, reachable(shared)]).toEqual([false, ["fits again"]]);
  });

  test("never lets Replace my draft lose the draft or the version", () => {
    const [draft, version] = ["a draft", "a much longer version"];
    for (let room = (draft + version).length; room < 60; room++) {
      const shared = storage({ [mine]: draft, [`${mine}.kept.1.starter`]: version }, () => room);
      const { drafts } = new Tab(shared);
      drafts.show(`${mine}.kept.1.starter`);
      drafts.adopt();
      expect(reachable(shared), `room for ${room}`).toEqual(expect.arrayContaining([draft, version]));
      expect(drafts.unsaved || reachable(shared)[0] === version).toBe(true);
    }
  });

  test("or forbidden storage still lets the reader work", () => {
    const forbidden = (): never => {
      throw new DOMException("forbidden", "SecurityError");
    };
    const browser = Object.defineProperties(new EventTarget(), {
      localStorage: { get: forbidden },
      sessionStorage: { get: forbidden },
    });
    const drafts = new Drafts(browser as Window);
    drafts.choose({ language: "python" });
    expect(drafts.unsaved).toBe(false);
    drafts.edit("code", "starter");
    expect([drafts.unsaved, drafts.code()]).toEqual([true, "code"]);
  });
});

test.describe("a skeleton's link", () => {
  for (const entries of [{}, { [mine]: "last week's" }] as Record<string, string>[]) {
    test(`opens again on the work, ${mine in entries ? "beside a" : "with no"} draft`, () => {
      const shared = storage({ ...entries });
      const first = new Tab(shared).openLink("to do\r\n");
      expect([first.editor, first.drafts.showsWorkOnLink()]).toEqual(["to do\n", false]);
      first.type("half done").type("done");
      const again = new Tab(shared).openLink("to do\r\n");
      expect([again.editor, again.drafts.showsWorkOnLink()]).toEqual(["done", true]);
      expect(new Tab(shared).openLink("next week's").editor).toBe("next week's");
      expect(reachable(shared)).toEqual([...Object.values(entries), "done"]);
    });
  }

  test("finds the work wherever Replace my draft has moved it, until it is deleted", () => {
    const shared = storage({ [mine]: "draft" });
    new Tab(shared).openLink("week 1").type("answer 1").drafts.adopt();
    new Tab(shared).openLink("week 2").type("answer 2").drafts.adopt();
    expect(new Tab(shared).openLink("week 2").editor).toBe("answer 2");
    const tab = new Tab(shared).openLink("week 1");
    expect(tab.editor).toBe("answer 1");
    tab.drafts.delete();
    expect(new Tab(shared).openLink("week 1").editor).toBe("week 1");
    expect(reachable(shared)).toEqual(["answer 2", "draft"]);
  });
});

test("a file opens beside the draft, once, and an edit of it is kept", () => {
  const shared = storage({});
  const tab = new Tab(shared);
  tab.drafts.open("first");
  expect([tab.editor, tab.drafts.draft()]).toEqual(["first", "first"]);
  for (const code of ["second", "first", "second"]) {
    tab.drafts.open(code);
    expect(tab.editor).toBe(code);
  }
  expect(tab.drafts.shown()?.origin).toBe("file");
  tab.type("second, edited").drafts.open("second");
  expect(reachable(shared)).toEqual(["first", "second, edited", "second"]);
});
