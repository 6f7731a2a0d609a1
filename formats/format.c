#include "format.h"

uint32_t format_cycles(const Format *format, Payload payload, Arena *scratch)
{
    if (!format->cycles)
        return 0;
    payload.format = format;
    /* Code is timed by running it. Data is priced about as fast as it could be looked up. */
    CacheKey key = cache_key(format->cpu ? payload.cache : NULL, CACHE_CYCLES, scratch);
    const int32_t numbers[] = {payload.width, payload.height,      payload.phase, payload.phases,
                               payload.pitch, payload.transparent, payload.cpu};
    cache_key_add_pointer(&key, format);
    CACHE_KEY_ADD(&key, numbers);
    cache_key_add_block(&key, payload.bytes.data, payload.bytes.size);
    const Bytes known = cache_find(&key, scratch);
    if (known.data)
        return *(const uint32_t *)(const void *)known.data;
    const uint32_t cycles = format->cycles(&payload, scratch);
    cache_keep(&key, (Bytes){(const uint8_t *)&cycles, sizeof cycles});
    return cycles;
}
