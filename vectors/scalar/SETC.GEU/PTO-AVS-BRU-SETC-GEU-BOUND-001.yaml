id: PTO-AVS-BRU-SETC-GEU-BOUND-001
summary: "SETC.GEU: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.GEU
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.geu sp, a0
  BSTOP
  BSTART COND, 64
  setc.geu a1, a2
  BSTOP
  BSTART COND, 64
  setc.geu a3, a0
  BSTOP
  BSTART COND, 64
  setc.geu a4, a2
  BSTOP
  BSTART COND, 64
  setc.geu a5, a0
  BSTOP
  BSTART COND, 64
  setc.geu a6, a2
  BSTOP
  BSTART COND, 64
  setc.geu a7, a0
  BSTOP
  BSTART COND, 64
  setc.geu ra, a2
  BSTOP
  BSTART COND, 64
  setc.geu s0, a0
  BSTOP
  BSTART COND, 64
  setc.geu s1, a2
  BSTOP
  BSTART COND, 64
  setc.geu s2, a0
  BSTOP
  BSTART COND, 64
  setc.geu s3, a2
  BSTOP
  BSTART COND, 64
  setc.geu s4, a0
  BSTOP
  BSTART COND, 64
  setc.geu s5, a2
  BSTOP
  BSTART COND, 64
  setc.geu s6, a0
  BSTOP
  BSTART COND, 64
  setc.geu s7, a2
  BSTOP
  BSTART COND, 64
  setc.geu s8, a0
  BSTOP
  BSTART COND, 64
  setc.geu x0, a2
  BSTOP
  BSTART COND, 64
  setc.geu x1, a0
  BSTOP
  BSTART COND, 64
  setc.geu x2, a2
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  given: {a0: 1, a1: -1}
  run: BSTART COND, 64; setc.geu sp, a0; BSTOP; BSTART COND, 64; setc.geu a1, a0; BSTOP
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geu sp, sp
      BSTOP
      BSTART COND, 64
      setc.geu a0, sp
      BSTOP
      BSTART COND, 64
      setc.geu a0, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, sp
      BSTOP
      BSTART COND, 64
      setc.geu a1, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a1
      BSTOP
      BSTART COND, 64
      setc.geu a1, a2
      BSTOP
      BSTART COND, 64
      setc.geu a1, a3
      BSTOP
      BSTART COND, 64
      setc.geu a2, sp
      BSTOP
      BSTART COND, 64
      setc.geu a2, a0
      BSTOP
      BSTART COND, 64
      setc.geu a2, a2
      BSTOP
      BSTART COND, 64
      setc.geu a3, sp
      BSTOP
      BSTART COND, 64
      setc.geu a3, a0
      BSTOP
      BSTART COND, 64
      setc.geu a3, a2
      BSTOP
      BSTART COND, 64
      setc.geu a3, a3
      BSTOP
    expect: {tpc: 0x880}
  - name: the limits, 0 and 1 to the smallest and -1
    given: {a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu sp, a1
      BSTOP
      BSTART COND, 64
      setc.geu sp, a2
      BSTOP
      BSTART COND, 64
      setc.geu sp, a3
      BSTOP
      BSTART COND, 64
      setc.geu a0, a1
      BSTOP
      BSTART COND, 64
      setc.geu a0, a2
      BSTOP
      BSTART COND, 64
      setc.geu a0, a3
      BSTOP
      BSTART COND, 64
      setc.geu a2, a1
      BSTOP
      BSTART COND, 64
      setc.geu a2, a3
      BSTOP
      BSTART COND, 64
      setc.geu a3, a1
      BSTOP
  - name: where the halves meet, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a1: 0xffffffff, a2: 0x80000000, a3: 0x100000000, a4: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a0
      BSTOP
      BSTART COND, 64
      setc.geu a2, a2
      BSTOP
      BSTART COND, 64
      setc.geu a3, a0
      BSTOP
      BSTART COND, 64
      setc.geu a4, a4
      BSTOP
    expect: {tpc: 0x380}
  - name: where the halves meet, the smallest word and -1 to 0 and the smallest doubleword
    given: {sp: 0xffffffff80000000, a0: -1, a1: 1, a2: 0x100000000, a4: 0x8000000000000000}
    run: BSTART COND, 64; setc.geu sp, a0; BSTOP; BSTART COND, 64; setc.geu a1, a2; BSTOP; BSTART COND, 64; setc.geu a3, a4; BSTOP
  - name: mixed bits, positive and one value to negative and one value
    given: {sp: 0x73098940b2e2e32d, a0: 0x42688d3bb89bf392, a1: 0x8cf676bf4d1d1cd2}
    expect: {tpc: 0x200}
  - name: mixed bits, positive and its complement to negative and its complement
    given: {sp: 0x73098940b2e2e32d, a0: 0xbd9772c447640c6d, a1: 0x8cf676bf4d1d1cd2}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: -1, a1: 1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geu sp, sp
      BSTOP
      BSTART COND, 64
      setc.geu a0, sp
      BSTOP
      BSTART COND, 64
      setc.geu a1, a1
      BSTOP
      BSTART COND, 64
      setc.geu a0, a0
      BSTOP
      BSTART COND, 64
      setc.geu a2, a2
      BSTOP
      BSTART COND, 64
      setc.geu a3, a3
      BSTOP
    expect: {tpc: 0x400}
  - name: at the edge, just below 1 to just below the smallest
    given: {a1: -2, a2: -1, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a2
      BSTOP
      BSTART COND, 64
      setc.geu a3, a4
      BSTOP
      BSTART COND, 64
      setc.geu a4, a5
      BSTOP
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
    given: {sp: 0x4555555555555555, a1: 0x8aaaaaaaaaaaaaaa, a2: 0xaaaaaaaaaaaaaaaa, a3: 0x1555555555555555, a4: 0x2aaaaaaaaaaaaaaa}
    run: |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a2
      BSTOP
      BSTART COND, 64
      setc.geu a3, a0
      BSTOP
      BSTART COND, 64
      setc.geu a4, a2
      BSTOP
  - name: lower bits overruled by bit 1 to 41
    given: {sp: 0x5555555555555556, a1: 0x5555555555555558, a2: 0x5555555555555560, a3: 0x5555555555555580, a4: 0x5555555555555600, a5: 0x5555555555555800, a6: 0x5555555555556000, a7: 0x5555555555558000, ra: 0x5555555555560000, s0: 0x5555555555580000, s1: 0x5555555555600000, s2: 0x5555555555800000, s3: 0x5555555556000000, s4: 0x5555555558000000, s5: 0x5555555560000000, s6: 0x5555555580000000, s7: 0x5555555600000000, s8: 0x5555555800000000, x0: 0x5555556000000000, x1: 0x5555558000000000, x2: 0x5555560000000000}
    run: &run1 |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a0
      BSTOP
      BSTART COND, 64
      setc.geu a2, a0
      BSTOP
      BSTART COND, 64
      setc.geu a3, a0
      BSTOP
      BSTART COND, 64
      setc.geu a4, a0
      BSTOP
      BSTART COND, 64
      setc.geu a5, a0
      BSTOP
      BSTART COND, 64
      setc.geu a6, a0
      BSTOP
      BSTART COND, 64
      setc.geu a7, a0
      BSTOP
      BSTART COND, 64
      setc.geu ra, a0
      BSTOP
      BSTART COND, 64
      setc.geu s0, a0
      BSTOP
      BSTART COND, 64
      setc.geu s1, a0
      BSTOP
      BSTART COND, 64
      setc.geu s2, a0
      BSTOP
      BSTART COND, 64
      setc.geu s3, a0
      BSTOP
      BSTART COND, 64
      setc.geu s4, a0
      BSTOP
      BSTART COND, 64
      setc.geu s5, a0
      BSTOP
      BSTART COND, 64
      setc.geu s6, a0
      BSTOP
      BSTART COND, 64
      setc.geu s7, a0
      BSTOP
      BSTART COND, 64
      setc.geu s8, a0
      BSTOP
      BSTART COND, 64
      setc.geu x0, a0
      BSTOP
      BSTART COND, 64
      setc.geu x1, a0
      BSTOP
      BSTART COND, 64
      setc.geu x2, a0
      BSTOP
    expect: {tpc: 0xb80}
  - name: lower bits overruled by bit 43 to 63
    given: {sp: 0x5555580000000000, a1: 0x5555600000000000, a2: 0x5555800000000000, a3: 0x5556000000000000, a4: 0x5558000000000000, a5: 0x5560000000000000, a6: 0x5580000000000000, a7: 0x5600000000000000, ra: 0x5800000000000000, s0: 0x6000000000000000, s1: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a0
      BSTOP
      BSTART COND, 64
      setc.geu a2, a0
      BSTOP
      BSTART COND, 64
      setc.geu a3, a0
      BSTOP
      BSTART COND, 64
      setc.geu a4, a0
      BSTOP
      BSTART COND, 64
      setc.geu a5, a0
      BSTOP
      BSTART COND, 64
      setc.geu a6, a0
      BSTOP
      BSTART COND, 64
      setc.geu a7, a0
      BSTOP
      BSTART COND, 64
      setc.geu ra, a0
      BSTOP
      BSTART COND, 64
      setc.geu s0, a0
      BSTOP
      BSTART COND, 64
      setc.geu s1, a0
      BSTOP
    expect: {tpc: 0x680}
  - name: lower bits overruled by bit 2 to 42
    given: {sp: 0x5555555555555553, a1: 0x555555555555554f, a2: 0x555555555555553f, a3: 0x55555555555554ff, a4: 0x55555555555553ff, a5: 0x5555555555554fff, a6: 0x5555555555553fff, a7: 0x555555555554ffff, ra: 0x555555555553ffff, s0: 0x55555555554fffff, s1: 0x55555555553fffff, s2: 0x5555555554ffffff, s3: 0x5555555553ffffff, s4: 0x555555554fffffff, s5: 0x555555553fffffff, s6: 0x55555554ffffffff, s7: 0x55555553ffffffff, s8: 0x5555554fffffffff, x0: 0x5555553fffffffff, x1: 0x555554ffffffffff, x2: 0x555553ffffffffff}
    run: *run1
  - name: lower bits overruled by bit 44 to 62
    given: {sp: 0x55554fffffffffff, a1: 0x55553fffffffffff, a2: 0x5554ffffffffffff, a3: 0x5553ffffffffffff, a4: 0x554fffffffffffff, a5: 0x553fffffffffffff, a6: 0x54ffffffffffffff, a7: 0x53ffffffffffffff, ra: 0x4fffffffffffffff, s0: 0x3fffffffffffffff}
    run: |
      BSTART COND, 64
      setc.geu sp, a0
      BSTOP
      BSTART COND, 64
      setc.geu a1, a0
      BSTOP
      BSTART COND, 64
      setc.geu a2, a0
      BSTOP
      BSTART COND, 64
      setc.geu a3, a0
      BSTOP
      BSTART COND, 64
      setc.geu a4, a0
      BSTOP
      BSTART COND, 64
      setc.geu a5, a0
      BSTOP
      BSTART COND, 64
      setc.geu a6, a0
      BSTOP
      BSTART COND, 64
      setc.geu a7, a0
      BSTOP
      BSTART COND, 64
      setc.geu ra, a0
      BSTOP
      BSTART COND, 64
      setc.geu s0, a0
      BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a0: 0xaaaaaaaaaaaaaaaa}
    run: BSTART COND, 64; setc.geu sp, sp; BSTOP; BSTART COND, 64; setc.geu a0, a0; BSTOP
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0xf345bf9b5ca63238, x3: 0x5ca63238}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.geu t#1, u#2.uw; BSTOP
    expect: {tpc: 0x174, t: [0x5ca63239], u: [28, 0xf345bf9b5ca63239]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0x8737a08aab5bb97c, x3: 0x8737a08aab5bb97b}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu t#2, u#3.alias3; BSTOP
    expect: {t: [24, 0x8737a08aab5bb97c], u: [28, 29, 0x8737a08aab5bb97d]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0x8218c9a242e8072f, x3: 0x8218c9a242e8072e}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.geu t#3, u#4
      BSTOP
    expect: {t: [24, 25, 0x8218c9a242e8072f], u: [28, 29, 30, 0x8218c9a242e80730]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x4f3a64c408819328, x3: 0x8819328}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.geu t#4, t#1.sw; BSTOP
    expect: {tpc: 0x170, t: [0x4f3a64c408819329, 25, 26, 0x8819329]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0xb52d35ae, x3: 0x2c264a26b52d35ae}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.geu u#1, t#2.uw; BSTOP
    expect: {tpc: 0x174, t: [24, 0x2c264a26b52d35af], u: [0xb52d35af]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0x330c1154790f12c, x3: 0x330c1154790f12d}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.geu u#2, t#3.alias3; BSTOP
    expect: {t: [24, 25, 0x330c1154790f12e], u: [28, 0x330c1154790f12d]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x227fae2506e050f7, x3: 0x227fae2506e050f8}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.geu u#3, t#4
      BSTOP
    expect: {t: [24, 25, 26, 0x227fae2506e050f9], u: [28, 29, 0x227fae2506e050f8]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0x3d425e1c1b124b5f, x3: 0x1b124b5f}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.geu u#4, u#1.sw; BSTOP
    expect: {tpc: 0x170, u: [0x3d425e1c1b124b60, 29, 30, 0x1b124b60]}
  - name: turns 0 to 10
    given: {sp: 0x874ea81a, a0: 0x5061bef7dc0a8a8a, a2: 0x3f7dbda5, a3: 0xa4ee476d, a4: 0xde4cafec86b2c14f, a5: 0x59be3954069f72b1, ra: 0xd58347db140a6870, s0: 0x392d497d2aa38b54, s2: 0xda841df7874ea81b, s3: 0x5061bef7dc0a8a8b, s5: 0xf70b343a3f7dbda6, s6: 0x363c6beca4ee476e, s7: 0xde4cafec86b2c150, s8: 0x59be3954069f72b2, x2: 0xd58347db140a6871, x3: 0x392d497d2aa38b55}
    run: |
      BSTART COND, 64
      setc.geu sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.geu a0, s3.alias3
      BSTOP
      BSTART COND, 64
      setc.geu a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.geu a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.geu a4, s7.alias3
      BSTOP
      BSTART COND, 64
      setc.geu a5, s8
      BSTOP
      BSTART COND, 64
      setc.geu ra, x2.alias3
      BSTOP
      BSTART COND, 64
      setc.geu s0, x3
      BSTOP
  - name: turns 12 to 22
    given: {a0: 0xf0635ff83655a932, a1: 0xa12096b73b084b6b, a3: 0x42bc42e02447f09b, a5: 0xfd93965d60a014f7, a6: 0xa185d2e65878d4f3, ra: 0xe08d11d25ff1c4ec, s0: 0x23c8e23f3385c1b1, s1: 0x8ab10b6bceb0cd64, s2: 0x3655a931, s3: 0xa12096b73b084b6a, s5: 0x2447f09a, s7: 0xfd93965d60a014f6, s8: 0xa185d2e65878d4f2, x1: 0x5ff1c4eb, x2: 0x23c8e23f3385c1b0, x3: 0x8ab10b6bceb0cd63}
    run: |
      BSTART COND, 64
      setc.geu s2, a0.uw
      BSTOP
      BSTART COND, 64
      setc.geu s3, a1.alias3
      BSTOP
      BSTART COND, 64
      setc.geu s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.geu s7, a5.alias3
      BSTOP
      BSTART COND, 64
      setc.geu s8, a6
      BSTOP
      BSTART COND, 64
      setc.geu x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.geu x2, s0.alias3
      BSTOP
      BSTART COND, 64
      setc.geu x3, s1
      BSTOP
  - name: turns 2 to 11
    given: {sp: 0xa55049db2c88d159, a1: 0x49793acb5589d31c, a6: 0x1fee5edd, a7: 0x46b92faf, s1: 0x2c88d159, s4: 0x49793acb5589d31c, x0: 0x71cb30211fee5edd, x1: 0x3ce56a4a46b92faf}
    run: |
      BSTART COND, 64
      setc.geu a1, s4
      BSTOP
      BSTART COND, 64
      setc.geu a6, x0.sw
      BSTOP
      BSTART COND, 64
      setc.geu a7, x1.uw
      BSTOP
      BSTART COND, 64
      setc.geu s1, sp.sw
      BSTOP
    expect: {tpc: 0x300}
  - name: turns 14 to 23
    given: {sp: 0xfffffffffd72ecf1, a2: 0xd0ca890ab06ba3e, a4: 0x314a6889cb61ad8a, a7: 0xfee6d5543f2bf47c, s2: 0x94ace849fd72ecf1, s4: 0xd0ca890ab06ba3e, s6: 0xcb61ad8a, x0: 0x3f2bf47c}
    run: |
      BSTART COND, 64
      setc.geu s4, a2
      BSTOP
      BSTART COND, 64
      setc.geu s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.geu x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.geu sp, s2.sw
      BSTOP
    expect: {tpc: 0x300}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0x909c26de, a1: 0xa2b90ee8909c26de}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu t#1, u#2.uw
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.geu t#2, a1.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu t#3, a1.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu t#4, a1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu u#1, t#2.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.geu u#2, a1.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu u#3, a1.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu u#4, a1.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu u#1, t#1.sw
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.geu a0, t#2.sw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu a0, t#3.sw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu a0, t#4.sw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.geu t#1, u#1.sw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.geu a0, u#2.sw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu a0, u#3.sw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x1294dfab, a1: 0x1c6bf3e61294dfac}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.geu a0, u#4.sw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.geu a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.geu a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.geu a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.geu a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.geu a0, a1
  - name: no bundle and no source
    run: setc.geu u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.geu a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.geu a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.geu a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.geu a0, a1; BSTOP; BSTART.FP COND, 32; setc.geu a0, a1; BSTOP
    expect: {tpc: 0x1c0}
