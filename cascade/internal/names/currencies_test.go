package names_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/sluice-ie/sluice/cascade/doc"
	"github.com/sluice-ie/sluice/cascade/fixed"
)

func isMoney(k doc.Kind) bool { return k == doc.Money }

func TestSumsAsWritten(t *testing.T) {
	for sum, want := range map[string]string{
		"£40million": "40000000 GBP", "250m€": "250000000 EUR", "250 €": "250 EUR", "$5 mil": "5000000 USD",
		"Rs 1,25,000 crore": "1250000000000 INR", "Rs 1.2 lakh crore": "1200000000000 INR", "₹500cr": "5000000000 INR",
		"Rs. 500 crore": "5000000000 INR", "Rs500 crore": "5000000000 INR", "Rs 500": "500", "9 rupees": "9",
		"5 billion Egyptian pounds": "5000000000 EGP", "5m Egyptian pounds": "5000000 EGP",
		"7 Sri Lankan rupees":  "7 LKR",
		"9 Zimbabwean dollars": "9", "9 Nigerian naira": "9 NGN", "9 Japanese yen": "9 JPY", "9 U.S. dollars": "9 USD",
		"MX$40 million": "40000000 MXN", "N$4m": "4000000 NAD", "Z$40": "40", "CAD $4": "4 CAD", "$40 pesos": "40",
		"SAR 5 billion": "5000000000 SAR", "KZT 500": "500 KZT", "500 VES": "500 VES", "ALL 5 million": "5000000 ALL",
		"USD5m": "5000000 USD", "EUR1,200": "1200 EUR", "RM2.5 billion": "2500000000 MYR", "N5bn": "5000000000",
		"Php 5 million": "5000000 PHP", "$1,2\u200b00": "1200 USD", "$5 million CAD": "5000000 CAD",
		"50 cents": "0.5 USD",
	} {
		assert.Equal(t, sum+"="+want, describe(read(t, "It went for "+sum+".", wednesday), isMoney))
	}
}

func TestWhatOnlyLooksLikeMoney(t *testing.T) {
	expect(t, isMoney, map[string]string{
		"They met all 5 million voters and the top 100m runners.": "",
		"It was agreed at COP 28, not COP27, and runs on PHP 8.":  "",
		"It sold 2,000 AMD chips and N95 masks.":                  "",
		"They dropped a 2,000 pound bomb.":                        "",
		"It raised in 2023 $5m.":                                  "$5m=5000000 USD",
		"It closed a Series C $5m round.":                         "$5m=5000000 USD",
	})
}

func TestSharedCurrencyNamesFollowTheStory(t *testing.T) {
	expect(t, isMoney, map[string]string{
		"Pakistan spent Rs 5 crore.":        "Rs 5 crore=50000000 PKR",
		"India spent 500 rupees.":           "500 rupees=500 INR",
		"India and Nepal spent 500 rupees.": "500 rupees=500",
		"Egypt spent 5 million pounds.":     "5 million pounds=5000000",
		"It spent 5 million pounds.":        "5 million pounds=5000000 GBP",
		"China spent ¥500.":                 "¥500=500",
	})
}

func TestProductAndVersionAreOneName(t *testing.T) {
	for tree, want := range map[string]string{
		"(S It (VP hit/VBD (NP Windows/ORG 10 users)) .)":             "Windows 10",
		"(S It (VP hit/VBD (NP Windows_Server/NAME 2019)) .)":         "Windows Server 2019",
		"(S It (VP hit/VBD (NP iOS/NNP 17.4)) .)":                     "iOS 17.4",
		"(S It (VP hit/VBD (NP Tarn_Gate/ORG 2.5.33)) .)":             "Tarn Gate 2.5.33",
		"(S It (VP gave/VBD Tarn/ORG (NP 10 vans)) .)":                "Tarn",
		"(S It (VP gave/VBD (NP the Post_Office/ORG) (NP 9 vans)) .)": "Post Office",
		"(S It (VP gave/VBD Android/NAME (NP 10 days)) .)":            "Android",
	} {
		_, d := fixed.Read(t, tree)
		assert.Equal(t, want, d.TextOf(d.NamesOf(0)[0].Tokens), tree)
	}
}
