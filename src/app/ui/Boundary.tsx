import { Component, createContext, type ReactNode } from 'react';
import { messageOf } from '../../formats/InputError.ts';
import { Button } from './Button.tsx';
import { Callout } from './Callout.tsx';

interface Props {
  /** What to call the part that stopped. */
  readonly part: string;
  /** Shown instead of the usual ways back, where there is no room for them. */
  readonly fallback?: (retry: () => void, message: string) => ReactNode;
  readonly children: ReactNode;
}

/** The ways out of a crash, besides trying again. The shell supplies them. */
export const Recovery = createContext<Readonly<Record<string, () => void>>>({});

/** Contains a crash in one part of the page, and offers ways back that lose nothing. */
export class Boundary extends Component<Props, { message: string | null }> {
  override state: { message: string | null } = { message: null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  /** Other content deserves a try of its own. */
  override componentDidUpdate(before: Props, was: { message: string | null }): void {
    if (was.message !== null && this.state.message !== null && before.children !== this.props.children)
      this.retry();
  }

  private readonly retry = (): void => this.setState({ message: null });

  override render(): ReactNode {
    const { part, fallback, children } = this.props;
    const { message } = this.state;
    if (message === null) return children;
    if (fallback) return fallback(this.retry, message);
    return (
      <div className="stack crash">
        <Callout tone="no" role="alert">
          <strong>This {part} stopped working.</strong> Your work is still saved.
          <p className="small">{message}</p>
        </Callout>
        <div className="row">
          <Button tone="primary" onClick={this.retry}>
            Try again
          </Button>
          <Recovery.Consumer>
            {(ways) =>
              Object.entries(ways).map(([name, run]) => (
                <Button
                  key={name}
                  onClick={() => {
                    run();
                    this.retry();
                  }}
                >
                  {name}
                </Button>
              ))
            }
          </Recovery.Consumer>
          <Button onClick={() => location.reload()}>Reload</Button>
        </div>
        <p className="soft small">
          Work that is set aside stays under Saved work, where you can take it up again.
        </p>
      </div>
    );
  }
}
