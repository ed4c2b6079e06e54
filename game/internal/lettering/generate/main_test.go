package main

import (
	"bytes"
	"testing"

	"lampless/assets"
)

func TestTheAtlasIsUpToDate(t *testing.T) {
	want, err := build()
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(assets.Letters, want) {
		t.Errorf("letters.bin has %d bytes, and go generate would write %d others", len(assets.Letters), len(want))
	}
}
