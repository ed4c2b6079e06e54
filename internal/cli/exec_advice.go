package cli

import (
	"strings"
	"time"

	"lampless/solver/protocol"
	"lampless/solver/referee"
)

const (
	// overrunAdvice is for the mice that lap for ever, which at the default timeout would take hours over a folder.
	overrunAdvice = "the program reached the goal, then ran on until the time limit; --runs 2 would end it after its second run"
	// resetAdvice is for those that wait to be carried home, which costs seconds in each maze.
	resetAdvice = "the program reached the goal, then waited for the Reset button; --reset would press it at once, after every run"
	// execAdvice is for an mms program that is given as a --script.
	execAdvice = "--script calls a function of the file; a program that prints its own commands, as for mms, takes --exec \"python3 FILE\""
	// centreAdvice is for those that know only the rule of mms.
	centreAdvice = "this maze marks its own start or goal; for a program that drives from (0, 0) to the centre, give --goals centre"
)

// mayWantCentre reports whether there is a program, and the user has said nothing of where it should go.
func (f *execFlags) mayWantCentre() bool {
	changed := f.cmd.Flags().Changed
	return changed("exec") && !changed("goals") && !changed("start") && !changed("goal")
}

// advice names the flag, if any, that would suit the program which made a run.
func (f *execFlags) advice(r referee.Result) []string {
	switch _, isBuiltin := builtin(r.Solver); {
	case isBuiltin:
		return nil
	case r.MayAssumeCentre && f.mayWantCentre():
		return []string{centreAdvice}
	case strings.HasPrefix(r.Detail, "the file has no function"):
		return []string{execAdvice}
	case r.Outcome != referee.Solved:
		return nil
	case strings.HasSuffix(r.Detail, protocol.WaitingForReset):
		return []string{resetAdvice}
	case r.Detail != "" && !f.cmd.Flags().Changed("timeout") && r.Elapsed >= time.Duration(f.timeout):
		return []string{overrunAdvice}
	}
	return nil
}
