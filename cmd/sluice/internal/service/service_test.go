package service

import (
	"bufio"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/sluice-ie/sluice/corpora/news"
	"github.com/sluice-ie/sluice/templates/output"
)

const (
	sale    = `{"id":"a","date":"2024-03-06","text":"Norvik AS bought Delta Marine Ltd on Monday.","desk":"oslo"}`
	extract = "POST /v1/extract?pack=deals"
)

func newService(t testing.TB, change func(*Config)) *Service {
	c := Config{Workers: 2, MaxBody: 1 << 20, MaxRequests: 100, Timeout: time.Minute}
	if change != nil {
		change(&c)
	}
	s, err := New(c)
	require.NoError(t, err)
	return s
}

// call sends a request to localhost, unless a header says otherwise. The headers are name, value, name, value...
func call(s *Service, route, body string, headers ...string) *httptest.ResponseRecorder {
	method, target, _ := strings.Cut(route, " ")
	r, w := httptest.NewRequestWithContext(context.Background(), method, "http://localhost:8420"+target, io.MultiReader(strings.NewReader(body))), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		if r.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			r.Host = headers[i+1]
		}
	}
	s.ServeHTTP(w, r)
	return w
}

func TestAnswersAreThoseOfExtract(t *testing.T) {
	s, body := newService(t, nil), sale+"\nbroken\n"+`{"text":"Nothing happened."}`
	var want []string
	for d := range (news.Reader{Format: news.JSONLines}).Stream("request", strings.NewReader(body)) {
		want = append(want, string(new(output.JSONLines).Append(nil, s.packs["deals"].NewExtractor().Extract(d))))
	}
	require.Contains(t, want[0], `"value":"2024-03-04"`)
	one, lines := call(s, extract, sale), call(s, extract, body)
	assert.Equal(t, []string{want[0], "application/json"}, []string{one.Body.String(), one.Header().Get("Content-Type")})
	assert.Equal(t, []string{strings.Join(want, ""), linesType}, []string{lines.Body.String(), lines.Header().Get("Content-Type")})
	assert.Equal(t, want[0], call(s, extract, strings.Replace(sale, "{", "{\n", 1)).Body.String())
	assert.Contains(t, call(s, extract+"&with_text=true", sale).Body.String(), `"text":"Norvik AS bought Delta Marine Ltd on Monday."`)
	assert.Equal(t, want[0], call(s, extract, sale).Body.String(), "an option does not outlive its request")
	assert.Contains(t, call(s, "POST /v1/parse", sale).Body.String(), `"lemma":"buy"`)
	assert.Contains(t, call(s, "GET /v1/packs", "").Body.String(), `{"name":"price","type":"money"}`)
	assert.Contains(t, call(s, "GET /metrics", "").Body.String(), `sluice_documents_total{pack="deals",failed="true"} 1`)
}

func TestRefusals(t *testing.T) {
	s := newService(t, nil)
	for want, w := range map[string]*httptest.ResponseRecorder{
		"404 no pack is named .*one of attacks, deals": call(s, "POST /v1/extract?pack=../../../../patterns/packs/deals", sale),
		"400 no pack is named":                         call(s, "POST /v1/extract", sale),
		"400 unknown parameter":                        call(s, extract+"&withtext=1", sale),
		"400 with_text must be":                        call(s, extract+"&with_text=maybe", sale),
		"400 the body has no document":                 call(s, extract, ""),
		"400 request:1: broken JSON":                   call(s, extract, `{"text":`),
		"413 the body is larger than 1 MB":             call(s, extract, strings.Repeat(sale+"\n", 20000)),
		"403 .*only to localhost":                      call(s, "GET /v1/packs", "", "Host", "rebound.example:8420"),
		"403 requests from another web site":           call(s, extract, sale, "Origin", "https://other.example"),
		"403 requests from another":                    call(s, extract, sale, "Sec-Fetch-Site", "same-site"),
	} {
		var body struct{ Error string }
		require.NoError(t, json.Unmarshal(w.Body.Bytes(), &body, json.MatchCaseInsensitiveNames(true)), want)
		assert.Regexp(t, "^"+want, fmt.Sprint(w.Code, " ", body.Error))
	}
	assert.True(t, s.memory.TryAcquire(bodiesInHand*s.MaxBody), "a refusal gives its memory back")
	assert.Equal(t, http.StatusServiceUnavailable, call(s, extract, sale).Code)
}

func TestRoutingErrorsAreJSON(t *testing.T) {
	s := newService(t, nil)
	missing, wrong := call(s, "GET /v2/extract", ""), call(s, "GET /v1/extract", "")
	assert.Equal(t, []int{http.StatusNotFound, http.StatusMethodNotAllowed}, []int{missing.Code, wrong.Code})
	assert.JSONEq(t, `{"error": "there is nothing at \"/v2/extract\"; see /openapi.json"}`, missing.Body.String())
	assert.JSONEq(t, `{"error": "\"/v1/extract\" takes POST, not GET"}`, wrong.Body.String())
	assert.Equal(t, "application/json", wrong.Header().Get("Content-Type"))
	assert.Equal(t, "POST", wrong.Header().Get("Allow"))
}

func TestAnUnreadableDateCostsOnlyTheDate(t *testing.T) {
	s := newService(t, nil)
	answer := call(s, extract, strings.Replace(sale, "2024-03-06", "some day", 1))
	assert.Equal(t, http.StatusOK, answer.Code)
	assert.Contains(t, answer.Body.String(), `"purchaser"`)
	metrics := call(s, "GET /metrics", "").Body.String()
	assert.Regexp(t, `sluice_notes_total\{cause=".*date.*"\} 1\n`, metrics)
}

func TestMetricsHaveTypes(t *testing.T) {
	s := newService(t, nil)
	call(s, extract, sale)
	call(s, extract, "")
	metrics := call(s, "GET /metrics", "").Body.String()
	for _, family := range []string{"sluice_requests_total counter", "sluice_request_seconds histogram"} {
		assert.Equal(t, 1, strings.Count(metrics, "# TYPE "+family+"\n"), family)
	}
}

func TestOnlyThisMachineIsLoopback(t *testing.T) {
	for host, want := range map[string]bool{
		"localhost:1": true, "127.0.0.1": true, "[::1]:1": true, ":1": false, "0.0.0.0:1": false, "[::]:1": false, "localhost.example:1": false, "127.0.0.1.example": false,
	} {
		assert.Equal(t, want, IsLoopback(host), host)
	}
}

func TestToken(t *testing.T) {
	s := newService(t, func(c *Config) { c.Token = "secret" })
	for _, route := range []string{extract, "POST /v1/parse", "GET /v1/packs", "GET /metrics"} {
		assert.Equal(t, http.StatusUnauthorized, call(s, route, sale).Code)
		assert.Equal(t, http.StatusUnauthorized, call(s, route, sale, "Authorization", "Bearer secre").Code)
		assert.Equal(t, http.StatusOK, call(s, route, sale, "Authorization", "Bearer secret", "Host", "sluice.example").Code)
	}
	assert.Equal(t, http.StatusOK, call(s, "GET /healthz", "").Code)
}

func TestBusyAndSlow(t *testing.T) {
	s := newService(t, func(c *Config) { c.Workers, c.MaxRequests, c.Timeout = 1, 1, time.Millisecond })
	<-s.idle
	assert.Contains(t, call(s, extract, sale).Body.String(), "ran out of time")
	require.True(t, s.requests.TryAcquire(1))
	busy := call(s, extract, sale)
	assert.Equal(t, http.StatusServiceUnavailable, busy.Code)
	assert.Equal(t, "1", busy.Header().Get("Retry-After"))
}

func TestShutdownFinishesWhatIsInHand(t *testing.T) {
	s := newService(t, nil)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "localhost:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", listener.Addr().String())
	require.NoError(t, err)
	defer connection.Close()

	// The server asks for the body only once the request is in hand.
	fmt.Fprintf(connection, "%s HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", extract, len(sale))
	responses := bufio.NewReader(connection)
	asked, err := http.ReadResponse(responses, nil)
	require.NoError(t, err)
	require.Equal(t, http.StatusContinue, asked.StatusCode)
	stop()
	select {
	case err := <-served:
		t.Fatal("it stopped with a request in hand:", err)
	case <-time.After(50 * time.Millisecond):
	}
	fmt.Fprint(connection, sale)
	response, err := http.ReadResponse(responses, nil)
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Equal(t, call(s, extract, sale).Body.String(), string(body))
	assert.NoError(t, <-served)
}

func TestOpenAPIAgreesWithTheService(t *testing.T) {
	s := newService(t, nil)
	var api struct {
		Paths      map[string]map[string]jsontext.Value
		Components struct {
			Schemas map[string]struct{ Properties map[string]jsontext.Value }
		}
	}
	written := call(s, "GET /openapi.json", "").Body.Bytes()
	require.NoError(t, json.Unmarshal(written, &api, json.MatchCaseInsensitiveNames(true)))
	require.NotEmpty(t, api.Paths)
	for path, methods := range api.Paths {
		for method, operation := range methods {
			route := strings.ToUpper(method) + " " + path + "?"
			for _, name := range regexp.MustCompile(`"name": "(\w+)"`).FindAllSubmatch(operation, -1) {
				route += map[bool]string{true: "pack=deals&", false: string(name[1]) + "=true&"}[string(name[1]) == "pack"]
			}
			assert.Equal(t, http.StatusOK, call(s, route, sale).Code, route)
		}
	}
	for schema, route := range map[string]string{"Result": extract, "Analysis": "POST /v1/parse"} {
		var members map[string]jsontext.Value
		require.NoError(t, json.Unmarshal(call(s, route, sale).Body.Bytes(), &members))
		for member := range members {
			assert.Contains(t, api.Components.Schemas[schema].Properties, member)
		}
	}
}
