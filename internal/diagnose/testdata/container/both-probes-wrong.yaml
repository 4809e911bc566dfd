# expect: Deployment/web LivenessProbeFailing because probe-kills
# Critical Deployment/web LivenessProbeFailing [Crashing NotReady]
#   The kubelet keeps killing container app, because its liveness probe (GET /live on port 80) gets HTTP status 404; its readiness probe (GET /ready on port 80) is wrong too.
#   blame: Deployment/web spec.template.spec.containers[app].livenessProbe
#   saw: Pod/web-75d6576f7b-zqcqr: container app does not crash by itself: it is stopped when the probe has failed 3 times in a row
#   saw: Pod/web-75d6576f7b-zqcqr: its readiness probe (GET /ready on port 80) gets HTTP status 404, so that must change as well
#   saw: Pod/web-75d6576f7b-zqcqr: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Point the probe at something that the program serves.
#   fix: Read what it logged before it was killed.
#   $ kubectl --namespace both-probes-wrong logs pod/web-75d6576f7b-zqcqr --container=app --tail=50
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:31:53Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-75d6576f7b-zqcqr
  namespace: both-probes-wrong
  uid: dd460031-96d8-44f2-b948-67661c39d4cd
kind: Event
lastTimestamp: "2026-12-26T09:31:53Z"
message: Pulling image "nginx:1.27"
metadata:
  creationTimestamp: "2026-12-26T09:31:53Z"
  name: web-75d6576f7b-zqcqr.18f4c3df00f724a5
  namespace: both-probes-wrong
  uid: 525818be-f281-4c86-a051-1b06d6d3ec7a
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 16
firstTimestamp: "2026-12-26T09:31:55Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-75d6576f7b-zqcqr
  namespace: both-probes-wrong
  uid: dd460031-96d8-44f2-b948-67661c39d4cd
kind: Event
lastTimestamp: "2026-12-26T09:33:24Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'
metadata:
  creationTimestamp: "2026-12-26T09:31:55Z"
  name: web-75d6576f7b-zqcqr.18f4c3df4c5902de
  namespace: both-probes-wrong
  uid: 6d606082-b066-4cdf-8c3e-2d68cbce20d9
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 19
firstTimestamp: "2026-12-26T09:32:03Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-75d6576f7b-zqcqr
  namespace: both-probes-wrong
  uid: dd460031-96d8-44f2-b948-67661c39d4cd
kind: Event
lastTimestamp: "2026-12-26T09:37:03Z"
message: 'Liveness probe failed: HTTP probe failed with statuscode: 404'
metadata:
  creationTimestamp: "2026-12-26T09:32:03Z"
  name: web-75d6576f7b-zqcqr.18f4c3e130231fe1
  namespace: both-probes-wrong
  uid: ad34ccbb-9d4a-48f5-a262-06110b059cc2
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 6
firstTimestamp: "2026-12-26T09:32:23Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-75d6576f7b-zqcqr
  namespace: both-probes-wrong
  uid: dd460031-96d8-44f2-b948-67661c39d4cd
kind: Event
lastTimestamp: "2026-12-26T09:35:33Z"
message: Container app failed liveness probe, will be restarted
metadata:
  creationTimestamp: "2026-12-26T09:32:23Z"
  name: web-75d6576f7b-zqcqr.18f4c3e5d8274a1e
  namespace: both-probes-wrong
  uid: 55a616ae-f4bd-47f4-b56a-201cda96a8fb
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-26T09:31:52Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 75d6576f7b
  name: web-75d6576f7b-zqcqr
  namespace: both-probes-wrong
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-75d6576f7b
    uid: e257ce7c-7964-4dbc-ace0-6573dd08652a
  uid: dd460031-96d8-44f2-b948-67661c39d4cd
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 3
      httpGet:
        path: /live
        port: 80
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    name: app
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /ready
        port: 80
        scheme: HTTP
      periodSeconds: 10
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9zrdj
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
  - name: kube-api-access-9zrdj
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:31:55Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-26T09:31:52Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-26T09:31:52Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-26T09:31:52Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-26T09:31:52Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState:
      terminated:
        exitCode: 143
        finishedAt: "2026-12-26T09:40:33Z"
        reason: Error
        startedAt: "2026-12-26T09:40:10Z"
    name: app
    ready: false
    resources: {}
    restartCount: 7
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=app pod=web-75d6576f7b-zqcqr_both-probes-wrong(dd460031-96d8-44f2-b948-67661c39d4cd)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-9zrdj
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.3
  startTime: "2026-12-26T09:31:52Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-26T09:31:50Z"
  name: default
  namespace: both-probes-wrong
  uid: b8a3faee-436d-4f56-852a-6904bb3063e0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-26T09:31:52Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-26T09:31:52Z"
  name: web
  namespace: both-probes-wrong
  uid: 9404236c-f656-4d50-ba3d-c659f870e447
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
        livenessProbe:
          failureThreshold: 3
          httpGet:
            path: /live
            port: 80
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        name: app
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 80
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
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
    lastUpdateTime: "2026-12-26T09:31:52Z"
    message: ReplicaSet "web-75d6576f7b" is progressing.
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
  creationTimestamp: "2026-12-26T09:31:52Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 75d6576f7b
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:31:52Z"
  name: web-75d6576f7b
  namespace: both-probes-wrong
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 9404236c-f656-4d50-ba3d-c659f870e447
  uid: e257ce7c-7964-4dbc-ace0-6573dd08652a
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 75d6576f7b
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 75d6576f7b
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 3
          httpGet:
            path: /live
            port: 80
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        name: app
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /ready
            port: 80
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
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
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T09:31:50Z"
  labels:
    kubernetes.io/metadata.name: both-probes-wrong
  name: both-probes-wrong
  uid: 66771393-fe32-4b20-9989-ff46a213fbc4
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
