package solver

import (
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver/internal/chart"
	"lampless/solver/internal/odds"
)

// commentary is what a prospector keeps only so as to explain itself.
type commentary struct {
	ranked    []odds.Scored // the probes of the walker's spot, best first
	taken     int           // how many of them have been made
	told      []Probe
	sentences map[verdict]string
}

// tellRanking passes on a ranking that has just been made, and the belief that it rests on.
func (p *prospector) tellRanking(arrival chart.Move) {
	c := &p.commentary
	c.ranked, c.taken, c.told = p.odds.Explain(c.ranked[:0], p.probes, p.Here, p.At, arrival), 0, c.told[:0]
	for _, s := range c.ranked {
		c.told = append(c.told, Probe{s.Move.Delta(), int(s.Points)})
	}
	p.notes.Probes(c.told)
	if p.odds.InOpenGround() {
		p.notes.Believe(OpenGround)
	} else {
		p.notes.Believe(Passages)
	}
}

// probeAloud makes the best probe, with its reason before and the frontier's marks after.
func (p *prospector) probeAloud(move chart.Move) chart.Outcome {
	p.notes.Reason(p.commentary.whyNext())
	target := p.At.Add(move.Delta())
	outcome := p.Probe(move)
	p.notes.markFrontier(target, p.At, p.SpotsAround, func(spot world.Pos) bool { return p.Untried(p.Cell(spot)) != 0 })
	return outcome
}

func (p *prospector) whyWalk() string {
	switch {
	case p.nothingNear:
		return "Nothing is left to try near here: walking to a spot that has something"
	case p.probes.Best() == chart.Spent:
		return "Walking from a finished spot to a promising one nearby"
	}
	return "Walking to a better probe, which is worth the walk"
}

// whyNext says what puts the best probe that is left above the others, and counts it as made.
func (c *commentary) whyNext() string {
	best, others := c.ranked[c.taken], c.ranked[c.taken+1:]
	c.taken++
	ties := slices.IndexFunc(others, func(s odds.Scored) bool { return s.Points < best.Points })
	switch {
	case best.Target == odds.Crack && ties != 0 && len(others) > 0:
		return "Tied for best: any cell of the boundary may be an exit"
	case best.Target != odds.Inner:
		return whyTarget[best.Target]
	case len(others) == 0:
		return "The only probe that is left here"
	case ties != 0 && others[0].Move.Delta().Z < best.Move.Delta().Z:
		return "Tied for best: of equals, it takes the one that aims highest"
	case ties < 0:
		return "Tied with all that are left here: any will do"
	}
	rival := others[ties]
	v := verdict{ties > 0, int(best.Points - rival.Points), advantage(best, rival)}
	if c.sentences[v] == "" {
		if c.sentences == nil {
			c.sentences = map[verdict]string{}
		}
		c.sentences[v] = v.String()
	}
	return c.sentences[v]
}

var whyTarget = [...]string{
	odds.Door:  "Straight into the boundary, where an exit is likeliest",
	odds.Crack: "Into the boundary: its last untried cell here",
	odds.Floor: "Down into the bottom level, which may have an exit",
	odds.Roof:  "Up into the top level, which may have an exit",
	odds.Brink: "A last resort: it may only be a fall to known ground",
}

// verdict is how the best probe stands to the first one with fewer points.
type verdict struct {
	tied    bool // others have as many points as the best
	lead    int
	because string
}

func (v verdict) String() string {
	lead := "1 point"
	if v.lead > 1 {
		lead = fmt.Sprint(v.lead, " points")
	}
	if v.tied {
		return "Tied, " + lead + " above the rest: " + v.because
	}
	return "Best by " + lead + ": " + v.because
}

// advantage words what does most to put a probe inside the boundary above a rival.
func advantage(best, rival odds.Scored) string {
	switch rival.Target {
	case odds.Floor:
		return "it beats even a try at the bottom level"
	case odds.Roof:
		return "it beats even a try at the top level"
	case odds.Brink:
		return "the rest may only be falls to known ground"
	}
	switch term := best.Advantage(rival); {
	case term == odds.Kind:
		return betterKind(best, rival)
	case term == odds.Pull && best.FloorPulls:
		return "it aims lower, towards the bottom level"
	case term == odds.Pull && best.Outward:
		return "it heads for the nearest side"
	default:
		return whyTerm[term]
	}
}

var whyTerm = [...]string{
	odds.Straight: "it carries straight on",
	odds.Slope:    "it keeps the slope of the last move",
	odds.Onward:   "it does not turn back",
	odds.Pull:     "it does not leave the nearest side",
	odds.Reach:    "fewer other spots can reach that cell",
	odds.Near:     "fewer known spots were counted near it",
	odds.Beyond:   "less is known of the ground beyond it",
}

// betterKind names the first thing that tells a probe's kind from its rival's.
func betterKind(best, rival odds.Scored) string {
	const pay = " pay better here"
	aim, diagonal := best.Move.Delta().Z, best.Move.Set()&chart.Diagonal != 0
	switch {
	case aim != rival.Move.Delta().Z:
		return [...]string{"such downward probes" + pay, "such level probes" + pay, "such upward probes" + pay}[aim+1]
	case diagonal && rival.Move.Set()&chart.Diagonal == 0:
		return "such diagonal probes" + pay
	case !diagonal && rival.Move.Set()&chart.Diagonal != 0:
		return "such straight probes" + pay
	case best.Shared:
		return "cells that other spots reach" + pay
	}
	return "cells that no other spot reaches" + pay
}
