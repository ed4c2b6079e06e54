// Package embedtag writes the <lampless-maze> that shows a state, for Share and for `lampless export --tag`.
package embedtag

import (
	"fmt"
	"net/url"
	"strings"

	"lampless/game/control"
	"lampless/game/link"
)

// Tag is a figure's HTML.
type Tag struct {
	Text string `json:"text"`
	// Lacks names whatever of the state a tag cannot hold, such as "your walk".
	Lacks []string `json:"lacks"`
}

// Options are what a tag may have beside its state.
type Options struct {
	// Theme is "" to leave the theme to the reader.
	Theme string `json:"theme"`
	// Still is the file name of a picture of the figure, which is to lie beside the page, or "".
	Still string `json:"still"`
}

var escape = strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;").Replace

// Write returns the tag that shows a state.
func Write(state control.State, options Options) Tag {
	state = state.OnScreen()
	text := "<lampless-maze" + attributes(state, options.Theme) + ">" + content(state, options.Still) + "</lampless-maze>"
	return Tag{text, lacks(state)}
}

// attributes are spelt as the fields of a link are.
func attributes(state control.State, theme string) (text string) {
	small := state
	small.File, small.Walk, small.Recordings = "", "", nil
	fragment, _, _ := link.Link{State: small}.Write() // which fails only if it is too large
	fields, _ := url.ParseQuery(fragment)
	if theme != "" {
		fields.Set("theme", theme)
	}
	if state.File != "" {
		fields.Del("maze")
	}
	for _, name := range []string{"maze", "moves", "mode", "solver", "estimate", "sense", "robot", "clock", "step", "camera", "layers", "theme"} {
		if fields.Has(name) {
			text += " " + name + `="` + escape(fields.Get(name)) + `"`
		}
	}
	return text
}

// content is the still and the maze's file, where there are such.
func content(state control.State, still string) (text string) {
	if still != "" {
		source := strings.ReplaceAll(url.QueryEscape(still), "+", "%20")
		text = fmt.Sprintf("\n<img src=\"%s\" alt=\"The maze %s at step %d\">", source, escape(state.Maze), state.Step)
	}
	if state.File != "" {
		// Markdown leaves a <pre> alone only if a blank line comes before it.
		return text + "\n\n<pre>\n" + escape(state.File) + "</pre>\n\n"
	}
	if text != "" {
		text += "\n"
	}
	return text
}

func lacks(state control.State) (parts []string) {
	add := func(part string, present bool) {
		if present {
			parts = append(parts, part)
		}
	}
	for _, recording := range state.Recordings {
		parts = append(parts, "the run of "+recording.Name)
	}
	add("your walk", state.Walk != "")
	add("your answers", state.Quiz != "")
	add("the storey whose bits show", state.Storey != nil)
	add("where you stopped the run", state.Stops != nil)
	return parts
}
