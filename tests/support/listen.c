#include "support/listen.h"

#include <complex.h>
#include <math.h>

// Through a Hann window, so that other frequencies leak in very little.
double listen_amplitude(const float *samples, int count, double hertz) {
    double complex sum = 0, wave = 1, window = 1;
    double complex wave_step = cexp(2 * M_PI * I * hertz / LISTEN_RATE);
    double complex window_step = cexp(2 * M_PI * I / count);
    for (int n = 0; n < count; n++, wave *= wave_step, window *= window_step)
        sum += samples[n] * (1 - creal(window)) * wave;
    return 2 * cabs(sum) / count;
}

double listen_cents(const float *samples, int count, double hertz) {
    double best = 0;
    for (int pass = 0; pass < 3; pass++) {
        double middle = best, strongest = 0, step = 10 * pow(10, -pass);
        int steps = pass ? 10 : 20;
        for (int n = -steps; n <= steps; n++) {
            double cents = middle + n * step;
            double amplitude = listen_amplitude(samples, count, hertz * exp2(cents / 1200));
            if (amplitude >= strongest) {
                strongest = amplitude;
                best = cents;
            }
        }
    }
    return best;
}

double listen_level(const float *samples, int count) {
    double mean = 0, squares = 0;
    for (int n = 0; n < count; n++)
        mean += (double)samples[n] / count;
    for (int n = 0; n < count; n++)
        squares += (samples[n] - mean) * (samples[n] - mean);
    return sqrt(squares / count);
}

double listen_decibels(double ratio) {
    return 20 * log10(ratio);
}
