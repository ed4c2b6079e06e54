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
	case s.problem == nil:
		return "", false, nil
	}
	switch name {
	case "searchGoals":
		return s.list(s.problem.Goals()), true, nil
	case "searchPlaces":
		if !s.routed {
			return s.list(nil), true, nil // or it would give the map away
		}
		return s.list(s.problem.Unestimated()), true, nil
	case "setEstimate":
		return "", true, s.setEstimate(words(args))
	case "isGoal", "estimate", "successors", "successorsInFull", "route":
		reply, err = s.ask(name, words(args))
		return reply, true, err
	}
	return "", false, nil
}

// ask runs a command that takes places. A heuristic may still ask about one after the route.
func (s *search) ask(name string, args []string) (reply string, err error) {
	if s.routed && name != "isGoal" && name != "estimate" {
		s.body.End(nil)
	}
	places, ok := s.places(args)
	if !ok || name != "route" && len(places) != 1 {
		return "", Slip{name + s.placeUsage(), true}
	}
	switch name {
	case "isGoal":
		return strconv.FormatBool(s.problem.IsGoal(places[0])), nil
	case "estimate":
		return s.problem.Estimate(places[0]).Exact(), nil
	case "successors", "successorsInFull":
		return s.successors(places[0], name != "successors"), nil
	}
	if err := s.problem.Follow(places); err != nil {
		s.body.End(err)
	}
	s.routed = true
	return "ack", nil
}

func (s *search) setEstimate(args []string) error {
	if len(args) == s.axes()+1 {
		places, ok := s.places(args[:s.axes()])
		if h, err := strconv.ParseFloat(args[s.axes()], 64); ok && err == nil {
			s.problem.SetEstimate(places[0], h)
			return nil
		}
	}
	return Slip{Meant: "setEstimate" + s.placeUsage() + " H"}
}

// list replies with a count, and then each place.
func (s *search) list(places []world.Pos) string {
	reply := []int{len(places)}
	for _, at := range places {
		reply = append(reply, s.problem.Place(at)...)
	}
	return numbers(reply...)
}

func (s *search) placeUsage() string { return " X Y Z"[:2*s.axes()] }

// successors replies with a count, and then each place with its cost. In full, which is for our own harness, it adds the
// replies to isGoal and estimate for each: a round trip to another process costs more than all else in a step.
func (s *search) successors(at world.Pos, inFull bool) string {
	successors := s.problem.Successors(at)
	reply := []string{strconv.Itoa(len(successors))}
	for _, next := range successors {
		reply = append(reply, numbers(s.problem.Place(next.At)...), next.Cost.Exact())
		if inFull {
			reply = append(reply, strconv.FormatBool(s.problem.IsGoal(next.At)), s.problem.Offered(next.At).Exact())
		}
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
