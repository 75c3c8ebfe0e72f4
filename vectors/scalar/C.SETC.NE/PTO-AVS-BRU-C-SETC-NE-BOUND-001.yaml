id: PTO-AVS-BRU-C-SETC-NE-BOUND-001
summary: "C.SETC.NE: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: C.SETC.NE
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  c.setc.ne sp, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a1, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a2, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a3, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a4, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a5, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a6, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne a7, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne ra, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s0, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s1, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s2, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s3, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s4, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s5, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s6, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s7, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne s8, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne x0, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne x1, a0
  BSTOP
  BSTART COND, 64
  c.setc.ne x2, a0
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: |
    BSTART COND, 64
    c.setc.ne sp, sp
    BSTOP
    BSTART COND, 64
    c.setc.ne a0, a0
    BSTOP
    BSTART COND, 64
    c.setc.ne a1, a1
    BSTOP
    BSTART COND, 64
    c.setc.ne a2, a2
    BSTOP
    BSTART COND, 64
    c.setc.ne a3, a3
    BSTOP
  expect: {}
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
  - name: the limits, 0 and 1 to the smallest and the largest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      c.setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne sp, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne sp, a2
      BSTOP
      BSTART COND, 64
      c.setc.ne sp, a3
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, sp
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, a2
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, a3
      BSTOP
      BSTART COND, 64
      c.setc.ne a1, sp
      BSTOP
      BSTART COND, 64
      c.setc.ne a1, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a1, a2
      BSTOP
      BSTART COND, 64
      c.setc.ne a1, a3
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, sp
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, a3
      BSTOP
      BSTART COND, 64
      c.setc.ne a3, sp
      BSTOP
      BSTART COND, 64
      c.setc.ne a3, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a3, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne a3, a2
      BSTOP
    expect: {tpc: 0xb00}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0xffffffff80000000, a3: -1, a4: 0x100000000, a6: 0x8000000000000000}
    run: |
      BSTART COND, 64
      c.setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a1, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, a3
      BSTOP
      BSTART COND, 64
      c.setc.ne a4, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, a4
      BSTOP
      BSTART COND, 64
      c.setc.ne a5, a6
      BSTOP
    expect: {tpc: 0x400}
  - name: where the halves meet, bit 31 twice to the smallest doubleword twice
    given: {sp: 0x80000000, a0: 0x8000000000000000}
    run: &run1 BSTART COND, 64; c.setc.ne sp, sp; BSTOP; BSTART COND, 64; c.setc.ne a0, a0; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x4b745c9ee05e3025, a0: 0x7bded78a1de9980e, a1: 0x84212875e21667f1, a2: 0xb48ba3611fa1cfda}
    run: |
      BSTART COND, 64
      c.setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne sp, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, a1
      BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: 1, a2: -2, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      c.setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, sp
      BSTOP
      BSTART COND, 64
      c.setc.ne a3, a4
      BSTOP
      BSTART COND, 64
      c.setc.ne a4, a5
      BSTOP
    expect: {tpc: 0x380}
- rule: Any one bit is enough to decide
  given: {a0: 0x4c0ca9872155167b}
  expect: {tpc: 0xb80}
  cases:
  - name: a difference only in bit 0 to 20
    given: {sp: 0x4c0ca9872155167a, a1: 0x4c0ca98721551679, a2: 0x4c0ca9872155167f, a3: 0x4c0ca98721551673, a4: 0x4c0ca9872155166b, a5: 0x4c0ca9872155165b, a6: 0x4c0ca9872155163b, a7: 0x4c0ca987215516fb, ra: 0x4c0ca9872155177b, s0: 0x4c0ca9872155147b, s1: 0x4c0ca9872155127b, s2: 0x4c0ca98721551e7b, s3: 0x4c0ca9872155067b, s4: 0x4c0ca9872155367b, s5: 0x4c0ca9872155567b, s6: 0x4c0ca9872155967b, s7: 0x4c0ca9872154167b, s8: 0x4c0ca9872157167b, x0: 0x4c0ca9872151167b, x1: 0x4c0ca987215d167b, x2: 0x4c0ca9872145167b}
  - name: a difference only in bit 21 to 41
    given: {sp: 0x4c0ca9872175167b, a1: 0x4c0ca9872115167b, a2: 0x4c0ca98721d5167b, a3: 0x4c0ca9872055167b, a4: 0x4c0ca9872355167b, a5: 0x4c0ca9872555167b, a6: 0x4c0ca9872955167b, a7: 0x4c0ca9873155167b, ra: 0x4c0ca9870155167b, s0: 0x4c0ca9876155167b, s1: 0x4c0ca987a155167b, s2: 0x4c0ca9862155167b, s3: 0x4c0ca9852155167b, s4: 0x4c0ca9832155167b, s5: 0x4c0ca98f2155167b, s6: 0x4c0ca9972155167b, s7: 0x4c0ca9a72155167b, s8: 0x4c0ca9c72155167b, x0: 0x4c0ca9072155167b, x1: 0x4c0ca8872155167b, x2: 0x4c0cab872155167b}
  - name: a difference only in bit 42 to 62
    given: {sp: 0x4c0cad872155167b, a1: 0x4c0ca1872155167b, a2: 0x4c0cb9872155167b, a3: 0x4c0c89872155167b, a4: 0x4c0ce9872155167b, a5: 0x4c0c29872155167b, a6: 0x4c0da9872155167b, a7: 0x4c0ea9872155167b, ra: 0x4c08a9872155167b, s0: 0x4c04a9872155167b, s1: 0x4c1ca9872155167b, s2: 0x4c2ca9872155167b, s3: 0x4c4ca9872155167b, s4: 0x4c8ca9872155167b, s5: 0x4d0ca9872155167b, s6: 0x4e0ca9872155167b, s7: 0x480ca9872155167b, s8: 0x440ca9872155167b, x0: 0x5c0ca9872155167b, x1: 0x6c0ca9872155167b, x2: 0xc0ca9872155167b}
  - name: a difference only in bit 63
    given: {sp: 0xcc0ca9872155167b}
    run: BSTART COND, 64; c.setc.ne sp, a0; BSTOP
    expect: {tpc: 0x180}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xb3f35679deaae985, a0: 0xb3f35678deaae984, a1: 0x33f356785eaae984}
    run: BSTART COND, 64; c.setc.ne sp, a0; BSTOP; BSTART COND, 64; c.setc.ne a1, a0; BSTOP
    expect: {tpc: 0x200}
  - name: equal operands, one value to its complement
    given: {sp: 0x4c0ca9872155167b, a0: 0xb3f35678deaae984}
    run: *run1
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0x5d5f67e521a61bc9, x3: 0x5d5f67e521a61bc9}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; c.setc.ne t#1, u#2; BSTOP
    expect: {t: [0x5d5f67e521a61bca], u: [28, 0x5d5f67e521a61bca]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0x24e0020cd086c17e, x3: 0x24e0020cd086c17e}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne t#2, u#3; BSTOP
    expect: {t: [24, 0x24e0020cd086c17f], u: [28, 29, 0x24e0020cd086c17f]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0x765054ff4c002047, x3: 0x765054ff4c002046}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.ne t#3, u#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 0x765054ff4c002047], u: [28, 29, 30, 0x765054ff4c002048]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0xc00743e614c957f9, x3: 0xc00743e614c957f8}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; c.setc.ne t#4, t#1; BSTOP
    expect: {tpc: 0x170, t: [0xc00743e614c957fa, 25, 26, 0xc00743e614c957f9]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0x4af005e2a42cd865, x3: 0x4af005e2a42cd866}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; c.setc.ne u#1, t#2; BSTOP
    expect: {tpc: 0x174, t: [24, 0x4af005e2a42cd867], u: [0x4af005e2a42cd866]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0xd828ad5544f9aecf, x3: 0xd828ad5544f9aed0}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; c.setc.ne u#2, t#3; BSTOP
    expect: {tpc: 0x16c, t: [24, 25, 0xd828ad5544f9aed1], u: [28, 0xd828ad5544f9aed0]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x46b26426446313d6, x3: 0x46b26426446313d7}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.ne u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0x46b26426446313d8], u: [28, 29, 0x46b26426446313d7]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0x7188a5aec719bd3f, x3: 0x7188a5aec719bd3e}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; c.setc.ne u#4, u#1; BSTOP
    expect: {tpc: 0x170, u: [0x7188a5aec719bd40, 29, 30, 0x7188a5aec719bd3f]}
  - name: turns 0 to 10
    given: {sp: 0xa5863cf2b34b3fd3, a0: 0xbb50e70723dcd454, a1: 0xd4d92c73b3a2595d, a2: 0x97e4ca2427a67d3e, a3: 0x2269215ea5dc4292, a4: 0x6274d7f3367650e3, a5: 0x22b48bb6cd2d4d8f, a6: 0x56becc427fa9aa64, a7: 0xbce5790f47c71752, ra: 0xd5685d5649b5d7e, s0: 0xe09d71bac7e8ce1e, s2: 0xa5863cf2b34b3fd4, s3: 0xbb50e70723dcd455, s4: 0xd4d92c73b3a2595e, s5: 0x97e4ca2427a67d3f, s6: 0x2269215ea5dc4293, s7: 0x6274d7f3367650e4, s8: 0x22b48bb6cd2d4d90, x0: 0x56becc427fa9aa65, x1: 0xbce5790f47c71753, x2: 0xd5685d5649b5d7f, x3: 0xe09d71bac7e8ce1f}
    run: |
      BSTART COND, 64
      c.setc.ne sp, s2
      BSTOP
      BSTART COND, 64
      c.setc.ne a0, s3
      BSTOP
      BSTART COND, 64
      c.setc.ne a1, s4
      BSTOP
      BSTART COND, 64
      c.setc.ne a2, s5
      BSTOP
      BSTART COND, 64
      c.setc.ne a3, s6
      BSTOP
      BSTART COND, 64
      c.setc.ne a4, s7
      BSTOP
      BSTART COND, 64
      c.setc.ne a5, s8
      BSTOP
      BSTART COND, 64
      c.setc.ne a6, x0
      BSTOP
      BSTART COND, 64
      c.setc.ne a7, x1
      BSTOP
      BSTART COND, 64
      c.setc.ne ra, x2
      BSTOP
      BSTART COND, 64
      c.setc.ne s0, x3
      BSTOP
    expect: {tpc: 0x680}
  - name: turns 11 to 21
    given: {sp: 0x3a8a90d742cce5c0, a0: 0x2d3b0c65e024c7da, a1: 0xe3d5e4e0718f0829, a3: 0xb0c61d0c0409d8f, a4: 0x2a644d0b4162df4a, a5: 0xff787422c0feaded, a6: 0x3b36d14e4191f80f, a7: 0x7c215815885b8c58, ra: 0xc80609f95da442bb, s0: 0xf8b4310ca8c8d251, s1: 0x3a8a90d742cce5bf, s2: 0x2d3b0c65e024c7d9, s3: 0xe3d5e4e0718f0828, s5: 0xb0c61d0c0409d8e, s6: 0x2a644d0b4162df49, s7: 0xff787422c0feadec, s8: 0x3b36d14e4191f80e, x0: 0x7c215815885b8c57, x1: 0xc80609f95da442ba, x2: 0xf8b4310ca8c8d250}
    run: |
      BSTART COND, 64
      c.setc.ne s1, sp
      BSTOP
      BSTART COND, 64
      c.setc.ne s2, a0
      BSTOP
      BSTART COND, 64
      c.setc.ne s3, a1
      BSTOP
      BSTART COND, 64
      c.setc.ne s5, a3
      BSTOP
      BSTART COND, 64
      c.setc.ne s6, a4
      BSTOP
      BSTART COND, 64
      c.setc.ne s7, a5
      BSTOP
      BSTART COND, 64
      c.setc.ne s8, a6
      BSTOP
      BSTART COND, 64
      c.setc.ne x0, a7
      BSTOP
      BSTART COND, 64
      c.setc.ne x1, ra
      BSTOP
      BSTART COND, 64
      c.setc.ne x2, s0
      BSTOP
    expect: {tpc: 0x600}
  - name: turns 22 to 23
    given: {sp: 0xb65989b4225b8d21, s1: 0xd23f4769346ca3b2, s2: 0xb65989b4225b8d22, x3: 0xd23f4769346ca3b1}
    run: BSTART COND, 64; c.setc.ne x3, s1; BSTOP; BSTART COND, 64; c.setc.ne sp, s2; BSTOP
    expect: {tpc: 0x200}
  - name: turns 14
    given: {a2: 0x30edec3b6f92fab5, s4: 0x30edec3b6f92fab5}
    run: BSTART COND, 64; c.setc.ne s4, a2; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xcae8dc4d2929ec3b, a1: 0xcae8dc4d2929ec3c}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne t#1, u#2
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; c.setc.ne t#2, a1
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne t#3, a1
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne t#4, a1
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne u#1, t#2
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; c.setc.ne u#2, a1
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne u#3, a1
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne u#4, a1
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne u#1, t#1
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 24, ->t; c.setc.ne a0, t#2
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne a0, t#3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne a0, t#4
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.ne t#1, u#1
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 28, ->u; c.setc.ne a0, u#2
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne a0, u#3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x9e355febae795e3, a1: 0x9e355febae795e4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.ne a0, u#4
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: c.setc.ne a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; c.setc.ne a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; c.setc.ne a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; c.setc.ne a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; c.setc.ne a0, a1
  - name: no bundle and no source
    run: c.setc.ne u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (c.setc.ne a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; c.setc.ne a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; c.setc.ne a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; c.setc.ne a0, a1; BSTOP; BSTART.FP COND, 32; c.setc.ne a0, a1; BSTOP
    expect: {tpc: 0x1c0}
