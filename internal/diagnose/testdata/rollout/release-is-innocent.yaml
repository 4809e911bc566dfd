# expect: Deployment/api CrashLoop because exit-code
# Critical Deployment/api CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 1.
#   blame: Deployment/api spec.template.spec.containers[app]
#   saw: Pod/api-5fdd8f77f4-mkccd: container app ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Pod/api-5fdd8f77f4-mkccd: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace release-is-innocent logs pod/api-5fdd8f77f4-mkccd --container=app --tail=50
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:32:07Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-5fdd8f77f4-mkccd
  namespace: release-is-innocent
  uid: 0eacc899-e2e7-42cc-ba52-d9b038b944f9
kind: Event
lastTimestamp: "2026-12-26T09:32:07Z"
message: Pulling image "postgres:15"
metadata:
  creationTimestamp: "2026-12-26T09:32:07Z"
  name: api-5fdd8f77f4-mkccd.18f4c3e224a290c6
  namespace: release-is-innocent
  uid: 3bc439da-4f18-4554-b06c-d4b0c1f837a5
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
count: 30
firstTimestamp: "2026-12-26T09:33:44Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-5fdd8f77f4-mkccd
  namespace: release-is-innocent
  uid: 0eacc899-e2e7-42cc-ba52-d9b038b944f9
kind: Event
lastTimestamp: "2026-12-26T09:38:51Z"
message: Back-off restarting failed container app in pod api-5fdd8f77f4-mkccd_release-is-innocent(0eacc899-e2e7-42cc-ba52-d9b038b944f9)
metadata:
  creationTimestamp: "2026-12-26T09:33:44Z"
  name: api-5fdd8f77f4-mkccd.18f4c3f8cdf1a899
  namespace: release-is-innocent
  uid: 10c030d2-65a9-42ac-8ced-3a6494a02437
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:32:04Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-7598b887f-mlshp
  namespace: release-is-innocent
  uid: e7f3027d-ef32-481d-8ed0-20f4771cc0fc
kind: Event
lastTimestamp: "2026-12-26T09:32:04Z"
message: Pulling image "postgres:15"
metadata:
  creationTimestamp: "2026-12-26T09:32:04Z"
  name: api-7598b887f-mlshp.18f4c3e19b90d36f
  namespace: release-is-innocent
  uid: e3072493-c6b5-4aaf-aed7-42e26b88381d
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:32:09Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-7598b887f-mlshp
  namespace: release-is-innocent
  uid: e7f3027d-ef32-481d-8ed0-20f4771cc0fc
kind: Event
lastTimestamp: "2026-12-26T09:32:09Z"
message: Stopping container app
metadata:
  creationTimestamp: "2026-12-26T09:32:09Z"
  name: api-7598b887f-mlshp.18f4c3e2a1a3ed2b
  namespace: release-is-innocent
  uid: 0eef4868-19ab-4764-98e5-91d6fb3079de
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:32:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: api-7598b887f-mlshp
  namespace: release-is-innocent
  uid: e7f3027d-ef32-481d-8ed0-20f4771cc0fc
kind: Event
lastTimestamp: "2026-12-26T09:32:40Z"
message: 'Readiness probe errored and resulted in unknown state: rpc error: code =
  Unknown desc = failed to exec in container: container is in CONTAINER_EXITED state'
metadata:
  creationTimestamp: "2026-12-26T09:32:40Z"
  name: api-7598b887f-mlshp.18f4c3e9e67ed1ac
  namespace: release-is-innocent
  uid: 25af7a68-06de-4216-bcfd-4873263558de
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:31:58Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{redis}
  kind: Pod
  name: cache-6d7f9d45f-wjldx
  namespace: release-is-innocent
  uid: 6c05bd35-52c0-4cad-89a2-36a41ba91c4c
kind: Event
lastTimestamp: "2026-12-26T09:31:58Z"
message: Pulling image "redis:7"
metadata:
  creationTimestamp: "2026-12-26T09:31:58Z"
  name: cache-6d7f9d45f-wjldx.18f4c3e00fd3bdaf
  namespace: release-is-innocent
  uid: 988ca617-39d6-461f-8c0b-9f77b0a8f022
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-26T09:33:40Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{redis}
  kind: Pod
  name: cache-6d7f9d45f-wjldx
  namespace: release-is-innocent
  uid: 6c05bd35-52c0-4cad-89a2-36a41ba91c4c
kind: Event
lastTimestamp: "2026-12-26T09:33:40Z"
message: Stopping container redis
metadata:
  creationTimestamp: "2026-12-26T09:33:40Z"
  name: cache-6d7f9d45f-wjldx.18f4c3f7c4bba7bd
  namespace: release-is-innocent
  uid: 91f4fed1-e7ba-44af-9f5a-631d2301320d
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
  creationTimestamp: "2026-12-26T09:32:06Z"
  generation: 1
  labels:
    app: api
    pod-template-hash: 5fdd8f77f4
  name: api-5fdd8f77f4-mkccd
  namespace: release-is-innocent
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: api-5fdd8f77f4
    uid: 5c54982e-c7f1-47e9-a71d-3b0d82e8abcb
  uid: 0eacc899-e2e7-42cc-ba52-d9b038b944f9
spec:
  containers:
  - command:
    - sh
    - /app/main.sh
    env:
    - name: RELEASE
      value: "2"
    image: postgres:15
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      exec:
        command:
        - cat
        - /tmp/up
      failureThreshold: 3
      periodSeconds: 5
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /app
      name: source
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-r99lc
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
  - configMap:
      defaultMode: 420
      name: api-source
    name: source
  - name: kube-api-access-r99lc
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:32:08Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-26T09:32:06Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-26T09:33:43Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-26T09:33:43Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-26T09:32:06Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/postgres:15
    lastState:
      terminated:
        exitCode: 1
        finishedAt: "2026-12-26T09:39:32Z"
        reason: Error
        startedAt: "2026-12-26T09:39:32Z"
    name: app
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=app pod=api-5fdd8f77f4-mkccd_release-is-innocent(0eacc899-e2e7-42cc-ba52-d9b038b944f9)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /app
      name: source
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-r99lc
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.8
  startTime: "2026-12-26T09:32:06Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-26T09:31:51Z"
  name: default
  namespace: release-is-innocent
  uid: 60106bce-6795-4edf-b70a-cdc7328b328c
---
apiVersion: v1
kind: Service
metadata:
  annotations: {}
  creationTimestamp: "2026-12-26T09:31:56Z"
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-26T09:31:56Z"
  name: cache
  namespace: release-is-innocent
  uid: fd2a4390-7970-4990-9010-a903f2706151
spec:
  clusterIP: 10.96.83.135
  ports:
  - port: 6379
    protocol: TCP
    targetPort: 6379
  selector:
    app: cache
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-26T09:32:04Z"
  generation: 2
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-26T09:32:04Z"
  - manager: kubectl-set
    time: "2026-12-26T09:32:06Z"
  name: api
  namespace: release-is-innocent
  uid: a4d56bd1-294b-4200-b0a5-83f9f4c9e422
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  selector:
    matchLabels:
      app: api
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: api
    spec:
      containers:
      - command:
        - sh
        - /app/main.sh
        env:
        - name: RELEASE
          value: "2"
        image: postgres:15
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          exec:
            command:
            - cat
            - /tmp/up
          failureThreshold: 3
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /app
          name: source
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          name: api-source
        name: source
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:32:04Z"
    lastUpdateTime: "2026-12-26T09:32:09Z"
    message: ReplicaSet "api-5fdd8f77f4" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-26T09:33:43Z"
    lastUpdateTime: "2026-12-26T09:33:43Z"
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
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-26T09:31:54Z"
  generation: 2
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-26T09:31:54Z"
  name: cache
  namespace: release-is-innocent
  uid: 867275d3-efad-461f-b28a-657414d84f18
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  selector:
    matchLabels:
      app: cache
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: cache
    spec:
      containers:
      - image: redis:7
        imagePullPolicy: IfNotPresent
        name: redis
        ports:
        - containerPort: 6379
          protocol: TCP
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-26T09:32:02Z"
    lastUpdateTime: "2026-12-26T09:32:02Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-26T09:31:54Z"
    lastUpdateTime: "2026-12-26T09:32:02Z"
    message: ReplicaSet "cache-6d7f9d45f" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-26T09:32:06Z"
  generation: 1
  labels:
    app: api
    pod-template-hash: 5fdd8f77f4
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:32:06Z"
  name: api-5fdd8f77f4
  namespace: release-is-innocent
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: api
    uid: a4d56bd1-294b-4200-b0a5-83f9f4c9e422
  uid: 5c54982e-c7f1-47e9-a71d-3b0d82e8abcb
spec:
  replicas: 1
  selector:
    matchLabels:
      app: api
      pod-template-hash: 5fdd8f77f4
  template:
    metadata:
      labels:
        app: api
        pod-template-hash: 5fdd8f77f4
    spec:
      containers:
      - command:
        - sh
        - /app/main.sh
        env:
        - name: RELEASE
          value: "2"
        image: postgres:15
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          exec:
            command:
            - cat
            - /tmp/up
          failureThreshold: 3
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /app
          name: source
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          name: api-source
        name: source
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
  creationTimestamp: "2026-12-26T09:32:04Z"
  generation: 2
  labels:
    app: api
    pod-template-hash: 7598b887f
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:32:09Z"
  name: api-7598b887f
  namespace: release-is-innocent
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: api
    uid: a4d56bd1-294b-4200-b0a5-83f9f4c9e422
  uid: cade8ff4-f35b-49f8-a6df-d91a8554d3dd
spec:
  replicas: 0
  selector:
    matchLabels:
      app: api
      pod-template-hash: 7598b887f
  template:
    metadata:
      labels:
        app: api
        pod-template-hash: 7598b887f
    spec:
      containers:
      - command:
        - sh
        - /app/main.sh
        image: postgres:15
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          exec:
            command:
            - cat
            - /tmp/up
          failureThreshold: 3
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /app
          name: source
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
      volumes:
      - configMap:
          defaultMode: 420
          name: api-source
        name: source
status:
  observedGeneration: 2
  replicas: 0
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "0"
    deployment.kubernetes.io/max-replicas: "0"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-26T09:31:54Z"
  generation: 2
  labels:
    app: cache
    pod-template-hash: 6d7f9d45f
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:33:40Z"
  name: cache-6d7f9d45f
  namespace: release-is-innocent
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: cache
    uid: 867275d3-efad-461f-b28a-657414d84f18
  uid: 0355e5c0-be2e-431b-a60b-0eaec884d404
spec:
  replicas: 0
  selector:
    matchLabels:
      app: cache
      pod-template-hash: 6d7f9d45f
  template:
    metadata:
      labels:
        app: cache
        pod-template-hash: 6d7f9d45f
    spec:
      containers:
      - image: redis:7
        imagePullPolicy: IfNotPresent
        name: redis
        ports:
        - containerPort: 6379
          protocol: TCP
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
addressType: IPv4
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  annotations:
    endpoints.kubernetes.io/last-change-trigger-time: "2026-12-26T09:33:40Z"
  creationTimestamp: "2026-12-26T09:31:57Z"
  generation: 4
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: cache
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-26T09:33:40Z"
  name: cache-dfrcj
  namespace: release-is-innocent
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: cache
    uid: fd2a4390-7970-4990-9010-a903f2706151
  uid: aaaa82eb-e96a-43ea-b703-a11c231a713d
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T09:31:51Z"
  labels:
    kubernetes.io/metadata.name: release-is-innocent
  name: release-is-innocent
  uid: 3ac6a653-daa7-4485-a45d-25cbeb95e8d0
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
