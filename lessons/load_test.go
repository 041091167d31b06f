package lessons_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/doublecross-dots/doublecross/lessons"
)

type files map[string]string

var around = lessons.Site{
	Pages:  []string{"/", "/learn/", "/play/", "/analysis/"},
	Text:   map[string]string{"site.title": "Dots", "board.blue": "Blue", "boxes.one": "one box", "boxes.other": "{count} boxes"},
	Themes: []string{"take"},
}

func (f files) load(options lessons.Options) (*lessons.Course, error) {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return lessons.Load(lessons.Source{Files: folder}, around, options)
}

func (f files) course(t *testing.T) *lessons.Course {
	t.Helper()
	course, err := f.load(lessons.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// htmlOf shows each board as its position.
func htmlOf(lesson *lessons.Lesson) (html string) {
	for _, piece := range lesson.Body {
		if html += piece.HTML; piece.Block != nil {
			html += fmt.Sprintf("[%s]", piece.Block.Game)
		}
	}
	return strings.TrimSpace(html)
}

func TestMarkdown(t *testing.T) {
	const board = "```board\nposition: 2x2\n```\n"
	for _, c := range []struct{ name, text, want string }{
		{"figure", board + "{{winner}} by `{{margin}}`", `[2x2]<p><span class="figure">Blue</span> by <code>{{margin}}</code></p>`},
		{"board in a quote", "> ```Board\n> position: 2x1\n> ```", "<blockquote>\n[2x1]</blockquote>"},
		{"board in a list", "1. a\n\n   ~~~board\n   position: 2x1\n   ~~~", "<ol>\n<li>\n<p>a</p>\n[2x1]</li>\n</ol>"},
		{"non-breaking spaces", strings.ReplaceAll("## A\n- a b\n  ```board \n  position: 2x1\n  ``` ", " ", "\u00a0"),
			"<h2 id=\"a\">A</h2>\n<ul>\n<li>a\u00a0b\n[2x1]</li>\n</ul>"},
		{"escapes", `\&amp; &amp; \* &lt;b&gt; a  ` + "\nb", "<p>&amp;amp; &amp; * &lt;b&gt; a<br>\nb</p>"},
		{"table", "|a|\n|-:|\n|1|", "<table>\n<thead>\n<tr>\n<th align=\"right\">a</th>\n</tr>\n</thead>\n<tbody>\n<tr>\n<td align=\"right\">1</td>\n</tr>\n</tbody>\n</table>"},
		{"repeated heading", "## Déjà vu\n## Deja vu\n## Main", "<h2 id=\"deja-vu\">Déjà vu</h2>\n<h2 id=\"deja-vu-1\">Deja vu</h2>\n<h2 id=\"main-1\">Main</h2>"},
		{"second level 1 heading", "# Title\n# One\n## Two", "<h2 id=\"one\">One</h2>\n<h3 id=\"two\">Two</h3>"},
		{"HTML", "<script>x</script>\n\na <b>b</b><!-- c -->", "<p>&lt;script&gt;x&lt;/script&gt;</p>\n<p>a &lt;b&gt;b&lt;/b&gt;</p>"},
		{"script links", "[a](JavaScript:x) [b](&#106;avascript:x) <vbscript:c> ![d](data:text/html,x)", "<p>a b vbscript:c d</p>"},
		{"bare address", "See https://example.org/a.", `<p>See <a href="https://example.org/a">https://example.org/a</a>.</p>`},
	} {
		if got := htmlOf(files{"a.md": c.text}.course(t).Lessons[0]); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestRawHTMLWhenTurnedOn(t *testing.T) {
	course := files{
		"course.yaml": "raw-html: yes",
		"a.md":        "<div id=Box><a href='b.md'>b</a></div>\n\n<kbd>x</kbd> [up](#Box) [run](javascript:go())",
		"b.md":        "b",
	}.course(t)
	want := "<div id=Box><a href=\"../../learn/b/\">b</a></div>\n\n" +
		`<p><kbd>x</kbd> <a href="#Box">up</a> <a href="javascript:go()">run</a></p>`
	if got := htmlOf(course.Lessons[0]); got != want || len(course.Warnings) > 0 {
		t.Errorf("got %q with %v", got, course.Warnings)
	}
}

func TestTitlesAndAddresses(t *testing.T) {
	for _, c := range []struct{ file, text, slug, title string }{
		{"01-long_chains.md", "x", "long_chains", "Long chains"},
		{"2. Première leçon.MD", "x", "premiere-lecon", "Première leçon"},
		{"03 Premie\u0300re.markdown", "x", "premiere", "Première"},
		{"3x3-openings.md", "# On *3x3*", "3x3-openings", "On 3x3"},
		{"1.2 Цепи й.md", "---\ntitle: 2024\n---\n# 2024", "цепи-й", "2024"},
		{"07.md", "---\n---\nx", "07", "07"},
	} {
		lesson := files{c.file: c.text}.course(t).Lessons[0]
		if lesson.Slug != c.slug || lesson.Title != c.title || strings.Contains(htmlOf(lesson), "<h") {
			t.Errorf("%s gave %q, %q, %q", c.file, lesson.Slug, lesson.Title, htmlOf(lesson))
		}
	}
}

func TestOrderAndParts(t *testing.T) {
	in := func(part string) string { return "---\npart: " + part + "\n---\n" }
	for want, course := range map[string]files{
		"0 : b a c":                    {"10-a.md": "x", "2-b.md": "x", "c.md": "x", "README.md": "x", "glossary.md": "x"},
		"1 First steps: x y; 2 End: z": {"1 First steps/1-x.md": "x", "1 First steps/2-y.md": "x", "2-end/z.md": "x"},
		"1 B: a c; 2 A: b":             {"a.md": in("B"), "b.md": in("A"), "c.md": in("b")},
		"0 : a; 1 One: c; 2 Two: b": {
			"course.yaml": "parts: [One, Unused, Two]", "a.md": "x", "b.md": in("3"), "one/c.md": "x",
			"d.md": "---\npart: Unused\ndraft: true\n---\n",
		},
	} {
		var parts []string
		c := course.course(t)
		for _, part := range c.Parts {
			text := fmt.Sprintf("%d %s:", part.Number, part.Title)
			for _, lesson := range part.Lessons {
				text += " " + lesson.Slug
				if lesson.Next != nil && (lesson.Next.Prev != lesson || c.Lessons[lesson.Number] != lesson.Next) {
					t.Errorf("%s and its next lesson do not agree", lesson.Slug)
				}
			}
			parts = append(parts, text)
		}
		if got := strings.Join(parts, "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLinks(t *testing.T) {
	for target, want := range map[string]string{
		"../02 Ça va.md":            "", // needs angle brackets
		"<../02 Ça va.md#Été>":      "/club/learn/ca-va/#ete",
		"../02%20c%CC%A7a%20VA.md":  "/club/learn/ca-va/",
		`<..\\02 Ça va.md>`:         "/club/learn/ca-va/",
		"/learn/ca-va":              "/club/learn/ca-va/",
		"../ca-va/#ete":             "/club/learn/ca-va/#ete",
		"/":                         "/club/",
		"/play/?level=hard&a=b#2x2": "/club/play/?level=hard&amp;a=b#2x2",
		"/analysis/#2x2:a1a1":       "",
		"#here":                     "#here",
		"#there":                    "",
		"notes.pdf":                 "/club/files/notes-2d711642b7.pdf",
		".secret":                   "",
		"../../outside.pdf":         "",
	} {
		course, err := files{
			"one/a.md": "## Here\n[x](" + target + ")", "02 Ça va.md": "## Été", "one/notes.pdf": "x", "one/.secret": "x",
		}.load(lessons.Options{BaseURL: "https://example.org/club"})
		switch {
		case (err != nil) != (want == ""):
			t.Errorf("%s: the error is %v", target, err)
		case err == nil && !strings.Contains(htmlOf(course.Lesson("a")), `href="`+want+`"`):
			t.Errorf("%s: got %s, want %s", target, htmlOf(course.Lesson("a")), want)
		}
	}
}

func TestGlossaryLinksEachTermOnce(t *testing.T) {
	course := files{
		"glossary.md": "## Chain\nA \"row\".\n## Long chain\nLonger than a chain.\n## Double-cross (all but two)\nTwo.\n## Box\nFour.\n## Loop\nA ring.",
		"a.md": "## A chain\n`chain` [chain](/play/) chainsaw Long\nchains, long chain, **chain**, chain. " +
			"A double cross, all but two. Boxes. [Ring](glossary.md#loop), loop.",
	}.course(t)
	term := func(anchor, title, text string) string {
		return fmt.Sprintf(`<a href="../../glossary/#%s" class="term" title="%s">%s</a>`, anchor, title, text)
	}
	want := "<h2 id=\"a-chain\">A chain</h2>\n<p><code>chain</code> <a href=\"../../play/\">chain</a> chainsaw " +
		term("long-chain", "Longer than a chain.", "Long\nchains") + ", long chain, <strong>" + term("chain", "A &quot;row&quot;.", "chain") +
		"</strong>, chain. A " + term("double-cross", "Two.", "double cross") + ", all but two. " + term("box", "Four.", "Boxes") +
		`. <a href="../../glossary/#loop">Ring</a>, loop.</p>`
	if got := htmlOf(course.Lessons[0]); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
	if strings.Contains(htmlOf(course.Glossary), "<a") {
		t.Error("the glossary links to itself")
	}
}

func TestProofsAreKeptBetweenBuilds(t *testing.T) {
	course, cache := files{"a.md": "```board\nposition: 3x3\nvalue: -3\n```\n"}, t.TempDir()
	noTime := lessons.Options{Cache: cache, ProofTime: time.Nanosecond}
	if _, err := course.load(noTime); err == nil || !strings.Contains(err.Error(), "too deep") {
		t.Fatalf("with no time and nothing cached: %v", err)
	}
	if _, err := course.load(lessons.Options{Cache: cache, ProofTime: time.Hour}); err != nil {
		t.Fatal(err)
	}
	if _, err := course.load(noTime); err != nil {
		t.Errorf("the proof was not kept: %v", err)
	}
	course["a.md"] = strings.Replace(course["a.md"], "-3", "3", 1)
	if _, err := course.load(noTime); err == nil || !strings.Contains(err.Error(), "false claim") {
		t.Errorf("a false claim about a cached position: %v", err)
	}
}

func TestLimits(t *testing.T) {
	for want, course := range map[string]files{
		"larger than the limit of 1 MB": {"a.md": strings.Repeat("a\n\n", 400_000)},
		"nested more than 32 deep":      {"a.md": strings.Repeat("> - ", 17) + "a"},
		"emphasis are nested":           {"a.md": strings.Repeat("*a ", 99) + strings.Repeat(" a*", 99)},
		"more than 64 KB":               {"a.md": strings.Repeat("word ", 14_000)},
		"more than 2000 of the signs":   {"a.md": strings.Repeat("[a](", 2001)},
		"more than 200000 cells":        {"a.md": strings.Repeat("|a", 500) + "\n" + strings.Repeat("|-", 500) + strings.Repeat("\na", 500)},
		"more than 1000 footnotes":      {"a.md": strings.Repeat("a[^1]\n\n", 2001)},
		"lists are nested":              {"a.md": "---\ntitle: " + strings.Repeat("[", 50_000) + "\n---\n"},
		"limit of 256 KB":               {"a.md": "a", "course.yaml": strings.Repeat("# comment\n", 30_000)},
		"folders are nested":            {strings.Repeat("a/", 17) + "a.md": "a"},
		"more than 1000 problems":       {"a.md": strings.Repeat("[a](b)\n\n", 2000)},
	} {
		if _, err := course.load(lessons.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %.200v", want, err)
		}
	}
}

// FuzzLoad holds any lesson and settings to giving a safe page, or faults that have a place.
func FuzzLoad(f *testing.F) {
	f.Add("---\ntitle: A\npart: 1\n---\n# B\n> ```board\n> position: 2x1\n> value: 0\n> ```\n{{value}} [a](#b)[^1]\n\n[^1]: c", "parts: [A]")
	f.Add("\xff\xfea\x00", "text:\n\tboxes:\n\t\tone: '{count}'")
	f.Add("<b>a</b> [a](javascript:b) ![a](a.md) <a@b.c> www.a.b\n|a|\n|-|\n- ```board\n  +-+\n  |\n  + +", "css: a.md\nurl: /a")
	f.Add("<img src=a.md id=b> <!-- a --> <p\nid=c>\n\n<div>", "raw-html: on")
	f.Fuzz(func(t *testing.T, lesson, settings string) {
		course, err := files{"a.md": lesson, "glossary.md": lesson, "course.yaml": settings}.load(lessons.Options{ProofTime: 20 * time.Millisecond})
		if err != nil {
			problems, _ := errors.AsType[lessons.Problems](err)
			for _, problem := range problems {
				if !fs.ValidPath(problem.Path) || problem.Line < 1 || problem.Column < 1 || problem.Error() == "" {
					t.Fatalf("a fault with no place: %#v", problem)
				}
			}
			if len(problems) == 0 {
				t.Fatalf("not Problems: %v", err)
			}
			return
		}
		for _, piece := range course.Lessons[0].Body {
			html := strings.ToLower(piece.HTML)
			if !course.RawHTML && (strings.Contains(html, "<script") || strings.Contains(html, `href="javascript:`)) {
				t.Fatalf("unsafe HTML: %s", piece.HTML)
			}
		}
	})
}
