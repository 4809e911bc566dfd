package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/whystuck/whystuck/test/sandbox"
)

var whystuck = filepath.Join(sandbox.Root(), "bin", "whystuck")

// process is a program being measured. It ends with its context.
type process struct {
	*exec.Cmd
	began   time.Time
	ended   chan struct{}
	address string
}

func launch(ctx context.Context, program string, arguments ...string) (*process, error) {
	p := &process{Cmd: exec.CommandContext(ctx, program, arguments...), began: time.Now(), ended: make(chan struct{})}
	if err := p.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.Wait() // the exit code is in ProcessState
		close(p.ended)
	}()
	return p, nil
}

func (p *process) kill() {
	_ = p.Process.Kill()
	<-p.ended
}

// stop lets a controller give up its Lease, which kill does not.
func (p *process) stop() {
	_ = p.Process.Signal(os.Interrupt) // which fails only if it has ended already
	<-p.ended
}

func number(text, pattern string) float64 {
	var value float64
	if match := regexp.MustCompile(pattern).FindStringSubmatch(text); match != nil {
		value, _ = strconv.ParseFloat(match[1], 64)
	}
	return value
}

func (p *process) proc(file string) string {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.Process.Pid, file)) // which is gone once the process is
	return string(text)
}

// peak is the most resident memory so far, in MiB. The figure of wait(2) would include this program's own.
func (p *process) peak() float64 { return number(p.proc("status"), `VmHWM:\s+(\d+)`) / 1024 }

func (p *process) cpu() time.Duration {
	const tick = 10 * time.Millisecond
	stat := p.proc("stat")
	return time.Duration(number(stat, `\) (?:\S+ ){11}(\d+)`)+number(stat, `\) (?:\S+ ){12}(\d+)`)) * tick
}

// finish waits for the end, and returns the time taken and the peak memory.
func (p *process) finish() (took time.Duration, peak float64) {
	for {
		peak = max(peak, p.peak())
		select {
		case <-p.ended:
			return time.Since(p.began), peak
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// metrics is "" until they are served.
func (p *process) metrics() string {
	response, err := http.Get("http://" + p.address + "/metrics")
	if err != nil {
		return ""
	}
	defer response.Body.Close()
	var text strings.Builder
	_, _ = io.Copy(&text, response.Body)
	return text.String()
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	defer listener.Close()
	return listener.Addr().String(), nil
}

func until(ctx context.Context, done func() bool) error {
	return wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, 5*time.Minute, true, func(context.Context) (bool, error) { return done(), nil })
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
