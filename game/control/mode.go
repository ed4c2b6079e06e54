package control

import (
	"fmt"
	"slices"
)

// Mode is what the viewer is doing.
type Mode string

// The modes. A race is watching several solvers.
const (
	Watching Mode = "watch"
	Playing  Mode = "play"
	Editing  Mode = "edit"
	Quizzing Mode = "quiz"
)

// Check returns an error if there is no such mode.
func (m Mode) Check() error {
	if !slices.Contains([]Mode{Watching, Playing, Editing, Quizzing}, m) {
		return fmt.Errorf("there is no mode %.40q; choose from watch, play, edit, quiz", m)
	}
	return nil
}
