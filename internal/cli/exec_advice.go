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
	// resetAdvice is for those that wait to be carried home, whose search would otherwise pass for their best run.
	resetAdvice = "the program reached the goal, then waited for the Reset button; --reset would press it"
)

// advice names the flag, if any, that a program which solved its maze needs in order to be judged fairly.
func (f *execFlags) advice(r referee.Result) []string {
	switch {
	case !f.given() || r.Outcome != referee.Solved:
		return nil
	case strings.HasSuffix(r.Detail, protocol.WaitingForReset):
		return []string{resetAdvice}
	case r.Detail != "" && !f.cmd.Flags().Changed("timeout") && r.Elapsed >= time.Duration(f.timeout):
		return []string{overrunAdvice}
	}
	return nil
}
