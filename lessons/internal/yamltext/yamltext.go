// Package yamltext holds what is the same wherever an author writes YAML: in
// front matter, settings and board blocks.
package yamltext

import (
	"errors"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// MaxNesting is far above real use, and keeps the parser quick.
const MaxNesting = 32

// TooDeep is the format of the message for passing MaxNesting.
const TooDeep = "lists are nested more than %d deep; flatten them"

var oddSpaces = strings.NewReplacer("\t", "  ", "\u00a0", " ")

// PlainSpaces replaces the tabs and non-breaking spaces that YAML does not take for spaces.
func PlainSpaces(text string) string { return oddSpaces.Replace(text) }

// Scalar gives a value as it was typed, even if it looks like a number. It
// reports false for a list, a mapping and the like.
func Scalar(node ast.Node) (text string, ok bool) {
	switch node := node.(type) {
	case nil, *ast.NullNode:
		return "", true
	case *ast.LiteralNode:
		return node.Value.Value, true
	case *ast.StringNode:
		return node.Value, true
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		return node.GetToken().Value, true
	}
	return "", false
}

// Fault is an error of the parser, taken apart.
type Fault struct {
	At       *token.Token // nil if the parser names no place
	Message  string
	Repeated string // such as `key "title"`, if the fault is that it is given twice
}

// FaultOf takes an error of the parser apart.
func FaultOf(err error) Fault {
	fault := Fault{Message: err.Error()}
	if known, ok := errors.AsType[yaml.Error](err); ok && known.GetToken() != nil {
		fault.At, fault.Message = known.GetToken(), known.GetMessage()
	}
	if key, _, repeated := strings.Cut(fault.Message, " already defined"); repeated {
		fault.Repeated = strings.TrimPrefix(key, "mapping ")
	}
	return fault
}
