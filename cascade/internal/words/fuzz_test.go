package words_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func FuzzTokensAndSentencesTileTheText(f *testing.F) {
	f.Add("LIMA, May 3 (Wire) - Dr. Zoë didn't pay $1,200.50… See https://example.org/a?b=1.\n\n“No,” the U.S. co\u00adowner said.")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "\uFFFD")
		d := read(text)
		var end int32
		for _, token := range d.Tokens {
			require.True(t, end <= token.Start && token.Start < token.End)
			require.True(t, utf8.ValidString(text[token.Start:token.End]))
			require.False(t, strings.ContainsAny(text[end:token.Start], "abcdefghijklmnopqrstuvwxyz0123456789"), "a word is lost")
			end = token.End
		}
		require.False(t, strings.ContainsAny(text[end:], "abcdefghijklmnopqrstuvwxyz0123456789"), "the end is lost")
		end = 0
		for _, s := range d.Sentences {
			require.True(t, end == s.Tokens.First && s.Tokens.First < s.Tokens.End)
			end = s.Tokens.End
		}
		require.Len(t, d.Tokens, int(end))
	})
}
