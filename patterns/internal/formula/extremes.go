package formula

import (
	"math"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/builtin"
	"github.com/expr-lang/expr/conf"
)

// extremes names the stand-ins for expr's max and min, which give an absent number only if it comes first.
var extremes = map[string]string{"max": "Max", "min": "Min"}

// defineExtremes makes the stand-ins, which pass over absent numbers.
func defineExtremes(config *conf.Config) {
	for name, standIn := range extremes {
		own := builtin.Builtins[builtin.Index[name]]
		config.Functions[standIn] = &builtin.Function{
			Name: standIn, Validate: own.Validate,
			Func: func(arguments ...any) (any, error) {
				if present := appendPresent(nil, arguments); len(present) > 0 {
					return own.Func(present...)
				}
				return math.NaN(), nil
			},
		}
	}
}

func appendPresent(present, values []any) []any {
	for _, value := range values {
		if list, ok := value.([]any); ok {
			present = appendPresent(present, list)
		} else if number, ok := value.(float64); !ok || !math.IsNaN(number) {
			present = append(present, value)
		}
	}
	return present
}

// withExtremes gives the call of a stand-in, if the function has one.
func withExtremes(n *ast.BuiltinNode) ast.Node {
	standIn, ok := extremes[n.Name]
	if !ok {
		return n
	}
	return callOf(standIn, n, n.Arguments...)
}
