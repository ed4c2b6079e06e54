// Package link writes a [timeline.State] as the end of an address, and reads it back:
//
//	#v=1&maze=tower:7x5x3:1&solver=nearest&step=212&camera=turn:1,spread&layers=thinking&end
//
// It all lies after the #, so no server sees it and any static host will do.
// The closing "end" tells a whole link from one that was cut short. A link
// typed by hand may leave out both v and end. docs/formats.md lists the fields.
package link

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"lampless/bitmap/generate"
	"lampless/game/timeline"
	"lampless/solver"
)

// MaxLength is the most characters in a link. Browsers drop addresses not much longer.
const MaxLength = 1 << 20

const version = "1"

// playerFields say how an embedded figure plays. They are the frame's to read.
var playerFields = []string{"autoplay", "speed", "loop", "controls", "theme", "mode", "label"}

// Link is what an address holds.
type Link struct {
	State timeline.State `json:"state"`
	// Code is a solver in JavaScript. It is to be shown, and run only when the reader asks.
	Code string `json:"code,omitempty"`
	// Note, in a link that was read, tells the reader why the run may not be the one that was shared.
	Note string `json:"note,omitempty"`
}

// Is reports whether text is meant as a link, though it may be a broken one.
func Is(text string) bool {
	text = strings.ToLower(tidy(text))
	return slices.ContainsFunc([]string{"http://", "https://", "v=", "maze="}, func(start string) bool {
		return strings.HasPrefix(text, start) || strings.Contains(text, "#"+start)
	})
}

// tidy undoes what mail and web pages do to a link: brackets, line breaks and escaped ampersands.
func tidy(text string) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }), "")
	return strings.ReplaceAll(strings.Trim(text, `<>"'`), "&amp;", "&")
}

// Fragment returns the part of the address that follows the #.
func (l Link) Fragment() (string, error) {
	state, fields := l.State, []string{"v=" + version}
	add := func(name, value string, needed bool) {
		if needed {
			fields = append(fields, name+"="+legible.Replace(url.QueryEscape(value)))
		}
	}
	if len(state.File) > maxUnpacked || len(l.Code) > maxUnpacked {
		return "", errTooLarge
	}
	add("maze", state.Maze, true)
	add("solver", strings.Join(state.Solvers, ","), len(state.Solvers) > 0)
	add("rev", strconv.Itoa(solver.Revision), mayImprove(state.Solvers))
	add("step", strconv.Itoa(state.Step), state.Step > 0)
	if state.Camera != nil {
		add("camera", cameraText(*state.Camera), true)
	}
	if state.Layers != nil {
		add("layers", layersText(*state.Layers), true)
	}
	if state.File != "" {
		add("file", pack(state.File), true)
	}
	if l.Code != "" {
		add("code", pack(l.Code), true)
	}
	fragment := strings.Join(append(fields, "end"), "&")
	if len(fragment) > MaxLength {
		return "", errTooLarge
	}
	return fragment, nil
}

// legible restores the punctuation that an address may hold as it is.
var legible = strings.NewReplacer("%3A", ":", "%2C", ",")

var errTooLarge = errors.New("this maze is too large for a link; save it as a file and share that")

// mayImprove reports whether a run depends on [solver.Revision]. The defaults do.
func mayImprove(solvers []string) bool {
	return len(solvers) == 0 || slices.ContainsFunc(solvers, func(name string) bool {
		return strings.EqualFold(name, "prospector") || strings.EqualFold(name, "prover")
	})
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
	if revision != solver.Revision && mayImprove(l.State.Solvers) {
		l.Note = revisionNote(revision)
	}
	if err := l.checkMaze(); err != nil {
		return Link{}, err
	}
	return l, nil
}

// split returns the fields between a link's version and its end.
func split(text string) ([]string, error) {
	text = tidy(text)
	if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	} else if address, _, _ := strings.Cut(text, "="); strings.Contains(address, "://") {
		return nil, errors.New("the link names no maze: the part from # onwards is missing")
	}
	if len(text) > MaxLength {
		return nil, fmt.Errorf("the link is past the limit of %d characters", MaxLength)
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
	case "step":
		state.Step, err = wholeNumber(value)
	case "camera":
		state.Camera, err = ParseCamera(value)
	case "layers":
		state.Layers, err = ParseLayers(value)
	case "file":
		state.File, err = unpack(value)
	case "code":
		l.Code, err = unpack(value)
	default:
		if !slices.Contains(playerFields, name) {
			err = errors.New("is not one of its fields")
		}
	}
	return err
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

func revisionNote(revision int) string {
	age := "an earlier"
	if revision > solver.Revision {
		age = "a later"
	}
	return "This link was made with " + age + " revision of its solver. The maze is the same, but the moves may differ."
}

func wholeNumber(text string) (int, error) {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0, fmt.Errorf("needs a whole number, not %.20q", text)
	}
	return int(n), nil
}

// words splits a list at commas and spaces. An empty one is nil.
func words(list string) []string {
	return slices.Collect(strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }))
}
