package cli

import (
	"errors"
	"slices"
	"strconv"
	"time"
)

// entrant is one --exec or --script.
type entrant struct {
	text   string
	script bool
}

// entrantFlag is the value of either flag. They share a list, to keep the order in which they were given.
type entrantFlag struct {
	list   *[]entrant
	script bool
}

func (entrantFlag) Type() string { return "entrant" }

// String returns the flag's last value.
func (e entrantFlag) String() string {
	for _, given := range slices.Backward(*e.list) {
		if given.script == e.script {
			return given.text
		}
	}
	return ""
}

func (e entrantFlag) Set(text string) error {
	*e.list = append(*e.list, entrant{text, e.script})
	return nil
}

// timeoutFlag is the value of --timeout. A bare number is seconds.
type timeoutFlag time.Duration

func (t *timeoutFlag) Type() string { return "TIME" }

func (t *timeoutFlag) String() string {
	if *t == 0 {
		return "0"
	}
	return time.Duration(*t).String()
}

func (t *timeoutFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("expected a time such as 10s or 2m")
	}
	*t = timeoutFlag(d)
	return nil
}
