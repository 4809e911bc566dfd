# expect: Deployment/web ImageNotFound because image-pull
# expect: Deployment/web CrashLoop because exit-code
# Critical Deployment/web ImageNotFound [NotStarting]
#   Image envoy:1 of container proxy does not exist in its registry.
#   blame: Deployment/web spec.template.spec.containers[proxy].image
#   saw: Pod/web-5cd54f588f-2hhrz: container proxy waits for its image on node-1
#   saw: Pod/web-5cd54f588f-2hhrz: the kubelet says: failed to pull and unpack image "docker.io/library/envoy:1": failed to resolve reference "docker.io/library/envoy:1": docker.io/library/envoy:1: not found
#   fix: Correct the image's name or tag, or push the image. The kubelet retries by itself.
# Critical Deployment/web CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 2.
#   blame: Deployment/web spec.template.spec.containers[app]
#   saw: Pod/web-5cd54f588f-2hhrz: container app ends with exit code 2, and the kubelet restarts it with a growing delay
#   saw: Pod/web-5cd54f588f-2hhrz: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace two-causes logs pod/web-5cd54f588f-2hhrz --container=app --tail=50
---
apiVersion: v1
count: 3
firstTimestamp: "2026-12-25T20:16:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{proxy}
  kind: Pod
  name: web-5cd54f588f-2hhrz
  namespace: two-causes
  uid: a1cd1297-735b-44f0-a537-b820bc7a2e0e
kind: Event
lastTimestamp: "2026-12-25T20:17:20Z"
message: Pulling image "envoy:1"
metadata:
  creationTimestamp: "2026-12-25T20:16:36Z"
  name: web-5cd54f588f-2hhrz.18f49878d7e83bb2
  namespace: two-causes
  uid: 21621c06-dad6-49a1-8488-efd3a4cf1fee
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 4
firstTimestamp: "2026-12-25T20:16:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{proxy}
  kind: Pod
  name: web-5cd54f588f-2hhrz
  namespace: two-causes
  uid: a1cd1297-735b-44f0-a537-b820bc7a2e0e
kind: Event
lastTimestamp: "2026-12-25T20:18:14Z"
message: 'Failed to pull image "envoy:1": rpc error: code = NotFound desc = failed
  to pull and unpack image "docker.io/library/envoy:1": failed to resolve reference
  "docker.io/library/envoy:1": docker.io/library/envoy:1: not found'
metadata:
  creationTimestamp: "2026-12-25T20:16:36Z"
  name: web-5cd54f588f-2hhrz.18f49878d876ed70
  namespace: two-causes
  uid: a5f11178-87d5-4e73-b8ab-617a64861f6b
reason: Failed
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 26
firstTimestamp: "2026-12-25T20:16:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{proxy}
  kind: Pod
  name: web-5cd54f588f-2hhrz
  namespace: two-causes
  uid: a1cd1297-735b-44f0-a537-b820bc7a2e0e
kind: Event
lastTimestamp: "2026-12-25T20:21:43Z"
message: Back-off pulling image "envoy:1"
metadata:
  creationTimestamp: "2026-12-25T20:16:36Z"
  name: web-5cd54f588f-2hhrz.18f4987911b263f4
  namespace: two-causes
  uid: 8f07602e-b48a-477d-a160-c16f81ae0020
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 9
firstTimestamp: "2026-12-25T20:16:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{proxy}
  kind: Pod
  name: web-5cd54f588f-2hhrz
  namespace: two-causes
  uid: a1cd1297-735b-44f0-a537-b820bc7a2e0e
kind: Event
lastTimestamp: "2026-12-25T20:17:59Z"
message: 'Error: ImagePullBackOff'
metadata:
  creationTimestamp: "2026-12-25T20:16:36Z"
  name: web-5cd54f588f-2hhrz.18f4987911b2ce53
  namespace: two-causes
  uid: f4436ad2-1fd3-44fc-a1f7-b3cee758e611
reason: Failed
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 25
firstTimestamp: "2026-12-25T20:16:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-5cd54f588f-2hhrz
  namespace: two-causes
  uid: a1cd1297-735b-44f0-a537-b820bc7a2e0e
kind: Event
lastTimestamp: "2026-12-25T20:21:43Z"
message: Back-off restarting failed container app in pod web-5cd54f588f-2hhrz_two-causes(a1cd1297-735b-44f0-a537-b820bc7a2e0e)
metadata:
  creationTimestamp: "2026-12-25T20:16:37Z"
  name: web-5cd54f588f-2hhrz.18f4987946895c95
  namespace: two-causes
  uid: 495e244c-573c-4a8a-a1c6-3efec625c9bd
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:16:34Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 5cd54f588f
  name: web-5cd54f588f-2hhrz
  namespace: two-causes
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-5cd54f588f
    uid: f6c9273f-291e-4953-a0a1-927861f712e8
  uid: a1cd1297-735b-44f0-a537-b820bc7a2e0e
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 2
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dwvkn
      readOnly: true
  - image: envoy:1
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dwvkn
      readOnly: true
  nodeName: node-1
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
  - name: kube-api-access-dwvkn
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:36Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    message: 'containers with unready status: [app proxy]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    message: 'containers with unready status: [app proxy]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 2
        finishedAt: "2026-12-25T20:22:21Z"
        reason: Error
        startedAt: "2026-12-25T20:22:21Z"
    name: app
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=app pod=web-5cd54f588f-2hhrz_two-causes(a1cd1297-735b-44f0-a537-b820bc7a2e0e)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dwvkn
      readOnly: true
      recursiveReadOnly: Disabled
  - image: envoy:1
    lastState: {}
    name: proxy
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        message: 'Back-off pulling image "envoy:1": ErrImagePull: rpc error: code
          = NotFound desc = failed to pull and unpack image "docker.io/library/envoy:1":
          failed to resolve reference "docker.io/library/envoy:1": docker.io/library/envoy:1:
          not found'
        reason: ImagePullBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-dwvkn
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Pending
  podIP: 10.201.1.18
  startTime: "2026-12-25T20:16:34Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:33Z"
  name: default
  namespace: two-causes
  uid: dc5de532-2995-488a-90c1-e0396f8a44fc
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:34Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:34Z"
  name: web
  namespace: two-causes
  uid: ac72bb86-e816-4d2b-8585-0fabcf974f49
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
      - command:
        - sh
        - -c
        - exit 2
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      - image: envoy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    lastUpdateTime: "2026-12-25T20:16:34Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    lastUpdateTime: "2026-12-25T20:16:35Z"
    message: ReplicaSet "web-5cd54f588f" is progressing.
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
  creationTimestamp: "2026-12-25T20:16:34Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 5cd54f588f
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:34Z"
  name: web-5cd54f588f
  namespace: two-causes
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: ac72bb86-e816-4d2b-8585-0fabcf974f49
  uid: f6c9273f-291e-4953-a0a1-927861f712e8
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 5cd54f588f
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 5cd54f588f
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 2
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      - image: envoy:1
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:16:33Z"
  labels:
    kubernetes.io/metadata.name: two-causes
  name: two-causes
  uid: b43dc84c-4452-477c-8f41-1a22094379ee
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
  creationTimestamp: "2026-12-25T20:16:10Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: aecedfe1-e662-497d-bbd1-af38e170e550
spec: {}
status:
  addresses:
  - address: 10.200.0.11
    type: InternalIP
  - address: node-1
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    memory: 24670948Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:10Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:16:07Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: 67a799be-cb14-4920-b616-dc8bcf431f9d
spec:
  acquireTime: "2026-12-25T20:16:07.942527Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:23:08.757016Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:16:07Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 1ed0606f-9937-44f1-a549-b149ca432e81
spec:
  acquireTime: "2026-12-25T20:16:07.771303Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:23:08.228685Z"
