# expect: Deployment/web CrashLoop because command-ends
# Critical Deployment/web CrashLoop [Crashing NotReady]
#   Container app does not crash: its command simply ends, with exit code 0, and is restarted each time.
#   blame: Deployment/web spec.template.spec.containers[app].command
#   saw: Pod/web-79db6dd947-4bmgm: container app ends with exit code 0, and the kubelet restarts it with a growing delay
#   saw: Pod/web-79db6dd947-4bmgm: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Give it a command that stays in the foreground. If it is meant to finish, run it as a Job or an init container.
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace command-ends logs pod/web-79db6dd947-4bmgm --container=app --tail=50
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:16:19Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-79db6dd947-4bmgm
  namespace: command-ends
  uid: a6bf9cd6-e59b-422d-ac68-893128586621
kind: Event
lastTimestamp: "2026-12-25T20:16:19Z"
message: Pulling image "busybox:1.36"
metadata:
  creationTimestamp: "2026-12-25T20:16:19Z"
  name: web-79db6dd947-4bmgm.18f4987508c3fbf5
  namespace: command-ends
  uid: d2c1c7d9-461f-4faa-b238-6ee3a9861ab9
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 26
firstTimestamp: "2026-12-25T20:16:22Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-79db6dd947-4bmgm
  namespace: command-ends
  uid: a6bf9cd6-e59b-422d-ac68-893128586621
kind: Event
lastTimestamp: "2026-12-25T20:21:38Z"
message: Back-off restarting failed container app in pod web-79db6dd947-4bmgm_command-ends(a6bf9cd6-e59b-422d-ac68-893128586621)
metadata:
  creationTimestamp: "2026-12-25T20:16:23Z"
  name: web-79db6dd947-4bmgm.18f49875a6c12972
  namespace: command-ends
  uid: ab58bf6d-8a07-4526-ae22-ddd92a60246b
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
  creationTimestamp: "2026-12-25T20:16:17Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 79db6dd947
  name: web-79db6dd947-4bmgm
  namespace: command-ends
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-79db6dd947
    uid: 475b91f1-47fa-4faa-8bb4-fe9e48f07fab
  uid: a6bf9cd6-e59b-422d-ac68-893128586621
spec:
  containers:
  - image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-45cc7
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
  - name: kube-api-access-45cc7
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:21Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:17Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:17Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:17Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:17Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 0
        finishedAt: "2026-12-25T20:22:18Z"
        reason: Completed
        startedAt: "2026-12-25T20:22:18Z"
    name: app
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=app pod=web-79db6dd947-4bmgm_command-ends(a6bf9cd6-e59b-422d-ac68-893128586621)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-45cc7
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.3
  startTime: "2026-12-25T20:16:17Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:15Z"
  name: default
  namespace: command-ends
  uid: a688942a-3e64-47b8-a834-b8e14827bcd4
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:16Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:16Z"
  name: web
  namespace: command-ends
  uid: ff747f92-903f-43d8-9388-1b6846710f92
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
      - image: busybox:1.36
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
  - lastTransitionTime: "2026-12-25T20:16:17Z"
    lastUpdateTime: "2026-12-25T20:16:17Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:16:17Z"
    lastUpdateTime: "2026-12-25T20:16:17Z"
    message: ReplicaSet "web-79db6dd947" is progressing.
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
  creationTimestamp: "2026-12-25T20:16:16Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 79db6dd947
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:16Z"
  name: web-79db6dd947
  namespace: command-ends
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: ff747f92-903f-43d8-9388-1b6846710f92
  uid: 475b91f1-47fa-4faa-8bb4-fe9e48f07fab
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 79db6dd947
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 79db6dd947
    spec:
      containers:
      - image: busybox:1.36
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
  creationTimestamp: "2026-12-25T20:16:15Z"
  labels:
    kubernetes.io/metadata.name: command-ends
  name: command-ends
  uid: 869fb99c-0ef1-43b5-a39d-00ebdb224318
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
