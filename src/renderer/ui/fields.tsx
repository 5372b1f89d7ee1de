import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';
import styles from './fields.module.css';

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** `beside` suits toolbars; a hidden label is still read aloud. */
  labelPlace?: 'above' | 'beside' | 'hidden';
}

interface ControlProps {
  id: string;
  className: string | undefined;
  'aria-describedby': string | undefined;
}

function Field({
  label,
  hint,
  labelPlace,
  children,
}: Labelled & { children(props: ControlProps): ReactNode }): ReactElement {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={styles.field} data-label={labelPlace}>
      <label htmlFor={id} className={labelPlace === 'hidden' ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {children({ id, className: styles.control, 'aria-describedby': hintId })}
      {hint && <p id={hintId}>{hint}</p>}
    </div>
  );
}

type InputProps<Value, Tag extends 'input' | 'select' | 'textarea' = 'input'> = Labelled &
  Omit<ComponentProps<Tag>, 'value' | 'onChange'> & { value: Value; onChange(value: Value): void };

export function TextField({ label, hint, labelPlace, onChange, ...rest }: InputProps<string>): ReactElement {
  return (
    <Field {...{ label, hint, labelPlace }}>
      {(control) => (
        <input
          spellCheck={false}
          autoComplete="off"
          {...control}
          {...rest}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  labelPlace,
  onChange,
  ...rest
}: InputProps<string, 'textarea'>): ReactElement {
  return (
    <Field {...{ label, hint, labelPlace }}>
      {(control) => (
        <textarea rows={3} {...control} {...rest} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

/** Gives null while it is blank. What is being typed stays as typed until the field is left. */
export function NumberField({ value, onChange, onBlur, ...rest }: InputProps<number | null>): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="number"
      step="any"
      {...rest}
      value={typed ?? String(value ?? '')}
      onChange={(text) => {
        setTyped(text);
        onChange(text === '' ? null : Number(text));
      }}
      onBlur={(event) => {
        setTyped(null);
        onBlur?.(event);
      }}
    />
  );
}

export interface Choice<Value extends string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

type Choices<Value extends string> = readonly (Value | Choice<Value>)[];

function spelledOut<Value extends string>(options: Choices<Value>): Choice<Value>[] {
  return options.map((option) => (typeof option === 'string' ? { value: option, label: option } : option));
}

export function SelectField<Value extends string>({
  label,
  hint,
  labelPlace,
  options,
  onChange,
  ...rest
}: InputProps<Value, 'select'> & { options: Choices<Value> }): ReactElement {
  return (
    <Field {...{ label, hint, labelPlace }}>
      {(control) => (
        <select {...control} {...rest} onChange={({ target }) => onChange(target.value as Value)}>
          {spelledOut(options).map(({ label: text, ...option }) => (
            <option key={option.value} {...option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({
  label,
  hint,
  value,
  onChange,
  ...rest
}: Omit<InputProps<boolean>, 'labelPlace'>): ReactElement {
  return (
    <label className={styles.check}>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} {...rest} />
      <span>
        {label}
        {hint && <span className="muted small">{hint}</span>}
      </span>
    </label>
  );
}

interface SegmentedProps<Value extends string> extends Pick<Labelled, 'label' | 'labelPlace'> {
  options: Choices<Value>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
  disabled?: boolean;
}

/** A few choices, all in view. Buttons and not radios, so that it never takes a screen's arrow keys. */
export function Segmented<Value extends string>({
  label,
  labelPlace,
  options,
  value,
  onChange,
  disabled,
}: SegmentedProps<Value>): ReactElement {
  return (
    <div className={styles.field} data-label={labelPlace}>
      {labelPlace !== 'hidden' && <span aria-hidden>{label}</span>}
      <fieldset className={styles.segmented} aria-label={label} disabled={disabled}>
        {spelledOut(options).map((option) => (
          <button
            key={option.value}
            type="button"
            aria-pressed={option.value === value}
            disabled={option.disabled}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
