#include "content/music/tokens.h"

#include <SDL_stdinc.h>
#include <stdarg.h>
#include <string.h>

#include "content/listing.h"
#include "content/utf8.h"

enum { NUMBER_CEILING = 99999 }; // beyond every command's range

bool tokens_fail(const Token *token, Report *report, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    report_add(report, "%s: %.*s: %s", token->where, NAME_LIMIT, token->text, cause);
    return false;
}

static const char *read_suffixes(Token *token, const char *at) {
    for (; *at && strchr("+#-", *at); at++)
        token->sharps += *at == '-' ? -1 : 1;
    token->in_ticks = *at == '%';
    at += token->in_ticks;
    for (; SDL_isdigit((unsigned char)*at); at++)
        token->number = SDL_min(SDL_max(token->number, 0) * 10 + (*at - '0'), NUMBER_CEILING);
    for (; *at == '.'; at++)
        token->dots++;
    return at;
}

static bool add(Lexer *lexer, Tokens *tokens, const Token *token, const Token *blamed) {
    if (tokens->count == TOKEN_LIMIT)
        return tokens_fail(blamed, lexer->report, "this passes the limit of %d commands",
                           TOKEN_LIMIT);
    LIST_ADD(lexer->arena, *tokens) = *token;
    return true;
}

bool tokens_spend(Lexer *lexer, const Token *token) {
    return ++lexer->words <= WORD_LIMIT ||
           tokens_fail(token, lexer->report,
                       "this passes the limit of %d commands and lines in all", WORD_LIMIT);
}

static bool expand(Lexer *lexer, Tokens *tokens, const Token *use) {
    const Tokens *macro = names_find(&lexer->macros, use->text);
    if (!macro) {
        Hint hint = {.word = use->text};
        names_offer_all(&hint, &lexer->macros);
        tokens_fail(use, lexer->report, "no line above defines this macro%s", hint.text);
        return add(lexer, tokens, &(Token){use->where, use->text, .kind = TOKEN_WRONG}, use);
    }
    for (int i = 0; i < macro->count; i++)
        if (!add(lexer, tokens, &macro->items[i], use))
            return false;
    return true;
}

bool tokens_read(Lexer *lexer, Tokens *tokens, const char *text, const char *where) {
    int before = lexer->report->count;
    while (*(text += strspn(text, " \t\f\v"))) {
        if (lexer->report->count > before && report_is_full(lexer->report))
            return false;
        const char *start = text;
        int character = utf8_next(&text);
        bool ascii = character > 0 && character <= '~';
        Token token = {where, .kind = (char)(ascii ? SDL_tolower(character) : 0),
                       .number = NO_NUMBER};
        bool named = token.kind == '@' || token.kind == '$';
        text = named ? text + listing_word_size(text) : read_suffixes(&token, text);
        token.text = arena_format(lexer->arena, "%.*s", (int)(text - start), start);
        if (!tokens_spend(lexer, &token))
            return false;
        if (text - start > NAME_LIMIT + 1) {
            tokens_fail(&token, lexer->report, "a command has at most %d bytes", NAME_LIMIT + 1);
            token.kind = TOKEN_WRONG;
        } else if (!ascii ||
                   !(named || SDL_isalpha(character) || strchr("<>()[]:*|^_", character))) {
            tokens_fail(&token, lexer->report, "%s",
                        utf8_impostor(character) ? utf8_impostor(character)
                        : ascii && SDL_isdigit(character)
                            ? "a number must touch its note or command"
                            : "this is no note or command");
            token.kind = TOKEN_WRONG;
        }
        if (!(token.kind == '$' ? expand(lexer, tokens, &token)
                                : add(lexer, tokens, &token, &token)))
            return false;
    }
    return lexer->report->count == before;
}

static void disown(Token *token, Report *report, const char *cause) {
    tokens_fail(token, report, "%s", cause);
    token->kind = TOKEN_WRONG;
}

bool tokens_pair(Tokens *tokens, Report *report) {
    int open[REPEAT_DEPTH_LIMIT], depth = 0;
    for (int i = 0; i < tokens->count; i++) {
        Token *token = &tokens->items[i];
        if (token->kind == '[' && depth == REPEAT_DEPTH_LIMIT)
            return tokens_fail(token, report, "repeats nest at most %d deep", REPEAT_DEPTH_LIMIT);
        if ((token->kind == ']' || token->kind == ':') && !depth)
            disown(token, report, "no [ is open");
        else if (token->kind == '[')
            open[depth++] = i;
        else if (token->kind == ']')
            tokens->items[open[--depth]].end = i;
    }
    for (int i = 0; i < depth; i++)
        disown(&tokens->items[open[i]], report, "this is never closed");
    return true;
}
