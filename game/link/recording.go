package link

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"lampless/game/control"
)

// recordingField returns a field such as run2=NAME:TRACE, for the second of the runs.
// A trace file is compressed already, so it is only put into letters.
func recordingField(r control.Recording) (name, value string) {
	return "run" + strconv.Itoa(r.Place+1), r.Name + ":" + base64.RawURLEncoding.EncodeToString(r.Trace)
}

// addRecording is the inverse of recordingField. It keeps the recordings in the order of their places.
func addRecording(state *control.State, name, value string) error {
	colon := strings.LastIndexByte(value, ':')
	trace, err := base64.RawURLEncoding.DecodeString(value[colon+1:])
	if err != nil || colon < 0 {
		return errGarbled
	}
	place, _ := strconv.Atoi(strings.TrimPrefix(name, "run"))
	state.Recordings = append(state.Recordings, control.Recording{Place: place - 1, Name: value[:colon], Trace: trace})
	slices.SortFunc(state.Recordings, func(a, b control.Recording) int { return a.Place - b.Place })
	return nil
}
