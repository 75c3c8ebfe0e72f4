id: PTO-AVS-BRU-SETC-LTU-BOUND-001
summary: "SETC.LTU: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.LTU
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.ltu sp, a0
  BSTOP
  BSTART COND, 64
  setc.ltu a1, a2
  BSTOP
  BSTART COND, 64
  setc.ltu a3, a0
  BSTOP
  BSTART COND, 64
  setc.ltu a4, a2
  BSTOP
  BSTART COND, 64
  setc.ltu a5, a0
  BSTOP
  BSTART COND, 64
  setc.ltu a6, a2
  BSTOP
  BSTART COND, 64
  setc.ltu a7, a0
  BSTOP
  BSTART COND, 64
  setc.ltu ra, a2
  BSTOP
  BSTART COND, 64
  setc.ltu s0, a0
  BSTOP
  BSTART COND, 64
  setc.ltu s1, a2
  BSTOP
  BSTART COND, 64
  setc.ltu s2, a0
  BSTOP
  BSTART COND, 64
  setc.ltu s3, a2
  BSTOP
  BSTART COND, 64
  setc.ltu s4, a0
  BSTOP
  BSTART COND, 64
  setc.ltu s5, a2
  BSTOP
  BSTART COND, 64
  setc.ltu s6, a0
  BSTOP
  BSTART COND, 64
  setc.ltu s7, a2
  BSTOP
  BSTART COND, 64
  setc.ltu s8, a0
  BSTOP
  BSTART COND, 64
  setc.ltu x0, a2
  BSTOP
  BSTART COND, 64
  setc.ltu x1, a0
  BSTOP
  BSTART COND, 64
  setc.ltu x2, a2
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a0: 1, a1: -1}
  run: BSTART COND, 64; setc.ltu sp, a0; BSTOP; BSTART COND, 64; setc.ltu a1, a0; BSTOP
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltu sp, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a0, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a0, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a1
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a3
      BSTOP
      BSTART COND, 64
      setc.ltu a2, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a3, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a3
      BSTOP
  - name: the limits, 0 and 1 to the smallest and -1
    given: {a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu sp, a1
      BSTOP
      BSTART COND, 64
      setc.ltu sp, a2
      BSTOP
      BSTART COND, 64
      setc.ltu sp, a3
      BSTOP
      BSTART COND, 64
      setc.ltu a0, a1
      BSTOP
      BSTART COND, 64
      setc.ltu a0, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a0, a3
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a1
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a3
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a1
      BSTOP
    expect: {tpc: 0x600}
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a1: 0xffffffff, a2: 0x80000000, a3: 0x100000000, a4: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a4, a4
      BSTOP
  - name: where the halves meet, the smallest word and -1 to 0 and the smallest doubleword
    given: {sp: 0xffffffff80000000, a0: -1, a1: 1, a2: 0x100000000, a4: 0x8000000000000000}
    run: BSTART COND, 64; setc.ltu sp, a0; BSTOP; BSTART COND, 64; setc.ltu a1, a2; BSTOP; BSTART COND, 64; setc.ltu a3, a4; BSTOP
    expect: {tpc: 0x280}
  - name: mixed bits, positive and one value to negative and one value
    given: {sp: 0x66f4dc22c07e5a7d, a0: 0x5674c736fe494942, a1: 0x990b23dd3f81a582}
  - name: mixed bits, positive and its complement to negative and its complement
    given: {sp: 0x66f4dc22c07e5a7d, a0: 0xa98b38c901b6b6bd, a1: 0x990b23dd3f81a582}
    expect: {tpc: 0x200}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: -1, a1: 1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltu sp, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a0, sp
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a1
      BSTOP
      BSTART COND, 64
      setc.ltu a0, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a3
      BSTOP
  - name: at the edge, just below 1 to just below the smallest
    given: {a1: -2, a2: -1, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a4
      BSTOP
      BSTART COND, 64
      setc.ltu a4, a5
      BSTOP
    expect: {tpc: 0x300}
- rule: Any one bit is enough to decide
  given: {a0: 0x5555555555555555}
  cases:
  - name: less only in bit 0 to 19
    given: {sp: 0x5555555555555554, a1: 0xaaaaaaaaaaaaaaa8, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x5555555555555551, a4: 0xaaaaaaaaaaaaaaa2, a5: 0x5555555555555545, a6: 0xaaaaaaaaaaaaaa8a, a7: 0x5555555555555515, ra: 0xaaaaaaaaaaaaaa2a, s0: 0x5555555555555455, s1: 0xaaaaaaaaaaaaa8aa, s2: 0x5555555555555155, s3: 0xaaaaaaaaaaaaa2aa, s4: 0x5555555555554555, s5: 0xaaaaaaaaaaaa8aaa, s6: 0x5555555555551555, s7: 0xaaaaaaaaaaaa2aaa, s8: 0x5555555555545555, x0: 0xaaaaaaaaaaa8aaaa, x1: 0x5555555555515555, x2: 0xaaaaaaaaaaa2aaaa}
    expect: {tpc: 0xb00}
  - name: less only in bit 20 to 39
    given: {sp: 0x5555555555455555, a1: 0xaaaaaaaaaa8aaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x5555555555155555, a4: 0xaaaaaaaaaa2aaaaa, a5: 0x5555555554555555, a6: 0xaaaaaaaaa8aaaaaa, a7: 0x5555555551555555, ra: 0xaaaaaaaaa2aaaaaa, s0: 0x5555555545555555, s1: 0xaaaaaaaa8aaaaaaa, s2: 0x5555555515555555, s3: 0xaaaaaaaa2aaaaaaa, s4: 0x5555555455555555, s5: 0xaaaaaaa8aaaaaaaa, s6: 0x5555555155555555, s7: 0xaaaaaaa2aaaaaaaa, s8: 0x5555554555555555, x0: 0xaaaaaa8aaaaaaaaa, x1: 0x5555551555555555, x2: 0xaaaaaa2aaaaaaaaa}
    expect: {tpc: 0xb00}
  - name: less only in bit 40 to 59
    given: {sp: 0x5555545555555555, a1: 0xaaaaa8aaaaaaaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x5555515555555555, a4: 0xaaaaa2aaaaaaaaaa, a5: 0x5555455555555555, a6: 0xaaaa8aaaaaaaaaaa, a7: 0x5555155555555555, ra: 0xaaaa2aaaaaaaaaaa, s0: 0x5554555555555555, s1: 0xaaa8aaaaaaaaaaaa, s2: 0x5551555555555555, s3: 0xaaa2aaaaaaaaaaaa, s4: 0x5545555555555555, s5: 0xaa8aaaaaaaaaaaaa, s6: 0x5515555555555555, s7: 0xaa2aaaaaaaaaaaaa, s8: 0x5455555555555555, x0: 0xa8aaaaaaaaaaaaaa, x1: 0x5155555555555555, x2: 0xa2aaaaaaaaaaaaaa}
    expect: {tpc: 0xb00}
  - name: less only in bit 60 to 63
    given: {sp: 0x4555555555555555, a1: 0x8aaaaaaaaaaaaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x1555555555555555, a4: 0x2aaaaaaaaaaaaaaa}
    run: |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a2
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a4, a2
      BSTOP
    expect: {tpc: 0x300}
  - name: lower bits overruled by bit 1 to 41
    given: {sp: 0x5555555555555556, a1: 0x5555555555555558, a2: 0x5555555555555560, a3: 0x5555555555555580, a4: 0x5555555555555600, a5: 0x5555555555555800, a6: 0x5555555555556000, a7: 0x5555555555558000, ra: 0x5555555555560000, s0: 0x5555555555580000, s1: 0x5555555555600000, s2: 0x5555555555800000, s3: 0x5555555556000000, s4: 0x5555555558000000, s5: 0x5555555560000000, s6: 0x5555555580000000, s7: 0x5555555600000000, s8: 0x5555555800000000, x0: 0x5555556000000000, x1: 0x5555558000000000, x2: 0x5555560000000000}
    run: &run1 |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a4, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a5, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a6, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a7, a0
      BSTOP
      BSTART COND, 64
      setc.ltu ra, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s0, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s2, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s4, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s5, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s6, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s7, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s8, a0
      BSTOP
      BSTART COND, 64
      setc.ltu x0, a0
      BSTOP
      BSTART COND, 64
      setc.ltu x1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu x2, a0
      BSTOP
  - name: lower bits overruled by bit 43 to 63
    given: {sp: 0x5555580000000000, a1: 0x5555600000000000, a2: 0x5555800000000000, a3: 0x5556000000000000, a4: 0x5558000000000000, a5: 0x5560000000000000, a6: 0x5580000000000000, a7: 0x5600000000000000, ra: 0x5800000000000000, s0: 0x6000000000000000, s1: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a4, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a5, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a6, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a7, a0
      BSTOP
      BSTART COND, 64
      setc.ltu ra, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s0, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s1, a0
      BSTOP
  - name: lower bits overruled by bit 2 to 42
    given: {sp: 0x5555555555555553, a1: 0x555555555555554f, a2: 0x555555555555553f, a3: 0x55555555555554ff, a4: 0x55555555555553ff, a5: 0x5555555555554fff, a6: 0x5555555555553fff, a7: 0x555555555554ffff, ra: 0x555555555553ffff, s0: 0x55555555554fffff, s1: 0x55555555553fffff, s2: 0x5555555554ffffff, s3: 0x5555555553ffffff, s4: 0x555555554fffffff, s5: 0x555555553fffffff, s6: 0x55555554ffffffff, s7: 0x55555553ffffffff, s8: 0x5555554fffffffff, x0: 0x5555553fffffffff, x1: 0x555554ffffffffff, x2: 0x555553ffffffffff}
    run: *run1
    expect: {tpc: 0xb80}
  - name: lower bits overruled by bit 44 to 62
    given: {sp: 0x55554fffffffffff, a1: 0x55553fffffffffff, a2: 0x5554ffffffffffff, a3: 0x5553ffffffffffff, a4: 0x554fffffffffffff, a5: 0x553fffffffffffff, a6: 0x54ffffffffffffff, a7: 0x53ffffffffffffff, ra: 0x4fffffffffffffff, s0: 0x3fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.ltu sp, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a1, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a2, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a3, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a4, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a5, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a6, a0
      BSTOP
      BSTART COND, 64
      setc.ltu a7, a0
      BSTOP
      BSTART COND, 64
      setc.ltu ra, a0
      BSTOP
      BSTART COND, 64
      setc.ltu s0, a0
      BSTOP
    expect: {tpc: 0x600}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a0: 0xaaaaaaaaaaaaaaaa}
    run: BSTART COND, 64; setc.ltu sp, sp; BSTOP; BSTART COND, 64; setc.ltu a0, a0; BSTOP
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0xea1ca7c5abb2cb97, x3: 0xabb2cb97}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.ltu t#1, u#2.uw; BSTOP
    expect: {t: [0xabb2cb98], u: [28, 0xea1ca7c5abb2cb98]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0xc800054bcc324b7d, x3: 0xc800054bcc324b7c}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu t#2, u#3.alias3; BSTOP
    expect: {tpc: 0x16c, t: [24, 0xc800054bcc324b7d], u: [28, 29, 0xc800054bcc324b7e]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0xddefe97ceed3e8ea, x3: 0xddefe97ceed3e8e9}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.ltu t#3, u#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 0xddefe97ceed3e8ea], u: [28, 29, 30, 0xddefe97ceed3e8eb]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0xd4592a4abe1bf70, x3: 0xffffffffabe1bf70}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.ltu t#4, t#1.sw; BSTOP
    expect: {t: [0xd4592a4abe1bf71, 25, 26, 0xffffffffabe1bf71]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0x2445df74, x3: 0xce03d3d62445df74}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.ltu u#1, t#2.uw; BSTOP
    expect: {t: [24, 0xce03d3d62445df75], u: [0x2445df75]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0x197e38626d90e4c7, x3: 0x197e38626d90e4c8}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.ltu u#2, t#3.alias3; BSTOP
    expect: {tpc: 0x16c, t: [24, 25, 0x197e38626d90e4c9], u: [28, 0x197e38626d90e4c8]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x47e6681b87c4b30d, x3: 0x47e6681b87c4b30e}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.ltu u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0x47e6681b87c4b30f], u: [28, 29, 0x47e6681b87c4b30e]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0xce3c1bd9f32abf78, x3: 0xfffffffff32abf77}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.ltu u#4, u#1.sw; BSTOP
    expect: {tpc: 0x170, u: [0xce3c1bd9f32abf79, 29, 30, 0xfffffffff32abf78]}
  - name: turns 0 to 8
    given: {sp: 0xc5faa223, a3: 0xd82df87c, a6: 0x4940c6e8, a7: 0xf23f7e44, s2: 0x5d5987ecc5faa223, s6: 0x43c160e7d82df87c, x0: 0x65c0bfdf4940c6e8, x1: 0x52160615f23f7e44}
    run: |
      BSTART COND, 64
      setc.ltu sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.ltu a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.ltu a6, x0.sw
      BSTOP
      BSTART COND, 64
      setc.ltu a7, x1.uw
      BSTOP
  - name: turns 11 to 21
    given: {sp: 0x95b0d2de3e5e618a, a0: 0xf0eeba279af931b5, a4: 0x5172eee35ff181b7, a7: 0xf38d5f94e24e5e6e, ra: 0x2c63543345e73169, s0: 0xd30bc87814f9309f, s1: 0x3e5e618a, s2: 0x9af931b5, s6: 0x5ff181b7, x0: 0xffffffffe24e5e6e, x1: 0x45e73169, x2: 0xd30bc87814f9309f}
    run: |
      BSTART COND, 64
      setc.ltu s1, sp.sw
      BSTOP
      BSTART COND, 64
      setc.ltu s2, a0.uw
      BSTOP
      BSTART COND, 64
      setc.ltu s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.ltu x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.ltu x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.ltu x2, s0.alias3
      BSTOP
  - name: turns 23
    given: {sp: 0x3b089d28, s2: 0x6afc49853b089d28}
    run: BSTART COND, 64; setc.ltu sp, s2.sw; BSTOP
  - name: turns 1 to 10
    given: {a0: 0x14b68d23a8386ef7, a1: 0x5312b7b2e02fc5fb, a2: 0x520ed166, a4: 0x33459c379fc2e03c, a5: 0x269aea494fa9cac2, ra: 0xb616fbdfc49757e6, s0: 0x241e8a2adb313071, s3: 0x14b68d23a8386ef8, s4: 0x5312b7b2e02fc5fc, s5: 0xe1489895520ed167, s7: 0x33459c379fc2e03d, s8: 0x269aea494fa9cac3, x2: 0xb616fbdfc49757e7, x3: 0x241e8a2adb313072}
    run: |
      BSTART COND, 64
      setc.ltu a0, s3.alias3
      BSTOP
      BSTART COND, 64
      setc.ltu a1, s4
      BSTOP
      BSTART COND, 64
      setc.ltu a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.ltu a4, s7.alias3
      BSTOP
      BSTART COND, 64
      setc.ltu a5, s8
      BSTOP
      BSTART COND, 64
      setc.ltu ra, x2.alias3
      BSTOP
      BSTART COND, 64
      setc.ltu s0, x3
      BSTOP
    expect: {tpc: 0x480}
  - name: turns 13 to 22
    given: {a1: 0x69cda5548daeea8, a2: 0x8932989277cc0da1, a3: 0x1b6d8e70244781cc, a5: 0xbc170cd91471fac, a6: 0x96aafe7a83adca7b, s1: 0xee4b2f345c3499a9, s3: 0x69cda5548daeea7, s4: 0x8932989277cc0da0, s5: 0x244781cb, s7: 0xbc170cd91471fab, s8: 0x96aafe7a83adca7a, x3: 0xee4b2f345c3499a8}
    run: |
      BSTART COND, 64
      setc.ltu s3, a1.alias3
      BSTOP
      BSTART COND, 64
      setc.ltu s4, a2
      BSTOP
      BSTART COND, 64
      setc.ltu s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.ltu s7, a5.alias3
      BSTOP
      BSTART COND, 64
      setc.ltu s8, a6
      BSTOP
      BSTART COND, 64
      setc.ltu x3, s1
      BSTOP
    expect: {tpc: 0x400}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x6e4480424ac5e30f, a1: 0x6e4480424ac5e310}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu t#1, u#2.alias3
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ltu t#2, a1.alias3
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu t#3, a1.alias3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu t#4, a1.alias3
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu u#1, t#2.alias3
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ltu u#2, a1.alias3
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu u#3, a1.alias3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu u#4, a1.alias3
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu u#1, t#1
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ltu a0, t#2
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu a0, t#3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu a0, t#4
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ltu t#1, u#1
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ltu a0, u#2
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu a0, u#3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0xb16f501a6080e46b, a1: 0xb16f501a6080e46b}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ltu a0, u#4
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.ltu a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ltu a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.ltu a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.ltu a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.ltu a0, a1
  - name: no bundle and no source
    run: setc.ltu u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.ltu a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.ltu a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ltu a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.ltu a0, a1; BSTOP; BSTART.FP COND, 32; setc.ltu a0, a1; BSTOP
    expect: {tpc: 0x1c0}
