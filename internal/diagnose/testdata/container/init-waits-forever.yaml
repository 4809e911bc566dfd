# expect: Deployment/web InitContainerStuck because init-never-ends
# Critical Deployment/web InitContainerStuck [NotStarting]
#   Init container wait-for-db runs without finishing, so the pod's other containers cannot start.
#   blame: Deployment/web spec.template.spec.initContainers[wait-for-db]
#   saw: Pod/web-78f86dcfcd-w95wh: waits for init container wait-for-db, which has not exited
#   saw: Pod/web-78f86dcfcd-w95wh: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read its log for what it is waiting for.
#   $ kubectl --namespace init-waits-forever logs pod/web-78f86dcfcd-w95wh --container=wait-for-db --tail=50
#   fix: If it is meant to keep running, make it a sidecar with restartPolicy: Always.
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T16:38:33Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 78f86dcfcd
  name: web-78f86dcfcd-w95wh
  namespace: init-waits-forever
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-78f86dcfcd
    uid: c1290d8d-cfbb-485b-9435-ccca45d7cefd
  uid: f9fa3af0-08fd-4142-a0d8-2e401ea65ef2
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-crlmb
      readOnly: true
  initContainers:
  - command:
    - sleep
    - "86400"
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: wait-for-db
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-crlmb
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
  - name: kube-api-access-crlmb
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:35Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    message: 'containers with incomplete status: [wait-for-db]'
    observedGeneration: 1
    reason: ContainersNotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:33Z"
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
      name: kube-api-access-crlmb
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  initContainerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState: {}
    name: wait-for-db
    ready: false
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T16:38:34Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-crlmb
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Pending
  podIP: 10.201.2.12
  startTime: "2026-12-25T16:38:33Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T16:38:31Z"
  name: default
  namespace: init-waits-forever
  uid: f7a56ccf-a769-4045-8234-539374b4cee1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T16:38:33Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T16:38:33Z"
  name: web
  namespace: init-waits-forever
  uid: 0df1df72-e799-4264-841c-df2275edad9d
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
        - sleep
        - "86400"
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: wait-for-db
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    lastUpdateTime: "2026-12-25T16:38:33Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    lastUpdateTime: "2026-12-25T16:38:33Z"
    message: ReplicaSet "web-78f86dcfcd" is progressing.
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
  creationTimestamp: "2026-12-25T16:38:33Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 78f86dcfcd
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T16:38:33Z"
  name: web-78f86dcfcd
  namespace: init-waits-forever
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 0df1df72-e799-4264-841c-df2275edad9d
  uid: c1290d8d-cfbb-485b-9435-ccca45d7cefd
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 78f86dcfcd
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 78f86dcfcd
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      initContainers:
      - command:
        - sleep
        - "86400"
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: wait-for-db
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
  creationTimestamp: "2026-12-25T16:38:31Z"
  labels:
    kubernetes.io/metadata.name: init-waits-forever
  name: init-waits-forever
  uid: a53e85d8-4ba5-45ff-b2f6-fbe6a880e49c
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
  creationTimestamp: "2026-12-25T16:38:16Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: 156d4448-ce61-464a-acd4-4ec45fd6174a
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
  - lastTransitionTime: "2026-12-25T16:38:16Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T16:38:15Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: ccaed6a8-e43d-4cb5-8993-6ce677546cf8
spec:
  acquireTime: "2026-12-25T16:38:15.268279Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T16:44:53.842049Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T16:38:15Z"
  name: kube-scheduler
  namespace: kube-system
  uid: ee1a91c0-81a8-48e8-bbac-72e2d6a9405f
spec:
  acquireTime: "2026-12-25T16:38:15.349694Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T16:44:53.600741Z"
