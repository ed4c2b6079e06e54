package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheAtlasIsUpToDate(t *testing.T) {
	want, err := build()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../atlas.bin"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("atlas.bin has %d bytes (%v), and go generate would write %d others", len(got), err, len(want))
	}
}
