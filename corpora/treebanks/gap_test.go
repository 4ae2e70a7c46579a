package treebanks

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestReadGAP(t *testing.T) {
	const table = "ID\tText\n" +
		"a\tZoë met Ana when she came.\tshe\t17\tZoë\t0\tFALSE\tAna\t8\tTRUE\turl\r\n" +
		"b\tZoë met Ana when she came.\tshe\t16\tZoë\t0\tFALSE\tAna\t8\tTRUE\turl\n"
	var cases []*PronounCase
	var last error
	for c, err := range ReadGAP(strings.NewReader(table)) {
		cases, last = append(cases, c), err
	}
	require.Equal(t, []*PronounCase{
		{Text: "Zoë met Ana when she came.", Pronoun: Stretch{18, 21}, Names: [2]Stretch{{0, 4}, {9, 12}}, Means: [2]bool{false, true}},
		nil,
	}, cases)
	require.EqualError(t, last, `line 3: the text does not have "she" at offset 16`)
}
