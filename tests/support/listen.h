// Measures sound, given as samples at LISTEN_RATE.
#ifndef SUPPORT_LISTEN_H
#define SUPPORT_LISTEN_H

enum { LISTEN_RATE = 44100 };

// The amplitude of the sine wave of that frequency in it.
double listen_amplitude(const float *samples, int count, double hertz);

// How many cents the strongest frequency within a whole tone of `hertz` lies above it.
double listen_cents(const float *samples, int count, double hertz);

// The root of the mean square, about the mean.
double listen_level(const float *samples, int count);

double listen_decibels(double ratio);

#endif
