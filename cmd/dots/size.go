package main

import "github.com/doublecross-dots/doublecross/engine"

// parseSizeFlag reads a value of --size.
func parseSizeFlag(text string) (engine.Size, error) {
	size, err := engine.ParseSize(text)
	if err != nil {
		return size, usagef("--size: %s", withoutPlace(err))
	}
	return size, nil
}
