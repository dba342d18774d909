// The paper that is usual where the person lives.

/** The time zones of the countries that print on Letter. In the Americas it is shorter to list those that do not. */
const LETTER = /^(America|US|Canada|Mexico|Chile)\/|^(Asia\/Manila|Pacific\/(Honolulu|Easter))$/;
const A4_IN_THE_AMERICAS = new RegExp(`^America/(${[
  "Argentina/.*", "Buenos_Aires", "Catamarca", "Cordoba", "Jujuy", "Mendoza", "Asuncion", "Montevideo", "La_Paz",
  "Lima", "Guayaquil", "Cayenne", "Paramaribo", "Guyana", "Guadeloupe", "Martinique", "Miquelon", "Havana", "Nuuk",
  "Godthab", "Sao_Paulo", "Araguaina", "Bahia", "Belem", "Boa_Vista", "Campo_Grande", "Cuiaba", "Eirunepe",
  "Fortaleza", "Maceio", "Manaus", "Noronha", "Porto_Velho", "Recife", "Rio_Branco", "Santarem",
].join("|")})$`);

/**
 * A language such as `es-419` or `en` names no country, and then the time zone decides.
 * @param {string} byLanguage what the core makes of the language
 */
export function localPaper(
  byLanguage, locale = navigator.language, zone = Intl.DateTimeFormat().resolvedOptions().timeZone,
) {
  if (/-[a-z]{2}(-|$)/i.test(locale)) return byLanguage;
  return LETTER.test(zone) && !A4_IN_THE_AMERICAS.test(zone) ? "letter" : byLanguage;
}
