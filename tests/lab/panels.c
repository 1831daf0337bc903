#include "tests/lab/sample.h"

#include <string.h>

static const LabLook focused = {.focused = true};

/* A mouse event some cells to the right of where text begins on the last screen. */
static LabReply mouse(Sample *sample, EventKind kind, const char *text, int right)
{
    const char *found = strstr(sample->screen, text);
    ck_assert_msg(found, "no \"%s\" in:\n%s", text, sample->screen);
    Event event = {.kind = kind, .x = right};
    for (const char *at = sample->screen; at < found; at = g_utf8_next_char(at)) {
        event.y += *at == '\n';
        event.x = *at == '\n' ? right : event.x + 1;
    }
    return lab_panel_event(sample->panel, &event);
}

TEST(a_lab_opens_complete_with_its_first_slider_chosen)
{
    g_auto(Sample) sample = sample_open("tilting");
    const char *const shown[] = {"1 ▸ ██",    "0.4754",       "KL(ρ‖Π) 0.5493", "log-MGF 0.3574",
                                 "0.9067 ██", "slack 0.1567", "┊ tilt",         "Challenge 1 of 2"};
    sample_press(&sample, "");
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
        assert_contains(sample.screen, shown[i]);
    ck_assert_int_eq(sample.extent.height, 21);
    ck_assert_int_eq(sample.extent.focus_row, 1);
    assert_contains(sample_press(&sample, "l"), "0.7400");
    assert_contains(sample_press(&sample, "ut"), "✓ solved");
    assert_contains(sample_press(&sample, "ri"), "Hint: Compare");
    assert_contains(sample_press(&sample, "pp"), "Preset 2 of 2: Three losses");
    assert_lacks(sample_press(&sample, "l"), "Preset");
}
END_TEST

TEST(twelve_outcomes_keep_their_numbers_and_lend_the_picture_room)
{
    g_auto(Sample) sample = sample_open("tilting");
    assert_contains(sample_press(&sample, "++++++++++"), "slack 0.0357");
    ck_assert_int_le(sample.extent.height, 21);
    ck_assert(sample.extent.dropped);
    assert_contains(sample_press(&sample, "v"), "┊ tilt");
    ck_assert_int_le(sample.extent.height, 21);
    assert_contains(sample_press(&sample, "v"), "slack 0.0357");
}
END_TEST

TEST(a_cramped_picture_can_borrow_room)
{
    g_auto(Sample) sample = sample_open("tilting");
    assert_contains(sample_press(&sample, "++++"), "┊ tilt");
    assert_contains(sample.screen, "log-MGF");
    assert_lacks(sample_press(&sample, "v"), "log-MGF");
    assert_contains(sample_press(&sample, "v"), "log-MGF");
}
END_TEST

TEST(infinity_is_drawn_and_explained)
{
    g_auto(Sample) sample = sample_open("tilting");
    assert_contains(sample_press(&sample, "HHH"), "KL is infinite");
    assert_contains(sample.screen, "█▶");
    assert_contains(sample.screen, "↑");
}
END_TEST

TEST(a_drag_is_one_step)
{
    g_auto(Sample) sample = sample_open("tilting");
    sample_press(&sample, "");
    ck_assert_int_eq(mouse(&sample, EVENT_PRESS, "Challenge", 0), LAB_IGNORED);
    ck_assert_int_eq(mouse(&sample, EVENT_PRESS, "▸", 2), LAB_HANDLED);
    ck_assert_double_eq(sample_number(&sample, "Pi[1]"), 0);
    mouse(&sample, EVENT_DRAG, "Challenge", 500);
    ck_assert_double_eq(sample_number(&sample, "Pi[1]"), 1);
    mouse(&sample, EVENT_RELEASE, "▸", 0);
    ck_assert_int_eq(mouse(&sample, EVENT_DRAG, "▸", 4), LAB_IGNORED);
    sample_press(&sample, "u");
    ck_assert_double_eq(sample_number(&sample, "Pi[1]"), 0.25);
}
END_TEST

TEST(clicks_choose_options_and_points_of_the_triangle)
{
    g_auto(Sample) choices = sample_open("resampling");
    assert_lacks(sample_press(&choices, ""), "β");
    mouse(&choices, EVENT_PRESS, "Gibbs", 1);
    assert_contains(sample_press(&choices, ""), "β");

    g_auto(Sample) triangle = sample_open("triangle");
    sample_press(&triangle, "");
    mouse(&triangle, EVENT_PRESS, "◆ tilt", 0);
    ck_assert(!lab_can_undo(triangle.lab));
    mouse(&triangle, EVENT_PRESS, "· 2", 0);
    ck_assert_double_eq(sample_number(&triangle, "rho[2]"), 1);
}
END_TEST

TEST(typing_is_left_to_the_screen)
{
    g_auto(Sample) sample = sample_open("tilting");
    sample_press(&sample, "j]]");
    ck_assert_int_eq(lab_panel_event(sample.panel, &(Event){.key = '='}), LAB_WANTS_TEXT);
    g_autofree char *prompt = lab_panel_prompt(sample.panel);
    ck_assert_str_eq(prompt, "g[2], from -5 to 5");
    ck_assert(lab_panel_type(sample.panel, "log 3", NULL));
    assert_contains(sample_press(&sample, ""), "1.0986");
}
END_TEST

TEST(no_action_may_take_a_key_of_the_panel)
{
    g_auto(Sample) sample = sample_open("tilting");
    Keymap keymap = {0};
    sample_press(&sample, "+++++++++");
    lab_panel_keys(sample.panel, &keymap);
    ck_assert_ptr_null(keymap_find(&keymap, ' '));
    for (Key key = '!'; key <= '~'; key++) {
        if (key == 't' || !keymap_find(&keymap, key))
            continue;
        g_autofree char *yaml = g_strdup_printf(
            "controls: {x: {value: 0}}\nactions: [{key: '%c', label: a, set: 'x = 1'}]", (int)key);
        g_autofree char *faults = sample_faults(yaml, NULL);
        assert_contains(faults, "is taken");
    }
}
END_TEST

TEST(a_pin_shows_the_change)
{
    g_auto(Sample) sample = sample_open("tilting");
    assert_contains(sample_press(&sample, "Pt"), "▼0.1567");
    assert_contains(sample.screen, "0.3574 (same)");
    assert_contains(sample.screen, "◇");
    assert_lacks(sample_press(&sample, "P"), "◇");
}
END_TEST

TEST(a_class_sees_large_digits_or_none)
{
    g_auto(Sample) sample = sample_open("tilting");
    assert_contains(sample_draw(&sample, 78, 21, (LabLook){.large = true}),
                    "█▀█   ▄█  █▀▀ █▀▀ ▀▀█");
    sample_draw(&sample, 78, 21, (LabLook){.concealed = true});
    assert_contains(sample.screen, "0.2500");
    const char *const results[] = {"0.5493", "0.4754", "0.1567", "0.9067", "●"};
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        assert_lacks(sample.screen, results[i]);
}
END_TEST

TEST(a_sweep_goes_to_and_fro_and_is_one_step)
{
    g_auto(Sample) sample = sample_open("tilting");
    lab_panel_start_sweep(sample.panel, 100);
    ck_assert(lab_panel_tick(sample.panel, 103.75));
    ck_assert_double_eq(sample_number(&sample, "Pi[1]"), 1);
    ck_assert(lab_panel_tick(sample.panel, 106.25));
    ck_assert_double_eq(sample_number(&sample, "Pi[1]"), 0.5);
    sample_press(&sample, "u");
    ck_assert(!lab_panel_sweeping(sample.panel));
    ck_assert_double_eq(sample_number(&sample, "Pi[1]"), 0.25);
}
END_TEST

TEST(pictures_take_turns_unless_there_is_room)
{
    g_auto(Sample) sample = sample_open("race");
    assert_lacks(sample_press(&sample, ""), "Seeger");
    assert_lacks(sample_press(&sample, "v"), "vacuous");
    const Rect rooms[] = {{0, 0, 140, 22}, {0, 0, 100, 22}, {0, 0, 78, 40}, {0, 0, 78, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(rooms); i++) {
        assert_contains(sample_draw(&sample, rooms[i].width, rooms[i].height, focused), "Seeger");
        assert_contains(sample.screen, "vacuous");
    }
    assert_lacks(sample_draw(&sample, 78, 0, (LabLook){.focused = true, .printed = true}), "▸");
}
END_TEST

TEST(plain_plots_stand_side_by_side_rather_than_take_turns)
{
    g_auto(Sample) sample =
        sample_write("view:\n- {title: left, plot: {curves: [{ys: [1, 2]}]}}\n- {title: right, "
                     "plot: {curves: [{ys: [2, 1]}]}}\n");
    assert_contains(sample_draw(&sample, 76, 9, focused), "right");
    assert_lacks(sample_draw(&sample, 70, 9, focused), "right");
    assert_contains(sample.screen, "v: 1 more");
}
END_TEST

TEST_EACH(axes_are_evenly_numbered_and_clear_of_the_curves, 17)
{
    static const double tops[] = {0.013, 0.62, 1.74, 3.3, 47, 910};
    for (size_t i = 0; i < G_N_ELEMENTS(tops); i++) {
        g_autofree char *yaml =
            g_strdup_printf("view:\n- plot: {x: {name: t, range: [-1, 1], label: 'a rather long "
                            "label'}, curves: [{value: 'max(0, %g t)'}]}\n",
                            tops[i]);
        g_auto(Sample) sample = sample_write(yaml);
        g_auto(GStrv) rows = g_strsplit(sample_draw(&sample, 76, 6 + _i, focused), "\n", -1);
        int last = -1;
        int apart = 0;
        int y = 0;
        for (; !strstr(rows[y], "└"); y++) {
            if (!strstr(rows[y], "┤"))
                continue;
            ck_assert_msg(!apart || y - last == apart, "%s", sample.screen);
            apart = last >= 0 ? y - last : 0;
            last = y;
        }
        ck_assert_int_gt(apart, 0);
        int blank = 0;
        while (g_str_has_suffix(rows[blank], "┤") || g_str_has_suffix(rows[blank], "│"))
            blank++;
        ck_assert_msg(5 * blank <= y, "%s", sample.screen);
        const char *const labels[] = {"−1", "−0.5", " 0 ", " 0.5", " 1", "a rather long label"};
        for (size_t k = 0; k < G_N_ELEMENTS(labels); k++)
            assert_contains(strstr(sample.screen, "└"), labels[k]);
    }
}
END_TEST

TEST(a_short_log_axis_is_numbered_between_its_decades)
{
    g_auto(Sample) sample = sample_write("view:\n- plot: {x: {name: t, range: [20, 2000], scale: "
                                         "log}, y: {scale: log}, curves: [{value: t/100}]}\n");
    const char *const labels[] = {"20 ", " 50 ", " 100 ", " 500 ", " 2000", " 3 ┤", " 10 ┤"};
    sample_draw(&sample, 76, 10, focused);
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        assert_contains(sample.screen, labels[i]);
}
END_TEST

TEST(a_full_slide_keeps_its_challenge_and_bars_until_asked)
{
    g_auto(Sample) sample = sample_open("tilting");
    const LabLook slide = {.focused = true, .large = true};
    assert_lacks(sample_draw(&sample, 76, 21, slide), "Challenge");
    lab_panel_event(sample.panel, &(Event){.key = 'c'});
    assert_contains(sample_draw(&sample, 76, 21, slide), "Challenge 1 of 2");
    assert_lacks(sample.screen, "0.9067 █");
    lab_panel_event(sample.panel, &(Event){.key = 'v'});
    assert_contains(sample_draw(&sample, 76, 21, slide), "0.9067 █");
}
END_TEST

TEST(numbers_have_true_minus_signs_and_words_their_hyphens)
{
    g_auto(Sample) sample =
        sample_write("controls: {x: {value: -1, range: [-2, 2]}}\nview: [{readouts: [{value: x/4}, "
                     "{value: '\"top-1\"'}]}, {bars: [{value: x/8}]}]\n");
    const char *const shown[] = {"−1.00", "−0.2500", "−0.1250", "top-1"};
    sample_press(&sample, "");
    for (size_t i = 0; i < G_N_ELEMENTS(shown); i++)
        assert_contains(sample.screen, shown[i]);
}
END_TEST

static char *draw_proof(const Sample *sample, int width, int height, int *rows)
{
    g_autoptr(Canvas) canvas = canvas_new_growing(width, false);
    *rows =
        proof_panel_draw(sample->proof, canvas, (Rect){0, 0, width, height}, (ProofLook){0}).height;
    return canvas_to_text(canvas, 0);
}

TEST(a_proof_uncovers_in_place_and_its_slack_closes)
{
    g_auto(Sample) sample = sample_open("proving");
    int covered = 0;
    int rows = 0;
    g_autofree char *first = draw_proof(&sample, 76, 12, &covered);
    assert_lacks(first, "0.9067");
    ck_assert(proof_uncover(sample.proof, 4));
    g_autofree char *open = draw_proof(&sample, 76, 12, &rows);
    assert_contains(open, "0.1567");
    assert_contains(open, "KL is never negative.");
    ck_assert_int_eq(rows, covered);
    ck_assert_int_le(rows, 12);
    sample_assign(&sample, "rho = T");
    g_autofree char *closed = draw_proof(&sample, 76, 12, &rows);
    assert_contains(closed, "slack ·········· tight");
    g_autofree char *words = proof_describe_line(sample.proof, 3, true);
    assert_contains(words, "The slack is 0.0000.");
    sample_assign(&sample, "Pi = [0, 1]");
    g_autofree char *broken = draw_proof(&sample, 76, 12, &rows);
    assert_contains(broken, "break an assumption");
}
END_TEST

static Event random_event(GRand *random, int width, int height)
{
    static const char keys[] = "hjklHLurpPvci[]+-tad";
    const int choice = g_rand_int_range(random, 0, 30);
    const Key ends[] = {TERM_HOME, TERM_END};
    return (Event){
        .kind = choice < 24 ? EVENT_KEY : (EventKind)(EVENT_PRESS + choice % 3),
        .key = choice < 20 ? (Key)keys[choice] : ends[choice % 2],
        .x = g_rand_int_range(random, -2, width + 2),
        .y = g_rand_int_range(random, -2, height / 2 + 2),
    };
}

TEST_EACH(any_input_at_any_size_stays_in_the_panel_and_shows_no_nan, 5)
{
    g_auto(Sample) sample =
        sample_open((const char *[]){"tilting", "proving", "triangle", "race", "resampling"}[_i]);
    g_autoptr(GRand) random = g_rand_new_with_seed((guint32)_i);
    lab_set_gradual(sample.lab, true);
    for (int i = 0; i < 600; i++) {
        const Rect area = {0, 0, g_rand_int_range(random, 1, 160), g_rand_int_range(random, 0, 50)};
        const LabLook look = {true, i % 13 == 0, i % 5 == 0, i % 7 == 0, i % 3 == 0};
        g_autoptr(Canvas) canvas = canvas_new_growing(area.width, i % 3 == 0);
        if (i % 20 == 19)
            lab_randomise(sample.lab, (guint32)i);
        const LabExtent extent = lab_panel_draw(sample.panel, canvas, area, look);
        ck_assert_int_le(canvas->height, extent.height);
        if (sample.proof) {
            proof_uncover(sample.proof, (guint)i % 7);
            proof_panel_draw(sample.proof, canvas, area, (ProofLook){0});
        }
        g_autofree char *screen = canvas_to_text(canvas, 0);
        assert_lacks(screen, "nan");
        const Event event = random_event(random, area.width, area.height);
        lab_panel_event(sample.panel, &event);
    }
}
END_TEST

static const char *const extremes[] = {"0",     "1",      "-1",  "1e-320", "1e15 + 1", "1e15",
                                       "1e308", "-1e308", "inf", "-inf",   "0/0"};

TEST_EACH(extreme_numbers_are_drawn_without_harm, G_N_ELEMENTS(extremes) * G_N_ELEMENTS(extremes))
{
    g_autofree char *yaml = g_strdup_printf(
        "let: 'a = %s; b = %s'\n"
        "columns: [{value: '[a, b]'}]\n"
        "view:\n"
        "- readouts: [{value: a, error: b, key: true}]\n"
        "- {bars: [{value: a}, {parts: [{value: a}, {value: b}, {value: b}]}], gap: gap}\n"
        "- plot: {x: {name: t, range: [a, b]}, curves: [{value: 'a t + b'}], marks: [{x: a}]}\n"
        "- plot: {curves: [{xs: [a, b], ys: [b, a]}], marks: [{x: b, y: a}, {y: b}]}\n"
        "- plot: {x: {scale: log}, y: {scale: log, range: [a, b]}, curves: [{ys: [b, a, 1]}]}\n"
        "- plot: {y: {range: [0, 1]}, curves: [{ys: [a, b, 0.5]}, {ys: [b]}, {ys: [a]}, {ys: "
        "[1]}]}\n"
        "- histogram: {counts: [a, b, 1], range: [a, b], marks: [{x: a}]}\n"
        "- histogram: {counts: [a, b], centres: [a, b], range: [0, 1]}\n"
        "- triangle: {name: q, value: 'a q[1] + b', marks: [{at: [a, b, a]}]}\n",
        extremes[_i / G_N_ELEMENTS(extremes)], extremes[_i % G_N_ELEMENTS(extremes)]);
    g_auto(Sample) sample = sample_write(yaml);
    lab_pin(sample.lab, true);
    assert_lacks(sample_draw(&sample, 78, 0, (LabLook){.large = true}), "nan");
    ck_assert_int_lt(sample.extent.height, 120);
    g_autofree char *words = lab_describe_views(sample.lab, true);
    assert_lacks(words, "nan");
}
END_TEST
