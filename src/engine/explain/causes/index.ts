import { annotationDiffers } from './left-behind/annotation-differs.ts';
import { clientSideOwner } from './left-behind/client-side-owner.ts';
import { keptByServer } from './left-behind/kept-by-server.ts';
import { leftOutOfPatch } from './left-behind/left-out-of-patch.ts';
import { neverApplied } from './left-behind/never-applied.ts';
import { notInAnnotation } from './left-behind/not-in-annotation.ts';
import { notInOriginal } from './left-behind/not-in-original.ts';
import { otherOwner } from './left-behind/other-owner.ts';
import { rolledBack } from './left-behind/rolled-back.ts';
import { stringData } from './left-behind/string-data.ts';
import { takeoverRefused } from './left-behind/takeover-refused.ts';
import { twinField } from './left-behind/twin-field.ts';
import { wrongSubresource } from './left-behind/wrong-subresource.ts';
import { addReplaces } from './lost/add-replaces.ts';
import { duplicateMergeKey } from './lost/duplicate-merge-key.ts';
import { inAnnotation } from './lost/in-annotation.ts';
import { itemMoved } from './lost/item-moved.ts';
import { itemRemovedSince } from './lost/item-removed-since.ts';
import { itemRenamed } from './lost/item-renamed.ts';
import { listReplaced } from './lost/list-replaced.ts';
import { objectReplaced } from './lost/object-replaced.ts';
import { parentReplaced } from './lost/parent-replaced.ts';
import { pruned } from './lost/pruned.ts';
import { setBack } from './lost/set-back.ts';
import { alwaysSent } from './not-applied/always-sent.ts';
import { defaultReturns } from './not-applied/default-returns.ts';
import { directiveIgnored } from './not-applied/directive-ignored.ts';
import { featureGateOff } from './not-applied/feature-gate-off.ts';
import { needsSecondRun } from './not-applied/needs-second-run.ts';
import { notInPatch } from './not-applied/not-in-patch.ts';
import { nullAsZero } from './not-applied/null-as-zero.ts';
import { nullMeansRemove } from './not-applied/null-means-remove.ts';
import { scaledToDefault } from './not-applied/scaled-to-default.ts';
import { storedDifferently } from './not-applied/stored-differently.ts';
import { annotationTooLarge } from './refused/annotation-too-large.ts';
import { emptiedObject } from './refused/emptied-object.ts';
import { failedRule } from './refused/failed-rule.ts';
import { fieldConflict } from './refused/field-conflict.ts';
import { finalizerWhileDeleting } from './refused/finalizer-while-deleting.ts';
import { generatedFieldRemoved } from './refused/generated-field-removed.ts';
import { guards } from './refused/guards.ts';
import { immutableField } from './refused/immutable-field.ts';
import { invalidValue } from './refused/invalid-value.ts';
import { leftFromLive } from './refused/left-from-live.ts';
import { malformedRequest } from './refused/malformed-request.ts';
import { missingMergeKey } from './refused/missing-merge-key.ts';
import { missingPath } from './refused/missing-path.ts';
import { missingValue } from './refused/missing-value.ts';
import { missingNamespace } from './refused/missing-namespace.ts';
import { notFound } from './refused/not-found.ts';
import { notServed } from './refused/not-served.ts';
import { repeatedItem } from './refused/repeated-item.ts';
import { serverFieldsInManifest } from './refused/server-fields-in-manifest.ts';
import { staleRead } from './refused/stale-read.ts';
import { testFailed } from './refused/test-failed.ts';
import { unescapedSlash } from './refused/unescaped-slash.ts';
import { unknownField } from './refused/unknown-field.ts';
import { unmatchedItem } from './refused/unmatched-item.ts';
import { unsupportedPatchType } from './refused/unsupported-patch-type.ts';
import { wrongType } from './refused/wrong-type.ts';
import { adopted } from './tools/adopted.ts';
import { drift } from './tools/drift.ts';
import { handEditRemoved } from './tools/hand-edit-removed.ts';
import { ignoredByTool } from './tools/ignored-by-tool.ts';
import { liveNotRead } from './tools/live-not-read.ts';
import { neverSynced } from './tools/never-synced.ts';
import { notOwned } from './tools/not-owned.ts';
import { recreated } from './tools/recreated.ts';
import { toolInUse } from './tools/tool-in-use.ts';
import { unknownCause } from './unknown-cause.ts';
import { aggregatedRules } from './whole-run/aggregated-rules.ts';
import { beingDeleted } from './whole-run/being-deleted.ts';
import { deletesClaims } from './whole-run/deletes-claims.ts';
import { differentObjects } from './whole-run/different-objects.ts';
import { initContainerOrder } from './whole-run/init-container-order.ts';
import { noSingleAnswer } from './whole-run/no-single-answer.ts';
import { notChecked } from './whole-run/not-checked.ts';
import { orderResent } from './whole-run/order-resent.ts';
import { ownersAssumed } from './whole-run/owners-assumed.ts';
import { ownersUnknown } from './whole-run/owners-unknown.ts';
import { prunesStoredField } from './whole-run/prunes-stored-field.ts';
import { restartsPods } from './whole-run/restarts-pods.ts';
import { unguardedWrite } from './whole-run/unguarded-write.ts';
import { updateLoop } from './whole-run/update-loop.ts';
import { variableBeforeSource } from './whole-run/variable-before-source.ts';

/** Where several have evidence for one symptom, the first takes it, so the particular come before the general. */
export const CAUSES = [
  notServed,
  missingNamespace,
  ...guards,
  notOwned,
  liveNotRead,
  handEditRemoved,
  ignoredByTool,
  fieldConflict,
  staleRead,
  serverFieldsInManifest,
  annotationTooLarge,
  finalizerWhileDeleting,
  emptiedObject,
  unmatchedItem,
  itemRemovedSince,
  generatedFieldRemoved,
  nullAsZero,
  immutableField,
  leftFromLive,
  failedRule,
  missingValue,
  unknownField,
  wrongType,
  invalidValue,
  missingMergeKey,
  repeatedItem,
  unescapedSlash,
  missingPath,
  testFailed,
  unsupportedPatchType,
  notFound,
  malformedRequest,
  wrongSubresource,
  stringData,
  twinField,
  keptByServer,
  duplicateMergeKey,
  itemMoved,
  objectReplaced,
  addReplaces,
  itemRenamed,
  listReplaced,
  pruned,
  inAnnotation,
  parentReplaced,
  setBack,
  rolledBack,
  takeoverRefused,
  clientSideOwner,
  otherOwner,
  neverApplied,
  notInAnnotation,
  notInOriginal,
  leftOutOfPatch,
  annotationDiffers,
  featureGateOff,
  nullMeansRemove,
  scaledToDefault,
  defaultReturns,
  aggregatedRules,
  alwaysSent,
  storedDifferently,
  needsSecondRun,
  notInPatch,
  directiveIgnored,
  updateLoop,
  orderResent,
  variableBeforeSource,
  initContainerOrder,
  unguardedWrite,
  deletesClaims,
  prunesStoredField,
  beingDeleted,
  recreated,
  neverSynced,
  drift,
  toolInUse,
  restartsPods,
  ownersUnknown,
  ownersAssumed,
  adopted,
  notChecked,
  differentObjects,
  noSingleAnswer,
  unknownCause,
];

export type FindingCode = (typeof CAUSES)[number]['code'];

export const FINDING_CODES: readonly FindingCode[] = CAUSES.map(({ code }) => code);
