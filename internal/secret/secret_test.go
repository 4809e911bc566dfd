package secret_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/whystuck/whystuck/internal/secret"
)

func masked(name, value, text string) string {
	var mask secret.Mask
	mask.Add(secret.Digest(name, value))
	return mask.Apply(text)
}

func TestAValueIsFoundWhateverSurroundsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	draw := func(alphabet string, length int) string {
		drawn := make([]byte, length)
		for i := range drawn {
			drawn[i] = alphabet[random.IntN(len(alphabet))]
		}
		return string(drawn)
	}
	shapes := []string{"%s", "two %s words", "Server=db;Password=%s;Pool=1", "--token=%s", "PGPASSWORD=%s psql", "postgres://app:%s@db/shop", "run --password %s"}
	frames := []string{"%s", "`%s`", "map[value:%s]", "%q", "x=%s,y", "'%s'.", "<%s>"}
	for range 2000 {
		core := draw("qxzQXZ", 1) + draw("qxzQXZ79$!+_", 1+random.IntN(40)) + "q"
		shape := shapes[random.IntN(len(shapes))]
		value, frame := fmt.Sprintf(shape, core), frames[random.IntN(len(frames))]
		g := NewWithT(t)
		g.Expect(secret.Digest("V", value)).NotTo(ContainSubstring(core))
		g.Expect(masked("V", value, "refused "+fmt.Sprintf(frame, value))).To(And(HavePrefix("refused "), Not(ContainSubstring(core))))
		if shape != "two %s words" { // of which no part is special
			g.Expect(masked("V", value, fmt.Sprintf(frame, core))).NotTo(ContainSubstring(core), value)
		}
	}
}

func TestWhatIsAndIsNotMasked(t *testing.T) {
	long := strings.Repeat("0123456789", 9) + "x"
	const script = "cat >&2 <<EOF\nFATAL: the licence for this instance has expired\nEOF\nexit 1"
	for _, c := range []struct{ name, value, text, want string }{
		{"PIN", "42", "pin 42 of 1423", "pin (withheld) of 1423"},
		{"PORT", "8080", "port 8080", "port 8080"},
		{"DEBUG", "true", "must be true", "must be true"},
		{"KEY", long, "cut at " + long[:40], "cut at (withheld)"},
		{"SCOPE", "instance", `no instance is up; bad scope "instance"`, `no instance is up; bad scope "(withheld)"`},
		{"", "start", `cannot start: unknown command "start"`, `cannot start: unknown command "start"`},
		{"", "--config=/etc/app/app.yaml", "--config=/etc/app/app.yaml: no such file", "--config=/etc/app/app.yaml: no such file"},
		{"TOKEN_FILE", "/var/run/token", "open /var/run/token", "open /var/run/token"},
		{"-c", script, "FATAL: the licence for this instance has expired", "FATAL: the licence for this instance has expired"},
		{"DATABASE_URL", "postgres://app:P@ssw1@db/app", "cannot resolve ssw1 as app", "cannot resolve (withheld) as app"},
		{"DATABASE_URL", "postgres://app:sword/fish@db/app", `invalid port ":sword" for a sword`, `invalid port ":(withheld)" for a sword`},
		{"DATABASE_URL", "postgres://app:a%40b1@db/app", "tried a@b1 twice", "tried (withheld) twice"},
		{"DB_PASS", "ab&hunter2", "sh: hunter2: not found", "sh: (withheld): not found"},
	} {
		NewWithT(t).Expect(masked(c.name, c.value, c.text)).To(Equal(c.want))
	}
}

func TestANameIsShownOnlyIfItIsNoPartOfACredential(t *testing.T) {
	g, mask := NewWithT(t), secret.Mask{IsPublic: func(word string) bool { return word == "postgres" }}
	for name, value := range map[string]string{"URL": "amqp://app:P@swordfish@queue", "DB_PASSWORD": "postgres", "DB_HOST": "orders-db"} {
		mask.Add(secret.Digest(name, value))
	}
	for name, want := range map[string]bool{"swordfish": false, "w0rd2026x": false, "postgres": true, "orders-db": true, "queue": true} {
		g.Expect(mask.MayShow(name)).To(Equal(want), name)
	}
}

// The password is an ordinary word, so that only its place gives it away.
func TestScrubKnowsCredentialsByTheirPlace(t *testing.T) {
	for _, text := range []string{
		"redis://default:swordfish@cache:6379", "https://app:sw/ord@swordfish@db.example.com/x", "app:swordfish@tcp(db:3306)/shop",
		"app:swordfish@unix(/cloudsql/p:r:i)/app", "jdbc:oracle:thin:app/swordfish@//ora:1521/XE", "sqlplus app/swordfish", "https://swordfish@sentry.example.com/1",
		`parse "postgres://app:swordfish/x@db:5432/app": invalid port ":swordfish" after host`, `could not translate host name "swordfish@db"`,
		"password=swordfish host=db", "password=k&9!swordfish dbname=app", "DB_PASS=swordfish", "PGPASSWORD='two swordfish' psql", "Server=db;Pwd=a;swordfish;Pool=1",
		`{"api_key": "swordfish"}`, `{"pass":"a\"swordfish"}`, `{\"pass\":\"swordfish\"}`, "{User:app Password:swordfish}", "clientSecret: swordfish", ":password => 'swordfish'",
		"<password>swordfish</password>", "the password is swordfish", "CREATE USER app IDENTIFIED BY 'swordfish'", "AccountKey=swordfish;EndpointSuffix=core",
		"Authorization: Bearer swordfish", "Cookie: session=swordfish", "mongodump --password swordfish", "curl -u app:swordfish", "mysql -u app -pswordfish",
		"redis-cli -a swordfish", `Command '['login', '--token', 'swordfish']' failed`, "no mail for swordfish@example.com", "ghp_swordfishswordfish",
		`Post "https://hooks.slack.com/services/T0/B0/swordfish"`, "https://discord.com/api/webhooks/1/swordfish", "-----BEGIN RSA PRIVATE KEY----- swordfish",
		"curl -fsS -u app:swordfish", `Command '['mysql', '-uroot', '-pswordfish']'`, "with args beginning with: `3`, `AUTH`, `default`, `swordfish`,", `'requirepass "swordfish"'`,
		`invalid argument "ops:swordfish" for "--basic-auth" flag`, `in header value: 'Token swordfish\n'`, "Key (email)=(swordfish.o'neil@example.com)",
	} {
		NewWithT(t).Expect(secret.Scrub(text)).NotTo(ContainSubstring("swordfish"))
	}
}

func TestScrubKnowsCredentialsByTheirLook(t *testing.T) {
	g := NewWithT(t)
	for _, word := range []string{
		"s3cretPw99", "w0rd2026x", "vT2zLp9Qm", "k&9Qm!vT2zLp", "Tr0ub4dor&3", "Summer2024!", "Passw0rd", "JBSWY3DPEHPK3PXP",
		"Zm9v/YmFyQk3Fa/9xQ2mLp0Zr/t7Vb1Nc8Ye/Kd4Hs6Jw==", "a3f9c2e8b1d4f6a07c5e",
	} {
		g.Expect(secret.Scrub("refused " + word + " twice")).To(Equal("refused (withheld) twice"))
	}
	const alphabet, tries = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 2000
	random := rand.New(rand.NewPCG(1, 1))
	for length, least := range map[int]float64{12: 0.85, 20: 0.95, 32: 0.99} {
		hidden := 0
		for range tries {
			key := make([]byte, length)
			for i := range key {
				key[i] = alphabet[random.IntN(len(alphabet))]
			}
			if secret.Scrub(string(key)) == secret.Withheld {
				hidden++
			}
		}
		g.Expect(float64(hidden)/tries).To(BeNumerically(">=", least), "keys of %d characters", length)
	}
}

func TestScrubLeavesNamesAndProse(t *testing.T) {
	for _, text := range []string{
		"failed to fetch anonymous token: unexpected status", "failed to fetch token: 401 Unauthorized", `secret "db" not found`, "KeyError: 'DB_PASSWORD'",
		"Access denied for user 'app'@'10.0.0.9' (using password: YES)", "the password is incorrect", "secretName: db-login2", "topologyKey=zone", "mkdir -p data/cache",
		"revision identified by '3f2a9c1b7d4e'", "Culture=neutral, PublicKeyToken=null",
		"nginx:1.27@sha256:9f54c2e8b1d4f6a07c5e", "main@sha1:9f54c2e8b1d4f6a07c5e", "git@github.com:shop/app", "/app/node_modules/@shop/api/index.js", "go/pkg/mod/yaml@v1.2.3/decode.go",
		"web-6d4b9c7f58-x7k2p", "vol-0a1b2c3d4e5f67890", "orders.c9akciq32x7k.eu-west-1.rds.amazonaws.com", "app:1a2b3c4", "m5ad.24xlarge", "Standard_D2s_v3", "1h30m0s",
		"InsufficientFreeAddressesInSubnet", "javax.net.ssl.SSLHandshakeException", "psycopg2.OperationalError", "Neo4jError", "AADSTS700016", "v1alpha1", "utf8mb4",
		"sha256WithRSAEncryption", "/usr/lib/x86_64-linux-gnu/libssl.so.3", "https://policy.shop.svc:443/validate", "2026-03-10T11:59:38Z",
	} {
		NewWithT(t).Expect(secret.Scrub(text)).To(Equal(text))
	}
}

func TestValuesThatWerePutOffAreAllFound(t *testing.T) {
	var mask, borrower secret.Mask
	for _, password := range []string{"hunter2", "sw0rdfish"} {
		mask.AddLater(func() { mask.Add(secret.Digest("PASSWORD", password)) })
	}
	borrower.AddCredentialsOf(&mask)
	for _, m := range []*secret.Mask{&borrower, &mask} {
		NewWithT(t).Expect(m.Apply("tried hunter2 and sw0rdfish")).To(Equal("tried (withheld) and (withheld)"))
	}
}
