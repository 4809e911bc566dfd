# expect: Deployment/web CrashLoop because exit-code
# Critical Deployment/web CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 1.
#   blame: Deployment/web spec.template.spec.containers[app]
#   saw: Pod/web-57695d46c7-fpv7d: container app ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Pod/web-57695d46c7-fpv7d: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   saw: Deployment/web: has had this fault since revision 2; nothing shows that revision 1 worked, so no rollback is offered
#   changed: spec.template.spec.containers[app].env[MODE].value: "" to "(withheld)"
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace helm-rollout logs pod/web-57695d46c7-fpv7d --container=app --tail=50
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:23:44Z"
involvedObject:
  apiVersion: v1
  kind: Pod
  name: web-57695d46c7-fpv7d
  namespace: helm-rollout
  uid: e300dc1e-e356-458c-8db4-16c6f68d0085
kind: Event
lastTimestamp: "2026-12-25T20:23:44Z"
message: 'MountVolume.SetUp failed for volume "kube-api-access-pmk2w" : failed to
  sync configmap cache: timed out waiting for the condition'
metadata:
  creationTimestamp: "2026-12-25T20:23:44Z"
  name: web-57695d46c7-fpv7d.18f498dc9e3a67ff
  namespace: helm-rollout
  uid: daf71609-6ac4-40ea-9fb3-43ccfdf46e36
reason: FailedMount
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 25
firstTimestamp: "2026-12-25T20:23:47Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-57695d46c7-fpv7d
  namespace: helm-rollout
  uid: e300dc1e-e356-458c-8db4-16c6f68d0085
kind: Event
lastTimestamp: "2026-12-25T20:28:59Z"
message: Back-off restarting failed container app in pod web-57695d46c7-fpv7d_helm-rollout(e300dc1e-e356-458c-8db4-16c6f68d0085)
metadata:
  creationTimestamp: "2026-12-25T20:23:47Z"
  name: web-57695d46c7-fpv7d.18f498dd5153f55f
  namespace: helm-rollout
  uid: 10872865-c830-4d5e-afbe-6b56cee6d52e
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:23:39Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6965f85967-rmkt8
  namespace: helm-rollout
  uid: 16a9baef-29b3-42fb-ade9-6c2f7a8db97a
kind: Event
lastTimestamp: "2026-12-25T20:23:39Z"
message: Pulling image "busybox:1.36"
metadata:
  creationTimestamp: "2026-12-25T20:23:39Z"
  name: web-6965f85967-rmkt8.18f498db8552964e
  namespace: helm-rollout
  uid: c8333586-a634-41cc-9f0f-0592c4075bdc
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:24:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6965f85967-rmkt8
  namespace: helm-rollout
  uid: 16a9baef-29b3-42fb-ade9-6c2f7a8db97a
kind: Event
lastTimestamp: "2026-12-25T20:24:01Z"
message: Stopping container app
metadata:
  creationTimestamp: "2026-12-25T20:24:01Z"
  name: web-6965f85967-rmkt8.18f498e08a591702
  namespace: helm-rollout
  uid: 5db990cf-ae81-41f4-87c4-0b6f05bc1a06
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:23:43Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 57695d46c7
  name: web-57695d46c7-fpv7d
  namespace: helm-rollout
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-57695d46c7
    uid: fbe6aa18-61e1-4471-8053-787284a7c8e0
  uid: e300dc1e-e356-458c-8db4-16c6f68d0085
spec:
  containers:
  - command:
    - sh
    - -c
    - test -z "$MODE" && exec sleep 86400
    env:
    - name: MODE
      value: new-secret-value
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pmk2w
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
  - name: kube-api-access-pmk2w
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:23:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:23:43Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:24:01Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:24:01Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:23:43Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T20:26:48Z"
        reason: Error
        startedAt: "2026-12-25T20:26:48Z"
    name: app
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-25T20:29:35Z"
        reason: Error
        startedAt: "2026-12-25T20:29:35Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pmk2w
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.10
  startTime: "2026-12-25T20:23:43Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:23:34Z"
  name: default
  namespace: helm-rollout
  uid: fd178078-c982-4901-b575-54709689d009
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T20:23:37Z"
  generation: 2
  labels:
    app.kubernetes.io/managed-by: Helm
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:23:37Z"
  - manager: kubectl-label
    time: "2026-12-25T20:23:38Z"
  - manager: kubectl-set
    time: "2026-12-25T20:23:42Z"
  name: web
  namespace: helm-rollout
  uid: 48b1d3d3-4710-44c4-b682-db9b930ae1a4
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
        - test -z "$MODE" && exec sleep 86400
        env:
        - name: MODE
          value: new-secret-value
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
  - lastTransitionTime: "2026-12-25T20:23:37Z"
    lastUpdateTime: "2026-12-25T20:24:01Z"
    message: ReplicaSet "web-57695d46c7" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T20:24:02Z"
    lastUpdateTime: "2026-12-25T20:24:02Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  observedGeneration: 2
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
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T20:23:43Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 57695d46c7
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:23:43Z"
  name: web-57695d46c7
  namespace: helm-rollout
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 48b1d3d3-4710-44c4-b682-db9b930ae1a4
  uid: fbe6aa18-61e1-4471-8053-787284a7c8e0
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 57695d46c7
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 57695d46c7
    spec:
      containers:
      - command:
        - sh
        - -c
        - test -z "$MODE" && exec sleep 86400
        env:
        - name: MODE
          value: new-secret-value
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
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:23:37Z"
  generation: 2
  labels:
    app: web
    pod-template-hash: 6965f85967
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:24:01Z"
  name: web-6965f85967
  namespace: helm-rollout
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 48b1d3d3-4710-44c4-b682-db9b930ae1a4
  uid: f602db80-06a8-4615-9d1a-3f4e9e854480
spec:
  replicas: 0
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6965f85967
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6965f85967
    spec:
      containers:
      - command:
        - sh
        - -c
        - test -z "$MODE" && exec sleep 86400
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
  observedGeneration: 2
  replicas: 0
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:23:34Z"
  labels:
    kubernetes.io/metadata.name: helm-rollout
  name: helm-rollout
  uid: eb4ed009-c70d-4461-b73f-94e095df5663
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
  creationTimestamp: "2026-12-25T20:23:21Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: 6f65f986-abdc-47c0-a1c6-3c30b97fef80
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
  - lastTransitionTime: "2026-12-25T20:23:21Z"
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
