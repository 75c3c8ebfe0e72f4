id: PTO-AVS-BRU-SETC-GEI-BOUND-001
summary: "SETC.GEI: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.GEI
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.gei sp, 0x70d; BSTOP; BSTART COND, 64; setc.gei sp, -0x70e; BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.gei sp, 0
      BSTOP
      BSTART COND, 64
      setc.gei sp, -1
      BSTOP
      BSTART COND, 64
      setc.gei sp, -0x800
      BSTOP
      BSTART COND, 64
      setc.gei a0, 0
      BSTOP
      BSTART COND, 64
      setc.gei a0, 1
      BSTOP
      BSTART COND, 64
      setc.gei a0, -1
      BSTOP
      BSTART COND, 64
      setc.gei a0, -0x800
      BSTOP
      BSTART COND, 64
      setc.gei a1, -1
      BSTOP
      BSTART COND, 64
      setc.gei a1, -0x800
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0
      BSTOP
      BSTART COND, 64
      setc.gei a2, 1
      BSTOP
      BSTART COND, 64
      setc.gei a2, -1
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.gei a2, -0x800
      BSTOP
    expect: {tpc: 0x800}
  - name: the limits, 0 and 1 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.gei sp, 1
      BSTOP
      BSTART COND, 64
      setc.gei sp, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.gei a0, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.gei a1, 0
      BSTOP
      BSTART COND, 64
      setc.gei a1, 1
      BSTOP
      BSTART COND, 64
      setc.gei a1, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0
      BSTOP
      BSTART COND, 64
      setc.gei a2, 1
      BSTOP
      BSTART COND, 64
      setc.gei a2, -1
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.gei a2, -0x800
      BSTOP
  - name: where the halves meet, a carry into bit 31 to bit 32 and 1
    given: {sp: 0x7fffffff, a0: 0xffffffff, a1: 0x100000000}
    run: BSTART COND, 64; setc.gei sp, 1; BSTOP; BSTART COND, 64; setc.gei a0, 1; BSTOP; BSTART COND, 64; setc.gei a1, 1; BSTOP
    expect: {tpc: 0x280}
  - name: where the halves meet, the smallest word and -1
    given: {sp: 0xffffffff80000000}
    run: BSTART COND, 64; setc.gei sp, -1; BSTOP
  - name: mixed bits, positive and one value to positive and its complement
    given: {sp: 0x530df37732915c77}
    expect: {tpc: 0x200}
  - name: mixed bits, negative and one value to negative and its complement
    given: {sp: 0xacf20c88cd6ea388}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7ff, a3: 0xfffffffffffff800}
    run: &run1 |
      BSTART COND, 64
      setc.gei sp, 0
      BSTOP
      BSTART COND, 64
      setc.gei a0, 1
      BSTOP
      BSTART COND, 64
      setc.gei a1, -1
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0x7ff
      BSTOP
      BSTART COND, 64
      setc.gei a3, -0x800
      BSTOP
    expect: {tpc: 0x380}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: -2, a2: 0x7fe, a3: 0xfffffffffffff7ff}
    run: *run1
- rule: Any one bit is enough to decide
  run: |
    BSTART COND, 64
    setc.gei sp, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a0, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a1, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a2, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a3, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a4, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a5, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a6, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei a7, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei ra, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s0, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s1, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s2, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s3, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s4, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s5, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s6, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s7, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei s8, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei x0, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei x1, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei x2, 0x555
    BSTOP
    BSTART COND, 64
    setc.gei x3, 0x555
    BSTOP
  cases:
  - name: less only in bit 0 to 22
    given: {sp: 0x554, a0: 0xfffffffffffffaa8, a1: 0x551, a2: 0xfffffffffffffaa2, a3: 0x545, a4: 0xfffffffffffffa8a, a5: 0x515, a6: 0xfffffffffffffa2a, a7: 0x455, ra: 0xfffffffffffff8aa, s0: 0x155, s1: 0xfffffffffffff2aa, s2: 0xffffffffffffeaaa, s3: 0xffffffffffffdaaa, s4: 0xffffffffffffbaaa, s5: 0xffffffffffff7aaa, s6: 0xfffffffffffefaaa, s7: 0xfffffffffffdfaaa, s8: 0xfffffffffffbfaaa, x0: 0xfffffffffff7faaa, x1: 0xffffffffffeffaaa, x2: 0xffffffffffdffaaa, x3: 0xffffffffffbffaaa}
    run: |
      BSTART COND, 64
      setc.gei sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a4, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a5, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a6, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a7, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei ra, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s0, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei s1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s3, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s4, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s5, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s6, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s7, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s8, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x3, -0x556
      BSTOP
  - name: less only in bit 23 to 45
    given: {sp: 0xffffffffff7ffaaa, a0: 0xfffffffffefffaaa, a1: 0xfffffffffdfffaaa, a2: 0xfffffffffbfffaaa, a3: 0xfffffffff7fffaaa, a4: 0xffffffffeffffaaa, a5: 0xffffffffdffffaaa, a6: 0xffffffffbffffaaa, a7: 0xffffffff7ffffaaa, ra: 0xfffffffefffffaaa, s0: 0xfffffffdfffffaaa, s1: 0xfffffffbfffffaaa, s2: 0xfffffff7fffffaaa, s3: 0xffffffeffffffaaa, s4: 0xffffffdffffffaaa, s5: 0xffffffbffffffaaa, s6: 0xffffff7ffffffaaa, s7: 0xfffffefffffffaaa, s8: 0xfffffdfffffffaaa, x0: 0xfffffbfffffffaaa, x1: 0xfffff7fffffffaaa, x2: 0xffffeffffffffaaa, x3: 0xffffdffffffffaaa}
    run: |
      BSTART COND, 64
      setc.gei sp, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a3, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a4, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a5, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a6, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a7, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei ra, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s3, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s4, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s5, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s6, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s7, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s8, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei x3, -0x556
      BSTOP
  - name: less only in bit 46 to 63
    given: {sp: 0xffffbffffffffaaa, a0: 0xffff7ffffffffaaa, a1: 0xfffefffffffffaaa, a2: 0xfffdfffffffffaaa, a3: 0xfffbfffffffffaaa, a4: 0xfff7fffffffffaaa, a5: 0xffeffffffffffaaa, a6: 0xffdffffffffffaaa, a7: 0xffbffffffffffaaa, ra: 0xff7ffffffffffaaa, s0: 0xfefffffffffffaaa, s1: 0xfdfffffffffffaaa, s2: 0xfbfffffffffffaaa, s3: 0xf7fffffffffffaaa, s4: 0xeffffffffffffaaa, s5: 0xdffffffffffffaaa, s6: 0xbffffffffffffaaa, s7: 0x8000000000000555}
    run: |
      BSTART COND, 64
      setc.gei sp, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a3, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a4, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a5, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a6, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei a7, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei ra, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s0, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s1, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s2, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s3, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s4, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s5, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s6, -0x556
      BSTOP
      BSTART COND, 64
      setc.gei s7, 0x555
      BSTOP
  - name: lower bits overruled by bit 1 to 28
    given: {sp: 0x556, a0: 0x558, a1: 0x560, a2: 0x580, a3: 0x600, a4: 0x800, a5: 0x1000, a6: 0x2000, a7: 0x4000, ra: 0x8000, s0: 0x10000, s1: 0x20000, s2: 0x40000, s3: 0x80000, s4: 0x100000, s5: 0x200000, s6: 0x400000, s7: 0x800000, s8: 0x1000000, x0: 0x2000000, x1: 0x4000000, x2: 0x8000000, x3: 0x10000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 29 to 51
    given: {sp: 0x20000000, a0: 0x40000000, a1: 0x80000000, a2: 0x100000000, a3: 0x200000000, a4: 0x400000000, a5: 0x800000000, a6: 0x1000000000, a7: 0x2000000000, ra: 0x4000000000, s0: 0x8000000000, s1: 0x10000000000, s2: 0x20000000000, s3: 0x40000000000, s4: 0x80000000000, s5: 0x100000000000, s6: 0x200000000000, s7: 0x400000000000, s8: 0x800000000000, x0: 0x1000000000000, x1: 0x2000000000000, x2: 0x4000000000000, x3: 0x8000000000000}
    expect: {tpc: 0xc80}
  - name: lower bits overruled by bit 52 to 62
    given: {sp: 0x10000000000000, a0: 0x20000000000000, a1: 0x40000000000000, a2: 0x80000000000000, a3: 0x100000000000000, a4: 0x200000000000000, a5: 0x400000000000000, a6: 0x800000000000000, a7: 0x1000000000000000, ra: 0x2000000000000000, s0: 0x4000000000000000}
    run: |
      BSTART COND, 64
      setc.gei sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a0, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a4, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a5, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a6, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a7, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei ra, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei s0, 0x555
      BSTOP
    expect: {tpc: 0x680}
  - name: lower bits overruled by bit 2 to 63
    given: {sp: 0x553, a0: 0x54f, a1: 0x53f, a2: 0x4ff, a3: 0x3ff, a4: -1}
    run: |
      BSTART COND, 64
      setc.gei sp, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a0, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a1, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a2, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a3, 0x555
      BSTOP
      BSTART COND, 64
      setc.gei a4, 0x555
      BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x555, a0: 0xfffffffffffffaaa}
    run: BSTART COND, 64; setc.gei sp, 0x555; BSTOP; BSTART COND, 64; setc.gei a0, -0x556; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xfc, x3: 0xfffffff48bfffffe}
    run: BSTART COND, 64; addi x3, 1, ->t; setc.gei t#1, -0x2dd<<26; BSTOP
    expect: {t: [0xfffffff48bffffff]}
  - name: turn 25
    given: {tpc: 0xf8, x3: 0xffffffc27fffffff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; setc.gei t#2, -123<<31; BSTOP
    expect: {tpc: 0x178, t: [24, 0xffffffc280000000]}
  - name: turn 26
    given: {tpc: 0xf4, x3: 0x331f}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.gei t#3, 0x332<<4; BSTOP
    expect: {tpc: 0x174, t: [24, 25, 0x3320]}
  - name: turn 27
    given: {tpc: 0xf0, x3: 0xfffffffffff8a1ff}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.gei t#4, -0x3af<<9; BSTOP
    expect: {tpc: 0x170, t: [24, 25, 26, 0xfffffffffff8a200]}
  - name: turn 28
    given: {tpc: 0xfc, x3: 0xfffffffffee5bffe}
    run: BSTART COND, 64; addi x3, 1, ->u; setc.gei u#1, -0x469<<14; BSTOP
    expect: {u: [0xfffffffffee5bfff]}
  - name: turn 29
    given: {tpc: 0xf8, x3: 0x1b7ffffe}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 28, ->u; setc.gei u#2, 0x370<<19; BSTOP
    expect: {u: [28, 0x1b7fffff]}
  - name: turn 30
    given: {tpc: 0xf4, x3: 0xfffffffbe3ffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.gei u#3, -0x41c<<24; BSTOP
    expect: {tpc: 0x174, u: [28, 29, 0xfffffffbe4000000]}
  - name: turn 31
    given: {tpc: 0xf0, x3: 0xffffff28bfffffff}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.gei u#4, -0x6ba<<29; BSTOP
    expect: {tpc: 0x170, u: [28, 29, 30, 0xffffff28c0000000]}
  - name: turns 0 to 19
    given: {sp: 0xffffffffffffe3a7, a0: -1, a2: 0xfffffffffffdffff, a5: 0xfffffffffffffa38, a6: 0xfffffffffffff49f, ra: 0xfffffffffd75ffff, s3: 0xffffffffffffcd5f, s5: 0xffffffffffbe3fff, s7: 0x39cffffff, x0: 0x28d}
    run: |
      BSTART COND, 64
      setc.gei sp, -0x716<<2
      BSTOP
      BSTART COND, 64
      setc.gei a0, 0<<7
      BSTOP
      BSTART COND, 64
      setc.gei a2, -1<<17
      BSTOP
      BSTART COND, 64
      setc.gei a5, -0x5c7
      BSTOP
      BSTART COND, 64
      setc.gei a6, -91<<5
      BSTOP
      BSTART COND, 64
      setc.gei ra, -0x514<<15
      BSTOP
      BSTART COND, 64
      setc.gei s3, -0x654<<3
      BSTOP
      BSTART COND, 64
      setc.gei s5, -0x20e<<13
      BSTOP
      BSTART COND, 64
      setc.gei s7, 0x73a<<23
      BSTOP
      BSTART COND, 64
      setc.gei x0, 0x147<<1
      BSTOP
  - name: turns 23
    given: {sp: 0xffffffff463fffff}
    run: BSTART COND, 64; setc.gei sp, -0x5ce<<21; BSTOP
  - name: turns 2 to 22
    given: {a1: 0x1000, a3: 0x1ffc00000, a4: 0xffffffc000000000, a7: 0xffffffffffe00000, s0: 0x38900000, s1: 0x714000000, s2: 0xfffffee800000000, s4: 0x2a400, s6: 0x1640000, s8: 0x1d50000000, x1: 0x6300, x2: 0x3e8800, x3: 0x4e50000}
    run: |
      BSTART COND, 64
      setc.gei a1, 1<<12
      BSTOP
      BSTART COND, 64
      setc.gei a3, 0x7ff<<22
      BSTOP
      BSTART COND, 64
      setc.gei a4, -0x800<<27
      BSTOP
      BSTART COND, 64
      setc.gei a7, -0x800<<10
      BSTOP
      BSTART COND, 64
      setc.gei s0, 0x389<<20
      BSTOP
      BSTART COND, 64
      setc.gei s1, 0x38a<<25
      BSTOP
      BSTART COND, 64
      setc.gei s2, -0x460<<30
      BSTOP
      BSTART COND, 64
      setc.gei s4, 0x2a4<<8
      BSTOP
      BSTART COND, 64
      setc.gei s6, 89<<18
      BSTOP
      BSTART COND, 64
      setc.gei s8, 0x1d5<<28
      BSTOP
      BSTART COND, 64
      setc.gei x1, 0x18c<<6
      BSTOP
      BSTART COND, 64
      setc.gei x2, 0x7d1<<11
      BSTOP
      BSTART COND, 64
      setc.gei x3, 0x4e5<<16
      BSTOP
    expect: {tpc: 0x780}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xfffffffff1bfffff}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.gei t#1, -228<<20
    expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.gei t#2, -228<<20
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.gei t#3, -228<<20
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.gei t#4, -228<<20
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.gei u#1, -228<<20
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.gei u#2, -228<<20
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.gei u#3, -228<<20
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.gei u#4, -228<<20
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: setc.gei a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; setc.gei a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.gei a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.gei a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.gei a0, 1
  - name: no bundle and no source
    run: setc.gei u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.gei a0, 1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.gei a0, 1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.gei a0, 1
  - name: in the next bundle
    run: BSTART COND, 64; setc.gei a0, 1; BSTOP; BSTART.FP COND, 32; setc.gei a0, 1; BSTOP
    expect: {tpc: 0x1c0}
