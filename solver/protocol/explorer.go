package protocol

import (
	"slices"
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver"
	"lampless/solver/referee"
)

// explorer interprets the commands of a solver that sees a little way. From its first lookAround,
// those of a search are answered from the known map, and the commands that move or sense blindly end the run.
type explorer struct {
	places
	body    body
	planner *referee.Planner // nil until lookAround
}

// placesTaken is how many each command takes, or -1 for any number.
var placesTaken = map[string]int{
	"lookAround": 0, "stepTo": 1, "setPlan": -1, "searchStart": 0, "searchGoals": 0, "isGoal": 1, "estimate": 1,
	"successors": 1, "successorsInFull": 1, "predecessors": 1, "neighbours": 1, "distance": 2,
}

func (e *explorer) arrived() bool { return e.planner != nil && e.planner.Arrived() }

// do runs a line if it is a command of an explorer.
func (e *explorer) do(line string) (reply string, exploring bool, err error) {
	name, args, _ := strings.Cut(strings.TrimSpace(line), " ")
	wanted, known := placesTaken[name]
	switch {
	case e.planner == nil && name == "lookAround" && args == "":
		var news []world.Pos
		e.planner, news = e.body.Planner()
		return e.sights(news), true, nil
	case e.planner == nil && name == "stepTo":
		return "", true, Slip{"lookAround", true}
	case e.planner == nil:
		return "", false, nil
	case isBlind(name, words(args)):
		e.planner.Refuse("an explorer learns by looking and goes by steps, so it cannot also use " + name)
	case !known:
		return "", false, nil
	}
	at, ok := e.read(words(args))
	if !ok || wanted >= 0 && len(at) != wanted {
		return "", true, Slip{name + strings.Repeat(e.usage(), max(wanted, -wanted)), name != "setPlan"}
	}
	return e.answer(name, at), true, nil
}

// isBlind reports whether a line would move or sense by other rules than an explorer's.
func isBlind(name string, args []string) bool {
	_, isLook := looks[name]
	_, numeric := integers(args)
	return isLook || strides[name] > 0 || name == "ackReset" || numeric && slices.Contains([]string{"move", "wall", "route"}, name)
}

func (e *explorer) answer(name string, at []world.Pos) string {
	switch p := e.planner; name {
	case "lookAround":
		return e.sights(nil) // each step has told what it showed
	case "stepTo":
		return e.sights(p.Step(at[0]))
	case "setPlan":
		p.Plan(at)
	case "searchStart":
		p.Begin()
		return e.spell(p.Known().Start())
	case "searchGoals":
		return e.list(slices.Collect(p.Known().GoalPlaces(nil)))
	case "isGoal":
		return strconv.FormatBool(p.IsGoal(at[0]))
	case "estimate":
		return p.Estimate(at[0]).Exact()
	case "distance":
		return e.shape.Estimate(at[1].Sub(at[0])).Exact()
	case "successors":
		return e.priced(p.Successors(at[0]), nil)
	case "successorsInFull":
		return e.priced(p.Successors(at[0]), p)
	case "predecessors":
		return e.priced(p.Predecessors(at[0]), nil)
	case "neighbours":
		return e.priced(p.Neighbours(at[0]), nil)
	}
	return ""
}

// sights replies with some cells and their costs.
func (e *explorer) sights(news []world.Pos) string {
	cells := make([]referee.Successor, len(news))
	for i, at := range news {
		cells[i] = referee.Successor{At: at, Cost: solver.Infinite}
		if cost := e.planner.Known().Cost(at); cost > 0 {
			cells[i].Cost = world.Whole(cost)
		}
	}
	return e.priced(cells, nil)
}
