// Command image wraps static binaries in the image that the Dockerfile describes, without a Docker daemon.
//
//	image -tag NAME -output FILE ARCH=BINARY      writes a tarball to load
//	image -tag NAME -layout FOLDER ARCH=BINARY... writes a multi-platform image in the OCI layout
//	image -tag NAME -push ARCH=BINARY...          pushes one, with the login in Docker's configuration
package main

import (
	"archive/tar"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

var (
	reference = flag.String("tag", "", "the image's name")
	output    = flag.String("output", "", "the tarball to write")
	folder    = flag.String("layout", "", "the folder to write")
	push      = flag.Bool("push", false, "push the image")
)

func main() {
	flag.Parse()
	if err := run(flag.Args()); err != nil {
		log.Fatal(err)
	}
}

func run(binaries []string) error {
	tag, err := name.NewTag(*reference)
	if err != nil {
		return err
	}
	var images []v1.Image
	index := mutate.IndexMediaType(empty.Index, types.DockerManifestList)
	for _, argument := range binaries {
		architecture, binary, _ := strings.Cut(argument, "=")
		platform := &v1.Platform{OS: "linux", Architecture: architecture}
		image, err := imageOf(binary, platform)
		if err != nil {
			return fmt.Errorf("%s: %w", argument, err)
		}
		images, index = append(images, image), mutate.AppendManifests(index, mutate.IndexAddendum{Add: image, Descriptor: v1.Descriptor{Platform: platform}})
	}
	switch {
	case *output != "" && len(images) == 1:
		return tarball.WriteToFile(*output, tag, images[0])
	case *folder != "" && len(images) > 0:
		_, err := layout.Write(*folder, mutate.AppendManifests(empty.Index, mutate.IndexAddendum{Add: index}))
		return err
	case *push && len(images) > 0:
		return remote.WriteIndex(tag, index, remote.WithAuthFromKeychain(authn.DefaultKeychain))
	default:
		return errors.New("give -output and one ARCH=BINARY, or -layout or -push and one or more")
	}
}

func imageOf(binary string, platform *v1.Platform) (v1.Image, error) {
	layer, err := layerOf(binary)
	if err != nil {
		return nil, err
	}
	image, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: platform.OS, Architecture: platform.Architecture, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{User: "65532:65532", Entrypoint: []string{"/whystuck"}, Cmd: []string{"controller"}},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(image, layer)
}

func layerOf(binary string) (v1.Layer, error) {
	program, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	files := tar.NewWriter(&archive)
	if err := files.WriteHeader(&tar.Header{Name: "whystuck", Mode: 0o755, Size: int64(len(program))}); err != nil {
		return nil, err
	}
	if _, err := files.Write(program); err != nil {
		return nil, err
	}
	if err := files.Close(); err != nil {
		return nil, err
	}
	return tarball.LayerFromOpener(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil })
}
