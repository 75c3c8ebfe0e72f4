id: PTO-AVS-BRU-HL-SETC-LTI-BOUND-001
summary: "HL.SETC.LTI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: HL.SETC.LTI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.lti sp, 0x73ca8d; BSTOP; BSTART COND, 64; hl.setc.lti sp, -0x73ca8e; BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.lti sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.lti sp, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -0x800000
      BSTOP
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.lti sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -0x800000
      BSTOP
    expect: {tpc: 0x680}
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; hl.setc.lti sp, 1; BSTOP; BSTART COND, 64; hl.setc.lti a0, 1; BSTOP; BSTART COND, 64; hl.setc.lti a1, 1; BSTOP
  - name: where the halves meet, the smallest word and -1
    given: {sp: 0xffffffff80000000}
    run: BSTART COND, 64; hl.setc.lti sp, -1; BSTOP
    expect: {tpc: 0x180}
  - name: mixed bits, positive and one value to positive and its complement
    given: {sp: 0x4367d91e0e159fc5}
  - name: mixed bits, negative and one value to negative and its complement
    given: {sp: 0xbc9826e1f1ea603a}
    expect: {tpc: 0x200}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffff, a3: 0xffffffffff800000}
    run: &run1 |
      BSTART COND, 64
      hl.setc.lti sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, -0x800000
      BSTOP
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7ffffe, a3: 0xffffffffff7fffff}
    run: *run1
    expect: {tpc: 0x380}
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    hl.setc.lti sp, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a0, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a1, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a2, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a3, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a4, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a5, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a6, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti a7, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti ra, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s0, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s1, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s2, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s3, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s4, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s5, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s6, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s7, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti s8, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti x0, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti x1, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti x2, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.lti x3, 0x555555
    BSTOP
  cases:
  - name: less only in bit 0 to 22
    given: {sp: 0x555554, a0: 0xffffffffffaaaaa8, a1: 0x555551, a2: 0xffffffffffaaaaa2, a3: 0x555545, a4: 0xffffffffffaaaa8a, a5: 0x555515, a6: 0xffffffffffaaaa2a, a7: 0x555455, ra: 0xffffffffffaaa8aa, s0: 0x555155, s1: 0xffffffffffaaa2aa, s2: 0x554555, s3: 0xffffffffffaa8aaa, s4: 0x551555, s5: 0xffffffffffaa2aaa, s6: 0x545555, s7: 0xffffffffffa8aaaa, s8: 0x515555, x0: 0xffffffffffa2aaaa, x1: 0x455555, x2: 0xffffffffff8aaaaa, x3: 0x155555}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti ra, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti s1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti s3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti s5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti s7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s8, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti x0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti x1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti x2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti x3, 0x555555
      BSTOP
    expect: {tpc: 0xc80}
  - name: less only in bit 23 to 45
    given: {sp: 0xffffffffff2aaaaa, a0: 0xfffffffffeaaaaaa, a1: 0xfffffffffdaaaaaa, a2: 0xfffffffffbaaaaaa, a3: 0xfffffffff7aaaaaa, a4: 0xffffffffefaaaaaa, a5: 0xffffffffdfaaaaaa, a6: 0xffffffffbfaaaaaa, a7: 0xffffffff7faaaaaa, ra: 0xfffffffeffaaaaaa, s0: 0xfffffffdffaaaaaa, s1: 0xfffffffbffaaaaaa, s2: 0xfffffff7ffaaaaaa, s3: 0xffffffefffaaaaaa, s4: 0xffffffdfffaaaaaa, s5: 0xffffffbfffaaaaaa, s6: 0xffffff7fffaaaaaa, s7: 0xfffffeffffaaaaaa, s8: 0xfffffdffffaaaaaa, x0: 0xfffffbffffaaaaaa, x1: 0xfffff7ffffaaaaaa, x2: 0xffffefffffaaaaaa, x3: 0xffffdfffffaaaaaa}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti ra, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s8, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti x0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti x1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti x2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti x3, -0x555556
      BSTOP
    expect: {tpc: 0xc80}
  - name: less only in bit 46 to 63
    given: {sp: 0xffffbfffffaaaaaa, a0: 0xffff7fffffaaaaaa, a1: 0xfffeffffffaaaaaa, a2: 0xfffdffffffaaaaaa, a3: 0xfffbffffffaaaaaa, a4: 0xfff7ffffffaaaaaa, a5: 0xffefffffffaaaaaa, a6: 0xffdfffffffaaaaaa, a7: 0xffbfffffffaaaaaa, ra: 0xff7fffffffaaaaaa, s0: 0xfeffffffffaaaaaa, s1: 0xfdffffffffaaaaaa, s2: 0xfbffffffffaaaaaa, s3: 0xf7ffffffffaaaaaa, s4: 0xefffffffffaaaaaa, s5: 0xdfffffffffaaaaaa, s6: 0xbfffffffffaaaaaa, s7: 0x8000000000555555}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti a7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti ra, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.lti s7, 0x555555
      BSTOP
    expect: {tpc: 0xa00}
  - name: lower bits overruled by bit 1 to 34
    given: {sp: 0x555556, a0: 0x555558, a1: 0x555560, a2: 0x555580, a3: 0x555600, a4: 0x555800, a5: 0x556000, a6: 0x558000, a7: 0x560000, ra: 0x580000, s0: 0x600000, s1: 0x800000, s2: 0x1000000, s3: 0x2000000, s4: 0x4000000, s5: 0x8000000, s6: 0x10000000, s7: 0x20000000, s8: 0x40000000, x0: 0x80000000, x1: 0x100000000, x2: 0x200000000, x3: 0x400000000}
  - name: lower bits overruled by bit 35 to 57
    given: {sp: 0x800000000, a0: 0x1000000000, a1: 0x2000000000, a2: 0x4000000000, a3: 0x8000000000, a4: 0x10000000000, a5: 0x20000000000, a6: 0x40000000000, a7: 0x80000000000, ra: 0x100000000000, s0: 0x200000000000, s1: 0x400000000000, s2: 0x800000000000, s3: 0x1000000000000, s4: 0x2000000000000, s5: 0x4000000000000, s6: 0x8000000000000, s7: 0x10000000000000, s8: 0x20000000000000, x0: 0x40000000000000, x1: 0x80000000000000, x2: 0x100000000000000, x3: 0x200000000000000}
  - name: lower bits overruled by bit 58 to 62
    given: {sp: 0x400000000000000, a0: 0x800000000000000, a1: 0x1000000000000000, a2: 0x2000000000000000, a3: 0x4000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, 0x555555
      BSTOP
  - name: lower bits overruled by bit 2 to 63
    given: {sp: 0x555553, a0: 0x55554f, a1: 0x55553f, a2: 0x5554ff, a3: 0x5553ff, a4: 0x554fff, a5: 0x553fff, a6: 0x54ffff, a7: 0x53ffff, ra: 0x4fffff, s0: 0x3fffff, s1: -1}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti ra, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti s0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.lti s1, 0x555555
      BSTOP
    expect: {tpc: 0x700}
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a0: 0xffffffffffaaaaaa}
    run: BSTART COND, 64; hl.setc.lti sp, 0x555555; BSTOP; BSTART COND, 64; hl.setc.lti a0, -0x555556; BSTOP
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xcfe163fffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.lti t#1, 0x33f859<<26; BSTOP
    expect: {tpc: 0x17c, t: [0xcfe163ffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0x3ecf6ffffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.lti t#2, 0x7d9ee<<31; BSTOP
    expect: {t: [24, 0x3ecf700000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x57c18df}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.lti t#3, 0x57c18e<<4; BSTOP
    expect: {t: [24, 25, 0x57c18e0]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x73d42bff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.lti t#4, 0x39ea16<<9; BSTOP
    expect: {t: [24, 25, 26, 0x73d42c00]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xffffffe4ffd1bfff}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.lti u#1, -0x6c00b9<<14; BSTOP
    expect: {u: [0xffffffe4ffd1c000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x325838fffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.lti u#2, 0x64b072<<19; BSTOP
    expect: {u: [28, 0x32583900000]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0x18ad08ffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.lti u#3, 0x18ad09<<24; BSTOP
    expect: {u: [28, 29, 0x18ad09000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x912e79ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.lti u#4, 0x48973d<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0x912e79fffffff]}
  - name: turns 0 to 22
    given: {sp: 0x1ee5d20, a1: 0x1000, a2: 0xfffffffffffe0000, a4: 0xfffc000000000000, a7: 0xfffffffe1255d000, s1: 0x2343ba000000, s3: 0xfffffffffe9c51e8, s4: 0x78cc2500, s5: 0xfffffffb8d616000, s6: 0xfffffe9500000000, s7: 0x167e3e000000, x0: 0xffffffffff8e55ec, x1: 0xfffffffff1affd40, x2: 0x36c2f4000, x3: 0xffffff9e9c530000}
    run: |
      BSTART COND, 64
      hl.setc.lti sp, 0x7b9748<<2
      BSTOP
      BSTART COND, 64
      hl.setc.lti a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.lti a2, -1<<17
      BSTOP
      BSTART COND, 64
      hl.setc.lti a4, -0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.lti a7, -0x7b6a8c<<10
      BSTOP
      BSTART COND, 64
      hl.setc.lti s1, 0x11a1dd<<25
      BSTOP
      BSTART COND, 64
      hl.setc.lti s3, -0x2c75c3<<3
      BSTOP
      BSTART COND, 64
      hl.setc.lti s4, 0x78cc25<<8
      BSTOP
      BSTART COND, 64
      hl.setc.lti s5, -0x2394f5<<13
      BSTOP
      BSTART COND, 64
      hl.setc.lti s6, -0x5ac000<<18
      BSTOP
      BSTART COND, 64
      hl.setc.lti s7, 0x2cfc7c<<23
      BSTOP
      BSTART COND, 64
      hl.setc.lti x0, -0x38d50a<<1
      BSTOP
      BSTART COND, 64
      hl.setc.lti x1, -0x39400b<<6
      BSTOP
      BSTART COND, 64
      hl.setc.lti x2, 0x6d85e8<<11
      BSTOP
      BSTART COND, 64
      hl.setc.lti x3, -0x6163ad<<16
      BSTOP
  - name: turns 1 to 23
    given: {sp: 0xfffff6c66e3fffff, a0: -1, a3: 0x1fffffbfffff, a5: 0xffffffffff87d0e3, a6: 0xb9a8fff, ra: 0x34514fffff, s0: 0xfffffb4f113fffff, s2: 0x4b923ffffffff, s8: 0xfffbeade0fffffff}
    run: |
      BSTART COND, 64
      hl.setc.lti a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.lti a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.lti a5, -0x782f1c
      BSTOP
      BSTART COND, 64
      hl.setc.lti a6, 0x5cd480<<5
      BSTOP
      BSTART COND, 64
      hl.setc.lti ra, 0x68a2a0<<15
      BSTOP
      BSTART COND, 64
      hl.setc.lti s0, -0x4b0eec<<20
      BSTOP
      BSTART COND, 64
      hl.setc.lti s2, 0x12e490<<30
      BSTOP
      BSTART COND, 64
      hl.setc.lti s8, -0x41521f<<28
      BSTOP
      BSTART COND, 64
      hl.setc.lti sp, -0x49cc8e<<21
      BSTOP
    expect: {tpc: 0x580}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xfffffffee1a30000}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.lti t#1, -0x23cba<<15
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.lti t#2, -0x23cba<<15
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.lti t#3, -0x23cba<<15
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.lti t#4, -0x23cba<<15
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.lti u#1, -0x23cba<<15
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.lti u#2, -0x23cba<<15
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.lti u#3, -0x23cba<<15
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.lti u#4, -0x23cba<<15
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.lti a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.lti a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.lti a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.lti a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.lti a0, 1
  - name: no bundle and no source
    run: hl.setc.lti u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (hl.setc.lti a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.lti a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.lti a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.lti a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.lti a0, 1; BSTOP
    expect: {tpc: 0x1c0}
