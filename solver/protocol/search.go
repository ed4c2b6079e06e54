package protocol

import (
	"strconv"
	"strings"

	"lampless/bitmap/world"
	"lampless/solver/referee"
)

// search interprets the commands of a search with a map. They are plain words, which an older program
// may print for debugging, so they count only once searchStart has been sent.
type search struct {
	body    body
	problem *referee.Problem // nil until searchStart
	routed  bool
}

// do runs a line if it is a command of a search.
func (s *search) do(line string) (reply string, searching bool, err error) {
	name, args, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch {
	case name == "searchStart" && args == "":
		s.problem = s.body.Problem()
		return numbers(s.problem.Place(s.problem.Start())...), true, nil
	case s.problem == nil && name == "successors":
		return "", true, Slip{Meant: "searchStart"}
	case s.problem == nil || name != "isGoal" && name != "estimate" && name != "successors" && name != "route":
		return "", false, nil
	case s.routed:
		s.body.End(nil)
	}
	places, ok := s.places(words(args))
	if !ok || name != "route" && len(places) != 1 {
		return "", true, Slip{name + " X Y Z"[:2*s.axes()], true}
	}
	switch name {
	case "isGoal":
		return strconv.FormatBool(s.problem.IsGoal(places[0])), true, nil
	case "estimate":
		return s.problem.Estimate(places[0]).Exact(), true, nil
	case "successors":
		return s.successors(places[0]), true, nil
	}
	if err := s.problem.Follow(places); err != nil {
		s.body.End(err)
	}
	s.routed = true
	return "ack", true, nil
}

// successors replies with a count, and then each place with its cost.
func (s *search) successors(at world.Pos) string {
	successors := s.problem.Successors(at)
	reply := []string{strconv.Itoa(len(successors))}
	for _, next := range successors {
		reply = append(reply, numbers(s.problem.Place(next.At)...), next.Cost.Exact())
	}
	return strings.Join(reply, " ")
}

func (s *search) axes() int { return len(s.problem.Place(world.Pos{})) }

func (s *search) places(words []string) (places []world.Pos, ok bool) {
	ns, ok := integers(words)
	if !ok || len(ns)%s.axes() != 0 {
		return nil, false
	}
	for ; len(ns) > 0; ns = ns[s.axes():] {
		at, _ := s.problem.Pos(ns[:s.axes()])
		places = append(places, at)
	}
	return places, true
}
