// Tells the site the reader's time zone: see oracion_site/web/time_zones.py.

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();

document.cookie = `time_zone=${timeZone}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
