/* Prints a letter for each change in the keys that ibmpc.c reports, until Esc. */
#include "sprport.h"

#include "ibmpc.h"

int main(void)
{
    static char letter[] = "?";
    unsigned before = 0;
    Input input;
    pc_open();
    for (pc_read(&input); !(input.keys & KEY_QUIT); pc_read(&input)) {
        letter[0] = (char)('@' + input.keys);
        if (input.keys != before)
            pc_print(letter);
        before = input.keys;
    }
    pc_close();
    return 0;
}
