id: PTO-AVS-BRU-SETC-LT-BOUND-001
summary: "SETC.LT: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.LT
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.lt sp, a0
  BSTOP
  BSTART COND, 64
  setc.lt a1, a2
  BSTOP
  BSTART COND, 64
  setc.lt a3, a0
  BSTOP
  BSTART COND, 64
  setc.lt a4, a2
  BSTOP
  BSTART COND, 64
  setc.lt a5, a0
  BSTOP
  BSTART COND, 64
  setc.lt a6, a2
  BSTOP
  BSTART COND, 64
  setc.lt a7, a0
  BSTOP
  BSTART COND, 64
  setc.lt ra, a2
  BSTOP
  BSTART COND, 64
  setc.lt s0, a0
  BSTOP
  BSTART COND, 64
  setc.lt s1, a2
  BSTOP
  BSTART COND, 64
  setc.lt s2, a0
  BSTOP
  BSTART COND, 64
  setc.lt s3, a2
  BSTOP
  BSTART COND, 64
  setc.lt s4, a0
  BSTOP
  BSTART COND, 64
  setc.lt s5, a2
  BSTOP
  BSTART COND, 64
  setc.lt s6, a0
  BSTOP
  BSTART COND, 64
  setc.lt s7, a2
  BSTOP
  BSTART COND, 64
  setc.lt s8, a0
  BSTOP
  BSTART COND, 64
  setc.lt x0, a2
  BSTOP
  BSTART COND, 64
  setc.lt x1, a0
  BSTOP
  BSTART COND, 64
  setc.lt x2, a2
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: 1}
  run: BSTART COND, 64; setc.lt sp, a0; BSTOP; BSTART COND, 64; setc.lt sp, a1; BSTOP
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a0: -1, a1: 0x8000000000000000, a2: 1, a3: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.lt sp, sp
      BSTOP
      BSTART COND, 64
      setc.lt sp, a0
      BSTOP
      BSTART COND, 64
      setc.lt sp, a1
      BSTOP
      BSTART COND, 64
      setc.lt a2, sp
      BSTOP
      BSTART COND, 64
      setc.lt a2, a2
      BSTOP
      BSTART COND, 64
      setc.lt a2, a0
      BSTOP
      BSTART COND, 64
      setc.lt a2, a1
      BSTOP
      BSTART COND, 64
      setc.lt a0, a0
      BSTOP
      BSTART COND, 64
      setc.lt a0, a1
      BSTOP
      BSTART COND, 64
      setc.lt a3, sp
      BSTOP
      BSTART COND, 64
      setc.lt a3, a2
      BSTOP
      BSTART COND, 64
      setc.lt a3, a0
      BSTOP
      BSTART COND, 64
      setc.lt a3, a3
      BSTOP
      BSTART COND, 64
      setc.lt a3, a1
      BSTOP
      BSTART COND, 64
      setc.lt a1, a1
      BSTOP
  - name: the limits, 0 and 1 to the smallest and the largest
    given: {a0: 1, a1: 0x7fffffffffffffff, a2: -1, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.lt sp, a0
      BSTOP
      BSTART COND, 64
      setc.lt sp, a1
      BSTOP
      BSTART COND, 64
      setc.lt a0, a1
      BSTOP
      BSTART COND, 64
      setc.lt a2, sp
      BSTOP
      BSTART COND, 64
      setc.lt a2, a0
      BSTOP
      BSTART COND, 64
      setc.lt a2, a1
      BSTOP
      BSTART COND, 64
      setc.lt a3, sp
      BSTOP
      BSTART COND, 64
      setc.lt a3, a0
      BSTOP
      BSTART COND, 64
      setc.lt a3, a2
      BSTOP
      BSTART COND, 64
      setc.lt a3, a1
      BSTOP
    expect: {tpc: 0x600}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0x80000000, a3: 0x100000000, a4: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.lt sp, a0
      BSTOP
      BSTART COND, 64
      setc.lt a1, a0
      BSTOP
      BSTART COND, 64
      setc.lt a2, a2
      BSTOP
      BSTART COND, 64
      setc.lt a3, a0
      BSTOP
      BSTART COND, 64
      setc.lt a4, a4
      BSTOP
      BSTART COND, 64
      setc.lt a5, a4
      BSTOP
  - name: where the halves meet, the smallest word and -1 to 1 and bit 32
    given: {sp: 0xffffffff80000000, a0: -1, a2: 0x100000000}
    run: BSTART COND, 64; setc.lt sp, a0; BSTOP; BSTART COND, 64; setc.lt a1, a2; BSTOP
    expect: {tpc: 0x200}
  - name: mixed bits, positive and one value to positive and its complement
    given: {sp: 0x766357c7a9c70e47, a0: 0x58f5f6323ef40cd0, a1: 0xa70a09cdc10bf32f}
  - name: mixed bits, negative and one value to negative and its complement
    given: {sp: 0x899ca8385638f1b8, a0: 0x58f5f6323ef40cd0, a1: 0xa70a09cdc10bf32f}
    expect: {tpc: 0x200}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.lt sp, sp
      BSTOP
      BSTART COND, 64
      setc.lt a0, a0
      BSTOP
      BSTART COND, 64
      setc.lt a1, a1
      BSTOP
      BSTART COND, 64
      setc.lt a2, a2
      BSTOP
      BSTART COND, 64
      setc.lt a3, a3
      BSTOP
      BSTART COND, 64
      setc.lt a2, a3
      BSTOP
  - name: at the edge, just below 0 to just below the largest
    given: {sp: -1, a2: -2, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff}
    run: BSTART COND, 64; setc.lt sp, a0; BSTOP; BSTART COND, 64; setc.lt a0, a1; BSTOP; BSTART COND, 64; setc.lt a2, sp; BSTOP; BSTART COND, 64; setc.lt a3, a4; BSTOP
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
    given: {sp: 0x4555555555555555, a1: 0x8aaaaaaaaaaaaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x1555555555555555, a4: 0xd555555555555555}
    run: BSTART COND, 64; setc.lt sp, a0; BSTOP; BSTART COND, 64; setc.lt a1, a2; BSTOP; BSTART COND, 64; setc.lt a3, a0; BSTOP; BSTART COND, 64; setc.lt a4, a0; BSTOP
    expect: {tpc: 0x300}
  - name: lower bits overruled by bit 1 to 41
    given: {sp: 0x5555555555555556, a1: 0x5555555555555558, a2: 0x5555555555555560, a3: 0x5555555555555580, a4: 0x5555555555555600, a5: 0x5555555555555800, a6: 0x5555555555556000, a7: 0x5555555555558000, ra: 0x5555555555560000, s0: 0x5555555555580000, s1: 0x5555555555600000, s2: 0x5555555555800000, s3: 0x5555555556000000, s4: 0x5555555558000000, s5: 0x5555555560000000, s6: 0x5555555580000000, s7: 0x5555555600000000, s8: 0x5555555800000000, x0: 0x5555556000000000, x1: 0x5555558000000000, x2: 0x5555560000000000}
    run: &run1 |
      BSTART COND, 64
      setc.lt sp, a0
      BSTOP
      BSTART COND, 64
      setc.lt a1, a0
      BSTOP
      BSTART COND, 64
      setc.lt a2, a0
      BSTOP
      BSTART COND, 64
      setc.lt a3, a0
      BSTOP
      BSTART COND, 64
      setc.lt a4, a0
      BSTOP
      BSTART COND, 64
      setc.lt a5, a0
      BSTOP
      BSTART COND, 64
      setc.lt a6, a0
      BSTOP
      BSTART COND, 64
      setc.lt a7, a0
      BSTOP
      BSTART COND, 64
      setc.lt ra, a0
      BSTOP
      BSTART COND, 64
      setc.lt s0, a0
      BSTOP
      BSTART COND, 64
      setc.lt s1, a0
      BSTOP
      BSTART COND, 64
      setc.lt s2, a0
      BSTOP
      BSTART COND, 64
      setc.lt s3, a0
      BSTOP
      BSTART COND, 64
      setc.lt s4, a0
      BSTOP
      BSTART COND, 64
      setc.lt s5, a0
      BSTOP
      BSTART COND, 64
      setc.lt s6, a0
      BSTOP
      BSTART COND, 64
      setc.lt s7, a0
      BSTOP
      BSTART COND, 64
      setc.lt s8, a0
      BSTOP
      BSTART COND, 64
      setc.lt x0, a0
      BSTOP
      BSTART COND, 64
      setc.lt x1, a0
      BSTOP
      BSTART COND, 64
      setc.lt x2, a0
      BSTOP
  - name: lower bits overruled by bit 43 to 61
    given: {sp: 0x5555580000000000, a1: 0x5555600000000000, a2: 0x5555800000000000, a3: 0x5556000000000000, a4: 0x5558000000000000, a5: 0x5560000000000000, a6: 0x5580000000000000, a7: 0x5600000000000000, ra: 0x5800000000000000, s0: 0x6000000000000000}
    run: |
      BSTART COND, 64
      setc.lt sp, a0
      BSTOP
      BSTART COND, 64
      setc.lt a1, a0
      BSTOP
      BSTART COND, 64
      setc.lt a2, a0
      BSTOP
      BSTART COND, 64
      setc.lt a3, a0
      BSTOP
      BSTART COND, 64
      setc.lt a4, a0
      BSTOP
      BSTART COND, 64
      setc.lt a5, a0
      BSTOP
      BSTART COND, 64
      setc.lt a6, a0
      BSTOP
      BSTART COND, 64
      setc.lt a7, a0
      BSTOP
      BSTART COND, 64
      setc.lt ra, a0
      BSTOP
      BSTART COND, 64
      setc.lt s0, a0
      BSTOP
  - name: lower bits overruled by bit 2 to 42
    given: {sp: 0x5555555555555553, a1: 0x555555555555554f, a2: 0x555555555555553f, a3: 0x55555555555554ff, a4: 0x55555555555553ff, a5: 0x5555555555554fff, a6: 0x5555555555553fff, a7: 0x555555555554ffff, ra: 0x555555555553ffff, s0: 0x55555555554fffff, s1: 0x55555555553fffff, s2: 0x5555555554ffffff, s3: 0x5555555553ffffff, s4: 0x555555554fffffff, s5: 0x555555553fffffff, s6: 0x55555554ffffffff, s7: 0x55555553ffffffff, s8: 0x5555554fffffffff, x0: 0x5555553fffffffff, x1: 0x555554ffffffffff, x2: 0x555553ffffffffff}
    run: *run1
    expect: {tpc: 0xb80}
  - name: lower bits overruled by bit 44 to 63
    given: {sp: 0x55554fffffffffff, a1: 0x55553fffffffffff, a2: 0x5554ffffffffffff, a3: 0x5553ffffffffffff, a4: 0x554fffffffffffff, a5: 0x553fffffffffffff, a6: 0x54ffffffffffffff, a7: 0x53ffffffffffffff, ra: 0x4fffffffffffffff, s0: 0x3fffffffffffffff, s1: -1}
    run: |
      BSTART COND, 64
      setc.lt sp, a0
      BSTOP
      BSTART COND, 64
      setc.lt a1, a0
      BSTOP
      BSTART COND, 64
      setc.lt a2, a0
      BSTOP
      BSTART COND, 64
      setc.lt a3, a0
      BSTOP
      BSTART COND, 64
      setc.lt a4, a0
      BSTOP
      BSTART COND, 64
      setc.lt a5, a0
      BSTOP
      BSTART COND, 64
      setc.lt a6, a0
      BSTOP
      BSTART COND, 64
      setc.lt a7, a0
      BSTOP
      BSTART COND, 64
      setc.lt ra, a0
      BSTOP
      BSTART COND, 64
      setc.lt s0, a0
      BSTOP
      BSTART COND, 64
      setc.lt s1, a0
      BSTOP
    expect: {tpc: 0x680}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a0: 0xaaaaaaaaaaaaaaaa}
    run: BSTART COND, 64; setc.lt sp, sp; BSTOP; BSTART COND, 64; setc.lt a0, a0; BSTOP
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0x3945ef0cc5313791, x3: 0xc5313791}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.lt t#1, u#2.uw; BSTOP
    expect: {t: [0xc5313792], u: [28, 0x3945ef0cc5313792]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0x923076808134ae39, x3: 0x923076808134ae38}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt t#2, u#3.alias3; BSTOP
    expect: {tpc: 0x16c, t: [24, 0x923076808134ae39], u: [28, 29, 0x923076808134ae3a]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0xb57b0f13e0f55e70, x3: 0xb57b0f13e0f55e6f}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.lt t#3, u#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 0xb57b0f13e0f55e70], u: [28, 29, 30, 0xb57b0f13e0f55e71]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x9b0fbff6948fbd8d, x3: 0xffffffff948fbd8c}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.lt t#4, t#1.sw; BSTOP
    expect: {tpc: 0x170, t: [0x9b0fbff6948fbd8e, 25, 26, 0xffffffff948fbd8d]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0xcb02cc6, x3: 0xd9f789160cb02cc7}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.lt u#1, t#2.uw; BSTOP
    expect: {tpc: 0x174, t: [24, 0xd9f789160cb02cc8], u: [0xcb02cc7]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0x944d008c5ea775bc, x3: 0x944d008c5ea775bd}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.lt u#2, t#3.alias3; BSTOP
    expect: {tpc: 0x16c, t: [24, 25, 0x944d008c5ea775be], u: [28, 0x944d008c5ea775bd]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0xc03a2dae09de535b, x3: 0xc03a2dae09de535c}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.lt u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0xc03a2dae09de535d], u: [28, 29, 0xc03a2dae09de535c]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0x40c58920f316c089, x3: 0xfffffffff316c089}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.lt u#4, u#1.sw; BSTOP
    expect: {u: [0x40c58920f316c08a, 29, 30, 0xfffffffff316c08a]}
  - name: turns 0 to 10
    given: {sp: 0x25b0d005, a0: 0x9febd8a187a5a140, a1: 0xa44a2d39ae7c4f39, a3: 0x92256f4b, a4: 0xa8c5b05425512ad6, a5: 0xda42237da41730a6, ra: 0xb7f4eee08e8961c7, s0: 0x302267ed8a09eb50, s2: 0x486a228825b0d006, s3: 0x9febd8a187a5a141, s4: 0xa44a2d39ae7c4f3a, s6: 0x3c0a1ddc92256f4c, s7: 0xa8c5b05425512ad7, s8: 0xda42237da41730a7, x2: 0xb7f4eee08e8961c8, x3: 0x302267ed8a09eb51}
    run: |
      BSTART COND, 64
      setc.lt sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.lt a0, s3.alias3
      BSTOP
      BSTART COND, 64
      setc.lt a1, s4
      BSTOP
      BSTART COND, 64
      setc.lt a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.lt a4, s7.alias3
      BSTOP
      BSTART COND, 64
      setc.lt a5, s8
      BSTOP
      BSTART COND, 64
      setc.lt ra, x2.alias3
      BSTOP
      BSTART COND, 64
      setc.lt s0, x3
      BSTOP
    expect: {tpc: 0x500}
  - name: turns 13 to 22
    given: {a1: 0xd071a0b955d72923, a2: 0x26784fd1bf935cd0, a5: 0xaf27c2c3e8877036, a6: 0xbb1dccf7cee1919f, ra: 0xb1ffff026b5b8fb9, s0: 0xedbf223caedb879c, s1: 0xe75e6355dcab23ed, s3: 0xd071a0b955d72922, s4: 0x26784fd1bf935ccf, s7: 0xaf27c2c3e8877035, s8: 0xbb1dccf7cee1919e, x1: 0x6b5b8fb8, x2: 0xedbf223caedb879b, x3: 0xe75e6355dcab23ec}
    run: |
      BSTART COND, 64
      setc.lt s3, a1.alias3
      BSTOP
      BSTART COND, 64
      setc.lt s4, a2
      BSTOP
      BSTART COND, 64
      setc.lt s7, a5.alias3
      BSTOP
      BSTART COND, 64
      setc.lt s8, a6
      BSTOP
      BSTART COND, 64
      setc.lt x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.lt x2, s0.alias3
      BSTOP
      BSTART COND, 64
      setc.lt x3, s1
      BSTOP
    expect: {tpc: 0x480}
  - name: turns 3 to 12
    given: {sp: 0xf12d8d8e1f42c269, a0: 0x65d895219cc99517, a2: 0xffffffffc3ee1a0e, a6: 0x2ca109e8, a7: 0xcacdbece, s1: 0x1f42c269, s2: 0x9cc99517, s5: 0x3c315542c3ee1a0e, x0: 0x516d78262ca109e8, x1: 0x111c71c1cacdbece}
    run: |
      BSTART COND, 64
      setc.lt a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.lt a6, x0.sw
      BSTOP
      BSTART COND, 64
      setc.lt a7, x1.uw
      BSTOP
      BSTART COND, 64
      setc.lt s1, sp.sw
      BSTOP
      BSTART COND, 64
      setc.lt s2, a0.uw
      BSTOP
  - name: turns 15 to 23
    given: {sp: 0x7aa5d824, a3: 0xab6bc595f6587ae6, a4: 0xcd265ab31963e5a3, a7: 0x7cbc2f1624fefc0b, s2: 0xc690b4177aa5d824, s5: 0xfffffffff6587ae6, s6: 0x1963e5a3, x0: 0x24fefc0b}
    run: |
      BSTART COND, 64
      setc.lt s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.lt s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.lt x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.lt sp, s2.sw
      BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x95cca8d61fdafacb, a1: 0x95cca8d61fdafacc}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt t#1, u#2.alias3
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.lt t#2, a1.alias3
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt t#3, a1.alias3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt t#4, a1.alias3
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt u#1, t#2.alias3
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.lt u#2, a1.alias3
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt u#3, a1.alias3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt u#4, a1.alias3
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt u#1, t#1.uw
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.lt a0, t#2.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt a0, t#3.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt a0, t#4.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.lt t#1, u#1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.lt a0, u#2.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt a0, u#3.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x77a3a797, a1: 0x73b268ad77a3a797}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.lt a0, u#4.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.lt a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.lt a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.lt a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.lt a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.lt a0, a1
  - name: no bundle and no source
    run: setc.lt u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.lt a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.lt a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.lt a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.lt a0, a1; BSTOP; BSTART.FP COND, 32; setc.lt a0, a1; BSTOP
    expect: {tpc: 0x1c0}
