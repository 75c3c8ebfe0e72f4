# Writes the running sums of a table of 32-bit numbers to the result area.
#
#   avs asm prefix_sums.s -o prefix_sums.elf
#   avs simulate prefix_sums.elf sums.bin
#   od -A n -t d4 sums.bin

        .equ    FINISHER, 0x10009000    # A store of PASS here stops a device.
        .equ    PASS, 0x5555

        .text
        .globl  _start
_start: C.BSTART.STD FALL
        addtpc  %tpcrel_hi(table), ->t
        addi    t#1, %tpcrel_lo(table), ->a0            # The next number.
        hl.liu  cross_model_result, ->a1                # Where its sum goes.
        addi    zero, COUNT, ->a2                       # How many are left.
        addi    zero, 0, ->a3                           # The sum so far.
        C.BSTOP

        # A bundle says at its start where it may go, decides in its body, and goes there at its end.
loop:   C.BSTART COND, loop
        lwi     [a0, 0], ->t
        add     a3, t#1, ->a3
        swi     a3, [a1, 0]
        addi    a0, 4, ->a0
        addi    a1, 4, ->a1
        subi    a2, 1, ->a2
        setc.ne a2, zero
        C.BSTOP

cross_model_stop:
        C.BSTART.STD FALL
        hl.liu  FINISHER, ->t
        hl.liu  PASS, ->u
        swi     u#1, [t#1, 0]
        C.BSTOP
1:      C.BSTART DIRECT, 1b
        C.BSTOP

        .rodata
        .balign 4
table:  .word   3, 1, 4, 1, -5, 9, 2, 6
COUNT = (. - table) / 4

        .bss
        .balign 4
cross_model_result:
        .zero   4 * COUNT
cross_model_result_size = . - cross_model_result
