package link

import (
	"slices"
	"strings"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/game/control"
	"lampless/solver"
	"lampless/solver/clock"
)

// improvedIn has, for each solver that may improve, the [solver.Revision] in which its moves last changed.
var improvedIn = map[string]int{"prospector": 2, "prover": 1, "racer": 3}

// improvable returns those of a state's solvers that may improve. Which is the default depends on the maze, so both count.
func improvable(state control.State) []string {
	if len(state.Solvers)+len(state.Recordings) == 0 {
		return []string{"prospector", "prover"}
	}
	names := strings.Fields(strings.ToLower(strings.Join(state.Solvers, " ")))
	return slices.DeleteFunc(names, func(name string) bool { return improvedIn[name] == 0 })
}

// movesMayDiffer reports whether a state's runs may have been other than they are now, under some revision.
func movesMayDiffer(state control.State, revision int) bool {
	return slices.ContainsFunc(improvable(state), func(name string) bool {
		if name == "racer" && (revision == 1 || revision == 2) {
			return !contestSized(state) // revision 3 changed it only in larger mazes
		}
		return revision < improvedIn[name] || revision > solver.Revision
	})
}

func contestSized(state control.State) bool {
	id, _ := generate.Parse(state.Maze)
	size := id.Size
	if w, _, err := format.Read([]byte(state.File), format.Options{}); err == nil {
		size = w.Size()
	}
	return len(size) == 2 && size[0]*size[1] <= clock.ContestCells
}

func revisionNote(revision int) string {
	age := "an earlier"
	if revision > solver.Revision {
		age = "a later"
	}
	return "This link was made with " + age + " revision of its solver. The maze is the same, but the moves may differ."
}
