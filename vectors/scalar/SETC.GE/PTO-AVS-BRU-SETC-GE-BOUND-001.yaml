id: PTO-AVS-BRU-SETC-GE-BOUND-001
summary: "SETC.GE: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.GE
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.ge sp, a0
  BSTOP
  BSTART COND, 64
  setc.ge a1, a2
  BSTOP
  BSTART COND, 64
  setc.ge a3, a0
  BSTOP
  BSTART COND, 64
  setc.ge a4, a2
  BSTOP
  BSTART COND, 64
  setc.ge a5, a0
  BSTOP
  BSTART COND, 64
  setc.ge a6, a2
  BSTOP
  BSTART COND, 64
  setc.ge a7, a0
  BSTOP
  BSTART COND, 64
  setc.ge ra, a2
  BSTOP
  BSTART COND, 64
  setc.ge s0, a0
  BSTOP
  BSTART COND, 64
  setc.ge s1, a2
  BSTOP
  BSTART COND, 64
  setc.ge s2, a0
  BSTOP
  BSTART COND, 64
  setc.ge s3, a2
  BSTOP
  BSTART COND, 64
  setc.ge s4, a0
  BSTOP
  BSTART COND, 64
  setc.ge s5, a2
  BSTOP
  BSTART COND, 64
  setc.ge s6, a0
  BSTOP
  BSTART COND, 64
  setc.ge s7, a2
  BSTOP
  BSTART COND, 64
  setc.ge s8, a0
  BSTOP
  BSTART COND, 64
  setc.ge x0, a2
  BSTOP
  BSTART COND, 64
  setc.ge x1, a0
  BSTOP
  BSTART COND, 64
  setc.ge x2, a2
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a1: 1}
  run: BSTART COND, 64; setc.ge sp, a0; BSTOP; BSTART COND, 64; setc.ge a1, a0; BSTOP
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a0: -1, a1: 0x8000000000000000, a2: 1, a3: 0x7fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.ge sp, sp
      BSTOP
      BSTART COND, 64
      setc.ge sp, a0
      BSTOP
      BSTART COND, 64
      setc.ge sp, a1
      BSTOP
      BSTART COND, 64
      setc.ge a2, sp
      BSTOP
      BSTART COND, 64
      setc.ge a2, a2
      BSTOP
      BSTART COND, 64
      setc.ge a2, a0
      BSTOP
      BSTART COND, 64
      setc.ge a2, a1
      BSTOP
      BSTART COND, 64
      setc.ge a0, a0
      BSTOP
      BSTART COND, 64
      setc.ge a0, a1
      BSTOP
      BSTART COND, 64
      setc.ge a3, sp
      BSTOP
      BSTART COND, 64
      setc.ge a3, a2
      BSTOP
      BSTART COND, 64
      setc.ge a3, a0
      BSTOP
      BSTART COND, 64
      setc.ge a3, a3
      BSTOP
      BSTART COND, 64
      setc.ge a3, a1
      BSTOP
      BSTART COND, 64
      setc.ge a1, a1
      BSTOP
    expect: {tpc: 0x880}
  - name: the limits, 0 and 1 to the smallest and the largest
    given: {a0: 1, a1: 0x7fffffffffffffff, a2: -1, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ge sp, a0
      BSTOP
      BSTART COND, 64
      setc.ge sp, a1
      BSTOP
      BSTART COND, 64
      setc.ge a0, a1
      BSTOP
      BSTART COND, 64
      setc.ge a2, sp
      BSTOP
      BSTART COND, 64
      setc.ge a2, a0
      BSTOP
      BSTART COND, 64
      setc.ge a2, a1
      BSTOP
      BSTART COND, 64
      setc.ge a3, sp
      BSTOP
      BSTART COND, 64
      setc.ge a3, a0
      BSTOP
      BSTART COND, 64
      setc.ge a3, a2
      BSTOP
      BSTART COND, 64
      setc.ge a3, a1
      BSTOP
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0x80000000, a3: 0x100000000, a4: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ge sp, a0
      BSTOP
      BSTART COND, 64
      setc.ge a1, a0
      BSTOP
      BSTART COND, 64
      setc.ge a2, a2
      BSTOP
      BSTART COND, 64
      setc.ge a3, a0
      BSTOP
      BSTART COND, 64
      setc.ge a4, a4
      BSTOP
      BSTART COND, 64
      setc.ge a5, a4
      BSTOP
    expect: {tpc: 0x400}
  - name: where the halves meet, the smallest word and -1 to 1 and bit 32
    given: {sp: 0xffffffff80000000, a0: -1, a2: 0x100000000}
    run: BSTART COND, 64; setc.ge sp, a0; BSTOP; BSTART COND, 64; setc.ge a1, a2; BSTOP
  - name: mixed bits, positive and one value to negative and one value
    given: {sp: 0x559465f7dcec326f, a0: 0x577df573011157af, a1: 0xaa6b9a082313cd90}
  - name: mixed bits, positive and its complement to negative and its complement
    given: {sp: 0x559465f7dcec326f, a0: 0xa8820a8cfeeea850, a1: 0xaa6b9a082313cd90}
    expect: {tpc: 0x200}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ge sp, sp
      BSTOP
      BSTART COND, 64
      setc.ge a0, a0
      BSTOP
      BSTART COND, 64
      setc.ge a1, a1
      BSTOP
      BSTART COND, 64
      setc.ge a2, a2
      BSTOP
      BSTART COND, 64
      setc.ge a3, a3
      BSTOP
      BSTART COND, 64
      setc.ge a2, a3
      BSTOP
    expect: {tpc: 0x400}
  - name: at the edge, just below 0 to just below the largest
    given: {sp: -1, a2: -2, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff}
    run: BSTART COND, 64; setc.ge sp, a0; BSTOP; BSTART COND, 64; setc.ge a0, a1; BSTOP; BSTART COND, 64; setc.ge a2, sp; BSTOP; BSTART COND, 64; setc.ge a3, a4; BSTOP
- rule: Any one bit is enough to decide
  given: {a0: 0x5555555555555555}
  cases:
  - name: less only in bit 0 to 19
    given: {sp: 0x5555555555555554, a1: 0xaaaaaaaaaaaaaaa8, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x5555555555555551, a4: 0xaaaaaaaaaaaaaaa2, a5: 0x5555555555555545, a6: 0xaaaaaaaaaaaaaa8a, a7: 0x5555555555555515, ra: 0xaaaaaaaaaaaaaa2a, s0: 0x5555555555555455, s1: 0xaaaaaaaaaaaaa8aa, s2: 0x5555555555555155, s3: 0xaaaaaaaaaaaaa2aa, s4: 0x5555555555554555, s5: 0xaaaaaaaaaaaa8aaa, s6: 0x5555555555551555, s7: 0xaaaaaaaaaaaa2aaa, s8: 0x5555555555545555, x0: 0xaaaaaaaaaaa8aaaa, x1: 0x5555555555515555, x2: 0xaaaaaaaaaaa2aaaa}
  - name: less only in bit 20 to 39
    given: {sp: 0x5555555555455555, a1: 0xaaaaaaaaaa8aaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x5555555555155555, a4: 0xaaaaaaaaaa2aaaaa, a5: 0x5555555554555555, a6: 0xaaaaaaaaa8aaaaaa, a7: 0x5555555551555555, ra: 0xaaaaaaaaa2aaaaaa, s0: 0x5555555545555555, s1: 0xaaaaaaaa8aaaaaaa, s2: 0x5555555515555555, s3: 0xaaaaaaaa2aaaaaaa, s4: 0x5555555455555555, s5: 0xaaaaaaa8aaaaaaaa, s6: 0x5555555155555555, s7: 0xaaaaaaa2aaaaaaaa, s8: 0x5555554555555555, x0: 0xaaaaaa8aaaaaaaaa, x1: 0x5555551555555555, x2: 0xaaaaaa2aaaaaaaaa}
  - name: less only in bit 40 to 59
    given: {sp: 0x5555545555555555, a1: 0xaaaaa8aaaaaaaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x5555515555555555, a4: 0xaaaaa2aaaaaaaaaa, a5: 0x5555455555555555, a6: 0xaaaa8aaaaaaaaaaa, a7: 0x5555155555555555, ra: 0xaaaa2aaaaaaaaaaa, s0: 0x5554555555555555, s1: 0xaaa8aaaaaaaaaaaa, s2: 0x5551555555555555, s3: 0xaaa2aaaaaaaaaaaa, s4: 0x5545555555555555, s5: 0xaa8aaaaaaaaaaaaa, s6: 0x5515555555555555, s7: 0xaa2aaaaaaaaaaaaa, s8: 0x5455555555555555, x0: 0xa8aaaaaaaaaaaaaa, x1: 0x5155555555555555, x2: 0xa2aaaaaaaaaaaaaa}
  - name: less only in bit 60 to 63
    given: {sp: 0x4555555555555555, a1: 0x8aaaaaaaaaaaaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x1555555555555555, a4: 0xd555555555555555}
    run: BSTART COND, 64; setc.ge sp, a0; BSTOP; BSTART COND, 64; setc.ge a1, a2; BSTOP; BSTART COND, 64; setc.ge a3, a0; BSTOP; BSTART COND, 64; setc.ge a4, a0; BSTOP
  - name: lower bits overruled by bit 1 to 41
    given: {sp: 0x5555555555555556, a1: 0x5555555555555558, a2: 0x5555555555555560, a3: 0x5555555555555580, a4: 0x5555555555555600, a5: 0x5555555555555800, a6: 0x5555555555556000, a7: 0x5555555555558000, ra: 0x5555555555560000, s0: 0x5555555555580000, s1: 0x5555555555600000, s2: 0x5555555555800000, s3: 0x5555555556000000, s4: 0x5555555558000000, s5: 0x5555555560000000, s6: 0x5555555580000000, s7: 0x5555555600000000, s8: 0x5555555800000000, x0: 0x5555556000000000, x1: 0x5555558000000000, x2: 0x5555560000000000}
    run: &run1 |
      BSTART COND, 64
      setc.ge sp, a0
      BSTOP
      BSTART COND, 64
      setc.ge a1, a0
      BSTOP
      BSTART COND, 64
      setc.ge a2, a0
      BSTOP
      BSTART COND, 64
      setc.ge a3, a0
      BSTOP
      BSTART COND, 64
      setc.ge a4, a0
      BSTOP
      BSTART COND, 64
      setc.ge a5, a0
      BSTOP
      BSTART COND, 64
      setc.ge a6, a0
      BSTOP
      BSTART COND, 64
      setc.ge a7, a0
      BSTOP
      BSTART COND, 64
      setc.ge ra, a0
      BSTOP
      BSTART COND, 64
      setc.ge s0, a0
      BSTOP
      BSTART COND, 64
      setc.ge s1, a0
      BSTOP
      BSTART COND, 64
      setc.ge s2, a0
      BSTOP
      BSTART COND, 64
      setc.ge s3, a0
      BSTOP
      BSTART COND, 64
      setc.ge s4, a0
      BSTOP
      BSTART COND, 64
      setc.ge s5, a0
      BSTOP
      BSTART COND, 64
      setc.ge s6, a0
      BSTOP
      BSTART COND, 64
      setc.ge s7, a0
      BSTOP
      BSTART COND, 64
      setc.ge s8, a0
      BSTOP
      BSTART COND, 64
      setc.ge x0, a0
      BSTOP
      BSTART COND, 64
      setc.ge x1, a0
      BSTOP
      BSTART COND, 64
      setc.ge x2, a0
      BSTOP
    expect: {tpc: 0xb80}
  - name: lower bits overruled by bit 43 to 61
    given: {sp: 0x5555580000000000, a1: 0x5555600000000000, a2: 0x5555800000000000, a3: 0x5556000000000000, a4: 0x5558000000000000, a5: 0x5560000000000000, a6: 0x5580000000000000, a7: 0x5600000000000000, ra: 0x5800000000000000, s0: 0x6000000000000000}
    run: |
      BSTART COND, 64
      setc.ge sp, a0
      BSTOP
      BSTART COND, 64
      setc.ge a1, a0
      BSTOP
      BSTART COND, 64
      setc.ge a2, a0
      BSTOP
      BSTART COND, 64
      setc.ge a3, a0
      BSTOP
      BSTART COND, 64
      setc.ge a4, a0
      BSTOP
      BSTART COND, 64
      setc.ge a5, a0
      BSTOP
      BSTART COND, 64
      setc.ge a6, a0
      BSTOP
      BSTART COND, 64
      setc.ge a7, a0
      BSTOP
      BSTART COND, 64
      setc.ge ra, a0
      BSTOP
      BSTART COND, 64
      setc.ge s0, a0
      BSTOP
    expect: {tpc: 0x600}
  - name: lower bits overruled by bit 2 to 42
    given: {sp: 0x5555555555555553, a1: 0x555555555555554f, a2: 0x555555555555553f, a3: 0x55555555555554ff, a4: 0x55555555555553ff, a5: 0x5555555555554fff, a6: 0x5555555555553fff, a7: 0x555555555554ffff, ra: 0x555555555553ffff, s0: 0x55555555554fffff, s1: 0x55555555553fffff, s2: 0x5555555554ffffff, s3: 0x5555555553ffffff, s4: 0x555555554fffffff, s5: 0x555555553fffffff, s6: 0x55555554ffffffff, s7: 0x55555553ffffffff, s8: 0x5555554fffffffff, x0: 0x5555553fffffffff, x1: 0x555554ffffffffff, x2: 0x555553ffffffffff}
    run: *run1
  - name: lower bits overruled by bit 44 to 63
    given: {sp: 0x55554fffffffffff, a1: 0x55553fffffffffff, a2: 0x5554ffffffffffff, a3: 0x5553ffffffffffff, a4: 0x554fffffffffffff, a5: 0x553fffffffffffff, a6: 0x54ffffffffffffff, a7: 0x53ffffffffffffff, ra: 0x4fffffffffffffff, s0: 0x3fffffffffffffff, s1: -1}
    run: |
      BSTART COND, 64
      setc.ge sp, a0
      BSTOP
      BSTART COND, 64
      setc.ge a1, a0
      BSTOP
      BSTART COND, 64
      setc.ge a2, a0
      BSTOP
      BSTART COND, 64
      setc.ge a3, a0
      BSTOP
      BSTART COND, 64
      setc.ge a4, a0
      BSTOP
      BSTART COND, 64
      setc.ge a5, a0
      BSTOP
      BSTART COND, 64
      setc.ge a6, a0
      BSTOP
      BSTART COND, 64
      setc.ge a7, a0
      BSTOP
      BSTART COND, 64
      setc.ge ra, a0
      BSTOP
      BSTART COND, 64
      setc.ge s0, a0
      BSTOP
      BSTART COND, 64
      setc.ge s1, a0
      BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a0: 0xaaaaaaaaaaaaaaaa}
    run: BSTART COND, 64; setc.ge sp, sp; BSTOP; BSTART COND, 64; setc.ge a0, a0; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0xd834fd409ef666a2, x3: 0x9ef666a2}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.ge t#1, u#2.uw; BSTOP
    expect: {tpc: 0x174, t: [0x9ef666a3], u: [28, 0xd834fd409ef666a3]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0xd30bf5a0a42050a1, x3: 0xd30bf5a0a42050a0}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge t#2, u#3.alias3; BSTOP
    expect: {t: [24, 0xd30bf5a0a42050a1], u: [28, 29, 0xd30bf5a0a42050a2]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0x4f086a1c6416c144, x3: 0x4f086a1c6416c143}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.ge t#3, u#4
      BSTOP
    expect: {t: [24, 25, 0x4f086a1c6416c144], u: [28, 29, 30, 0x4f086a1c6416c145]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0xe8503249b2d8e52a, x3: 0xffffffffb2d8e52a}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.ge t#4, t#1.sw; BSTOP
    expect: {tpc: 0x170, t: [0xe8503249b2d8e52b, 25, 26, 0xffffffffb2d8e52b]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0x85136915, x3: 0x4d52e9dd85136915}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.ge u#1, t#2.uw; BSTOP
    expect: {tpc: 0x174, t: [24, 0x4d52e9dd85136916], u: [0x85136916]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0xfa71266f299fb3eb, x3: 0xfa71266f299fb3ec}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.ge u#2, t#3.alias3; BSTOP
    expect: {t: [24, 25, 0xfa71266f299fb3ed], u: [28, 0xfa71266f299fb3ec]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x268b973200be490, x3: 0x268b973200be491}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.ge u#3, t#4
      BSTOP
    expect: {t: [24, 25, 26, 0x268b973200be492], u: [28, 29, 0x268b973200be491]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0xbcd1c16ced4b0a8a, x3: 0xffffffffed4b0a8a}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.ge u#4, u#1.sw; BSTOP
    expect: {tpc: 0x170, u: [0xbcd1c16ced4b0a8b, 29, 30, 0xffffffffed4b0a8b]}
  - name: turns 0 to 8
    given: {sp: 0x66df6b4c, a6: 0xffffffffd8db9db5, a7: 0x9346f74c, s2: 0xaca7e1ea66df6b4c, x0: 0xd840afad8db9db5, x1: 0xaa0847989346f74c}
    run: BSTART COND, 64; setc.ge sp, s2.uw; BSTOP; BSTART COND, 64; setc.ge a6, x0.sw; BSTOP; BSTART COND, 64; setc.ge a7, x1.uw; BSTOP
    expect: {tpc: 0x280}
  - name: turns 11 to 20
    given: {sp: 0xbb6ad692a182c9d1, a0: 0xbcf92b73284b9354, a3: 0x3c3c7a99a166f574, a4: 0x34f7f674411ff38b, a7: 0xb48c461240cdd3b8, ra: 0x1904640e3e45a59b, s1: 0xffffffffa182c9d1, s2: 0x284b9354, s5: 0xffffffffa166f574, s6: 0x411ff38b, x0: 0x40cdd3b8, x1: 0x3e45a59b}
    run: |
      BSTART COND, 64
      setc.ge s1, sp.sw
      BSTOP
      BSTART COND, 64
      setc.ge s2, a0.uw
      BSTOP
      BSTART COND, 64
      setc.ge s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.ge s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.ge x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.ge x1, ra.uw
      BSTOP
    expect: {tpc: 0x400}
  - name: turns 22 to 23
    given: {sp: 0x306e5052, s1: 0xd053fbd097393be4, s2: 0x8da719f1306e5052, x3: 0xd053fbd097393be4}
    run: BSTART COND, 64; setc.ge x3, s1; BSTOP; BSTART COND, 64; setc.ge sp, s2.sw; BSTOP
    expect: {tpc: 0x200}
  - name: turns 1 to 10
    given: {a0: 0x7da738c4cf5465a7, a1: 0x7c383e2a992393c4, a2: 0x4d3eab7b, a3: 0x46211b48, a4: 0x182a97e1ab9045ec, a5: 0x4961afbf2fc91cc1, ra: 0x9429681c1b98fca3, s0: 0xf23d8f5fdafe80a2, s3: 0x7da738c4cf5465a8, s4: 0x7c383e2a992393c5, s5: 0xe5810c4d4d3eab7c, s6: 0x1adb2cae46211b49, s7: 0x182a97e1ab9045ed, s8: 0x4961afbf2fc91cc2, x2: 0x9429681c1b98fca4, x3: 0xf23d8f5fdafe80a3}
    run: |
      BSTART COND, 64
      setc.ge a0, s3.alias3
      BSTOP
      BSTART COND, 64
      setc.ge a1, s4
      BSTOP
      BSTART COND, 64
      setc.ge a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.ge a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.ge a4, s7.alias3
      BSTOP
      BSTART COND, 64
      setc.ge a5, s8
      BSTOP
      BSTART COND, 64
      setc.ge ra, x2.alias3
      BSTOP
      BSTART COND, 64
      setc.ge s0, x3
      BSTOP
  - name: turns 13 to 21
    given: {a1: 0xebaf824219153eb3, a2: 0x98df1c98dbeea1c6, a5: 0xd5e9f93aa2f84194, a6: 0x4d6bcea9fa6aa279, s0: 0xf7bde5d6536a6bb1, s3: 0xebaf824219153eb2, s4: 0x98df1c98dbeea1c5, s7: 0xd5e9f93aa2f84193, s8: 0x4d6bcea9fa6aa278, x2: 0xf7bde5d6536a6bb0}
    run: |
      BSTART COND, 64
      setc.ge s3, a1.alias3
      BSTOP
      BSTART COND, 64
      setc.ge s4, a2
      BSTOP
      BSTART COND, 64
      setc.ge s7, a5.alias3
      BSTOP
      BSTART COND, 64
      setc.ge s8, a6
      BSTOP
      BSTART COND, 64
      setc.ge x2, s0.alias3
      BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x58b99abf, a1: 0x9b71d35358b99ac0}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge t#1, u#2.uw
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ge t#2, a1.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge t#3, a1.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge t#4, a1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge u#1, t#2.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ge u#2, a1.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge u#3, a1.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge u#4, a1.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge u#1, t#1.sw
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ge a0, t#2.sw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge a0, t#3.sw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge a0, t#4.sw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ge t#1, u#1.sw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ge a0, u#2.sw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge a0, u#3.sw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x21b07378, a1: 0xe184cdc821b07378}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ge a0, u#4.sw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.ge a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ge a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.ge a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.ge a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.ge a0, a1
  - name: no bundle and no source
    run: setc.ge u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.ge a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.ge a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ge a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.ge a0, a1; BSTOP; BSTART.FP COND, 32; setc.ge a0, a1; BSTOP
    expect: {tpc: 0x1c0}
