import type { Language, Subject } from "./drafts";
import exploreJS from "./starters/explore.js.txt";
import explorePython from "./starters/explore.py";
import levelsJS from "./starters/levels.js.txt";
import levelsPython from "./starters/levels.py";
import mineJS from "./starters/mine.js.txt";
import minePython from "./starters/mine.py";
import searchJS from "./starters/search.js.txt";
import searchPython from "./starters/search.py";
import wallsJS from "./starters/walls.js.txt";
import wallsPython from "./starters/walls.py";

export const starters: Record<Language, Record<Subject, string>> = {
  javascript: { mine: mineJS, walls: wallsJS, levels: levelsJS, search: searchJS, explore: exploreJS },
  python: { mine: minePython, walls: wallsPython, levels: levelsPython, search: searchPython, explore: explorePython },
};
