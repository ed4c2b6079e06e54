package lesson

import (
	"net/url"
	"testing"

	"golang.org/x/net/html"
)

func within(n *html.Node, tag string) (found []*html.Node) {
	for d := range n.Descendants() {
		if d.Type == html.ElementNode && d.Data == tag {
			found = append(found, d)
		}
	}
	return found
}

// A button drives every figure of its section.
func TestNoButtonActsOnAReadersWalkOrReplacesTheirEdits(t *testing.T) {
	var sections []*html.Node
	for _, lesson := range []string{firstLesson, searchLesson, exploreLesson} {
		sections = append(sections, within(readPage(t, lesson).root, "section")...)
	}
	modes := map[string]bool{}
	for _, section := range sections {
		for _, figure := range within(section, "lampless-maze") {
			mode := attributes(figure).Get("mode")
			modes[mode] = true
			for _, button := range within(section, "button") {
				if mode == "play" || mode == "quiz" || mode == "edit" && attributes(button).Has("data-set") {
					t.Errorf("#%s is driven by %v", attributes(figure).Get("id"), attributes(button))
				}
			}
		}
	}
	if !modes["play"] || !modes["edit"] || !modes["quiz"] {
		t.Errorf("the reader is offered only %v", modes)
	}
}

func TestAPredictionIsAskedForWithItsAnswerHidden(t *testing.T) {
	if set := must(url.ParseQuery(readPage(t, firstLesson).attributes("predict").Get("data-set"))); set.Get("layers") != "none" {
		t.Errorf("the button sets %v", set)
	}
}
