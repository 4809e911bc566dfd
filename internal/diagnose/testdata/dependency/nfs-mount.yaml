# expect: Deployment/web VolumeMountFailed because mount-fails
# Critical Deployment/web VolumeMountFailed [MissingIP NotStarting]
#   Volume data cannot be mounted on node-2: the node lacks the mount helper or the kernel module for its file system.
#   blame: Deployment/web spec.template.spec.volumes[data]
#   saw: Pod/web-5cdb84bd8f-r6zq4: cannot start without volume data; kubelet says: MountVolume.SetUp failed for volume "data" : mount failed: exit status 32 Mounting command: mount Mounting arguments: -t nfs 10.9.9.9:/export /var/lib/kubelet/pods/…/volumes/kubernetes.io~nfs/data Output: mount: /var/lib/kubelet/pods/…/volumes/kubernetes.io~nfs/data: unknown filesystem type 'nfs'. dmesg(1) may have more information after failed mount system call.
#   fix: Install the mount helper on the node, such as nfs-common or cifs-utils, and check that its kernel has that file system.
---
apiVersion: v1
count: 10
firstTimestamp: "2026-12-25T20:23:42Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-5cdb84bd8f-r6zq4
  namespace: nfs-mount
  uid: c2b74590-631f-450b-a36d-90df29e4c957
kind: Event
lastTimestamp: "2026-12-25T20:27:52Z"
message: |
  MountVolume.SetUp failed for volume "data" : mount failed: exit status 32
  Mounting command: mount
  Mounting arguments: -t nfs 10.9.9.9:/export /var/lib/kubelet/pods/c2b74590-631f-450b-a36d-90df29e4c957/volumes/kubernetes.io~nfs/data
  Output: mount: /var/lib/kubelet/pods/c2b74590-631f-450b-a36d-90df29e4c957/volumes/kubernetes.io~nfs/data: unknown filesystem type 'nfs'.
         dmesg(1) may have more information after failed mount system call.
metadata:
  creationTimestamp: "2026-12-25T20:23:42Z"
  name: web-5cdb84bd8f-r6zq4.18f498dc32aaf95b
  namespace: nfs-mount
  uid: a3a2b198-b1f8-41d9-a058-574fbd9bcd9e
reason: FailedMount
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:23:42Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 5cdb84bd8f
  name: web-5cdb84bd8f-r6zq4
  namespace: nfs-mount
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-5cdb84bd8f
    uid: 402321a2-36be-462e-9a8a-230220838212
  uid: c2b74590-631f-450b-a36d-90df29e4c957
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /data
      name: data
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hnsj2
      readOnly: true
  nodeName: node-2
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: data
    nfs:
      path: /export
      server: 10.9.9.9
  - name: kube-api-access-hnsj2
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: nginx:1.27
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: ContainerCreating
    volumeMounts:
    - mountPath: /data
      name: data
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-hnsj2
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Pending
  startTime: "2026-12-25T20:23:42Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:23:39Z"
  name: default
  namespace: nfs-mount
  uid: d207ba3a-37c2-4e49-8292-c05e1cce7765
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:23:42Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:23:42Z"
  name: web
  namespace: nfs-mount
  uid: fe89f1d7-d8fe-41b4-b9aa-930c93aab9fa
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /data
          name: data
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        nfs:
          path: /export
          server: 10.9.9.9
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    lastUpdateTime: "2026-12-25T20:23:42Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:23:42Z"
    lastUpdateTime: "2026-12-25T20:23:42Z"
    message: ReplicaSet "web-5cdb84bd8f" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:23:42Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 5cdb84bd8f
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:23:42Z"
  name: web-5cdb84bd8f
  namespace: nfs-mount
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: fe89f1d7-d8fe-41b4-b9aa-930c93aab9fa
  uid: 402321a2-36be-462e-9a8a-230220838212
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 5cdb84bd8f
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 5cdb84bd8f
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /data
          name: data
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - name: data
        nfs:
          path: /export
          server: 10.9.9.9
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:23:39Z"
  labels:
    kubernetes.io/metadata.name: nfs-mount
  name: nfs-mount
  uid: ded46b38-9f10-4e5b-8883-c1f42778bb0f
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T20:23:20Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: d2ac5e00-42db-4495-bdcf-3d2d61731755
spec: {}
status:
  addresses:
  - address: 10.200.0.12
    type: InternalIP
  - address: node-2
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    memory: 24670948Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T20:23:20Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:23:18Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: f283d270-e3b7-4bb8-b400-0d33a763f9de
spec:
  acquireTime: "2026-12-25T20:23:18.262303Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:29:39.623444Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:23:18Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 83af4bbf-c804-4ec0-9bf9-441e4bc991a2
spec:
  acquireTime: "2026-12-25T20:23:18.212509Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:29:39.191774Z"
