/* A booking desk whose only memory is a CSV file. Each command opens the cabin from it, and saves the cabin again:
 *
 *     booking_desk FILE book BOOKING NAME AGE [NAME AGE]...
 *     booking_desk FILE move BOOKING NAME SEAT
 *     booking_desk FILE remove BOOKING NAME
 *     booking_desk FILE cancel BOOKING
 *     booking_desk FILE show
 *
 * With no arguments it plays a short day. One desk at a time may use a file. */
#include <errno.h>
#include <fcntl.h>
#include <gridwright/gridwright.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_IN_PARTY = 9, MOST_WORDS = 8, PATH_SIZE = 4096 };

static const char map[] = "   AB.CD\n"
                          " 1 --.--  exit legroom\n"
                          " 2 --.--  accessible:C\n"
                          " 3 --.--\n"
                          " 4 --.--\n";

static gw_status fail(gw_reason *why, gw_status status, const char *what, const char *cause) {
    snprintf(why->message, sizeof why->message, "%.500s: %.500s", what, cause);
    return status;
}

/* Only a file that does not exist means an empty cabin. One that cannot be read must not be written over. */
static gw_status load_bookings(gw_job *job, const char *path, gw_reason *why) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return errno == ENOENT ? GW_OK : fail(why, GW_IO_ERROR, path, strerror(errno));

    gw_status status = gw_job_load(job, "bookings", path, gw_from_file(file), why);
    fclose(file);
    return status;
}

static gw_status restore(const char *path, gw_cabin **cabin, gw_reason *why) {
    gw_job *job;
    if (gw_job_new(GW_SEAT, &job) != GW_OK)
        return fail(why, GW_NO_MEMORY, path, "out of memory");

    gw_status status = gw_job_load(job, "map", "cabin", gw_from_text(map), why);
    if (status == GW_OK)
        status = load_bookings(job, path, why);
    if (status == GW_OK)
        status = gw_cabin_open(job, cabin, why);
    gw_job_free(job);
    return status;
}

/* The file has personal data, so it keeps its mode, and a new one is for its owner alone. */
static mode_t mode_for(const char *path) {
    struct stat old;
    return stat(path, &old) == 0 ? old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO) : S_IRUSR | S_IWUSR;
}

/* NULL on failure. Nobody else can open it before it has its mode. */
static FILE *create(const char *path, mode_t mode) {
    remove(path);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return NULL;

    FILE *file = fchmod(descriptor, mode) == 0 ? fdopen(descriptor, "wb") : NULL;
    if (!file)
        close(descriptor);
    return file;
}

static gw_status write_to_disk(gw_result *result, const char *path, mode_t mode, gw_reason *why) {
    FILE *file = create(path, mode);
    if (!file)
        return fail(why, GW_IO_ERROR, path, strerror(errno));

    gw_status status = gw_result_write(result, GW_CSV, gw_to_file(file), why);
    if (status == GW_OK && (fflush(file) != 0 || fsync(fileno(file)) != 0))
        status = fail(why, GW_IO_ERROR, path, strerror(errno));
    fclose(file);
    return status;
}

/* A file's new name is on the disk only once its folder is. */
static bool sync_folder_of(char *path) {
    int folder = open(dirname(path), O_RDONLY);
    if (folder < 0)
        return false;

    bool is_synced = fsync(folder) == 0;
    close(folder);
    return is_synced;
}

/* The new file takes the old one's name only when it is whole, so a crash leaves one or the other. */
static gw_status save(gw_result *result, const char *path, gw_reason *why) {
    char draft[PATH_SIZE];
    if (snprintf(draft, sizeof draft, "%s.new", path) >= PATH_SIZE)
        return fail(why, GW_IO_ERROR, path, strerror(ENAMETOOLONG));

    gw_status status = write_to_disk(result, draft, mode_for(path), why);
    if (status == GW_OK && (rename(draft, path) != 0 || !sync_folder_of(draft)))
        return fail(why, GW_IO_ERROR, path, strerror(errno));
    return status;
}

/* `words` has a name and an age for each passenger. */
static gw_status book(gw_cabin *cabin, const char *booking, char *const *words, size_t count, gw_reason *why) {
    if (count > MOST_IN_PARTY)
        return fail(why, GW_BAD_INPUT, booking, "too many at once; book the rest under the same code");

    gw_passenger party[MOST_IN_PARTY];
    for (size_t i = 0; i < count; i++)
        party[i] = (gw_passenger){.name = words[2 * i], .age = words[2 * i + 1]};
    return gw_cabin_seat(cabin, booking, party, count, NULL, why);
}

static gw_status obey(gw_cabin *cabin, char *const *words, size_t count, gw_reason *why) {
    const char *command = count > 0 ? words[0] : "";
    if (strcmp(command, "book") == 0 && count >= 4 && count % 2 == 0)
        return book(cabin, words[1], words + 2, count / 2 - 1, why);
    if (strcmp(command, "move") == 0 && count == 4)
        return gw_cabin_move(cabin, words[1], words[2], words[3], why);
    if (strcmp(command, "remove") == 0 && count == 3)
        return gw_cabin_remove(cabin, words[1], words[2], why);
    if (strcmp(command, "cancel") == 0 && count == 2)
        return gw_cabin_release(cabin, words[1], why);
    if (strcmp(command, "show") == 0 && count == 1)
        return GW_OK;
    return fail(why, GW_BAD_INPUT, "after the file, give one of",
                "book BOOKING NAME AGE..., move BOOKING NAME SEAT, remove BOOKING NAME, cancel BOOKING, show");
}

static void show(const gw_cabin *cabin, gw_result *result) {
    for (size_t i = 0; i < gw_result_passenger_count(result); i++) {
        const gw_seating *one = gw_result_passenger(result, i);
        printf("%s %s (%s)\n", one->seat, one->name, one->booking);
    }
    printf("%d free\n%s", (int)gw_cabin_balance(cabin).free_seats, gw_result_warnings(result));
}

/* Nobody is told their seat until it is saved. */
static gw_status serve(const char *path, char *const *words, size_t count) {
    gw_cabin *cabin = NULL;
    gw_result *result = NULL;
    gw_reason why;
    gw_status status = restore(path, &cabin, &why);
    if (status == GW_OK)
        status = obey(cabin, words, count, &why);
    if (status == GW_OK)
        status = gw_cabin_result(cabin, &result, &why);
    if (status == GW_OK)
        status = save(result, path, &why);

    if (status == GW_OK)
        show(cabin, result);
    else
        printf("Not done: %s\n", why.message);
    gw_result_free(result);
    gw_cabin_free(cabin);
    return status;
}

static bool play_a_day(void) {
    static const struct {
        char *words[MOST_WORDS + 1];
        gw_status expected;
    } day[] = {
        {{"book", "K7Q2", "Mira", "38", "Tom", "6", "Lou", "1"}, GW_OK},
        {{"move", "K7Q2", "Mira", "1A"}, GW_BAD_INPUT},
        {{"book", "B3XX", "Sam", "51"}, GW_OK},
        {{"remove", "K7Q2", "Tom"}, GW_OK},
        {{"cancel", "K7Q2"}, GW_OK},
    };

    char folder[] = "/tmp/booking-desk-XXXXXX";
    char path[PATH_SIZE];
    if (!mkdtemp(folder))
        return false;
    snprintf(path, sizeof path, "%s/cabin.csv", folder);

    bool went_well = true;
    for (size_t step = 0; step < sizeof day / sizeof *day; step++) {
        size_t count = 0;
        for (; day[step].words[count]; count++)
            printf("%s%s", count ? " " : "> ", day[step].words[count]);
        printf("\n");
        went_well &= serve(path, day[step].words, count) == day[step].expected;
    }

    remove(path);
    remove(folder);
    return went_well;
}

int main(int count, char **words) {
    if (count < 2)
        return play_a_day() ? EXIT_SUCCESS : EXIT_FAILURE;
    return gw_exit_status(serve(words[1], words + 2, (size_t)count - 2));
}
