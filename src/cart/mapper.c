#include "cart/mapper.h"

uint8_t mapper_code_bank;
uint8_t mapper_pack_base;
uint8_t mapper_album_base;
