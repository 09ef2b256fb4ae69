name: Bounds, patterns and formats are checked, and some faults keep the CEL rules from running
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: menus.bounds.example.com }
    spec:
      group: bounds.example.com
      names: { kind: Shelf, plural: menus }
      scope: Namespaced
      versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                width:
                  {
                    type: integer,
                    minimum: 1,
                    x-kubernetes-validations: [{ rule: self != 13, message: is unlucky }],
                  }
                code: { type: string, maxLength: 3, pattern: '(?i)^[a-z]+$' }
                built: { type: string, format: date }
                sealed: { type: object, additionalProperties: false }
steps:
  - action: create
    manager: ci
    object: { apiVersion: bounds.example.com/v1, kind: Shelf, metadata: { name: top }, width: 1, code: Ab }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { width: 0, code: a1, sealed: { lid: true } }
    expect:
      {
        code: 422,
        invalid: [width, code, sealed],
        message: width in body should be greater than or equal to 1,
      }
  - action: merge-patch
    manager: ci
    patch: { width: 13 }
    expect: { code: 422, invalid: [width], message: 'width: Invalid value: "integer": is unlucky' }
  - action: merge-patch
    manager: ci
    patch: { width: 13, built: '2023-02-29' }
    expect: { code: 422, invalid: [built, <nil>], message: some validation rules were not checked }
---
name: A rule on oldSelf runs on updates only, and finds a map list's item wherever it has moved
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: racks.transitions.example.com }
    spec:
      group: transitions.example.com
      names: { kind: Rack, plural: racks }
      scope: Namespaced
      versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                disks:
                  type: array
                  maxItems: 8
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name, size]
                    properties: { name: { type: string }, size: { type: string, maxLength: 10 } }
                    x-kubernetes-validations:
                      - rule: '!quantity(self.size).isLessThan(quantity(oldSelf.size))'
                        messageExpression: "'cannot shrink from %s'.format([oldSelf.size])"
                        fieldPath: .size
                        reason: FieldValueForbidden
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: transitions.example.com/v1,
        kind: Rack,
        metadata: { name: one },
        disks: [{ name: a, size: 1Gi }, { name: b, size: 2Gi }],
      }
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { disks: [{ name: b, size: 2Gi }, { name: a, size: 1500Mi }] }
    expect: { code: 200 }
  - action: merge-patch
    manager: ci
    patch: { disks: [{ name: a, size: 1500Mi }, { name: b, size: 2G }] }
    expect: { code: 422, message: 'disks[1].size: Forbidden: cannot shrink from 2Gi' }
---
name: A deprecated version warns, and its objects are pruned and defaulted by the version that stores them
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: bins.versions.example.com }
    spec:
      group: versions.example.com
      names: { kind: Bin, plural: bins }
      scope: Namespaced
      versions:
        - name: v1beta1
          served: true
          storage: false
          deprecated: true
          schema:
            {
              openAPIV3Schema:
                { type: object, properties: { lid: { type: boolean }, colour: { type: string } } },
            }
        - name: v1
          served: true
          storage: true
          schema:
            { openAPIV3Schema: { type: object, properties: { colour: { type: string, default: grey } } } }
steps:
  - action: create
    manager: ci
    object: { apiVersion: versions.example.com/v1beta1, kind: Bin, metadata: { name: one }, lid: true }
    expect:
      code: 201
      stored: { lid: null, colour: grey }
      warnings: [versions.example.com/v1beta1 Bin is deprecated; use versions.example.com/v1 Bin]
---
name: A version that is not served has no route
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: crates.served.example.com }
    spec:
      group: served.example.com
      names: { kind: Crate, plural: crates }
      scope: Namespaced
      versions:
        - { name: v2, served: true, storage: true, schema: { openAPIV3Schema: { type: object } } }
        - { name: v1, served: false, storage: false, schema: { openAPIV3Schema: { type: object } } }
steps:
  - action: create
    manager: ci
    object: { apiVersion: served.example.com/v1, kind: Crate, metadata: { name: one } }
    expect: { code: 404 }
---
name: A time keeps its offset, a sum of nothing has its type, and the first instant is a zero value
crds:
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: { name: shifts.times.example.com }
    spec:
      group: times.example.com
      names: { kind: Shift, plural: shifts }
      scope: Namespaced
      versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                start: { type: string, format: date-time }
                breaks: { type: array, maxItems: 3, items: { type: string, format: duration } }
                rates: { type: array, maxItems: 3, items: { type: number } }
              x-kubernetes-validations:
                - rule: string(self.start + duration('90m')) == '2024-07-01T00:30:00.5-04:30'
                - rule: self.start.getHours() == 3 && self.start.getHours('-04:30') == 23
                - rule: self.start.getHours('Europe/Paris') == 5 && self.start.getDate('America/Denver') == 30
                - rule: string(self.breaks.sum()) == '0s' && self.rates.sum() + 0.5 == 0.5
                - rule: self.breaks.map(b, b + b).sum() < duration('1h')
                - rule: self.start + self.breaks.filter(b, b > duration('1m')).sum() == self.start
                - rule: optional.ofNonZeroValue(timestamp(0)).hasValue()
                - rule: '!optional.ofNonZeroValue(timestamp(-62135596800)).hasValue()'
                - rule: int(timestamp('1969-12-31T23:59:59.5Z')) == -1
                - rule: type(self.start) == google.protobuf.Timestamp
                - rule: '[?self.?start, ?self.?breaks[?0].optMap(b, self.start + b)] == [self.start]'
steps:
  - action: create
    manager: ci
    object:
      apiVersion: times.example.com/v1
      kind: Shift
      metadata: { name: night }
      start: '2024-06-30T23:00:00.5-04:30'
      breaks: []
      rates: []
    expect: { code: 201 }
  - action: merge-patch
    manager: ci
    patch: { start: '2024-07-01T03:30:00.5Z' }
    expect: { code: 422, message: 'failed rule: string(self.start' }
