import {
  AudioWaveform,
  BrainCircuit,
  CircleDot,
  Download,
  FlaskConical,
  ListChecks,
  type LucideIcon,
  Radar,
  Router,
  Upload,
  Users,
} from 'lucide-react';
import type { ComponentType } from 'react';
import type { ScreenName } from '../../contract/screens.ts';
import { CaptureScreen } from '../screens/capture/capture-screen.tsx';
import { ExperimentsScreen } from '../screens/experiments/experiments-screen.tsx';
import { ExportScreen } from '../screens/export/export-screen.tsx';
import { ImportScreen } from '../screens/import/import-screen.tsx';
import { LiveScreen } from '../screens/live/live-screen.tsx';
import { ModelsScreen } from '../screens/models/models-screen.tsx';
import { ReviewScreen } from '../screens/review/review-screen.tsx';
import { RigScreen } from '../screens/rig/rig-screen.tsx';
import { SignalScreen } from '../screens/signal/signal-screen.tsx';
import { StudyScreen } from '../screens/study/study-screen.tsx';

export const SCREENS: Record<ScreenName, { group: string; icon: LucideIcon; view: ComponentType }> = {
  capture: { group: 'Record', icon: CircleDot, view: CaptureScreen },
  live: { group: 'Record', icon: Radar, view: LiveScreen },
  review: { group: 'Analyse', icon: ListChecks, view: ReviewScreen },
  signal: { group: 'Analyse', icon: AudioWaveform, view: SignalScreen },
  models: { group: 'Analyse', icon: BrainCircuit, view: ModelsScreen },
  experiments: { group: 'Analyse', icon: FlaskConical, view: ExperimentsScreen },
  import: { group: 'Data', icon: Download, view: ImportScreen },
  export: { group: 'Data', icon: Upload, view: ExportScreen },
  rig: { group: 'Set up', icon: Router, view: RigScreen },
  study: { group: 'Set up', icon: Users, view: StudyScreen },
};
