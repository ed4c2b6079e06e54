package grade

// Mistake is a kind of fault. Its name is kept from one release to the next, so that a class's mistakes can be counted.
type Mistake string

// The mistakes. [Mistake.Title] says what each is.
const (
	TooHigh       Mistake = "heuristic-too-high"
	Inconsistent  Mistake = "heuristic-inconsistent"
	Negative      Mistake = "heuristic-negative"
	NeverRelaxes  Mistake = "never-relaxes"
	StalePriority Mistake = "stale-priority"
	WrongParent   Mistake = "wrong-parent"
	NoEstimate    Mistake = "no-estimate"
	NoCostSoFar   Mistake = "no-cost-so-far"
	IgnoresCosts  Mistake = "ignores-costs"
	LastCostOnly  Mistake = "last-cost-only"
	EstimateInG   Mistake = "estimate-in-g"
	ParentsH      Mistake = "parents-estimate"
	OtherSearch   Mistake = "other-search"
	EarlyGoal     Mistake = "early-goal"
	NoRoute       Mistake = "no-route"
	StartOnGoal   Mistake = "start-on-goal"
	PastGoal      Mistake = "past-goal"
	Repeats       Mistake = "repeats"
	OutOfTurn     Mistake = "out-of-turn"
	GivesUp       Mistake = "gives-up"
	BadRoute      Mistake = "bad-route"
	CostlyRoute   Mistake = "costly-route"
	StalePlan     Mistake = "stale-plan"
	IgnoresMud    Mistake = "ignores-mud"
	CostlyMove    Mistake = "costly-move"
	PlansAfresh   Mistake = "plans-afresh"
	BadStep       Mistake = "bad-step"
	FatalFall     Mistake = "fatal-fall"
	TooManyMoves  Mistake = "too-many-moves"
	WrongKind     Mistake = "wrong-kind"
	Endless       Mistake = "endless"
	Crash         Mistake = "crash"
)

// mistakes has those that say most first.
var mistakes = []struct {
	name  Mistake
	title string
}{
	{TooHigh, "Its heuristic is above the true cost"},
	{Inconsistent, "Its heuristic is inconsistent, and it never reopens"},
	{Negative, "Its heuristic is below 0"},
	{NeverRelaxes, "Never takes a cheaper way to a waiting place"},
	{StalePriority, "Lowers a waiting place's g, but not its priority"},
	{WrongParent, "Keeps the wrong parent for a place"},
	{NoEstimate, "Leaves the estimate out of its priority"},
	{NoCostSoFar, "Leaves the cost so far out of its priority"},
	{IgnoresCosts, "Counts moves in place of their costs"},
	{LastCostOnly, "Takes the last move's cost for the cost so far"},
	{EstimateInG, "Adds each estimate into the cost so far"},
	{ParentsH, "Ranks a place by its parent's estimate"},
	{OtherSearch, "Is another search"},
	{EarlyGoal, "Tests for the goal too early"},
	{NoRoute, "Fails where there is no route"},
	{StartOnGoal, "Fails where the start is a goal"},
	{PastGoal, "Goes on past the goal"},
	{Repeats, "Expands a place again"},
	{OutOfTurn, "Expands a place out of turn"},
	{GivesUp, "Gives up too soon"},
	{BadRoute, "Returns what is no route"},
	{CostlyRoute, "Returns a worse route than it should"},
	{StalePlan, "Keeps to a plan that is spoilt"},
	{IgnoresMud, "Plans as if there were no mud"},
	{CostlyMove, "Leaves the cheapest known route"},
	{PlansAfresh, "Plans afresh, and does not mend"},
	{BadStep, "Steps where it cannot"},
	{FatalFall, "Falls where there is no way out"},
	{TooManyMoves, "Takes too many moves"},
	{WrongKind, "Is the wrong kind of solver"},
	{Endless, "Does not finish"},
	{Crash, "Ends with an error"},
}

// Title says in a few words what a program does that makes the mistake.
func (m Mistake) Title() string {
	for _, kind := range mistakes {
		if kind.name == m {
			return kind.title
		}
	}
	return string(m)
}
