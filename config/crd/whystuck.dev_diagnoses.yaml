---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  name: diagnoses.whystuck.dev
spec:
  group: whystuck.dev
  names:
    kind: Diagnosis
    listKind: DiagnosisList
    plural: diagnoses
    shortNames:
    - diag
    singular: diagnosis
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.subject
      name: Subject
      type: string
    - jsonPath: .spec.reason
      name: Reason
      type: string
    - jsonPath: .status.severity
      name: Severity
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.summary
      name: Summary
      type: string
    - jsonPath: .status.since
      name: Age
      type: date
    - jsonPath: .status.culprit.object.kind
      name: Culprit-Kind
      priority: 1
      type: string
    - jsonPath: .status.culprit.object.name
      name: Culprit
      priority: 1
      type: string
    - jsonPath: .status.affected.count
      name: Affected
      priority: 1
      type: integer
    - jsonPath: .status.resolution
      name: Resolution
      priority: 1
      type: string
    - jsonPath: .status.remedies[*].command
      name: Remedy
      priority: 1
      type: string
    - jsonPath: .status.causedBy.subject.name
      name: Caused-By
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Diagnosis says why one subject is stuck, for one root cause.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: DiagnosisSpec is the identity of a Diagnosis.
            properties:
              reason:
                description: Reason is the root cause.
                maxLength: 63
                type: string
              subject:
                description: Subject is the stuck thing, as a person manages it.
                properties:
                  apiVersion:
                    maxLength: 317
                    type: string
                  kind:
                    maxLength: 63
                    type: string
                  name:
                    maxLength: 253
                    type: string
                  namespace:
                    maxLength: 63
                    type: string
                required:
                - apiVersion
                - kind
                - name
                type: object
            required:
            - reason
            - subject
            type: object
            x-kubernetes-validations:
            - message: spec is immutable
              rule: self == oldSelf
          status:
            description: Status is not a subresource, so one write creates a whole
              Diagnosis.
            properties:
              affected:
                description: Affected counts the pods that this cause holds up.
                properties:
                  count:
                    description: Count is the number of pods held up, those not yet
                      created included.
                    format: int32
                    type: integer
                  of:
                    description: Of is the number of pods that the subject has or
                      wants.
                    format: int32
                    type: integer
                  pods:
                    description: Pods is a sorted sample.
                    items:
                      maxLength: 253
                      type: string
                    maxItems: 5
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - count
                - of
                type: object
              announced:
                description: Announced records the Events sent in this episode.
                properties:
                  at:
                    description: At is when the last Warning was sent.
                    format: date-time
                    type: string
                  causes:
                    description: Causes are the last few values of the cause label
                      that were announced, separated by commas.
                    maxLength: 128
                    type: string
                  resolved:
                    description: Resolved is true once the Resolved Event has been
                      sent.
                    type: boolean
                  severity:
                    description: Severity is the highest severity announced.
                    enum:
                    - Info
                    - Warning
                    - Critical
                    type: string
                  warnings:
                    description: Warnings is the number of Warning Events sent.
                    format: int32
                    type: integer
                required:
                - at
                - severity
                - warnings
                type: object
              causedBy:
                description: CausedBy is the root of the chain, where another stuck
                  thing explains this one.
                properties:
                  reason:
                    description: Reason is the root's.
                    maxLength: 63
                    type: string
                  subject:
                    description: Subject is the root or, if that is another tenant's,
                      the Service through which it is reached.
                    properties:
                      apiVersion:
                        maxLength: 317
                        type: string
                      kind:
                        maxLength: 63
                        type: string
                      name:
                        maxLength: 253
                        type: string
                      namespace:
                        maxLength: 63
                        type: string
                    required:
                    - apiVersion
                    - kind
                    - name
                    type: object
                required:
                - reason
                - subject
                type: object
              changes:
                description: Changes compare the stuck revision with the last one
                  that worked.
                items:
                  description: Change is one field that differs between two revisions.
                    A value that may be secret is withheld.
                  properties:
                    field:
                      maxLength: 256
                      type: string
                    from:
                      maxLength: 256
                      type: string
                    to:
                      maxLength: 256
                      type: string
                  required:
                  - field
                  type: object
                maxItems: 10
                type: array
                x-kubernetes-list-type: atomic
              culprit:
                description: Culprit is the object to blame.
                properties:
                  field:
                    description: Field is the path of the field at fault. Lists with
                      named items are indexed by name.
                    maxLength: 256
                    type: string
                  object:
                    description: Ref names an object, which need not exist.
                    properties:
                      apiVersion:
                        maxLength: 317
                        type: string
                      kind:
                        maxLength: 63
                        type: string
                      name:
                        maxLength: 253
                        type: string
                      namespace:
                        maxLength: 63
                        type: string
                    required:
                    - apiVersion
                    - kind
                    - name
                    type: object
                required:
                - object
                type: object
              evidence:
                description: Evidence leads from symptom to cause, in that order.
                items:
                  description: Fact is one statement about one object.
                  properties:
                    message:
                      maxLength: 512
                      type: string
                    object:
                      description: Ref names an object, which need not exist.
                      properties:
                        apiVersion:
                          maxLength: 317
                          type: string
                        kind:
                          maxLength: 63
                          type: string
                        name:
                          maxLength: 253
                          type: string
                        namespace:
                          maxLength: 63
                          type: string
                      required:
                      - apiVersion
                      - kind
                      - name
                      type: object
                  required:
                  - message
                  - object
                  type: object
                maxItems: 10
                type: array
                x-kubernetes-list-type: atomic
              impact:
                description: Impact is what suffers downstream.
                items:
                  description: Fact is one statement about one object.
                  properties:
                    message:
                      maxLength: 512
                      type: string
                    object:
                      description: Ref names an object, which need not exist.
                      properties:
                        apiVersion:
                          maxLength: 317
                          type: string
                        kind:
                          maxLength: 63
                          type: string
                        name:
                          maxLength: 253
                          type: string
                        namespace:
                          maxLength: 63
                          type: string
                      required:
                      - apiVersion
                      - kind
                      - name
                      type: object
                  required:
                  - message
                  - object
                  type: object
                maxItems: 5
                type: array
                x-kubernetes-list-type: atomic
              remedies:
                description: Remedies are ordered best first.
                items:
                  description: Remedy is one way out.
                  properties:
                    command:
                      description: Command works as printed in a POSIX shell. It is
                        absent where no command is safe.
                      maxLength: 1536
                      type: string
                    description:
                      description: Description says what the remedy does and what
                        it costs.
                      maxLength: 512
                      type: string
                  required:
                  - description
                  type: object
                maxItems: 4
                type: array
                x-kubernetes-list-type: atomic
              resolution:
                description: Resolution is how the episode ended.
                enum:
                - Recovered
                - Superseded
                - SubjectDeleted
                - Ignored
                type: string
              resolvedAt:
                description: ResolvedAt is when the episode ended.
                format: date-time
                type: string
              settleSeconds:
                description: |-
                  SettleSeconds is how much longer than the grace period the subject must work before this resolves.
                  It is set for a fault that has returned, and grows each time that it does.
                format: int32
                type: integer
              severity:
                description: |-
                  Severity is Critical when nothing of the subject serves, Warning when it is degraded or blocked,
                  and Info when it waits on purpose.
                enum:
                - Info
                - Warning
                - Critical
                type: string
              since:
                description: Since is when this episode began. It is fixed while the
                  episode lasts.
                format: date-time
                type: string
              state:
                description: State is Active or Resolved.
                enum:
                - Active
                - Resolved
                type: string
              subject:
                description: Subject is spec.subject as Kind/name, because a printer
                  column cannot join two fields.
                maxLength: 317
                type: string
              subjectUID:
                description: SubjectUID tells the subject from a later object of the
                  same name.
                maxLength: 128
                type: string
              summary:
                description: Summary is one sentence, cause first.
                maxLength: 256
                type: string
              symptoms:
                description: Symptoms are all that hold, downstream ones included.
                items:
                  description: 'Symptom is something a person would notice. The set
                    is open: later releases add to it.'
                  maxLength: 63
                  type: string
                maxItems: 16
                type: array
                x-kubernetes-list-type: atomic
            required:
            - severity
            - since
            - state
            - summary
            type: object
            x-kubernetes-map-type: atomic
        required:
        - spec
        - status
        type: object
    selectableFields:
    - jsonPath: .spec.reason
    - jsonPath: .spec.subject.kind
    - jsonPath: .spec.subject.name
    - jsonPath: .status.state
    - jsonPath: .status.severity
    served: true
    storage: true
    subresources: {}
