import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { ErrorNotice } from '../ui/feedback.tsx';
import { Screen } from '../ui/layout.tsx';

/** Keeps a fault in one screen from blanking the window. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: undefined };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Screen title="This screen failed" summary="Your study is safe, and any capture goes on.">
        <ErrorNotice
          error={this.state.error}
          actions={<Button onClick={() => location.reload()}>Reload</Button>}
        />
      </Screen>
    );
  }
}
