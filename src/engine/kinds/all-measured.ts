import type { MeasuredTable } from '../validation/measured.ts';
import admissionregistration from './admissionregistration/measured.generated.json' with { type: 'json' };
import apiextensions from './apiextensions/measured.generated.json' with { type: 'json' };
import apiregistration from './apiregistration/measured.generated.json' with { type: 'json' };
import apps from './apps/measured.generated.json' with { type: 'json' };
import autoscaling from './autoscaling/measured.generated.json' with { type: 'json' };
import batch from './batch/measured.generated.json' with { type: 'json' };
import certificates from './certificates/measured.generated.json' with { type: 'json' };
import coordination from './coordination/measured.generated.json' with { type: 'json' };
import core from './core/measured.generated.json' with { type: 'json' };
import discovery from './discovery/measured.generated.json' with { type: 'json' };
import events from './events/measured.generated.json' with { type: 'json' };
import flowcontrol from './flowcontrol/measured.generated.json' with { type: 'json' };
import networking from './networking/measured.generated.json' with { type: 'json' };
import node from './node/measured.generated.json' with { type: 'json' };
import policy from './policy/measured.generated.json' with { type: 'json' };
import rbac from './rbac/measured.generated.json' with { type: 'json' };
import resource from './resource/measured.generated.json' with { type: 'json' };
import scheduling from './scheduling/measured.generated.json' with { type: 'json' };
import storage from './storage/measured.generated.json' with { type: 'json' };

const tables: Record<string, unknown> = {
  admissionregistration,
  apiextensions,
  apiregistration,
  apps,
  autoscaling,
  batch,
  certificates,
  coordination,
  core,
  discovery,
  events,
  flowcontrol,
  networking,
  node,
  policy,
  rbac,
  resource,
  scheduling,
  storage,
};

/** Every group's measured rules. Only the library may import them all. */
export const MEASURED = tables as Record<string, MeasuredTable | undefined>;
