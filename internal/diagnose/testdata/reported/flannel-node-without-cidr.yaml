# expect: DaemonSet/kube-flannel-ds CrashLoop because no-pod-cidr of Node/node-1
# Critical DaemonSet/kube-flannel-ds CrashLoop [Crashing NotReady]
#   Node node-1 has no podCIDR, without which flannel crashes.
#   blame: Node/node-1 spec.podCIDR
#   saw: Pod/kube-flannel-ds-x7k2p: container kube-flannel ends with exit code 1, and the kubelet restarts it with a growing delay
#   saw: Node/node-1: has been given no range of pod addresses
#   saw: Pod/kube-flannel-ds-x7k2p: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Run kube-controller-manager with --allocate-node-cidrs and a --cluster-cidr that has room for this node. With kubeadm that is --pod-network-cidr.
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace kube-flannel logs pod/kube-flannel-ds-x7k2p --container=kube-flannel --tail=50
# Critical Deployment/web PodNetworkFailed [MissingIP NotStarting]
#   Caused by DaemonSet/kube-flannel-ds in kube-flannel (CrashLoop): The network plugin on node-1 cannot give the pod an IP address: plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory.
#   caused by: DaemonSet/kube-flannel-ds CrashLoop
#   blame: Node/node-1 spec.podCIDR
#   saw: Pod/web-6d4b9c7f58-x7k2p: is bound to node-1, and has no sandbox or IP address
#   saw: Node/node-1: its kubelet says: Failed to create pod sandbox: failed to setup network: plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory
#   saw: Pod/kube-flannel-ds-x7k2p: is the pod of DaemonSet/kube-flannel-ds for node-1, and is not Ready
#   saw: DaemonSet/kube-flannel-ds: is stuck (CrashLoop): Node node-1 has no podCIDR, without which flannel crashes.
#   fix: Run kube-controller-manager with --allocate-node-cidrs and a --cluster-cidr that has room for this node. With kubeadm that is --pod-network-cidr.
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace kube-flannel logs pod/kube-flannel-ds-x7k2p --container=kube-flannel --tail=50
---
# The node has no podCIDR, so its network plugin crashes, so no pod there gets an address.
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-10T11:38:00Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}
  name: node-1
  uid: 78b01b6e-0545-5a1e-9dd0-2a2149dee4ca
spec: {}
status:
  addresses:
  - {address: 10.0.0.1, type: InternalIP}
  allocatable: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  capacity: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-03-10T11:38:00Z', reason: KubeletHasSufficientMemory, status: 'False', type: MemoryPressure}
  - {lastTransitionTime: '2026-03-10T11:38:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}
  - {lastTransitionTime: '2026-03-10T11:38:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
  nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.0.5', kubeletVersion: v1.34.1, operatingSystem: linux}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations: {deprecated.daemonset.template.generation: '1'}
  creationTimestamp: '2026-03-10T11:39:00Z'
  generation: 1
  name: kube-flannel-ds
  namespace: kube-flannel
  uid: 86c8cd87-ad90-56ce-84f4-6f8009c59057
spec:
  selector:
    matchLabels: {app: kube-flannel-ds}
  template:
    metadata:
      labels: {app: kube-flannel-ds}
    spec:
      containers:
      - image: ghcr.io/flannel-io/flannel:v0.27.0
        imagePullPolicy: IfNotPresent
        name: kube-flannel
        resources: {}
      hostNetwork: true
      restartPolicy: Always
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
    type: RollingUpdate
status: {currentNumberScheduled: 1, desiredNumberScheduled: 1, numberAvailable: 0, numberMisscheduled: 0, numberReady: 0, numberUnavailable: 1, observedGeneration: 1, updatedNumberScheduled: 1}
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app: kube-flannel-ds}
      spec:
        containers:
        - image: ghcr.io/flannel-io/flannel:v0.27.0
          imagePullPolicy: IfNotPresent
          name: kube-flannel
          resources: {}
        hostNetwork: true
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  creationTimestamp: '2026-03-10T11:39:00Z'
  labels: {app: kube-flannel-ds, controller-revision-hash: 7c9d5b8f6}
  name: kube-flannel-ds-7c9d5b8f6
  namespace: kube-flannel
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: kube-flannel-ds, uid: 86c8cd87-ad90-56ce-84f4-6f8009c59057}
  uid: 3e254581-a776-577d-94f1-b73643585272
revision: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-10T11:39:00Z'
  labels: {app: kube-flannel-ds, controller-revision-hash: 7c9d5b8f6, pod-template-generation: '1'}
  name: kube-flannel-ds-x7k2p
  namespace: kube-flannel
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: kube-flannel-ds, uid: 86c8cd87-ad90-56ce-84f4-6f8009c59057}
  uid: b9c636e0-f1fd-5d6a-a44c-dc8dd70c59c7
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-1]
  containers:
  - image: ghcr.io/flannel-io/flannel:v0.27.0
    imagePullPolicy: IfNotPresent
    name: kube-flannel
    resources: {}
  hostNetwork: true
  nodeName: node-1
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists}
  - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/disk-pressure, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/memory-pressure, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/pid-pressure, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/unschedulable, operator: Exists}
status:
  conditions:
  - {lastTransitionTime: '2026-03-10T11:39:00Z', status: 'True', type: PodReadyToStartContainers}
  - {lastTransitionTime: '2026-03-10T11:39:00Z', status: 'True', type: Initialized}
  - {lastTransitionTime: '2026-03-10T11:39:00Z', message: 'containers with unready status: [kube-flannel]', reason: ContainersNotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2026-03-10T11:39:00Z', message: 'containers with unready status: [kube-flannel]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
  - {lastTransitionTime: '2026-03-10T11:39:00Z', status: 'True', type: PodScheduled}
  containerStatuses:
  - image: ghcr.io/flannel-io/flannel:v0.27.0
    lastState:
      terminated: {exitCode: 1, finishedAt: '2026-03-10T11:57:00Z', reason: Error, startedAt: '2026-03-10T11:56:59Z'}
    name: kube-flannel
    ready: false
    restartCount: 8
    started: false
    state:
      waiting: {message: back-off 5m0s restarting failed container=kube-flannel pod=kube-flannel-ds-x7k2p_kube-flannel(b9c636e0-f1fd-5d6a-a44c-dc8dd70c59c7), reason: CrashLoopBackOff}
  hostIP: 10.0.0.1
  phase: Running
  podIP: 10.244.1.3
  startTime: '2026-03-10T11:39:00Z'
---
apiVersion: v1
count: 88
firstTimestamp: '2026-03-10T11:41:00Z'
involvedObject: {apiVersion: v1, fieldPath: 'spec.containers{kube-flannel}', kind: Pod, name: kube-flannel-ds-x7k2p, namespace: kube-flannel, uid: b9c636e0-f1fd-5d6a-a44c-dc8dd70c59c7}
kind: Event
lastTimestamp: '2026-03-10T11:59:50Z'
message: Back-off restarting failed container kube-flannel in pod kube-flannel-ds-x7k2p_kube-flannel(b9c636e0-f1fd-5d6a-a44c-dc8dd70c59c7)
metadata: {creationTimestamp: '2026-03-10T11:41:00Z', name: kube-flannel-ds-x7k2p.18f4000000000001, namespace: kube-flannel, uid: 0499c857-1578-567e-8077-abe5ebd14b9f}
reason: BackOff
reportingComponent: kubelet
source: {component: kubelet, host: node-1}
type: Warning
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations: {deployment.kubernetes.io/revision: '1'}
  creationTimestamp: '2026-03-10T11:40:00Z'
  generation: 1
  name: web
  namespace: shop
  uid: 900ed100-fee0-5cbe-862c-c4fd7c253f7e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  selector:
    matchLabels: {app: web}
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%}
    type: RollingUpdate
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
      - image: registry.example.com/shop/app:1.4
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      restartPolicy: Always
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - {lastTransitionTime: '2026-03-10T11:40:00Z', lastUpdateTime: '2026-03-10T11:40:00Z', message: Deployment does not have minimum availability., reason: MinimumReplicasUnavailable, status: 'False', type: Available}
  - {lastTransitionTime: '2026-03-10T11:50:00Z', lastUpdateTime: '2026-03-10T11:50:00Z', message: ReplicaSet "web-6d4b9c7f58" has timed out progressing., reason: ProgressDeadlineExceeded, status: 'False',
    type: Progressing}
  observedGeneration: 1
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations: {deployment.kubernetes.io/desired-replicas: '1', deployment.kubernetes.io/revision: '1'}
  creationTimestamp: '2026-03-10T11:40:00Z'
  generation: 1
  labels: {app: web, pod-template-hash: 6d4b9c7f58}
  name: web-6d4b9c7f58
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: Deployment, name: web, uid: 900ed100-fee0-5cbe-862c-c4fd7c253f7e}
  uid: 4f02cdd3-651f-5576-a4db-62a869bedea7
spec:
  replicas: 1
  selector:
    matchLabels: {app: web, pod-template-hash: 6d4b9c7f58}
  template:
    metadata:
      labels: {app: web, pod-template-hash: 6d4b9c7f58}
    spec:
      containers:
      - image: registry.example.com/shop/app:1.4
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      restartPolicy: Always
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
status: {fullyLabeledReplicas: 1, observedGeneration: 1, replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-10T11:40:00Z'
  labels: {app: web, pod-template-hash: 6d4b9c7f58}
  name: web-6d4b9c7f58-x7k2p
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-6d4b9c7f58, uid: 4f02cdd3-651f-5576-a4db-62a869bedea7}
  uid: a8f9f5ca-79ba-5a8c-8759-10b3642dfb9e
spec:
  containers:
  - image: registry.example.com/shop/app:1.4
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  nodeName: node-1
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
  - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
status:
  conditions:
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'False', type: PodReadyToStartContainers}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Initialized}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodScheduled}
  containerStatuses:
  - image: registry.example.com/shop/app:1.4
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting: {reason: ContainerCreating}
  hostIP: 10.0.0.1
  phase: Pending
  startTime: '2026-03-10T11:40:00Z'
---
apiVersion: v1
count: 80
firstTimestamp: '2026-03-10T11:42:00Z'
involvedObject: {apiVersion: v1, kind: Pod, name: web-6d4b9c7f58-x7k2p, namespace: shop, uid: a8f9f5ca-79ba-5a8c-8759-10b3642dfb9e}
kind: Event
lastTimestamp: '2026-03-10T11:59:50Z'
message: '(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "3f9a1c7e3f9a1c7e3f9a1c7e3f9a1c7e3f9a1c7e3f9a1c7e3f9a1c7e3f9a1c7e":
  plugin type="flannel" failed (add): loadFlannelSubnetEnv failed: open /run/flannel/subnet.env: no such file or directory'
metadata: {creationTimestamp: '2026-03-10T11:42:00Z', name: web-6d4b9c7f58-x7k2p.18f4000000000003, namespace: shop, uid: 6c75ad88-8154-58bd-9ec8-72e2606abf16}
reason: FailedCreatePodSandBox
reportingComponent: kubelet
source: {component: kubelet, host: node-1}
type: Warning
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-03-07T12:00:00Z'
  labels: {kubernetes.io/metadata.name: kube-flannel}
  name: kube-flannel
  uid: 2a54f10b-6723-5c3f-b3fc-9456a0baab9d
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {creationTimestamp: '2026-03-07T12:00:00Z', name: default, namespace: kube-flannel, uid: 28a550cc-0e0b-5b37-8d31-a89b8b369af7}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-03-07T12:00:00Z'
  labels: {kubernetes.io/metadata.name: shop}
  name: shop
  uid: 8202ff49-4e3a-5fe8-8286-765e8297106f
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: ServiceAccount
metadata: {creationTimestamp: '2026-03-07T12:00:00Z', name: default, namespace: shop, uid: aa1fa2a8-aff4-5e43-833f-ff840c3e6975}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {creationTimestamp: '2026-03-07T12:00:00Z', name: kube-controller-manager, namespace: kube-system, uid: a1fe5ba3-f378-5485-9e5e-4e4e7dcc58b0}
spec: {holderIdentity: cp-1, leaseDurationSeconds: 15, renewTime: '2026-03-10T12:00:00.000000Z'}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {creationTimestamp: '2026-03-07T12:00:00Z', name: kube-scheduler, namespace: kube-system, uid: 7313a6ac-a7f0-54cf-9bde-96f3e2ec551a}
spec: {holderIdentity: cp-1, leaseDurationSeconds: 15, renewTime: '2026-03-10T12:00:00.000000Z'}
