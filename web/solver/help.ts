import { h } from "../stage/dom";
import type { Language, Subject } from "./drafts";

type Entry = [names: string, meaning: string];

const stepping =
  "Tries one step: x is east, y north and z up. At rock you stay put; otherwise you go, and fall until you land. ";
const sides = 'A side is "north", "east", "south" or "west", or 0 to 3. Sensing a wall is free. ';
const climbing =
  "One part is -1 or 1, and the others 0: x is east, y north and z up. Sensing a wall is free. At a goal, exit is true. ";
const thinking = "Write on a cell, and say why you make the next move. Both rewind.";
const expanding =
  "Each call is one expansion, and one step. Only the start, a goal and places offered before can be expanded.";
const estimate = "The h of the built-in astar, which is never too high unless you choose another.";
const ownHeuristic = "Yours, if you want your own h. Work it out from problem.goals, a list of places.";
const printing = "Prints here. Your code cannot reach this page or the network.";
const standing = "Where you stand, where you are going, and a move to a neighbour.";
const knownMap = "The map so far, for your search from where you stand. Unseen cells are open, and cost 1.";

const forExplorers = (infinity: string): Entry[] => [
  [
    "problem.predecessors(place)",
    "As successors, for the moves that lead to it. Each call of either is one expansion.",
  ],
  [
    "problem.neighbours(place), .cost(a, b)",
    `The cells beside it, and what one move costs, or ${infinity}. Neither is an expansion.`,
  ],
  ["problem.distance(a, b)", "An estimate between any two places, which is never too high."],
  ["walker.plan(route), .reason(text)", "Draw the way that you mean to go, and say why."],
];

const entries: Record<Language, Record<Subject | "all", Entry[]>> = {
  javascript: {
    mine: [
      ["move(dx, dy, dz)", `${stepping}Returns { x, y, z, bumped, exit }. The exits are on the boundary.`],
      ["start, size", "Each is { x, y, z }."],
      ["label(place, text), reason(text)", thinking],
    ],
    walls: [
      ["move(side), wall(side)", `${sides}A move returns { x, y, bumped, goal }.`],
      ["start, size, goals", "Each is { x, y }, and goals is a list of them. (0, 0) is the south-west corner."],
      ["label(place, text), reason(text)", thinking],
    ],
    levels: [
      ["move(dx, dy, dz), wall(dx, dy, dz)", `${climbing}A move returns { x, y, z, bumped, exit }.`],
      ["start, size, goals", "Each is { x, y, z }, and goals is a list of them."],
      ["label(place, text), reason(text)", thinking],
    ],
    search: [
      ["function search(problem)", "Yours. It returns the places from the start to a goal, or null."],
      ["problem.start, problem.isGoal(place)", "A place is { x, y }, and in 3D { x, y, z }."],
      ["problem.successors(place)", `Returns [[place, cost], …]. ${expanding}`],
      ["problem.estimate(place)", estimate],
      ["function heuristic(place, problem)", ownHeuristic],
    ],
    explore: [
      ["function solve(walker)", "Yours. It walks to a goal, or returns once no route is left."],
      ["walker.at, walker.goals, walker.step(place)", standing],
      ["walker.look()", "Returns [[place, cost], …] for the cells seen since the last look. A block costs Infinity."],
      ["walker.problem()", `${knownMap} It has start, goals, isGoal, successors and estimate.`],
      ...forExplorers("Infinity"),
    ],
    all: [["console.log(…)", printing]],
  },
  python: {
    mine: [
      ["def solve(walker)", "Yours."],
      [
        "walker.move(dx, dy, dz)",
        `${stepping}Returns (x, y, z, bumped, exit), by name too. The exits are on the boundary.`,
      ],
      ["walker.start, walker.size", "Each is (x, y, z)."],
      ["walker.label(place, text), walker.reason(text)", thinking],
    ],
    walls: [
      ["def solve(walker)", "Yours."],
      ["walker.move(side), walker.wall(side)", `${sides}A move returns (x, y, bumped, goal), by name too.`],
      ["walker.start, .size, .goals", "Each is (x, y), and goals is a list of them. (0, 0) is the south-west corner."],
      ["walker.label(place, text), walker.reason(text)", thinking],
    ],
    levels: [
      ["def solve(walker)", "Yours."],
      ["walker.move(dx, dy, dz), .wall(dx, dy, dz)", `${climbing}A move returns (x, y, z, bumped, exit), by name too.`],
      ["walker.start, .size, .goals", "Each is (x, y, z), and goals is a list of them."],
      ["walker.label(place, text), walker.reason(text)", thinking],
    ],
    search: [
      ["def search(problem)", "Yours. It returns the places from the start to a goal, or else [] or None."],
      ["problem.start, problem.is_goal(place)", "A place is a tuple: (x, y), and in 3D (x, y, z)."],
      ["problem.successors(place)", `Returns [(place, cost), …]. ${expanding}`],
      ["problem.estimate(place)", estimate],
      ["def heuristic(place, problem)", ownHeuristic],
    ],
    explore: [
      ["def solve(walker)", "Yours. It walks to a goal, or returns once no route is left."],
      ["walker.at, walker.goals, walker.step(place)", standing],
      ["walker.look()", "Returns [(place, cost), …] for the cells seen since the last look. A block costs math.inf."],
      ["walker.problem()", `${knownMap} It has start, goals, is_goal, successors and estimate.`],
      ...forExplorers("math.inf"),
    ],
    all: [
      ["print(…), import", `${printing} There is the standard library, and no other.`],
      ["Tab, Shift+Tab", "Indent and outdent. Escape and then Tab leaves the editor."],
    ],
  },
};

/** The terms and descriptions of what a solver can call. */
export function helpEntries(language: Language, subject: Subject): HTMLElement[] {
  const { [subject]: own, all } = entries[language];
  return [...own, ...all].flatMap(([names, meaning]) => [h("dt", {}, names), h("dd", {}, meaning)]);
}
