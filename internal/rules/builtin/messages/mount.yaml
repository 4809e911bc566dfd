# Why a volume cannot be attached or mounted. whystuck words every class but Other, whose summary, if it has one, ends
# "Volume x cannot be mounted: ...".
topic: mount
rules:
  - id: mount-multi-attach
    pattern: 'Multi-Attach error|Volume is already (?:used by|exclusively attached)'
    class: AttachedElsewhere
    examples:
      - 'Multi-Attach error for volume "pvc-0a5e" Volume is already used by pod(s) db-5d755b7b55-spcmh'
  - id: mount-host-path
    pattern: 'hostPath type check failed[:,] (?<complaint>.+? is not a [a-z ]+)'
    class: HostPathWrong
    examples:
      - 'MountVolume.SetUp failed for volume "data" : hostPath type check failed: /srv/site-assets is not a directory'
  - id: mount-driver-not-registered
    pattern: 'driver name (?<driver>\S+) not found in the list of registered CSI drivers'
    class: DriverMissing
    examples:
      - 'MountVolume.SetUp failed for volume "data" : kubernetes.io/csi: mounter.SetUpAt failed to get CSI client: driver name secrets-store.csi.k8s.io not found in the list of registered CSI drivers'
  - id: mount-driver-not-in-csinode
    pattern: 'CSINode \S+ does not contain driver (?<driver>\S+)'
    class: DriverMissing
    examples:
      - 'AttachVolume.Attach failed for volume "pvc-0a5e" : CSINode node-1 does not contain driver ebs.csi.aws.com'
  - id: mount-ownership
    pattern: 'Setting volume ownership for \S*/(?<volume>[^/\s]+)/mount'
    class: OwnershipSlow
    examples:
      - 'Setting volume ownership for /var/lib/kubelet/pods/c2e9/volumes/kubernetes.io~csi/pvc-0a5e/mount, processed 812345 files.'
  - id: mount-node-secret
    pattern: 'failed to find the secret (?<name>[a-z0-9][-a-z0-9.]{0,252}) in the namespace (?<namespace>[a-z0-9][-a-z0-9.]{0,252}) .*not found'
    class: DriverSecretMissing
    examples:
      - 'MountVolume.MountDevice failed for volume "pvc-0a5e" : kubernetes.io/csi: failed to find the secret rbd-node in the namespace rook-ceph with error: secrets "rbd-node" not found'
  - id: mount-attacher-secret
    pattern: 'failed to load secret "(?<namespace>[a-z0-9][-a-z0-9.]{0,252})/(?<name>[a-z0-9][-a-z0-9.]{0,252})": .*not found'
    class: DriverSecretMissing
    examples:
      - 'AttachVolume.Attach failed for volume "pvc-0a5e" : failed to load secret "rook-ceph/rbd-controller": secrets "rbd-controller" not found'
  # These say that something took too long, and not what.
  - id: mount-timeout
    pattern: 'Unable to attach or mount volumes.*(?:timed out|context \w+)|failed to sync \w+ cache|not registered'
    class: Vague
    examples:
      - 'MountVolume.SetUp failed for volume "kube-api-access-x2x7k" : failed to sync configmap cache: timed out waiting for the condition'
  # From here on, the remedies of well-known errors that need no more explaining.
  - id: mount-volume-mode
    pattern: 'has volumeMode \w+, but is specified in'
    class: Other
    remedy: Use volumeDevices for a Block volume, and volumeMounts for a Filesystem one.
    examples:
      - 'Unable to attach or mount volumes: failed to process volumes=[data]: volume data has volumeMode Block, but is specified in volumeMounts'
  - id: mount-attacher-silent
    pattern: 'timed out waiting for external-attacher'
    class: Other
    remedy: 'Check the driver''s controller, which attaches volumes: it is down or cannot reach the storage''s API.'
    examples:
      - 'AttachVolume.Attach failed for volume "pvc-0a5e" : timed out waiting for external-attacher of ebs.csi.aws.com CSI driver to attach volume vol-0a'
  - id: mount-detach-unfinished
    pattern: 'volume attachment is being deleted'
    class: Other
    remedy: An earlier detach has not finished. Look at the volume's VolumeAttachment, and at the log of the driver's controller.
    examples:
      - 'AttachVolume.Attach failed for volume "pvc-0a5e" : volume attachment is being deleted'
  - id: mount-volume-deleted
    pattern: 'is marked for deletion'
    class: Other
    remedy: The PersistentVolume was deleted, and cannot be attached again. Set its reclaim policy to Retain before you delete its claim, and then make a new one for the same storage.
    examples:
      - 'AttachVolume.Attach failed for volume "pvc-0a5e" : PersistentVolume "pvc-0a5e" is marked for deletion'
  - id: mount-expansion
    pattern: 'failed while expanding volume'
    class: Other
    remedy: The volume must grow to its claim's new size first. Read the claim's conditions, and the log of the driver on that node.
    examples:
      - 'MountVolume.Setup failed while expanding volume for volume "pvc-0a5e" : Expander.NodeExpand failed to expand the volume'
  - id: mount-pod-certificate
    pattern: 'credential bundle is not issued yet|PodCertificateRequest was permanently'
    class: Other
    remedy: Look at the pod's PodCertificateRequest, and check that the controller of its signerName runs and accepts it.
    examples:
      - 'MountVolume.SetUp failed for volume "identity" : credential bundle is not issued yet'
  - id: mount-trust-bundle
    pattern: 'matched zero ClusterTrustBundles|while getting ClusterTrustBundle: .*not found'
    class: Other
    remedy: Create the ClusterTrustBundle, or correct the name, signerName or labelSelector that the volume asks for.
    examples:
      - 'MountVolume.SetUp failed for volume "roots" : combination of signerName and labelSelector matched zero ClusterTrustBundles'
  - id: mount-attachment-limit
    pattern: 'Attachment limit exceeded|maximum number of data disks'
    class: Other
    remedy: The machine takes no more disks. Move the pod to another node, and lower the attachment limit that the driver reports.
    examples:
      - 'AttachVolume.Attach failed for volume "pvc-0a5e" : rpc error: code = ResourceExhausted desc = Attachment limit exceeded for volume "vol-0a" on node "i-0b"'
  - id: mount-secret-provider-class
    pattern: 'failed to get secretproviderclass'
    class: Other
    remedy: Create that SecretProviderClass in the pod's namespace, or correct its name.
    examples:
      - 'MountVolume.SetUp failed for volume "s" : failed to get secretproviderclass shop/vault, error: SecretProviderClass.secrets-store.csi.x-k8s.io "vault" not found'
  - id: mount-secrets-store
    pattern: 'failed to mount secrets store objects'
    class: Other
    remedy: Check that the secret store's provider runs on the node, and that the pod's identity may read those secrets.
    examples:
      - 'MountVolume.SetUp failed for volume "s" : failed to mount secrets store objects for pod shop/web-0, err: provider not found'
  - id: mount-selinux
    pattern: 'conflicting SELinux labels'
    class: Other
    remedy: Give the pods that share the volume one SELinux label, or set seLinuxChangePolicy to Recursive.
    examples:
      - 'conflicting SELinux labels of volume data: "a" and "b"'
  - id: mount-helper-missing
    pattern: 'might need a /sbin/mount|unknown filesystem type .(?:nfs|cifs)'
    class: Other
    summary: the node lacks the mount helper or the kernel module for its file system
    remedy: Install the mount helper on the node, such as nfs-common or cifs-utils, and check that its kernel has that file system.
    examples:
      - 'MountVolume.SetUp failed for volume "data" : mount failed: bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.<type> helper program.'
  - id: mount-smb-login
    pattern: 'mount error\(13\)'
    class: Other
    remedy: The SMB server refuses the login. Check the user, password and domain in the volume's Secret, and that user's rights on the share.
    examples:
      - 'Output: mount error(13): Permission denied'
  - id: mount-bad-superblock
    pattern: 'wrong fs type, bad option, bad superblock'
    class: Other
    remedy: Read dmesg on the node for the reason, and do not format the disk. It is a mount option or an fsType that does not fit, a damaged file system, or an XFS clone with the UUID of its original, which needs the option nouuid.
    examples:
      - 'mount: /mnt: wrong fs type, bad option, bad superblock on /dev/sdb, missing codepage or helper program, or other error'
  - id: mount-nfs-export
    pattern: 'access denied by server'
    class: Other
    remedy: Have the NFS server export that path to the node's address.
    examples:
      - 'MountVolume.SetUp failed for volume "data" : mount failed: mount.nfs: access denied by server while mounting nas:/data'
  - id: mount-disk-gone
    pattern: '(?i)InvalidVolume\.NotFound|code = NotFound|\b(?:volume|disk|image)\b[^:]{0,120}(?:does not exist|was not found|is not found|not found$)|ResourceNotFound'
    class: Other
    remedy: Look for the disk at the provider, in the right region and account. If it is gone, restore it from a snapshot or a backup, and make a new volume and claim for that. No retry brings it back.
    examples:
      - "Could not get volume with ID: InvalidVolume.NotFound: The volume 'vol-0123' does not exist."
  - id: mount-file-system-damaged
    pattern: '(?i)fsck.* found errors|UNEXPECTED INCONSISTENCY|Structure needs cleaning|can.t read superblock'
    class: Other
    summary: its file system is damaged, and fsck has to repair it by hand
    remedy: Take a snapshot of the volume. Then, with its workload scaled to zero, attach it to a node and repair it there with fsck or xfs_repair, which may lose files.
    examples:
      - "'fsck' found errors on device /dev/sdb but could not correct them"
  - id: mount-device-busy
    pattern: 'already mounted or mount point busy|is apparently in use by the system'
    class: Other
    remedy: Something on the node holds the device, most often multipathd. Check with `multipath -ll` there, and list such devices in its blacklist.
    examples:
      - 'mount: /var/lib/kubelet/x: /dev/longhorn/pvc-1 already mounted or mount point busy'
  - id: mount-still-in-use
    pattern: '(?i)is still being used|VolumeInUse|RESOURCE_IN_USE_BY_ANOTHER_RESOURCE|is already (?:attached|being used) (?:to|by)|already attached to (?:a |an |another )?(?:node|instance|VM)'
    class: Other
    remedy: The storage counts it as in use by another machine. Find that one at the storage, make sure that nothing there writes to it, and only then release or detach it.
    examples:
      - 'rbd image pool/csi-vol-1 is still being used'
  - id: mount-machine-unfit
    pattern: '(?i)features are not compatible|disk type cannot be used by|not supported for (?:VM size|this instance)|requires a VM size that supports'
    class: Other
    remedy: This type of machine cannot use this type of disk. Run the pod on another type, or copy the data to a claim of a class that suits it.
    examples:
      - '[pd-balanced, c4-standard-16] features are not compatible for creating instance'
  - id: mount-server-unreachable
    pattern: '(?i)mount(?:\.\w+)?(?: error\(\d+\))?: (?:Connection (?:timed out|refused)|No route to host|Host is down|could not connect)|Failed to resolve (?:server|")|no mds server is up|iscsiadm: .*(?:timed out|Could not log)'
    class: Other
    remedy: Check the storage server's name and that it is up, and that the node itself may reach it. A firewall or security group is the usual cause, and the node does not use the cluster's DNS.
    examples:
      - 'mount.nfs: Connection timed out'
  - id: mount-operation-pending
    pattern: '(?i)an operation with the given volume.* already exists|operation already exists for volume|due to backoff condition'
    class: Vague
    remedy: An earlier try has failed or still hangs, and this message only hides it. Look for the first error in the log of the driver.
    examples:
      - 'rpc error: code = Aborted desc = an operation with the given Volume ID 0001 already exists'
