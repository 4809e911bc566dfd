# expect: Deployment/web CrashLoop because exit-code
# Critical Deployment/web CrashLoop [Crashing NotReady]
#   Init container migrate keeps crashing with exit code 1.
#   blame: Deployment/web spec.template.spec.initContainers[migrate]
#   saw: Pod/web-59cfdc469b-7drzt: init container migrate ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Pod/web-59cfdc469b-7drzt: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace init-crashes logs pod/web-59cfdc469b-7drzt --container=migrate --tail=50
---
apiVersion: v1
count: 26
firstTimestamp: "2026-12-25T20:16:26Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{migrate}
  kind: Pod
  name: web-59cfdc469b-7drzt
  namespace: init-crashes
  uid: cb061759-3102-46ea-aed9-29afd24be53a
kind: Event
lastTimestamp: "2026-12-25T20:22:02Z"
message: Back-off restarting failed container migrate in pod web-59cfdc469b-7drzt_init-crashes(cb061759-3102-46ea-aed9-29afd24be53a)
metadata:
  creationTimestamp: "2026-12-25T20:16:26Z"
  name: web-59cfdc469b-7drzt.18f49876b808eb69
  namespace: init-crashes
  uid: fb761ed2-9b06-4073-a80e-ae56edd52373
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:16:23Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 59cfdc469b
  name: web-59cfdc469b-7drzt
  namespace: init-crashes
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-59cfdc469b
    uid: 3957af94-edc8-4dbd-b77d-7e1aa3f5dd41
  uid: cb061759-3102-46ea-aed9-29afd24be53a
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nbfv8
      readOnly: true
  initContainers:
  - command:
    - sh
    - -c
    - exit 1
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: migrate
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nbfv8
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
  - name: kube-api-access-nbfv8
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:25Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:23Z"
    message: 'containers with incomplete status: [migrate]'
    observedGeneration: 1
    reason: ContainersNotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:23Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:23Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:23Z"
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
        reason: PodInitializing
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nbfv8
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  initContainerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T20:22:13Z"
        reason: Error
        startedAt: "2026-12-25T20:22:13Z"
    name: migrate
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=migrate pod=web-59cfdc469b-7drzt_init-crashes(cb061759-3102-46ea-aed9-29afd24be53a)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-nbfv8
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Pending
  podIP: 10.201.2.11
  startTime: "2026-12-25T20:16:23Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:21Z"
  name: default
  namespace: init-crashes
  uid: c8c72b3c-826c-41e9-a291-7ec4bfede729
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:22Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:22Z"
  name: web
  namespace: init-crashes
  uid: 826639ae-2cd0-4891-9fda-5f1f3c1f99ae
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
      initContainers:
      - command:
        - sh
        - -c
        - exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: migrate
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:23Z"
    lastUpdateTime: "2026-12-25T20:16:23Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:16:23Z"
    lastUpdateTime: "2026-12-25T20:16:24Z"
    message: ReplicaSet "web-59cfdc469b" is progressing.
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
  creationTimestamp: "2026-12-25T20:16:22Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 59cfdc469b
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:22Z"
  name: web-59cfdc469b
  namespace: init-crashes
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 826639ae-2cd0-4891-9fda-5f1f3c1f99ae
  uid: 3957af94-edc8-4dbd-b77d-7e1aa3f5dd41
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 59cfdc469b
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 59cfdc469b
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      initContainers:
      - command:
        - sh
        - -c
        - exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: migrate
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
  creationTimestamp: "2026-12-25T20:16:20Z"
  labels:
    kubernetes.io/metadata.name: init-crashes
  name: init-crashes
  uid: d66d81c1-3954-4057-aba8-d94f24e0234c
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
  creationTimestamp: "2026-12-25T20:16:09Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: 72211571-87ce-460c-98cf-92b31537eac6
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
  - lastTransitionTime: "2026-12-25T20:16:09Z"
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
