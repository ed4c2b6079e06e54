package link

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lampless/bitmap/generate"
	"lampless/bitmap/world"
	"lampless/game/control"
	"lampless/game/internal/person"
	"lampless/game/internal/playback"
	"lampless/game/internal/quiz"
	"lampless/solver"
	"lampless/solver/clock"
	"lampless/solver/referee"
)

// playerFields say how an embedded figure plays. They are the frame's to read.
var playerFields = []string{"autoplay", "speed", "loop", "controls", "theme", "label"}

// Is reports whether text is meant as a link, though it may be a broken one.
func Is(text string) bool {
	text = strings.ToLower(unmangle(text))
	return slices.ContainsFunc([]string{"http://", "https://", "v=", "maze="}, func(start string) bool {
		return strings.HasPrefix(text, start) || strings.Contains(text, "#"+start)
	})
}

// unmangle undoes what mail and web pages do to a link: brackets, line breaks and escaped ampersands.
func unmangle(text string) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }), "")
	return strings.ReplaceAll(strings.Trim(text, `<>"'`), "&amp;", "&")
}

// Parse reads a whole address, or just the part after its #.
func Parse(text string) (Link, error) {
	fields, err := split(text)
	if err != nil {
		return Link{}, err
	}
	var l Link
	revision, seen := solver.Revision, map[string]bool{}
	for _, field := range fields {
		name, escaped, _ := strings.Cut(field, "=")
		value, err := url.QueryUnescape(escaped)
		switch {
		case err != nil:
			err = errors.New("has a % that stands for no character")
		case seen[name]:
			err = errors.New("is given twice")
		case name == "rev":
			revision, err = wholeNumber(value)
		default:
			err = l.set(name, value)
		}
		if err != nil {
			return Link{}, fmt.Errorf("the link is damaged: %.40q %w", name, err)
		}
		seen[name] = true
	}
	if as, _ := referee.Find(l.As, world.KindWalls); as.Explores && l.State.Solvers == nil && l.State.Recordings == nil {
		l.State.Solvers = []string{l.As} // since a grid's default would give the map away
	}
	if !seen["step"] && opensAtEnd(l.State) {
		l.State.Step = playback.End
	}
	if movesMayDiffer(l.State, revision) {
		l.Note = strings.TrimSpace(l.Note + " " + revisionNote(revision))
	}
	if err := l.checkMaze(); err != nil {
		return Link{}, err
	}
	return l, nil
}

// split returns the fields between a link's version and its end.
func split(text string) ([]string, error) {
	text = unmangle(text)
	if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	} else if address, _, _ := strings.Cut(text, "="); strings.Contains(address, "://") {
		return nil, errors.New("the link names no maze: the part from # onwards is missing")
	}
	if len(text) > maxLength {
		return nil, fmt.Errorf("the link is past the limit of %d characters", maxLength)
	}
	fields := strings.FieldsFunc(text, func(r rune) bool { return r == '&' })
	if len(fields) == 0 || !strings.HasPrefix(fields[0], "v=") {
		return fields, nil
	}
	// A sentence's punctuation often comes along with the link.
	end := slices.IndexFunc(fields, func(field string) bool { return strings.TrimRight(field, ".,;:!?)]") == "end" })
	switch given := fields[0][len("v="):]; {
	case given != version && given != "":
		return nil, fmt.Errorf("the link is of version %.10q, and this Lampless reads version %s", given, version)
	case end < 0:
		return nil, errors.New(`the link is cut short: a whole one ends in "&end" (in a shell, put it in quotes)`)
	}
	return slices.Delete(fields, end, end+1)[1:], nil
}

func (l *Link) set(name, value string) (err error) {
	switch state := &l.State; name {
	case "maze":
		state.Maze = value
	case "solver":
		state.Solvers = words(value)
	case "stops":
		state.Stops, err = numbers(value)
	case "obstacles":
		for list := range strings.SplitSeq(value, ":") {
			place, unread := numbers(list)
			state.Obstacles, err = append(state.Obstacles, place), cmp.Or(err, unread)
		}
	case "mode":
		l.setMode(value)
	case "step":
		if state.Step = playback.End; !strings.EqualFold(value, "end") {
			state.Step, err = wholeNumber(value)
		}
	case "robot":
		robot, unread := clock.ParseRobot(value)
		if state.Robot = robot.String(); unread != nil {
			err = fmt.Errorf("is refused: %w", unread)
		}
	case "moves":
		if state.Moves, err = world.ParseMoves(value); err != nil {
			err = errors.New("is 4 or 8")
		}
	case "sense":
		if state.Sense, err = world.ParseSense(value); err != nil {
			err = fmt.Errorf("is refused: %w", err)
		}
	case "estimate":
		estimate, unread := world.ParseEstimate(value)
		if state.Estimate = string(estimate); unread != nil {
			err = fmt.Errorf("is refused: %w", unread)
		}
	case "clock":
		if state.ByClock = value == "on" || value == ""; !state.ByClock && value != "off" {
			err = errors.New("is on or off")
		}
	case "storey":
		var storey int
		storey, err = wholeNumber(value)
		state.Storey = new(max(storey-1, 0))
	case "walk":
		if _, unread := person.ParseWalk(value); unread != nil {
			err = errGarbled
		}
		state.Walk = value
	case "quiz":
		if _, unread := quiz.Parse(value); unread != nil {
			err = errGarbled
		}
		state.Quiz = value
	case "run1", "run2", "run3", "run4":
		err = addRecording(state, name, value)
	case "camera":
		state.Camera, err = ParseCamera(value)
	case "layers":
		state.Layers, err = ParseLayers(value)
	case "file":
		state.File, err = unpack(value)
	case "code":
		l.Code, err = unpack(value)
	case "lang":
		if l.Language = strings.ToLower(value); l.Language != "python" && l.Language != "javascript" {
			err = fmt.Errorf("must be python or javascript, not %.20q", value)
		}
	case "as":
		search, _ := referee.Find(value, world.KindWalls)
		if l.As = search.Name; strings.EqualFold(value, anySearch) {
			l.As = anySearch
		} else if !search.Mapped && !search.Explores {
			err = fmt.Errorf("must name a search with a map, such as astar, or an explorer, or be any, not %.20q", value)
		}
	default:
		if !slices.Contains(playerFields, name) {
			err = errors.New("is not one of its fields")
		}
	}
	return err
}

// anySearch is grade.Any, spelt out so that the picture's program need not link the checker.
const anySearch = "any"

// setMode passes over a mode that it does not know, since links with one have always opened.
func (l *Link) setMode(name string) {
	name = strings.ToLower(strings.TrimSpace(name))
	if err := control.Mode(name).Check(); err == nil {
		l.State.Mode = control.Mode(name)
	} else if name != "" {
		l.Note = "The link's mode is left out: " + err.Error() + "."
	}
}

func (l *Link) checkMaze() error {
	switch {
	case l.State.File != "":
		return nil
	case l.State.Maze == "":
		return errors.New("the link names no maze")
	}
	if _, err := generate.Parse(l.State.Maze); err != nil {
		return fmt.Errorf("the link's maze: %w", err)
	}
	return nil
}

func wholeNumber(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("needs a whole number, not %.20q", text)
	}
	return int(n), nil
}

func numbers(list string) (all []int, err error) {
	for _, word := range words(list) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("needs whole numbers, not %.20q", word)
		}
		all = append(all, n)
	}
	return all, nil
}

// words splits a list at commas and spaces. An empty one is nil.
func words(list string) []string {
	return slices.Collect(strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }))
}
