package lesson

import (
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"lampless/bitmap/format"
	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

const firstLesson, searchLesson, exploreLesson = "lesson.html", "lesson-search.html", "lesson-explore.html"

// page is a lesson, whose own tags say what is run.
type page struct {
	t    *testing.T
	root *html.Node
}

func readPage(t *testing.T, name string) page {
	return page{t, must(html.Parse(strings.NewReader(string(must(os.ReadFile(name))))))}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func attributes(n *html.Node) url.Values {
	values := url.Values{}
	for _, a := range n.Attr {
		values.Set(a.Key, a.Val)
	}
	return values
}

func (p page) attributes(id string) url.Values {
	for n := range p.root.Descendants() {
		if values := attributes(n); values.Get("id") == id {
			return values
		}
	}
	p.t.Fatalf("the page has no #%s", id)
	return nil
}

// run is one solver in a figure.
type run struct {
	*trace.Trace
	referee.Result
}

// runs returns what a figure shows once some buttons have been pressed.
func (p page) runs(figure string, buttons ...string) (runs []run) {
	tag := p.attributes(figure)
	for _, button := range buttons {
		for name, value := range must(url.ParseQuery(p.attributes(button).Get("data-set"))) {
			tag[name] = value
		}
	}
	var w world.World
	if tag.Has("src") {
		w = readMaze(must(os.ReadFile(tag.Get("src"))))
	} else {
		w = must(must(generate.Parse(tag.Get("maze"))).World(nil))
	}
	for name := range strings.SplitSeq(tag.Get("solver"), ",") {
		if name == "" || name == "prospector" || name == "prover" {
			p.t.Errorf("#%s rests on a solver that may change", figure)
		}
		sense, _ := strconv.Atoi(tag.Get("sense"))
		runs = append(runs, solveWith(w, name, referee.Options{Sense: sense}))
	}
	return runs
}

func readMaze(text []byte) world.World {
	w, _, err := format.Read(text, format.Options{})
	return must(w, err)
}

func solve(w world.World, solver string) run { return solveWith(w, solver, referee.Options{}) }

func solveWith(w world.World, solver string, options referee.Options) run {
	options.Trace = trace.New(w)
	return run{options.Trace, referee.Run(w, must(referee.Find(solver, w.Kind())), options)}
}

// first returns the first step of which something holds, or -1.
func (r run) first(holds func(step int) bool) int {
	for step := 1; step <= r.Steps(); step++ {
		if holds(step) {
			return step
		}
	}
	return -1
}

func (r run) number(at world.Pos, step int) int {
	return must(strconv.Atoi(r.Notes().CellNoteAt(at, step).Label))
}

// raises reports whether the number of the mouse's cell rises at a step, as it does just when no neighbour is lower.
func (r run) raises(step int) bool {
	return r.number(r.Pose(step).At, step) > r.number(r.Pose(step).At, step-1)
}
