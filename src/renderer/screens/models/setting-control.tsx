import { type ReactElement, useState } from 'react';
import {
  parseList,
  SETTING_FIELDS,
  type SettingName,
  type SettingValue,
  settingInWords,
} from '../../../core/models/setting-fields.ts';
import { capitalised } from '../../../core/words.ts';
import { CheckField, NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { changeModelsState, useModelsState } from './models-state.ts';

/** A blank field stands for the `usual` value. */
export function SettingControl({ name, usual }: { name: SettingName; usual: SettingValue }): ReactElement {
  const { settings } = useModelsState();
  const [typedList, setTypedList] = useState<string | null>(null);
  const { label, help, type } = SETTING_FIELDS[name];
  const value = settings[name] ?? usual;
  const change = (changed: SettingValue): void => {
    const { [name]: _previous, ...others } = settings;
    changeModelsState({ settings: changed === null ? others : { ...others, [name]: changed } });
  };
  const field = { label, title: capitalised(help) };
  const placeholder = settingInWords(usual);

  if (type === 'switch')
    return <CheckField label={label} hint={`${field.title}.`} value={value === true} onChange={change} />;
  if (type === 'number') {
    return <NumberField {...field} placeholder={placeholder} value={value as number} onChange={change} />;
  }
  if (type !== 'list')
    return <SelectField {...field} options={type} value={String(value)} onChange={change} />;
  return (
    <TextField
      {...field}
      placeholder={placeholder}
      value={typedList ?? (value === null ? '' : settingInWords(value))}
      onChange={(text) => {
        setTypedList(text);
        // Text that is no list is kept as it is, so that training refuses it by name.
        change(parseList(text) ?? (text.trim() || null));
      }}
      onBlur={() => setTypedList(null)}
    />
  );
}
