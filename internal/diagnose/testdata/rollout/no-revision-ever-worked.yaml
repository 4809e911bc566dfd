# expect: Deployment/api CrashLoop because exit-code
# Critical Deployment/api CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 1.
#   blame: Deployment/api spec.template.spec.containers[app]
#   saw: Pod/api-68786d5ddf-2r26w: container app ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Pod/api-68786d5ddf-2r26w: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   saw: Deployment/api: has had this fault since revision 2; nothing shows that revision 1 worked, so no rollback is offered
#   changed: spec.template.spec.containers[app].env[RELEASE].value: "" to "(withheld)"
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace no-revision-ever-worked logs pod/api-68786d5ddf-2r26w --container=app --tail=50
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:32:43Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-68786d5ddf-2r26w
  namespace: no-revision-ever-worked
  uid: f1fbe690-5b24-4b4d-ba7f-8b469b1ca652
kind: Event
lastTimestamp: "2026-12-26T09:32:43Z"
message: Pulling image "busybox:1.36"
metadata:
  creationTimestamp: "2026-12-26T09:32:43Z"
  name: api-68786d5ddf-2r26w.18f4c3ea8d0038ef
  namespace: no-revision-ever-worked
  uid: c8932568-d5e7-4e70-a5b1-4d4f106d0a19
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 2
firstTimestamp: "2026-12-26T09:32:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-68786d5ddf-2r26w
  namespace: no-revision-ever-worked
  uid: f1fbe690-5b24-4b4d-ba7f-8b469b1ca652
kind: Event
lastTimestamp: "2026-12-26T09:35:39Z"
message: 'Readiness probe failed: dial tcp 10.201.1.8:80: connect: connection refused'
metadata:
  creationTimestamp: "2026-12-26T09:32:44Z"
  name: api-68786d5ddf-2r26w.18f4c3eab4e3e49d
  namespace: no-revision-ever-worked
  uid: 304d3d09-36bf-4e1e-bc32-7f3e03ed6f54
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 29
firstTimestamp: "2026-12-26T09:32:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-68786d5ddf-2r26w
  namespace: no-revision-ever-worked
  uid: f1fbe690-5b24-4b4d-ba7f-8b469b1ca652
kind: Event
lastTimestamp: "2026-12-26T09:37:44Z"
message: Back-off restarting failed container app in pod api-68786d5ddf-2r26w_no-revision-ever-worked(f1fbe690-5b24-4b4d-ba7f-8b469b1ca652)
metadata:
  creationTimestamp: "2026-12-26T09:32:46Z"
  name: api-68786d5ddf-2r26w.18f4c3eb31d051d2
  namespace: no-revision-ever-worked
  uid: 0482278a-ab90-48e0-a652-c423663f3e2c
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:31:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-7bbd9f7596-5qvwp
  namespace: no-revision-ever-worked
  uid: d2913d0f-eb8c-45c2-bdae-0f6f99a93f36
kind: Event
lastTimestamp: "2026-12-26T09:31:55Z"
message: Pulling image "busybox:1.36"
metadata:
  creationTimestamp: "2026-12-26T09:31:56Z"
  name: api-7bbd9f7596-5qvwp.18f4c3df71f83268
  namespace: no-revision-ever-worked
  uid: 11bf5933-6475-4972-9ec1-1e03aeb0f13d
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
count: 3
firstTimestamp: "2026-12-26T09:31:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-7bbd9f7596-5qvwp
  namespace: no-revision-ever-worked
  uid: d2913d0f-eb8c-45c2-bdae-0f6f99a93f36
kind: Event
lastTimestamp: "2026-12-26T09:32:18Z"
message: 'Readiness probe failed: dial tcp 10.201.2.3:80: connect: connection refused'
metadata:
  creationTimestamp: "2026-12-26T09:31:59Z"
  name: api-7bbd9f7596-5qvwp.18f4c3dfc41b4ed9
  namespace: no-revision-ever-worked
  uid: 348e925c-637e-42a4-b942-d63e32377f5e
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
count: 5
firstTimestamp: "2026-12-26T09:32:01Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-7bbd9f7596-5qvwp
  namespace: no-revision-ever-worked
  uid: d2913d0f-eb8c-45c2-bdae-0f6f99a93f36
kind: Event
lastTimestamp: "2026-12-26T09:32:35Z"
message: Back-off restarting failed container app in pod api-7bbd9f7596-5qvwp_no-revision-ever-worked(d2913d0f-eb8c-45c2-bdae-0f6f99a93f36)
metadata:
  creationTimestamp: "2026-12-26T09:32:01Z"
  name: api-7bbd9f7596-5qvwp.18f4c3e0d85d1877
  namespace: no-revision-ever-worked
  uid: bca718d5-8c37-466f-8d16-467af77a17c0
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
  creationTimestamp: "2026-12-26T09:32:41Z"
  generation: 1
  labels:
    app: api
    pod-template-hash: 68786d5ddf
  name: api-68786d5ddf-2r26w
  namespace: no-revision-ever-worked
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: api-68786d5ddf
    uid: 45daa228-9273-4e8b-8f03-86db7e8bd6cb
  uid: f1fbe690-5b24-4b4d-ba7f-8b469b1ca652
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 1
    env:
    - name: RELEASE
      value: "2"
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      periodSeconds: 10
      successThreshold: 1
      tcpSocket:
        port: 80
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-clqgf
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
  - name: kube-api-access-clqgf
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:32:44Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-26T09:32:41Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-26T09:32:41Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-26T09:32:41Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-26T09:32:41Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-26T09:38:23Z"
        reason: Error
        startedAt: "2026-12-26T09:38:23Z"
    name: app
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=app pod=api-68786d5ddf-2r26w_no-revision-ever-worked(f1fbe690-5b24-4b4d-ba7f-8b469b1ca652)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-clqgf
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.8
  startTime: "2026-12-26T09:32:41Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-26T09:31:50Z"
  name: default
  namespace: no-revision-ever-worked
  uid: 85fecb30-1743-4d7a-89e7-b7b514106c43
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-26T09:31:52Z"
  generation: 2
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-26T09:31:52Z"
  - manager: kubectl-set
    time: "2026-12-26T09:32:39Z"
  name: api
  namespace: no-revision-ever-worked
  uid: 21af070a-9b5b-4c0c-80da-4c9619ccbe59
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  selector:
    matchLabels:
      app: api
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: api
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 1
        env:
        - name: RELEASE
          value: "2"
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          failureThreshold: 3
          periodSeconds: 10
          successThreshold: 1
          tcpSocket:
            port: 80
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:31:52Z"
    lastUpdateTime: "2026-12-26T09:31:52Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-26T09:31:52Z"
    lastUpdateTime: "2026-12-26T09:32:41Z"
    message: ReplicaSet "api-68786d5ddf" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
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
    deployment.kubernetes.io/max-replicas: "1"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-26T09:32:41Z"
  generation: 1
  labels:
    app: api
    pod-template-hash: 68786d5ddf
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:32:41Z"
  name: api-68786d5ddf
  namespace: no-revision-ever-worked
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: api
    uid: 21af070a-9b5b-4c0c-80da-4c9619ccbe59
  uid: 45daa228-9273-4e8b-8f03-86db7e8bd6cb
spec:
  replicas: 1
  selector:
    matchLabels:
      app: api
      pod-template-hash: 68786d5ddf
  template:
    metadata:
      labels:
        app: api
        pod-template-hash: 68786d5ddf
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 1
        env:
        - name: RELEASE
          value: "2"
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          failureThreshold: 3
          periodSeconds: 10
          successThreshold: 1
          tcpSocket:
            port: 80
          timeoutSeconds: 1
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
    deployment.kubernetes.io/max-replicas: "1"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-26T09:31:52Z"
  generation: 2
  labels:
    app: api
    pod-template-hash: 7bbd9f7596
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:32:39Z"
  name: api-7bbd9f7596
  namespace: no-revision-ever-worked
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: api
    uid: 21af070a-9b5b-4c0c-80da-4c9619ccbe59
  uid: 62fd869b-0491-49a6-8558-6e007fa77e5a
spec:
  replicas: 0
  selector:
    matchLabels:
      app: api
      pod-template-hash: 7bbd9f7596
  template:
    metadata:
      labels:
        app: api
        pod-template-hash: 7bbd9f7596
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 1
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          failureThreshold: 3
          periodSeconds: 10
          successThreshold: 1
          tcpSocket:
            port: 80
          timeoutSeconds: 1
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
  creationTimestamp: "2026-12-26T09:31:50Z"
  labels:
    kubernetes.io/metadata.name: no-revision-ever-worked
  name: no-revision-ever-worked
  uid: d57a475b-f077-4fda-a20a-3cbbedd1f668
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
  creationTimestamp: "2026-12-26T09:31:39Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: aae74c1d-142f-4325-b1f5-d062e38913fd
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
  - lastTransitionTime: "2026-12-26T09:31:40Z"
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
  creationTimestamp: "2026-12-26T09:31:38Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: eab8e90d-bfce-4a76-b2e9-ed99aaf830cc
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
  - lastTransitionTime: "2026-12-26T09:31:41Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-26T09:31:33Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: 17a056af-0e2e-4038-9e6c-58ff70213c21
spec:
  acquireTime: "2026-12-26T09:31:33.325659Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-26T09:41:51.869762Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-26T09:31:33Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 6cdf6a12-0778-4280-b861-53cda4c822e3
spec:
  acquireTime: "2026-12-26T09:31:33.118644Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-26T09:41:51.471175Z"
