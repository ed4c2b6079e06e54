package grade

import (
	"cmp"
	"fmt"
	"slices"

	"lampless/bitmap/world"
	"lampless/solver"
)

// diagnose words a step that was out of turn by whatever mistake would have made the whole run.
func (r *run) diagnose(wrong Flaw, e estimate) Flaw {
	if len(wrong.Places) < 2 {
		return wrong
	}
	var fitting []Flaw
	for _, s := range slips {
		switch {
		case !r.fits(s, e, wrong.Step):
		case s.keepsPriority || wrong.Step > 0 && len(r.expansions) >= wrong.Step+3:
			fitting = append(fitting, r.inItsOwnNumbers(wrong, s, e)...)
		default: // too little follows the wrong step to be sure
			wrong = wrong.orElse(s.mistake)
		}
	}
	if wrong.Step == 0 { // it stopped
		fitting = append(fitting, wrong.narrowedTo(EarlyGoal))
	}
	switch fitting = append(fitting, r.asOtherSearch(wrong, e)...); {
	case len(fitting) > 0:
	case r.world.Goal(wrong.Places[1]):
		wrong.Hint = returnAtOnce
		return wrong.narrowedTo(PastGoal)
	default:
		return wrong
	}
	chosen := fitting[0]
	for _, f := range append(fitting[1:], wrong) {
		for _, m := range append(slices.Clip(f.Others), f.Mistake) {
			chosen = chosen.orElse(m)
		}
	}
	return chosen
}

// stepsBefore counts the expansions before a wrong step, or before a wrong ending.
func (r *run) stepsBefore(wrong Flaw) int { return cmp.Or(wrong.Step, len(r.expansions)+1) - 1 }

// inItsOwnNumbers words a wrong step as a search with a slip saw it. It returns nothing if the slip is not what made that step wrong.
func (r *run) inItsOwnNumbers(wrong Flaw, s slip, e estimate) []Flaw {
	k, rank := r.reckonUpTo(r.stepsBefore(wrong), r.meant, s, e), r.meant.Rank
	taken, waiting := k.ways[wrong.Places[0]], k.ways[wrong.Places[1]]
	if taken == nil || waiting == nil || before(r.meant, waiting.priority, taken.priority) {
		return nil
	}
	f := wrong
	f.Mistake, f.Hint = s.mistake, s.hint
	if !s.keepsPriority {
		with := func(w *way) string {
			if rank.H == 0 {
				return "g = " + w.g.String()
			}
			return fmt.Sprintf("g = %v and h = %v", w.g, w.h)
		}
		f.Fault = fmt.Sprintf("you took %s with %s while %s waited with %s, going by %s", r.name(f.Places[0]), with(taken), r.name(f.Places[1]), with(waiting), s.by)
		f.Hint += " Counted rightly, " + wrong.Fault + "."
		return []Flaw{f}
	}
	// The cause is the last better way that was passed up, to the place that waited or to one before it.
	for at := wrong.Places[1]; at != r.world.Start(); at = k.ways[at].parent {
		for _, p := range slices.Backward(k.passedUp) {
			if p.at != at {
				continue
			}
			kept := fmt.Sprintf("you kept g = %v", p.old.g)
			if !s.keepsG {
				kept = fmt.Sprintf("it kept its turn in the queue, at %v", rank.F(p.old.priority))
			}
			f.Step, f.Places = p.step, []world.Pos{at, p.better.parent}
			f.Fault = fmt.Sprintf("%s offered %s a cheaper way, with g = %v, but %s", r.name(p.better.parent), r.name(at), p.better.g, kept)
			f.Hint = fmt.Sprintf("So you took %s too soon. %s", r.name(wrong.Places[0]), s.hint)
			return []Flaw{f}
		}
	}
	return nil
}

// asOtherSearch words a wrong step for each other search of which the run is a right form. Those that promise a good route come first.
func (r *run) asOtherSearch(wrong Flaw, e estimate) (all []Flaw) {
	meant := r.meant.Rank
	fitsWhole := func(form form) bool { return r.follow(form).steps == len(r.expansions) }
	for _, s := range solver.Searches {
		if s.Name == r.meant.Name || s.Deepens || !slices.ContainsFunc(r.forms(s, e), fitsWhole) {
			continue
		}
		f := wrong
		f.Mistake, f.Hint = OtherSearch, fmt.Sprintf("In this maze your run is a right %s, and not %s.", s.Name, r.meant.Name)
		if wrong.Mistake == OutOfTurn && (s.Rank.G == 0) != (s.Rank.H == 0) {
			ways := r.reckonUpTo(r.stepsBefore(wrong), s, noSlip, e).ways
			if taken, waiting := ways[f.Places[0]], ways[f.Places[1]]; taken != nil && waiting != nil {
				f = f.hinting(fmt.Sprintf("It goes by %s alone, which for those two is %v and %v.", s.Rank, taken.priority, waiting.priority))
			}
		}
		switch {
		case s.DepthFirst() && !r.meant.CountsMoves():
			f = f.hinting("Choose from all the places that wait, and not only from the last one's successors.")
		case s.DepthFirst():
			f = f.hinting("Do you take places off the end at which you put them on?")
		case meant.H > 0 && s.Rank == solver.Rank{G: 1}:
			f = f.narrowedTo(NoEstimate).hinting("Is the estimate part of your priority?")
		case meant.G > 0 && s.Rank == solver.Rank{H: 1}:
			f = f.narrowedTo(NoCostSoFar).hinting("Is the cost so far part of your priority?")
		case r.meant.DepthFirst() && s.CountsMoves():
			f = f.hinting("Take the place that you put on last.")
		}
		if s.Bound > 0 && (len(all) == 0 || f.Mistake != OtherSearch) {
			all = slices.Insert(all, 0, f)
		} else {
			all = append(all, f)
		}
	}
	return all
}
