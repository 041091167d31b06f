package proofs

import (
	"bytes"
	"os"
	"testing"
)

func TestDamagedFactsAreForgotten(t *testing.T) {
	folder := t.TempDir()
	first := Open(folder)
	first.Put("kept", -1)
	first.Put("altered", 2)
	first.Put("cut short", 3)
	first.Close()
	data, _ := os.ReadFile(first.path)
	data = bytes.Replace(data[:len(data)-len(" short")], []byte(" 2 altered"), []byte(" 4 altered"), 1)
	if err := os.WriteFile(first.path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	second := Open(folder)
	second.Put("added", 5)
	second.Close()

	third := Open(folder)
	if third.Get(""); len(third.facts) != 2 || third.facts["kept"] != -1 || third.facts["added"] != 5 {
		t.Errorf("got %v", third.facts)
	}
}
