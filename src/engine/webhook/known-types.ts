import type { Json } from '../value/json.ts';
import { parseGoTypes, type GoType } from './go-types.ts';

/** Structs that write themselves, with what each writes while it is unset. */
export const SELF_WRITING = new Map<string, Json>([
  ['metav1.ObjectMeta', {}],
  ['metav1.ListMeta', {}],
  ['metav1.Time', null],
  ['metav1.MicroTime', null],
  ['metav1.Duration', '0s'],
  ['intstr.IntOrString', 0],
  ['resource.Quantity', '0'],
  ['runtime.RawExtension', null],
  ['apiextensionsv1.JSON', null],
]);

const tag = (json: string) => `\`json:"${json}"\``;

/** The plain structs of apimachinery that custom types use most. */
export const knownTypes = (): Map<string, GoType> =>
  parseGoTypes(`type (
  metav1.TypeMeta struct { Kind string ${tag('kind,omitempty')}; APIVersion string ${tag('apiVersion,omitempty')} }
  metav1.ConditionStatus string
  metav1.Condition struct {
    Type string ${tag('type')}; Status string ${tag('status')}; Reason string ${tag('reason')}; Message string ${tag('message')}
    ObservedGeneration int64 ${tag('observedGeneration,omitempty')}; LastTransitionTime metav1.Time ${tag('lastTransitionTime')}
  }
  metav1.LabelSelector struct {
    MatchLabels map[string]string ${tag('matchLabels,omitempty')}
    MatchExpressions []metav1.LabelSelectorRequirement ${tag('matchExpressions,omitempty')}
  }
  metav1.LabelSelectorRequirement struct { Key string ${tag('key')}; Operator string ${tag('operator')}; Values []string ${tag('values,omitempty')} }
)`);
