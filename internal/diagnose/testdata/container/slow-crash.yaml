# expect: Deployment/web CrashLoop because exit-code
# Critical Deployment/web CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 1.
#   blame: Deployment/web spec.template.spec.containers[app]
#   saw: Pod/web-7c6496567d-nwshd: container app ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Pod/web-7c6496567d-nwshd: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace slow-crash logs pod/web-7c6496567d-nwshd --container=app --tail=50
---
apiVersion: v1
count: 22
firstTimestamp: "2026-12-25T20:17:16Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-7c6496567d-nwshd
  namespace: slow-crash
  uid: d2d69bf3-10a7-4725-9304-9a82e68ff3ab
kind: Event
lastTimestamp: "2026-12-25T20:23:07Z"
message: Back-off restarting failed container app in pod web-7c6496567d-nwshd_slow-crash(d2d69bf3-10a7-4725-9304-9a82e68ff3ab)
metadata:
  creationTimestamp: "2026-12-25T20:17:16Z"
  name: web-7c6496567d-nwshd.18f498823f5dc166
  namespace: slow-crash
  uid: a1c03a69-ec8b-4a51-bb27-3b101dad8246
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
  creationTimestamp: "2026-12-25T20:16:32Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7c6496567d
  name: web-7c6496567d-nwshd
  namespace: slow-crash
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7c6496567d
    uid: 2fc2016c-b23c-4ec4-a7fb-0d9ba124d6ac
  uid: d2d69bf3-10a7-4725-9304-9a82e68ff3ab
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 20; exit 1
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rlcxq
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
  - name: kube-api-access-rlcxq
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:33Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:21:36Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:21:36Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:33Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T20:21:35Z"
        reason: Error
        startedAt: "2026-12-25T20:21:15Z"
    name: app
    ready: false
    resources: {}
    restartCount: 5
    started: false
    state:
      waiting:
        message: back-off 2m40s restarting failed container=app pod=web-7c6496567d-nwshd_slow-crash(d2d69bf3-10a7-4725-9304-9a82e68ff3ab)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-rlcxq
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.17
  startTime: "2026-12-25T20:16:33Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:31Z"
  name: default
  namespace: slow-crash
  uid: e5085070-270a-406a-a21f-b43002c7d4c5
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:32Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:32Z"
  name: web
  namespace: slow-crash
  uid: f511fa88-7929-47b5-a823-a8e065c8a633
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
        - sleep 20; exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:32Z"
    lastUpdateTime: "2026-12-25T20:16:35Z"
    message: ReplicaSet "web-7c6496567d" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T20:21:36Z"
    lastUpdateTime: "2026-12-25T20:21:36Z"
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
  creationTimestamp: "2026-12-25T20:16:32Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7c6496567d
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:32Z"
  name: web-7c6496567d
  namespace: slow-crash
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: f511fa88-7929-47b5-a823-a8e065c8a633
  uid: 2fc2016c-b23c-4ec4-a7fb-0d9ba124d6ac
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7c6496567d
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7c6496567d
    spec:
      containers:
      - command:
        - sh
        - -c
        - sleep 20; exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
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
  creationTimestamp: "2026-12-25T20:16:30Z"
  labels:
    kubernetes.io/metadata.name: slow-crash
  name: slow-crash
  uid: 8b5ff398-0add-4623-a009-154f265768df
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
