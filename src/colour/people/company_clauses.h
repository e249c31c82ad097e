/* The clauses that keep each company apart, or together. */
#ifndef COLOUR_PEOPLE_COMPANY_CLAUSES_H
#define COLOUR_PEOPLE_COMPANY_CLAUSES_H

#include "colour/people/clauses.h"

/* The classes have their literals. */
gw_status people_formula_add_companies(people_formula *formula, gw_reason *why);

#endif
