package control

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// Verb returns a command's name in JSON, which is its type's: "open-file" for [OpenFile].
func Verb(c Command) (verb string) {
	for _, letter := range reflect.TypeOf(c).Name() {
		if unicode.IsUpper(letter) && verb != "" {
			verb += "-"
		}
		verb += string(letter)
	}
	return strings.ToLower(verb)
}

// Decode reads a command as a page sends it: {"do": "seek", "step": 12}. With "force": true it is [Forced].
// The bytes of its files come beside the JSON, one after another, as data.
func Decode(text, data []byte) (Command, error) {
	var head struct {
		Do    string
		Force bool
	}
	if err := json.Unmarshal(text, &head); err != nil {
		return nil, err
	}
	i := slices.Index(verbs, head.Do)
	if i < 0 {
		return nil, fmt.Errorf("there is no command %.40q", head.Do)
	}
	c := reflect.New(reflect.TypeOf(Commands[i])).Elem()
	if err := json.Unmarshal(text, c.Addr().Interface()); err != nil {
		return nil, err
	}
	for field, value := range c.Fields() {
		if field.Name == "Data" {
			value.SetBytes(data)
		} else if value.CanFloat() && math.Abs(value.Float()) > 1e9 {
			return nil, fmt.Errorf("the command %q has a number out of range", head.Do)
		}
	}
	drop, _ := c.Interface().(Drop)
	for i, file := range drop.Files {
		size := min(file.Size, uint(len(data)))
		drop.Files[i].Data, data = data[:size], data[size:]
	}
	if head.Force {
		return Forced{c.Interface()}, nil
	}
	return c.Interface(), nil
}

// verbs are those of the Commands.
var verbs = func() (all []string) {
	for _, c := range Commands {
		all = append(all, Verb(c))
	}
	return all
}()
