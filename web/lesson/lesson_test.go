package lesson

import (
	"bytes"
	"fmt"
	"math"
	"math/bits"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"lampless/bitmap"
	"lampless/bitmap/format"
	"lampless/bitmap/world"
	"lampless/solver/referee"
	"lampless/solver/trace"
)

// facts holds the true value of each data-fact in the lesson.
type facts map[string]any

func TestEveryNumberInTheProseIsTrue(t *testing.T) {
	p, truth := readPage(t, firstLesson), facts{}
	for _, add := range []func(page){truth.bytes, truth.wall, truth.flood, truth.groping, truth.cliff, truth.twins, truth.race} {
		add(p)
	}
	truth.check(p)
}

// check fails unless each number in a page's prose is one of the facts, and each fact is in the prose.
func (f facts) check(p page) {
	t := p.t
	for n := range p.root.Descendants() {
		if n.Type != html.TextNode || !strings.ContainsAny(strings.ReplaceAll(n.Data, "3D", ""), "0123456789") || n.Parent.Data == "code" {
			continue
		}
		name := attributes(n.Parent).Get("data-fact")
		if want, known := f[name]; !known {
			t.Errorf("nothing checks the number in %q", n.Data)
		} else if n.Data != fmt.Sprint(want) {
			t.Errorf("%s: the lesson says %s, and it is %v", name, n.Data, want)
		}
		delete(f, name)
	}
	if len(f) > 0 {
		t.Errorf("the lesson no longer says %v", f)
	}
}

// provided returns a value if what the prose says around it holds.
func provided(holds bool, value any) any {
	if !holds {
		return "not so"
	}
	return value
}

func wallsOf(r run) *bitmap.Walls { return r.World().(*world.WallMaze).Walls() }

func (f facts) bytes(p page) {
	walls := wallsOf(p.runs("bits")[0])
	north, _ := walls.Locate(2, 5, bitmap.North)
	east, _ := walls.Locate(0, 0, bitmap.East)
	f["bits: bytes"] = len(walls.Bytes())
	mouse, all, known := p.runs("bits")[0], 8*len(walls.Bytes()), 0
	for n := range all {
		if row, col, side, _ := walls.Side(n); mouse.Knows(world.Cell{Col: col, Row: row}.Edge(side), mouse.Steps()) {
			known++
		}
	}
	f["bits: all"], f["bits: known at the goal"] = all, provided(mouse.Outcome == referee.Solved, known)
	f["bits: size"] = fmt.Sprintf("%d×%d", walls.Cols(), walls.Rows())
	f["bits: places each way"] = provided(north.Index == 16*2+5 && !north.Vertical, (walls.Rows()-1)*walls.Cols())
	f["bits: bytes each way"] = east.Byte
	storeys := p.runs("bits", "stack")[0].World().(*world.Mine).Storeys()
	f["tower: bytes"] = provided(len(storeys) == 3, len(storeys)*len(storeys[0].Walls.Bytes()))
}

func (f facts) wall(p page) {
	island, joined := p.runs("wall")[0], p.runs("wall", "join")[0]
	f["wall: moves, to end at the start"] = provided(island.Outcome == referee.GaveUp && island.Pose(island.Steps()).At == island.Pose(0).At, island.Moves)
	f["wall: shortest"] = island.Shortest

	added, removed := 0, 0
	for i, before := range wallsOf(island).Bytes() {
		after := wallsOf(joined).Bytes()[i]
		added, removed = added+bits.OnesCount8(after&^before), removed+bits.OnesCount8(before&^after)
	}
	f["joined: moves, with one wall more"] = provided(added == 1 && removed == 0 && joined.Outcome == referee.Solved, joined.Moves)

	text, _, _ := format.Write(p.runs("rescue")[0].World(), "text")
	rescues := 0
	for row := range wallsOf(island).Rows() {
		for col := range wallsOf(island).Cols() {
			for _, side := range []bitmap.Dir{bitmap.North, bitmap.East} {
				maze := readMaze(text).(*world.WallMaze)
				if maze.Walls().SetWall(row, col, side, true); solve(maze, island.Solver).Outcome == referee.Solved {
					rescues++
				}
			}
		}
	}
	f["wall: rescuing walls"] = rescues
}

func (f facts) flood(p page) {
	r := p.runs("flood")[0]
	f["flood: first guess"] = r.number(r.Pose(0).At, 0)
	f["flood: first step in a hollow"] = r.first(r.raises)
	f["flood: moves"] = provided(r.Outcome == referee.Solved, r.Moves)
	f["flood: shortest"] = r.Shortest
}

func (f facts) groping(p page) {
	r, unseen := p.runs("grope")[0], p.runs("walk")[0]
	f["grope: first bump"] = r.first(func(step int) bool { return r.EventAt(step).Kind == trace.Bump })
	f["grope: bumps"] = provided(2*r.Bumps > r.Moves, r.Bumps)
	f["grope: moves"] = r.Moves
	exit, size := unseen.Pose(unseen.Steps()).At, unseen.World().Extent()
	onTheSide := exit.X%(size.X-1) == 0 || exit.Y%(size.Y-1) == 0
	f["unseen: moves"] = provided(onTheSide && unseen.Outcome == referee.Solved, unseen.Moves)
}

func (f facts) cliff(p page) {
	r := p.runs("cliff")[0]
	step := r.first(func(step int) bool { return r.EventAt(step).OneWay() })
	fall := r.EventAt(step)
	f["cliff: first long fall"], f["cliff: levels fallen"] = step, fall.From().Z-fall.At.Z

	onTheLedgeTillThen := r.first(func(step int) bool { return r.Pose(step).At.Z != r.Pose(0).At.Z }) == step
	moves, queue := map[world.Pos]int{fall.At: 0}, []world.Pos{fall.At}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range r.World().Neighbours(nil, queue[0]) {
			if _, seen := moves[next]; !seen {
				moves[next], queue = moves[queue[0]]+1, append(queue, next)
			}
		}
	}
	f["cliff: shortest way back"] = provided(onTheLedgeTillThen, moves[fall.From()])
}

func (f facts) twins(p page) {
	lucky, unlucky := p.runs("lucky")[0], p.runs("unlucky")[0]
	apart := lucky.first(func(step int) bool { return lucky.EventAt(step) != unlucky.EventAt(step) })
	east := unlucky.EventAt(unlucky.FatalMove).At.X > unlucky.World().Extent().X/2
	alike := true
	for i, storey := range lucky.World().(*world.Mine).Storeys() {
		alike = alike && bytes.Equal(storey.Walls.Bytes(), unlucky.World().(*world.Mine).Storeys()[i].Walls.Bytes())
	}
	holds := alike && east && lucky.Outcome == referee.Solved && unlucky.Shortest > 0 && unlucky.FatalMove < apart
	f["twins: the shared fall that is fatal to one"] = provided(holds, unlucky.FatalMove)
	f["twins: first difference"] = provided(len(lucky.World().(*world.Mine).Pits(nil)) > 0, apart)
}

func (f facts) race(p page) {
	first, second := p.runs("race"), p.runs("search")
	blind, bfs, astar := first[0], second[0], second[1]
	f["race: blind moves"], f["race: sighted moves"] = blind.Moves, first[1].Moves
	f["race: ratio"] = math.Round(float64(blind.Moves) / float64(bfs.Moves))
	f["race: bfs expands"] = bfs.Expanded
	f["race: astar expands, fewer, for as short a route"] = provided(astar.Moves == bfs.Moves && astar.Expanded < bfs.Expanded, astar.Expanded)
}
