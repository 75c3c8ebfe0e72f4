id: PTO-AVS-BRU-HL-SETC-GEI-BOUND-001
summary: "HL.SETC.GEI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: HL.SETC.GEI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.gei sp, 0x756d2f; BSTOP; BSTART COND, 64; hl.setc.gei sp, -0x756d30; BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.gei sp, -1
      BSTOP
      BSTART COND, 64
      hl.setc.gei sp, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, 0
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, -1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, -0x800000
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -0x800000
      BSTOP
    expect: {tpc: 0x800}
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x8000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, 1
      BSTOP
      BSTART COND, 64
      hl.setc.gei sp, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 0
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -0x800000
      BSTOP
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; hl.setc.gei sp, 1; BSTOP; BSTART COND, 64; hl.setc.gei a0, 1; BSTOP; BSTART COND, 64; hl.setc.gei a1, 1; BSTOP
    expect: {tpc: 0x280}
  - name: where the halves meet, the smallest word and -1
    given: {sp: 0xffffffff80000000}
    run: BSTART COND, 64; hl.setc.gei sp, -1; BSTOP
  - name: mixed bits, positive and one value to positive and its complement
    given: {sp: 0x7e2d450101d82b83}
    expect: {tpc: 0x200}
  - name: mixed bits, negative and one value to negative and its complement
    given: {sp: 0x81d2bafefe27d47c}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffff, a3: 0xffffffffff800000}
    run: &run1 |
      BSTART COND, 64
      hl.setc.gei sp, 0
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, 1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, -1
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0x7fffff
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, -0x800000
      BSTOP
    expect: {tpc: 0x380}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7ffffe, a3: 0xffffffffff7fffff}
    run: *run1
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    hl.setc.gei sp, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a0, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a1, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a2, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a3, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a4, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a5, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a6, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei a7, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei ra, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s0, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s1, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s2, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s3, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s4, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s5, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s6, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s7, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei s8, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei x0, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei x1, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei x2, 0x555555
    BSTOP
    BSTART COND, 64
    hl.setc.gei x3, 0x555555
    BSTOP
  cases:
  - name: less only in bit 0 to 22
    given: {sp: 0x555554, a0: 0xffffffffffaaaaa8, a1: 0x555551, a2: 0xffffffffffaaaaa2, a3: 0x555545, a4: 0xffffffffffaaaa8a, a5: 0x555515, a6: 0xffffffffffaaaa2a, a7: 0x555455, ra: 0xffffffffffaaa8aa, s0: 0x555155, s1: 0xffffffffffaaa2aa, s2: 0x554555, s3: 0xffffffffffaa8aaa, s4: 0x551555, s5: 0xffffffffffaa2aaa, s6: 0x545555, s7: 0xffffffffffa8aaaa, s8: 0x515555, x0: 0xffffffffffa2aaaa, x1: 0x455555, x2: 0xffffffffff8aaaaa, x3: 0x155555}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei ra, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei s1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei s3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei s5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei s7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s8, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei x0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei x1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei x2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei x3, 0x555555
      BSTOP
  - name: less only in bit 23 to 45
    given: {sp: 0xffffffffff2aaaaa, a0: 0xfffffffffeaaaaaa, a1: 0xfffffffffdaaaaaa, a2: 0xfffffffffbaaaaaa, a3: 0xfffffffff7aaaaaa, a4: 0xffffffffefaaaaaa, a5: 0xffffffffdfaaaaaa, a6: 0xffffffffbfaaaaaa, a7: 0xffffffff7faaaaaa, ra: 0xfffffffeffaaaaaa, s0: 0xfffffffdffaaaaaa, s1: 0xfffffffbffaaaaaa, s2: 0xfffffff7ffaaaaaa, s3: 0xffffffefffaaaaaa, s4: 0xffffffdfffaaaaaa, s5: 0xffffffbfffaaaaaa, s6: 0xffffff7fffaaaaaa, s7: 0xfffffeffffaaaaaa, s8: 0xfffffdffffaaaaaa, x0: 0xfffffbffffaaaaaa, x1: 0xfffff7ffffaaaaaa, x2: 0xffffefffffaaaaaa, x3: 0xffffdfffffaaaaaa}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei ra, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s8, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei x0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei x1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei x2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei x3, -0x555556
      BSTOP
  - name: less only in bit 46 to 63
    given: {sp: 0xffffbfffffaaaaaa, a0: 0xffff7fffffaaaaaa, a1: 0xfffeffffffaaaaaa, a2: 0xfffdffffffaaaaaa, a3: 0xfffbffffffaaaaaa, a4: 0xfff7ffffffaaaaaa, a5: 0xffefffffffaaaaaa, a6: 0xffdfffffffaaaaaa, a7: 0xffbfffffffaaaaaa, ra: 0xff7fffffffaaaaaa, s0: 0xfeffffffffaaaaaa, s1: 0xfdffffffffaaaaaa, s2: 0xfbffffffffaaaaaa, s3: 0xf7ffffffffaaaaaa, s4: 0xefffffffffaaaaaa, s5: 0xdfffffffffaaaaaa, s6: 0xbfffffffffaaaaaa, s7: 0x8000000000555555}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei a7, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei ra, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s0, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s1, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s2, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s3, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s4, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s5, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s6, -0x555556
      BSTOP
      BSTART COND, 64
      hl.setc.gei s7, 0x555555
      BSTOP
  - name: lower bits overruled by bit 1 to 34
    given: {sp: 0x555556, a0: 0x555558, a1: 0x555560, a2: 0x555580, a3: 0x555600, a4: 0x555800, a5: 0x556000, a6: 0x558000, a7: 0x560000, ra: 0x580000, s0: 0x600000, s1: 0x800000, s2: 0x1000000, s3: 0x2000000, s4: 0x4000000, s5: 0x8000000, s6: 0x10000000, s7: 0x20000000, s8: 0x40000000, x0: 0x80000000, x1: 0x100000000, x2: 0x200000000, x3: 0x400000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 35 to 57
    given: {sp: 0x800000000, a0: 0x1000000000, a1: 0x2000000000, a2: 0x4000000000, a3: 0x8000000000, a4: 0x10000000000, a5: 0x20000000000, a6: 0x40000000000, a7: 0x80000000000, ra: 0x100000000000, s0: 0x200000000000, s1: 0x400000000000, s2: 0x800000000000, s3: 0x1000000000000, s4: 0x2000000000000, s5: 0x4000000000000, s6: 0x8000000000000, s7: 0x10000000000000, s8: 0x20000000000000, x0: 0x40000000000000, x1: 0x80000000000000, x2: 0x100000000000000, x3: 0x200000000000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 58 to 62
    given: {sp: 0x400000000000000, a0: 0x800000000000000, a1: 0x1000000000000000, a2: 0x2000000000000000, a3: 0x4000000000000000}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, 0x555555
      BSTOP
    expect: {tpc: 0x380}
  - name: lower bits overruled by bit 2 to 63
    given: {sp: 0x555553, a0: 0x55554f, a1: 0x55553f, a2: 0x5554ff, a3: 0x5553ff, a4: 0x554fff, a5: 0x553fff, a6: 0x54ffff, a7: 0x53ffff, ra: 0x4fffff, s0: 0x3fffff, s1: -1}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a4, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a5, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a6, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei a7, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei ra, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei s0, 0x555555
      BSTOP
      BSTART COND, 64
      hl.setc.gei s1, 0x555555
      BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x555555, a0: 0xffffffffffaaaaaa}
    run: BSTART COND, 64; hl.setc.gei sp, 0x555555; BSTOP; BSTART COND, 64; hl.setc.gei a0, -0x555556; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xffffefe7b3ffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; hl.setc.gei t#1, -0x40613<<26; BSTOP
    expect: {tpc: 0x17c, t: [0xffffefe7b4000000]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0xffd2305fffffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; hl.setc.gei t#2, -0x5b9f40<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0xffd2306000000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0xfffffffffc7fe53f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#3, -0x3801ac<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0xfffffffffc7fe540]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0x15c9effe}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#4, 0xae4f8<<9; BSTOP
    expect: {t: [24, 25, 26, 0x15c9efff]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xfffffffc6c6bbfff}
    run: BSTART COND, 64; addi x3, 1, ->u; hl.setc.gei u#1, -0xe4e51<<14; BSTOP
    expect: {tpc: 0x17c, u: [0xfffffffc6c6bc000]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0xfffffc3487fffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; hl.setc.gei u#2, -0x796f00<<19; BSTOP
    expect: {u: [28, 0xfffffc3487ffffff]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xffffb12893ffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.gei u#3, -0x4ed76c<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0xffffb12894000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0x3c4d05ffffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.gei u#4, 0x1e2683<<29; BSTOP
    expect: {u: [28, 29, 30, 0x3c4d05fffffff]}
  - name: turns 0 to 22
    given: {sp: 0xfffffffffe4d781c, a1: 0x1000, a2: 0xfffffffffffe0000, a4: 0xfffc000000000000, a5: 0x44c912, a6: 0x54e7660, a7: 0xffffffff0ae76c00, ra: 0xfffffff52f0b0000, s0: 0xfffff88916d00000, s1: 0xffff54bc4c000000, s3: 0xffffffffff044410, s4: 0x431ab300, s6: 0x10689600000, s7: 0x24404d800000, s8: 0xfffdba7b60000000, x0: 0x74c692, x1: 0xffffffffeb78c080, x2: 0xfffffffd9b825800, x3: 0x4e266b0000}
    run: |
      BSTART COND, 64
      hl.setc.gei sp, -0x6ca1f9<<2
      BSTOP
      BSTART COND, 64
      hl.setc.gei a1, 1<<12
      BSTOP
      BSTART COND, 64
      hl.setc.gei a2, -1<<17
      BSTOP
      BSTART COND, 64
      hl.setc.gei a4, -0x800000<<27
      BSTOP
      BSTART COND, 64
      hl.setc.gei a5, 0x44c912
      BSTOP
      BSTART COND, 64
      hl.setc.gei a6, 0x2a73b3<<5
      BSTOP
      BSTART COND, 64
      hl.setc.gei a7, -0x3d4625<<10
      BSTOP
      BSTART COND, 64
      hl.setc.gei ra, -0x15a1ea<<15
      BSTOP
      BSTART COND, 64
      hl.setc.gei s0, -0x776e93<<20
      BSTOP
      BSTART COND, 64
      hl.setc.gei s1, -0x55a1da<<25
      BSTOP
      BSTART COND, 64
      hl.setc.gei s3, -0x1f777e<<3
      BSTOP
      BSTART COND, 64
      hl.setc.gei s4, 0x431ab3<<8
      BSTOP
      BSTART COND, 64
      hl.setc.gei s6, 0x41a258<<18
      BSTOP
      BSTART COND, 64
      hl.setc.gei s7, 0x48809b<<23
      BSTOP
      BSTART COND, 64
      hl.setc.gei s8, -0x24584a<<28
      BSTOP
      BSTART COND, 64
      hl.setc.gei x0, 0x3a6349<<1
      BSTOP
      BSTART COND, 64
      hl.setc.gei x1, -0x521cfe<<6
      BSTOP
      BSTART COND, 64
      hl.setc.gei x2, -0x4c8fb5<<11
      BSTOP
      BSTART COND, 64
      hl.setc.gei x3, 0x4e266b<<16
      BSTOP
    expect: {tpc: 0xa80}
  - name: turns 1 to 23
    given: {sp: 0xd07e33fffff, a0: -1, a3: 0x1fffffbfffff, s2: 0x1285fabfffffff, s5: 0xfffffff290af1fff}
    run: |
      BSTART COND, 64
      hl.setc.gei a0, 0<<7
      BSTOP
      BSTART COND, 64
      hl.setc.gei a3, 0x7fffff<<22
      BSTOP
      BSTART COND, 64
      hl.setc.gei s2, 0x4a17eb<<30
      BSTOP
      BSTART COND, 64
      hl.setc.gei s5, -0x6b7a87<<13
      BSTOP
      BSTART COND, 64
      hl.setc.gei sp, 0x683f1a<<21
      BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xfffffffe0919afff}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.gei t#1, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; hl.setc.gei t#2, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#3, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei t#4, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; hl.setc.gei u#1, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; hl.setc.gei u#2, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.gei u#3, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; hl.setc.gei u#4, -0x1f6e65<<12
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.gei a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.gei a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.gei a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.gei a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.gei a0, 1
  - name: no bundle and no source
    run: hl.setc.gei u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (hl.setc.gei a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.gei a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.gei a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.gei a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.gei a0, 1; BSTOP
    expect: {tpc: 0x1c0}
