package protocol

import (
	"strconv"
	"strings"

	"lampless/solver/referee"
)

// search interprets the commands of a search with a map. They are plain words, which a mouse or a walker
// may print for debugging, so they count only once searchStart has been sent.
type search struct {
	places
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
		return s.spell(s.problem.Start()), true, nil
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
	places, ok := s.read(args)
	if !ok || name != "route" && len(places) != 1 {
		return "", Slip{name + s.usage(), true}
	}
	switch name {
	case "isGoal":
		return strconv.FormatBool(s.problem.IsGoal(places[0])), nil
	case "estimate":
		return s.problem.Estimate(places[0]).Exact(), nil
	case "successors":
		return s.priced(s.problem.Successors(places[0]), nil), nil
	case "successorsInFull":
		return s.priced(s.problem.Successors(places[0]), s.problem), nil
	}
	if err := s.problem.Follow(places); err != nil {
		s.body.End(err)
	}
	s.routed = true
	return "ack", nil
}

func (s *search) setEstimate(args []string) error {
	if len(args) == s.shape.Axes+1 {
		places, ok := s.read(args[:s.shape.Axes])
		if h, err := strconv.ParseFloat(args[s.shape.Axes], 64); ok && err == nil {
			s.problem.SetEstimate(places[0], h)
			return nil
		}
	}
	return Slip{Meant: "setEstimate" + s.usage() + " H"}
}
