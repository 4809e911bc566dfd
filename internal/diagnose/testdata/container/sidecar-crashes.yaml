# expect: Deployment/web CrashLoop because exit-code
# Critical Deployment/web CrashLoop [Crashing NotReady]
#   Sidecar proxy keeps crashing with exit code 1.
#   blame: Deployment/web spec.template.spec.initContainers[proxy]
#   saw: Pod/web-87ccfbcb5-c8h2z: sidecar proxy ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Pod/web-87ccfbcb5-c8h2z: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace sidecar-crashes logs pod/web-87ccfbcb5-c8h2z --container=proxy --tail=50
---
apiVersion: v1
count: 26
firstTimestamp: "2026-12-25T20:16:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{proxy}
  kind: Pod
  name: web-87ccfbcb5-c8h2z
  namespace: sidecar-crashes
  uid: fa9ce61c-8c7f-47c0-8caa-de5a68e0b73c
kind: Event
lastTimestamp: "2026-12-25T20:22:23Z"
message: Back-off restarting failed container proxy in pod web-87ccfbcb5-c8h2z_sidecar-crashes(fa9ce61c-8c7f-47c0-8caa-de5a68e0b73c)
metadata:
  creationTimestamp: "2026-12-25T20:16:39Z"
  name: web-87ccfbcb5-c8h2z.18f49879bf894112
  namespace: sidecar-crashes
  uid: 14321e5e-f80f-4e08-b0fa-19a30ecfda04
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
  creationTimestamp: "2026-12-25T20:16:31Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 87ccfbcb5
  name: web-87ccfbcb5-c8h2z
  namespace: sidecar-crashes
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-87ccfbcb5
    uid: 056ea2df-1f76-44e3-aec3-4aabe0249ec9
  uid: fa9ce61c-8c7f-47c0-8caa-de5a68e0b73c
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bjdq4
      readOnly: true
  initContainers:
  - command:
    - sh
    - -c
    - sleep 2; exit 1
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: proxy
    resources: {}
    restartPolicy: Always
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bjdq4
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
  - name: kube-api-access-bjdq4
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:22:38Z"
    message: 'containers with unready status: [proxy]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:22:38Z"
    message: 'containers with unready status: [proxy]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:31Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T20:16:35Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bjdq4
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  initContainerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T20:22:37Z"
        reason: Error
        startedAt: "2026-12-25T20:22:35Z"
    name: proxy
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=proxy pod=web-87ccfbcb5-c8h2z_sidecar-crashes(fa9ce61c-8c7f-47c0-8caa-de5a68e0b73c)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-bjdq4
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.14
  startTime: "2026-12-25T20:16:31Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:28Z"
  name: default
  namespace: sidecar-crashes
  uid: edf26580-ee6b-47af-908c-77391d09b2bd
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:30Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:30Z"
  name: web
  namespace: sidecar-crashes
  uid: 28ffaccf-a14b-414a-a5c7-358f14ccaf2d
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
        - sleep 2; exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        restartPolicy: Always
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:30Z"
    lastUpdateTime: "2026-12-25T20:16:35Z"
    message: ReplicaSet "web-87ccfbcb5" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T20:22:38Z"
    lastUpdateTime: "2026-12-25T20:22:38Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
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
  creationTimestamp: "2026-12-25T20:16:30Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 87ccfbcb5
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:30Z"
  name: web-87ccfbcb5
  namespace: sidecar-crashes
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 28ffaccf-a14b-414a-a5c7-358f14ccaf2d
  uid: 056ea2df-1f76-44e3-aec3-4aabe0249ec9
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 87ccfbcb5
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 87ccfbcb5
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
        - sleep 2; exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: proxy
        resources: {}
        restartPolicy: Always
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
  creationTimestamp: "2026-12-25T20:16:28Z"
  labels:
    kubernetes.io/metadata.name: sidecar-crashes
  name: sidecar-crashes
  uid: 5411f098-3e43-4ecb-8f01-f9906390f9c2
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
