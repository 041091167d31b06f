package markdown

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/net/html"
)

var htmlComment = regexp.MustCompile(`(?s)<!--.*?(-->|$)`)

// visitHTML keeps HTML if it is turned on. Else it drops comments and shows the rest as text.
func (d *Document) visitHTML(node ast.Node, typed []byte) {
	if d.rawHTML {
		d.keepHTML(node, typed)
		return
	}
	shown := strings.TrimSpace(string(htmlComment.ReplaceAll(typed, nil)))
	if shown == "" {
		node.Parent().RemoveChild(node.Parent(), node)
		return
	}
	if !strings.HasPrefix(shown, "</") {
		d.file.Warnf(node.Pos(), "HTML is off, so this shows as typed; put it in `backticks`, or set raw-html: true in course.yaml")
	}
	var replacement ast.Node = newString(shown)
	if node.Type() == ast.TypeBlock {
		paragraph := ast.NewParagraph()
		paragraph.AppendChild(paragraph, replacement)
		replacement = paragraph
	}
	replace(node, replacement)
}

// keepHTML notes the ids in the author's HTML, and treats its addresses as it does Markdown's.
func (d *Document) keepHTML(node ast.Node, typed []byte) {
	end := newString("")
	add := func(markup string) *ast.String {
		piece := ast.NewString([]byte(markup))
		piece.SetCode(true) // which the renderer writes as it is
		end.Parent().InsertBefore(end.Parent(), end, piece)
		return piece
	}
	if node.Type() == ast.TypeBlock {
		block := ast.NewTextBlock()
		block.AppendChild(block, end)
		replace(node, block)
	} else {
		replace(node, end)
	}
	for tokens := html.NewTokenizer(bytes.NewReader(typed)); ; {
		kind := tokens.Next()
		piece := add(string(tokens.Raw()))
		if kind == html.ErrorToken {
			return
		}
		tag := tokens.Token()
		for i, attribute := range tag.Attr {
			switch target := attribute.Val; attribute.Key {
			case "id", "name":
				d.RawIDs = append(d.RawIDs, target)
			case "href", "src", "poster":
				if schemeOf(target) == "" && len(target) > len("#") {
					d.Links = append(d.Links, &Link{Target: target, At: node.Pos(), point: func(address string) {
						tag.Attr[i].Val = address
						piece.Value = []byte(tag.String())
					}})
				}
			}
		}
	}
}
