# An `example` is a list of values that the generator mostly draws from.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: gauges.keywords.example.com }
spec:
  group: keywords.example.com
  names: { kind: Gauge, plural: gauges }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      subresources:
        status: {}
        scale:
          {
            specReplicasPath: .spec.replicas,
            statusReplicasPath: .status.replicas,
            labelSelectorPath: .status.selector,
          }
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata: { type: object, properties: { name: { type: string, maxLength: 40 } } }
            spec:
              type: object
              properties:
                replicas: { type: integer, format: int32 }
                port: { type: integer, minimum: 1, maximum: 65535 }
                even: { type: integer, multipleOf: 2, maximum: 2000000, exclusiveMaximum: true }
                share: { type: number, minimum: 0.5, exclusiveMinimum: true, maximum: 2000000.5 }
                step: { type: number, multipleOf: 0.1, example: [0.3, 0.7, 1.1, 0.25, -0.3, 2] }
                word: { type: string, minLength: 2, maxLength: 5, pattern: '^[a-z]+$' }
                letter: { type: string, maxLength: 1, nullable: true }
                greek: { type: string, pattern: '(?i)^\pL[[:alnum:] ]*\z' }
                mode: { type: string, enum: [fast, slow], nullable: true }
                level: { type: integer, enum: [1, 2] }
                since: { type: string, format: date-time, example: ['2024-01-01T00:00:00Z'] }
                size:
                  {
                    x-kubernetes-int-or-string: true,
                    anyOf: [{ type: integer }, { type: string }],
                    pattern: '^\d+%$',
                    minimum: 0,
                    example: [1, 5%],
                  }
                tags:
                  {
                    type: array,
                    minItems: 1,
                    maxItems: 2,
                    x-kubernetes-list-type: set,
                    items: { type: string, maxLength: 8 },
                  }
                steps:
                  {
                    type: array,
                    maxItems: 1,
                    items:
                      {
                        type: object,
                        required: [run],
                        properties:
                          { run: { type: string, minLength: 1 }, tries: { type: integer, minimum: 1 } },
                      },
                  }
                limits:
                  {
                    type: object,
                    minProperties: 1,
                    maxProperties: 2,
                    additionalProperties: { type: integer, maximum: 10 },
                  }
                loose:
                  {
                    type: object,
                    x-kubernetes-preserve-unknown-fields: true,
                    required: [id],
                    maxProperties: 2,
                    properties: { id: { type: integer } },
                    example: [{ id: 1, more: 2 }, { more: 2 }],
                  }
                ports:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name, protocol]
                  maxItems: 2
                  items:
                    type: object
                    required: [name]
                    properties:
                      name: { type: string, example: [web, dns] }
                      protocol: { type: string, default: TCP, enum: [TCP, UDP] }
                      number: { type: integer, minimum: 1 }
                source:
                  type: object
                  properties: { git: { type: string }, image: { type: string }, depth: { type: integer } }
                  oneOf: [{ required: [git] }, { required: [image], properties: { depth: { maximum: 0 } } }]
                address:
                  type: object
                  properties:
                    {
                      type: { type: string, example: [IP, Name] },
                      value: { type: string, example: [10.0.0.1, '::1', web] },
                    }
                  oneOf:
                    - properties:
                        { type: { enum: [IP] }, value: { anyOf: [{ format: ipv4 }, { format: ipv6 }] } }
                    - properties: { type: { not: { enum: [IP] } } }
                both: { type: integer, allOf: [{ minimum: 1 }, { multipleOf: 2 }] }
                template:
                  {
                    type: object,
                    x-kubernetes-embedded-resource: true,
                    x-kubernetes-preserve-unknown-fields: true,
                    example:
                      [
                        { apiVersion: v1, kind: Pod },
                        { apiVersion: a/b/c, kind: a_b, metadata: { name: a/b, labels: { a: '-' } } },
                      ],
                  }
            status:
              type: object
              properties:
                replicas: { type: integer, maximum: 10 }
                selector: { type: string }
                phase: { type: string, anyOf: [{ enum: [Ready] }, { minLength: 8 }] }
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: plans.rules.example.com }
spec:
  group: rules.example.com
  names: { kind: Plan, plural: plans }
  scope: Namespaced
  versions:
    - name: v1beta1
      served: true
      storage: true
      deprecated: true
      subresources: { status: {} }
      schema:
        openAPIV3Schema:
          type: object
          x-kubernetes-validations:
            - {
                rule: '!has(self.spec) || !has(self.spec.owner) || self.spec.owner != self.kind.lowerAscii()',
                message: a plan cannot own itself,
              }
          properties:
            spec:
              type: object
              x-kubernetes-validations:
                - {
                    rule: '!has(self.min) || !has(self.max) || self.min <= self.max',
                    messageExpression: "'min is above %d'.format([self.max])",
                    fieldPath: .min,
                  }
                - {
                    rule: '!has(oldSelf.owner) || has(self.owner)',
                    reason: FieldValueRequired,
                    fieldPath: .owner,
                    message: cannot be removed,
                  }
                - {
                    rule: "self.?labels[?'a.b'].orValue('') != 'no'",
                    reason: FieldValueForbidden,
                    fieldPath: ".labels['a.b']",
                  }
                - {
                    rule: '!has(self.x__dash__y) || !has(self.__namespace__) || self.x__dash__y != self.namespace',
                    reason: FieldValueDuplicate,
                  }
              properties:
                min: { type: integer }
                max: { type: integer }
                x-y: { type: string, maxLength: 64, example: [a, b] }
                namespace: { type: string, maxLength: 64, nullable: true, example: [a, b, null] }
                owner:
                  {
                    type: string,
                    maxLength: 64,
                    example: [plan, me],
                    x-kubernetes-validations: [{ rule: self == oldSelf, message: is immutable }],
                  }
                counter:
                  {
                    type: integer,
                    x-kubernetes-validations:
                      [
                        {
                          rule: 'oldSelf.hasValue() ? self >= oldSelf.value() : self < 3',
                          optionalOldSelf: true,
                        },
                      ],
                  }
                ratio:
                  {
                    type: number,
                    x-kubernetes-validations:
                      [{ rule: 'self * 2.0 < 5.0', messageExpression: "'is %s'.format([string(self)])" }],
                  }
                surge:
                  {
                    x-kubernetes-int-or-string: true,
                    example: [1, 20, 5%],
                    x-kubernetes-validations:
                      [{ rule: 'self < 10' }, { rule: "type(self) == int || self.endsWith('%')" }],
                  }
                timeout:
                  {
                    type: string,
                    format: duration,
                    example: [1m, 2h, 1d],
                    x-kubernetes-validations: [{ rule: "self <= duration('1h')" }],
                  }
                until:
                  {
                    type: string,
                    format: date-time,
                    example: ['2024-01-01T00:00:00Z', '2020-01-01T00:00:00+01:00'],
                    x-kubernetes-validations: [{ rule: 'self.getFullYear() > 2020' }],
                  }
                window:
                  {
                    type: object,
                    properties: { from: { type: integer }, to: { type: integer } },
                    x-kubernetes-validations: [{ rule: 'self.from < self.to' }],
                  }
                labels:
                  type: object
                  maxProperties: 4
                  example: [{ a.b: 'no' }, { a.b: fine, c: d }]
                  x-kubernetes-validations: [{ rule: 'self.all(k, size(k) < 4)' }]
                  additionalProperties:
                    { type: string, maxLength: 64, x-kubernetes-validations: [{ rule: 'size(self) > 1' }] }
                zones:
                  {
                    type: array,
                    maxItems: 4,
                    x-kubernetes-list-type: set,
                    items: { type: string, maxLength: 64, example: [a, b, c] },
                    x-kubernetes-validations: [{ rule: self == oldSelf }],
                  }
                order:
                  {
                    type: array,
                    maxItems: 4,
                    items: { type: integer, x-kubernetes-validations: [{ rule: 'self != 1' }] },
                    x-kubernetes-validations: [{ rule: self.isSorted() }],
                  }
                stages:
                  type: array
                  maxItems: 4
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  x-kubernetes-validations:
                    [{ rule: 'size(oldSelf + self) == size(self)', message: stages cannot be removed }]
                  items:
                    type: object
                    required: [name]
                    x-kubernetes-validations: [{ rule: "self.name != 'c' || has(self.weight)" }]
                    properties:
                      name: { type: string, maxLength: 64, example: [a, b, c] }
                      weight:
                        {
                          type: integer,
                          x-kubernetes-validations: [{ rule: 'self >= oldSelf' }, { rule: 'self != 2' }],
                        }
            status:
              type: object
              properties:
                done:
                  {
                    type: boolean,
                    x-kubernetes-validations: [{ rule: 'self || !oldSelf', message: cannot be undone }],
                  }
