export const protocolsSchema = '';
