# expect: DaemonSet/probe CrashLoop because exit-code
# Warning DaemonSet/probe CrashLoop [Crashing NotReady]
#   Container app keeps crashing with exit code 255; it fails only on architecture arm64, and works on amd64.
#   blame: DaemonSet/probe spec.template.spec.containers[app]
#   saw: Pod/probe-b9w5t: container app ends with exit code 255, and the kubelet restarts it with a growing delay
#   saw: Pod/probe-b9w5t: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   saw: Node/node-3: has architecture arm64, like the node of every pod that fails and of none that works
#   fix: Build the image for arm64 too, or keep the pods off those nodes with a kubernetes.io/arch selector.
#   fix: Read what it logged before it ended.
#   $ kubectl --namespace shop logs pod/probe-b9w5t --container=app --tail=50
---
# It crashes on every arm64 node and runs on every amd64 one.
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations: {deprecated.daemonset.template.generation: '1'}
  creationTimestamp: '2026-03-10T11:40:00Z'
  generation: 1
  name: probe
  namespace: shop
  uid: d6f62ba7-4364-5ec3-8fd9-83a9a716c30c
spec:
  selector:
    matchLabels: {app: probe}
  template:
    metadata:
      labels: {app: probe}
    spec:
      containers:
      - image: registry.example.com/shop/app:1.4
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
      restartPolicy: Always
      schedulerName: default-scheduler
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate: {maxSurge: 0, maxUnavailable: 1}
    type: RollingUpdate
status: {currentNumberScheduled: 4, desiredNumberScheduled: 4, numberAvailable: 2, numberMisscheduled: 0, numberReady: 2, numberUnavailable: 2, observedGeneration: 1, updatedNumberScheduled: 4}
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app: probe}
      spec:
        containers:
        - image: registry.example.com/shop/app:1.4
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
        restartPolicy: Always
        schedulerName: default-scheduler
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  creationTimestamp: '2026-03-10T11:40:00Z'
  labels: {app: probe, controller-revision-hash: 7c9d5b8f6}
  name: probe-7c9d5b8f6
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: probe, uid: d6f62ba7-4364-5ec3-8fd9-83a9a716c30c}
  uid: f41bf419-42e7-5472-bc2d-5b87d793504e
revision: 1
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-07T12:00:00Z'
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
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasSufficientMemory, status: 'False', type: MemoryPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
  nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.0.5', kubeletVersion: v1.34.1, operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-10T11:40:00Z'
  labels: {app: probe, controller-revision-hash: 7c9d5b8f6, pod-template-generation: '1'}
  name: probe-x7k2p
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: probe, uid: d6f62ba7-4364-5ec3-8fd9-83a9a716c30c}
  uid: 0db7b3f0-deab-57a9-823a-db614d5a8b49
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
  - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists}
  - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/disk-pressure, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/memory-pressure, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/pid-pressure, operator: Exists}
  - {effect: NoSchedule, key: node.kubernetes.io/unschedulable, operator: Exists}
status:
  conditions:
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodReadyToStartContainers}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Initialized}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Ready}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: ContainersReady}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodScheduled}
  containerStatuses:
  - image: registry.example.com/shop/app:1.4
    name: app
    ready: true
    restartCount: 0
    started: true
    state:
      running: {startedAt: '2026-03-10T11:40:00Z'}
  hostIP: 10.0.0.1
  phase: Running
  podIP: 10.244.1.2
  startTime: '2026-03-10T11:40:00Z'
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-07T12:00:00Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}
  name: node-2
  uid: 2709c23d-1c76-5efa-957d-33b8426ca50c
spec: {}
status:
  addresses:
  - {address: 10.0.0.2, type: InternalIP}
  allocatable: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  capacity: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasSufficientMemory, status: 'False', type: MemoryPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
  nodeInfo: {architecture: amd64, containerRuntimeVersion: 'containerd://2.0.5', kubeletVersion: v1.34.1, operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-10T11:40:00Z'
  labels: {app: probe, controller-revision-hash: 7c9d5b8f6, pod-template-generation: '1'}
  name: probe-m4q8z
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: probe, uid: d6f62ba7-4364-5ec3-8fd9-83a9a716c30c}
  uid: b341ed35-d582-5766-9cd5-34e57c35d4ca
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-2]
  containers:
  - image: registry.example.com/shop/app:1.4
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  nodeName: node-2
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
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodReadyToStartContainers}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Initialized}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Ready}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: ContainersReady}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodScheduled}
  containerStatuses:
  - image: registry.example.com/shop/app:1.4
    name: app
    ready: true
    restartCount: 0
    started: true
    state:
      running: {startedAt: '2026-03-10T11:40:00Z'}
  hostIP: 10.0.0.1
  phase: Running
  podIP: 10.244.1.3
  startTime: '2026-03-10T11:40:00Z'
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-07T12:00:00Z'
  labels: {kubernetes.io/arch: arm64, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}
  name: node-3
  uid: c781bb78-5e81-5dc7-acc1-51592e69a5d2
spec: {}
status:
  addresses:
  - {address: 10.0.0.3, type: InternalIP}
  allocatable: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  capacity: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasSufficientMemory, status: 'False', type: MemoryPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
  nodeInfo: {architecture: arm64, containerRuntimeVersion: 'containerd://2.0.5', kubeletVersion: v1.34.1, operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-10T11:40:00Z'
  labels: {app: probe, controller-revision-hash: 7c9d5b8f6, pod-template-generation: '1'}
  name: probe-b9w5t
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: probe, uid: d6f62ba7-4364-5ec3-8fd9-83a9a716c30c}
  uid: 01f0473f-e050-53cd-bf54-d4d162e6ad26
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-3]
  containers:
  - image: registry.example.com/shop/app:1.4
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  nodeName: node-3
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
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodReadyToStartContainers}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Initialized}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodScheduled}
  containerStatuses:
  - image: registry.example.com/shop/app:1.4
    lastState:
      terminated: {exitCode: 255, finishedAt: '2026-03-10T11:57:00Z', reason: Error, startedAt: '2026-03-10T11:57:00Z'}
    name: app
    ready: false
    restartCount: 8
    started: false
    state:
      waiting: {message: back-off 5m0s restarting failed container=app pod=probe-b9w5t_shop(01f0473f-e050-53cd-bf54-d4d162e6ad26), reason: CrashLoopBackOff}
  hostIP: 10.0.0.1
  phase: Running
  podIP: 10.244.1.5
  startTime: '2026-03-10T11:40:00Z'
---
apiVersion: v1
count: 88
firstTimestamp: '2026-03-10T11:41:00Z'
involvedObject: {apiVersion: v1, fieldPath: 'spec.containers{app}', kind: Pod, name: probe-b9w5t, namespace: shop, uid: 01f0473f-e050-53cd-bf54-d4d162e6ad26}
kind: Event
lastTimestamp: '2026-03-10T11:59:50Z'
message: Back-off restarting failed container app in pod probe-b9w5t_shop(01f0473f-e050-53cd-bf54-d4d162e6ad26)
metadata: {creationTimestamp: '2026-03-10T11:41:00Z', name: probe-b9w5t.18f4000000000003, namespace: shop, uid: 0f5725a2-34e5-5d71-9da2-cdf023f669f5}
reason: BackOff
reportingComponent: kubelet
source: {component: kubelet, host: node-3}
type: Warning
---
apiVersion: v1
kind: Node
metadata:
  creationTimestamp: '2026-03-07T12:00:00Z'
  labels: {kubernetes.io/arch: arm64, kubernetes.io/hostname: node-4, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-a}
  name: node-4
  uid: 2b4f5130-99dc-5762-9538-05f5105373b5
spec: {}
status:
  addresses:
  - {address: 10.0.0.4, type: InternalIP}
  allocatable: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  capacity: {cpu: '4', ephemeral-storage: 80Gi, memory: 16Gi, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasSufficientMemory, status: 'False', type: MemoryPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', reason: KubeletHasNoDiskPressure, status: 'False', type: DiskPressure}
  - {lastTransitionTime: '2026-03-07T12:00:00Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
  nodeInfo: {architecture: arm64, containerRuntimeVersion: 'containerd://2.0.5', kubeletVersion: v1.34.1, operatingSystem: linux}
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-03-10T11:40:00Z'
  labels: {app: probe, controller-revision-hash: 7c9d5b8f6, pod-template-generation: '1'}
  name: probe-h2n6c
  namespace: shop
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: DaemonSet, name: probe, uid: d6f62ba7-4364-5ec3-8fd9-83a9a716c30c}
  uid: 66e8a82a-5775-5ff5-bf21-73c75c67142d
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - matchFields:
          - key: metadata.name
            operator: In
            values: [node-4]
  containers:
  - image: registry.example.com/shop/app:1.4
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
  nodeName: node-4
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
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodReadyToStartContainers}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: Initialized}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: Ready}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', message: 'containers with unready status: [app]', reason: ContainersNotReady, status: 'False', type: ContainersReady}
  - {lastTransitionTime: '2026-03-10T11:40:00Z', status: 'True', type: PodScheduled}
  containerStatuses:
  - image: registry.example.com/shop/app:1.4
    lastState:
      terminated: {exitCode: 255, finishedAt: '2026-03-10T11:57:00Z', reason: Error, startedAt: '2026-03-10T11:57:00Z'}
    name: app
    ready: false
    restartCount: 8
    started: false
    state:
      waiting: {message: back-off 5m0s restarting failed container=app pod=probe-h2n6c_shop(66e8a82a-5775-5ff5-bf21-73c75c67142d), reason: CrashLoopBackOff}
  hostIP: 10.0.0.1
  phase: Running
  podIP: 10.244.1.7
  startTime: '2026-03-10T11:40:00Z'
---
apiVersion: v1
count: 88
firstTimestamp: '2026-03-10T11:41:00Z'
involvedObject: {apiVersion: v1, fieldPath: 'spec.containers{app}', kind: Pod, name: probe-h2n6c, namespace: shop, uid: 66e8a82a-5775-5ff5-bf21-73c75c67142d}
kind: Event
lastTimestamp: '2026-03-10T11:59:50Z'
message: Back-off restarting failed container app in pod probe-h2n6c_shop(66e8a82a-5775-5ff5-bf21-73c75c67142d)
metadata: {creationTimestamp: '2026-03-10T11:41:00Z', name: probe-h2n6c.18f4000000000005, namespace: shop, uid: d0169ddd-5212-5bfd-a51b-e4daa8863096}
reason: BackOff
reportingComponent: kubelet
source: {component: kubelet, host: node-4}
type: Warning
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
