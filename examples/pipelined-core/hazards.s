# Each part leans on one of the core's interlocks. It has no expected values: `avs check` gets those from the model.

_start: C.BSTART.STD FALL
        hl.liu  table, ->s0
        addi    zero, 7, ->a0
        addi    zero, 9, ->a1
        # Forwarding, from one and from two instructions back. The newer result wins, and zero stays zero.
        addi    zero, 1, ->a2
        addi    zero, 2, ->a2
        add     a0, a2, ->a3
        add     a1, a2, ->a4
        addi    a0, 1, ->zero
        add     a0, zero, ->a5
        # A loaded value is used at once, as a predicate, by an instruction that pushes.
        addi    a0, 1, ->u
        ldi     [s0, 0], ->t
        csel    t#1, a0, a1, ->u
        add     u#1, u#2, ->a2
        C.BSTOP

        C.BSTART.STD FALL
        mul     a0, a1, ->a2                    # The product is read at once.
        addi    a2, 1, ->a3
        div     a2, a0, ->a3                    # The quotient must not land on the newer value.
        addi    zero, 5, ->a3
        mul     a0, a0, ->a4                    # The second multiply finds the unit busy.
        addi    a0, 1, ->a0
        mul     a3, a3, ->a5
        add     a4, a5, ->a2
        C.BSTOP

        # The multiply is still running when the bundle's transfer flushes the pipeline. The push after it is fetched,
        # and must leave no mark.
        C.BSTART DIRECT, 1f
        addi    zero, 3, ->t
        mul     a0, a1, ->a2
        C.BSTOP
        addi    zero, 4, ->t
1:      C.BSTART.STD FALL
        addi    a2, 1, ->t
        addi    zero, 6, ->t
        j       2f
        addi    zero, 8, ->t
2:      sub     t#1, t#2, ->a3
        sdi     a3, [s0, 1]
        C.BSTOP

cross_model_stop:
        C.BSTART.STD FALL
        hl.liu  0x10009000, ->t                 # The test bench stops at a store to this address.
        hl.liu  0x5555, ->u
        swi     u#1, [t#1, 0]
        C.BSTOP
3:      C.BSTART DIRECT, 3b
        C.BSTOP

        .data
        .balign 8
table:  .quad   0, 0
