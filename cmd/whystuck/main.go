// Command whystuck says why a Kubernetes workload is stuck. It also works when installed as kubectl-whystuck.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth" // the auth providers that kubectl has

	"github.com/whystuck/whystuck/internal/cli"
)

func main() {
	runtime.MemProfileRate = 0 // nothing serves a heap profile, but a library links the code that keeps one
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	os.Exit(cli.Main(ctx, os.Args, genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}
