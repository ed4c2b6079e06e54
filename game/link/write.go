package link

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"lampless/solver"
	"lampless/solver/replay"
)

// Write returns the part of the address that follows the #, with the names of any recordings that are
// too large for it. The link names those too, so that its reader is told.
//
// A link holds what is [control.State.OnScreen]. How fast that plays and the theme are its reader's own.
func (l Link) Write() (fragment string, omitted []string, err error) {
	state, fields := l.State.OnScreen(), []string{"v=" + version}
	add := func(name, value string, needed bool) {
		if needed {
			fields = append(fields, name+"="+legible.Replace(url.QueryEscape(value)))
		}
	}
	if len(state.File) > maxUnpacked || len(l.Code) > maxUnpacked {
		return "", nil, errTooLarge
	}
	add("maze", state.Maze, true)
	add("moves", strconv.Itoa(state.Moves), state.Moves != 0)
	add("mode", string(state.Mode), state.Mode != "")
	add("solver", strings.Join(state.Solvers, ","), len(state.Solvers) > 0)
	add("sense", strconv.Itoa(state.Sense), state.Sense != 0)
	add("estimate", state.Estimate, state.Estimate != "")
	add("rev", strconv.Itoa(solver.Revision), len(improvable(state)) > 0)
	add("stops", listed.Replace(fmt.Sprint(state.Stops)), state.Stops != nil)
	add("obstacles", listed.Replace(fmt.Sprint(state.Obstacles)), state.Obstacles != nil)
	add("robot", strings.ReplaceAll(state.Robot, "=", ":"), state.Robot != "")
	add("clock", "on", state.ByClock)
	add("step", strconv.Itoa(state.Step), state.Step > 0 || opensAtEnd(state))
	if state.Camera != nil {
		add("camera", cameraText(*state.Camera), true)
	}
	if state.Layers != nil {
		add("layers", layersText(*state.Layers), true)
	}
	if state.Storey != nil {
		add("storey", strconv.Itoa(*state.Storey+1), true)
	}
	add("walk", state.Walk, state.Walk != "")
	add("quiz", state.Quiz, state.Quiz != "")
	if state.File != "" {
		add("file", pack(state.File), true)
	}
	add("lang", l.Language, l.Language != "")
	add("as", l.As, l.As != "")
	if l.Code != "" {
		add("code", pack(l.Code), true)
	}
	for _, recording := range state.Recordings {
		if len(strings.Join(fields, "&"))+len(recording.Trace)*4/3 > maxLength-nameRoom {
			recording.Trace = nil
		} else if !l.WithSource {
			recording.Trace, _ = replay.WithoutSource(recording.Trace) // a damaged one is omitted
		}
		if len(recording.Trace) == 0 {
			omitted = append(omitted, recording.Name)
		}
		name, value := recordingField(recording)
		add(name, value, true)
	}
	if fragment = strings.Join(append(fields, "end"), "&"); len(fragment) > maxLength {
		return "", nil, errTooLarge
	}
	return fragment, omitted, nil
}

// nameRoom is the characters that a link keeps for the names of its recordings.
const nameRoom = 4096

// listed turns a printed slice, [1 2] or [[1 2] [3 4]], into 1,2 or 1,2:3,4.
var listed = strings.NewReplacer("] [", ":", " ", ",", "[", "", "]", "")

// legible restores the punctuation that an address may hold as it is.
var legible = strings.NewReplacer("%3A", ":", "%2C", ",")

var errTooLarge = errors.New("this maze is too large for a link; save it as a file and share that")
