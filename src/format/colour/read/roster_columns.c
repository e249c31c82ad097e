/* The headers of a roster, as teachers write them and as gradebooks export them. Only letters and digits count in a
 * header, in any case. Of two headers for one role, the earlier in its list has it. New ones go at the end of a list,
 * so that a stored plan keeps its meaning. */
#include "format/colour/read/roster.h"

static const char name_synonyms[] =
    "name|student|student name|full name|display name|candidate|candidate name|pupil|participant|person|"
    "name of student|name of the student|student's name|student full name|name of candidate|name of the candidate|"
    "pupil name|participant name|learner|learner name|sortable name|" FOREIGN_NAME_SYNONYMS
    "|Schüler|Schülername|Teilnehmer|élève|étudiant|alumno|estudiante";

static const char id_synonyms[] =
    "id|student id|id number|student number|student no|candidate number|"
    "SIS User ID|" /* Canvas */
    "matriculation number|"
    "SID|"          /* Gradescope */
    "OrgDefinedId|" /* Brightspace */
    "roll no|roll number|roll|registration number|registration no|reg no|register number|register no|"
    "enrolment number|enrolment no|enrollment number|enrollment no|admission number|admission no|hall ticket number|"
    "hall ticket no|index number|index no|exam number|exam no|candidate no|candidate id|matric number|matric no|"
    "student id number|pupil id|learner id|id no|UID|USN|"
    "ID-Nummer|Matrikelnummer|Matrikelnr|Matr.-Nr.|Schülernummer|"                     /* the first is Moodle's */
    "Numéro d'identification|numéro étudiant|numéro d'étudiant|n° étudiant|matricule|" /* likewise */
    "Número de ID|número de identificación|matrícula|número de matrícula|"             /* likewise */
    "codice identificativo|matricola|número de identificação|studentnummer|" USER_NAME_SYNONYMS;

static const table_role roles[] = {
    [ROSTER_NAME] = {.synonyms = name_synonyms, .guesses = "students|names|pupils|candidates|participants|people"},
    [ROSTER_FIRST_NAME] = {.synonyms = FIRST_NAME_SYNONYMS "|first"},
    [ROSTER_LAST_NAME] = {.synonyms = LAST_NAME_SYNONYMS "|last"},
    [ROSTER_ID] = {.synonyms = id_synonyms},
    [ROSTER_NEEDS] = {.synonyms = "needs|need"},
    [ROSTER_PREFERS] = {.synonyms = "prefers|prefer"},
    [ROSTER_ROOM] = {.synonyms = "room", .is_written = true},
    [ROSTER_PLACE] = {.synonyms = "place|seat|desk", .is_written = true},
    [ROSTER_ROW] = {.synonyms = "row", .is_written = true},
    [ROSTER_COLUMN] = {.synonyms = "column", .is_written = true},
    [ROSTER_COLOUR] = {.synonyms = "colour|color|version", .is_written = true},
};

const table_form roster_form = {roles, COUNT_OF(roles), .bare_role = ROSTER_NAME};
