# expect: StatefulSet/db CrashLoop because exit-code
# Critical StatefulSet/db CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 2.
#   blame: StatefulSet/db spec.template.spec.containers[app]
#   saw: Pod/db-1: container app ends with exit code 2, and the kubelet restarts it with a growing delay
#   saw: Pod/db-1: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   saw: StatefulSet/db: has had this fault since revision 2; nothing shows that revision 1 worked, so no rollback is offered
#   changed: spec.template.spec.containers[app].command: "(withheld)" to "(withheld)"
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace v-rollout-crash-sts logs pod/db-1 --container=app --tail=50
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T22:48:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: db-0
  namespace: v-rollout-crash-sts
  uid: a2cf2f1f-b5bc-4ffd-822e-c95ed9090e05
kind: Event
lastTimestamp: "2026-12-25T22:48:59Z"
message: Stopping container app
metadata:
  creationTimestamp: "2026-12-25T22:48:59Z"
  name: db-0.18f4a0c9b4629a9d
  namespace: v-rollout-crash-sts
  uid: cc94def6-899a-4737-8eef-1db283a1538b
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T22:49:03Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: db-0
  namespace: v-rollout-crash-sts
  uid: a81eec1b-a704-41c2-9f0c-74c9a1f02d64
kind: Event
lastTimestamp: "2026-12-25T22:49:03Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-gcn2z" : failed to
  sync configmap cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T22:49:03Z"
  name: db-0.18f4a0cac4972ac9
  namespace: v-rollout-crash-sts
  uid: 42abe1cd-d5b5-4d87-9695-577f5b154c11
reason: FailedMount
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 19
firstTimestamp: "2026-12-25T22:49:06Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: db-0
  namespace: v-rollout-crash-sts
  uid: a81eec1b-a704-41c2-9f0c-74c9a1f02d64
kind: Event
lastTimestamp: "2026-12-25T22:53:05Z"
message: Back-off restarting failed container app in pod db-0_v-rollout-crash-sts(a81eec1b-a704-41c2-9f0c-74c9a1f02d64)
metadata:
  creationTimestamp: "2026-12-25T22:49:06Z"
  name: db-0.18f4a0cb56498997
  namespace: v-rollout-crash-sts
  uid: c66f19b7-fdc2-447d-9dff-8ef1015b3df9
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T22:48:41Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: db-1
  namespace: v-rollout-crash-sts
  uid: ec8ca9aa-8acd-45ea-a6d8-d7ef0edc1c12
kind: Event
lastTimestamp: "2026-12-25T22:48:41Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-lq7nx" : failed to
  sync configmap cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T22:48:41Z"
  name: db-1.18f4a0c5747ab927
  namespace: v-rollout-crash-sts
  uid: dacc944c-4ab7-4337-8140-4e9cf46fe7b4
reason: FailedMount
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T22:48:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: db-1
  namespace: v-rollout-crash-sts
  uid: ec8ca9aa-8acd-45ea-a6d8-d7ef0edc1c12
kind: Event
lastTimestamp: "2026-12-25T22:48:43Z"
message: Stopping container app
metadata:
  creationTimestamp: "2026-12-25T22:48:43Z"
  name: db-1.18f4a0c5f02ace70
  namespace: v-rollout-crash-sts
  uid: d2cdc579-2c8c-4912-957b-633a31d725ed
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
count: 22
firstTimestamp: "2026-12-25T22:48:48Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: db-1
  namespace: v-rollout-crash-sts
  uid: aa8d01b2-d655-447a-9f87-aa649d1c576e
kind: Event
lastTimestamp: "2026-12-25T22:53:13Z"
message: Back-off restarting failed container app in pod db-1_v-rollout-crash-sts(aa8d01b2-d655-447a-9f87-aa649d1c576e)
metadata:
  creationTimestamp: "2026-12-25T22:48:48Z"
  name: db-1.18f4a0c71caf32f9
  namespace: v-rollout-crash-sts
  uid: 9486be07-a510-46c2-b469-8d34af833975
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
action: Diagnose
apiVersion: v1
eventTime: "2026-12-25T22:49:02.745699Z"
involvedObject:
  apiVersion: apps/v1
  kind: StatefulSet
  name: db
  namespace: v-rollout-crash-sts
  uid: 1c60ccba-0930-4df6-adb6-dbc13dfbd8c6
kind: Event
message: Container app keeps crashing with exit code 2.
metadata:
  creationTimestamp: "2026-12-25T22:49:02Z"
  labels:
    whystuck.dev/cause: 12100701f5da
    whystuck.dev/reason: CrashLoop
    whystuck.dev/severity: Critical
  name: statefulset-db-crashloop-e943aed9.2ec2fbe4.1
  namespace: v-rollout-crash-sts
  uid: 8e14b114-6cd8-4dec-a9b1-5b8f8a3577d6
reason: CrashLoop
related:
  apiVersion: whystuck.dev/v1alpha1
  kind: Diagnosis
  name: statefulset-db-crashloop-e943aed9
  namespace: v-rollout-crash-sts
  uid: f5f39c5d-ef9e-424f-b692-4fb89aecff0a
reportingComponent: whystuck
source: {}
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:49:02Z"
  generation: 1
  labels:
    app: db
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: db-5c65c7d644
    statefulset.kubernetes.io/pod-name: db-0
  name: db-0
  namespace: v-rollout-crash-sts
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: db
    uid: 1c60ccba-0930-4df6-adb6-dbc13dfbd8c6
  uid: a81eec1b-a704-41c2-9f0c-74c9a1f02d64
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
      name: kube-api-access-gcn2z
      readOnly: true
  hostname: db-0
  nodeName: node-1
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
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
  - name: kube-api-access-gcn2z
status:
  conditions:
  - lastTransitionTime: "2026-12-25T22:49:05Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T22:49:02Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T22:49:02Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T22:49:02Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T22:49:02Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 2
        finishedAt: "2026-12-25T22:52:09Z"
        reason: Error
        startedAt: "2026-12-25T22:52:09Z"
    name: app
    ready: false
    resources: {}
    restartCount: 5
    started: false
    state:
      waiting:
        message: back-off 2m40s restarting failed container=app pod=db-0_v-rollout-crash-sts(a81eec1b-a704-41c2-9f0c-74c9a1f02d64)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-gcn2z
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.29
  startTime: "2026-12-25T22:49:02Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:48:46Z"
  generation: 1
  labels:
    app: db
    apps.kubernetes.io/pod-index: "1"
    controller-revision-hash: db-5c65c7d644
    statefulset.kubernetes.io/pod-name: db-1
  name: db-1
  namespace: v-rollout-crash-sts
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: db
    uid: 1c60ccba-0930-4df6-adb6-dbc13dfbd8c6
  uid: aa8d01b2-d655-447a-9f87-aa649d1c576e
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
      name: kube-api-access-f5mg5
      readOnly: true
  hostname: db-1
  nodeName: node-2
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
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
  - name: kube-api-access-f5mg5
status:
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:47Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T22:48:46Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T22:49:00Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T22:49:00Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T22:48:46Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 2
        finishedAt: "2026-12-25T22:51:42Z"
        reason: Error
        startedAt: "2026-12-25T22:51:42Z"
    name: app
    ready: false
    resources: {}
    restartCount: 5
    started: false
    state:
      waiting:
        message: back-off 2m40s restarting failed container=app pod=db-1_v-rollout-crash-sts(aa8d01b2-d655-447a-9f87-aa649d1c576e)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-f5mg5
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.28
  startTime: "2026-12-25T22:48:46Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:48:34Z"
  name: default
  namespace: v-rollout-crash-sts
  uid: 67249b00-22e8-466b-b3ec-f39143354342
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: db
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
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
kind: ControllerRevision
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T22:48:42Z"
  labels:
    app: db
    controller.kubernetes.io/hash: 5c65c7d644
  name: db-5c65c7d644
  namespace: v-rollout-crash-sts
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: db
    uid: 1c60ccba-0930-4df6-adb6-dbc13dfbd8c6
  uid: 5d7668b1-e974-4623-afbd-84f4f79a5bbf
revision: 2
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: db
      spec:
        containers:
        - command:
          - sh
          - -c
          - sleep 9999
          image: busybox:1.36
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
kind: ControllerRevision
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T22:48:36Z"
  labels:
    app: db
    controller.kubernetes.io/hash: dcbc5f4cc
  name: db-dcbc5f4cc
  namespace: v-rollout-crash-sts
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: db
    uid: 1c60ccba-0930-4df6-adb6-dbc13dfbd8c6
  uid: b4e61785-f05a-4e16-ab57-a35238496a36
revision: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T22:48:36Z"
  generation: 2
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T22:48:42Z"
  name: db
  namespace: v-rollout-crash-sts
  uid: 1c60ccba-0930-4df6-adb6-dbc13dfbd8c6
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 2
  selector:
    matchLabels:
      app: db
  serviceName: ""
  template:
    metadata:
      labels:
        app: db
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
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 1
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 0
  collisionCount: 0
  currentRevision: db-dcbc5f4cc
  observedGeneration: 2
  replicas: 2
  updateRevision: db-5c65c7d644
  updatedReplicas: 2
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T22:48:34Z"
  labels:
    kubernetes.io/metadata.name: v-rollout-crash-sts
  name: v-rollout-crash-sts
  uid: f8d179aa-2b70-4a5e-9a83-e86db8004275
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
  creationTimestamp: "2026-12-25T22:48:12Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: f402ff2b-9e49-49da-99f7-8c0685c5c44d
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
    memory: 24673476Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:13Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T22:48:12Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: 8f625502-9444-4f02-8414-7c7a06329590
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
    memory: 24673476Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:12Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:48:11Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: b9ee59cf-4c5a-4c57-8c7c-54467416c4f8
spec:
  acquireTime: "2026-12-25T22:48:11.161061Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:53:17.797862Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:48:11Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 266a6636-93c6-4bff-9ba7-07337704e50f
spec:
  acquireTime: "2026-12-25T22:48:11.169867Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:53:17.794675Z"
