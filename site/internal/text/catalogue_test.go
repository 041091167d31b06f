package text

import (
	"testing"
	"testing/fstest"
)

func TestPluralsFollowTheLanguage(t *testing.T) {
	english, err := Load(fstest.MapFS{"text/a.yaml": {Data: []byte("box.one: '{who}: a box'\nbox.other: '{who}: {count} boxes'")}}, "text")
	if err != nil {
		t.Fatal(err)
	}
	polish := english.Translated("pl", map[string]string{"box.few": "{count} pola", "box.many": "{count} pól"})
	for _, c := range []struct {
		catalogue *Catalogue
		count     int
		want      string
	}{
		{english, 1, "{count}: a box"}, {english, 0, "{count}: 0 boxes"}, {english, 22, "{count}: 22 boxes"},
		{polish, 22, "22 pola"}, {polish, 12, "12 pól"},
	} {
		// A value that looks like a placeholder stays as it is.
		if got := c.catalogue.T("box", "who", "{count}", "count", c.count); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if _, err := english.Lookup("boxes"); err == nil {
		t.Error("an unknown key gave no error")
	}
}
