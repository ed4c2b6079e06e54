// Command jpeg replaces each NAME.png that it is given by a NAME.jpg, for the still that the app shows while it loads.
package main

import (
	"bytes"
	"image/jpeg"
	"image/png"
	"log"
	"os"
	"strings"
)

func main() {
	for _, path := range os.Args[1:] {
		if err := replace(path); err != nil {
			log.Fatalf("%s: %v", path, err)
		}
	}
}

func replace(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: 80}); err != nil {
		return err
	}
	if err := os.WriteFile(strings.TrimSuffix(path, ".png")+".jpg", out.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Remove(path)
}
