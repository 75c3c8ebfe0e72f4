id: PTO-AVS-BRU-SETC-EQ-BOUND-001
summary: "SETC.EQ: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.EQ
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.eq sp, a0
  BSTOP
  BSTART COND, 64
  setc.eq a1, a0
  BSTOP
  BSTART COND, 64
  setc.eq a2, a0
  BSTOP
  BSTART COND, 64
  setc.eq a3, a0
  BSTOP
  BSTART COND, 64
  setc.eq a4, a0
  BSTOP
  BSTART COND, 64
  setc.eq a5, a0
  BSTOP
  BSTART COND, 64
  setc.eq a6, a0
  BSTOP
  BSTART COND, 64
  setc.eq a7, a0
  BSTOP
  BSTART COND, 64
  setc.eq ra, a0
  BSTOP
  BSTART COND, 64
  setc.eq s0, a0
  BSTOP
  BSTART COND, 64
  setc.eq s1, a0
  BSTOP
  BSTART COND, 64
  setc.eq s2, a0
  BSTOP
  BSTART COND, 64
  setc.eq s3, a0
  BSTOP
  BSTART COND, 64
  setc.eq s4, a0
  BSTOP
  BSTART COND, 64
  setc.eq s5, a0
  BSTOP
  BSTART COND, 64
  setc.eq s6, a0
  BSTOP
  BSTART COND, 64
  setc.eq s7, a0
  BSTOP
  BSTART COND, 64
  setc.eq s8, a0
  BSTOP
  BSTART COND, 64
  setc.eq x0, a0
  BSTOP
  BSTART COND, 64
  setc.eq x1, a0
  BSTOP
  BSTART COND, 64
  setc.eq x2, a0
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: |
    BSTART COND, 64
    setc.eq sp, sp
    BSTOP
    BSTART COND, 64
    setc.eq a0, a0
    BSTOP
    BSTART COND, 64
    setc.eq a1, a1
    BSTOP
    BSTART COND, 64
    setc.eq a2, a2
    BSTOP
    BSTART COND, 64
    setc.eq a3, a3
    BSTOP
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    expect: {tpc: 0x380}
  - name: the limits, 0 and 1 to the smallest and the largest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      setc.eq sp, a1
      BSTOP
      BSTART COND, 64
      setc.eq sp, a2
      BSTOP
      BSTART COND, 64
      setc.eq sp, a3
      BSTOP
      BSTART COND, 64
      setc.eq a0, sp
      BSTOP
      BSTART COND, 64
      setc.eq a0, a1
      BSTOP
      BSTART COND, 64
      setc.eq a0, a2
      BSTOP
      BSTART COND, 64
      setc.eq a0, a3
      BSTOP
      BSTART COND, 64
      setc.eq a1, sp
      BSTOP
      BSTART COND, 64
      setc.eq a1, a0
      BSTOP
      BSTART COND, 64
      setc.eq a1, a2
      BSTOP
      BSTART COND, 64
      setc.eq a1, a3
      BSTOP
      BSTART COND, 64
      setc.eq a2, sp
      BSTOP
      BSTART COND, 64
      setc.eq a2, a0
      BSTOP
      BSTART COND, 64
      setc.eq a2, a1
      BSTOP
      BSTART COND, 64
      setc.eq a2, a3
      BSTOP
      BSTART COND, 64
      setc.eq a3, sp
      BSTOP
      BSTART COND, 64
      setc.eq a3, a0
      BSTOP
      BSTART COND, 64
      setc.eq a3, a1
      BSTOP
      BSTART COND, 64
      setc.eq a3, a2
      BSTOP
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0xffffffff80000000, a3: -1, a4: 0x100000000, a6: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      setc.eq a1, a0
      BSTOP
      BSTART COND, 64
      setc.eq a2, a3
      BSTOP
      BSTART COND, 64
      setc.eq a4, a0
      BSTOP
      BSTART COND, 64
      setc.eq a0, a4
      BSTOP
      BSTART COND, 64
      setc.eq a5, a6
      BSTOP
  - name: where the halves meet, bit 31 twice to the smallest doubleword twice
    given: {sp: 0x80000000, a0: 0x8000000000000000}
    run: &run1 BSTART COND, 64; setc.eq sp, sp; BSTOP; BSTART COND, 64; setc.eq a0, a0; BSTOP
    expect: {tpc: 0x200}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5d81f4e6adc1bfcb, a0: 0x7ca4b2d4d6cd8695, a1: 0x835b4d2b2932796a, a2: 0xa27e0b19523e4034}
    run: BSTART COND, 64; setc.eq sp, a0; BSTOP; BSTART COND, 64; setc.eq sp, a1; BSTOP; BSTART COND, 64; setc.eq a2, a0; BSTOP; BSTART COND, 64; setc.eq a2, a1; BSTOP
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    expect: {tpc: 0x380}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: 1, a2: -2, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      setc.eq a0, a1
      BSTOP
      BSTART COND, 64
      setc.eq a2, sp
      BSTOP
      BSTART COND, 64
      setc.eq a3, a4
      BSTOP
      BSTART COND, 64
      setc.eq a4, a5
      BSTOP
- rule: Any one bit is enough to decide
  given: {a0: 0x74e1c4e685bc35f6}
  cases:
  - name: a difference only in bit 0 to 20
    given: {sp: 0x74e1c4e685bc35f7, a1: 0x74e1c4e685bc35f4, a2: 0x74e1c4e685bc35f2, a3: 0x74e1c4e685bc35fe, a4: 0x74e1c4e685bc35e6, a5: 0x74e1c4e685bc35d6, a6: 0x74e1c4e685bc35b6, a7: 0x74e1c4e685bc3576, ra: 0x74e1c4e685bc34f6, s0: 0x74e1c4e685bc37f6, s1: 0x74e1c4e685bc31f6, s2: 0x74e1c4e685bc3df6, s3: 0x74e1c4e685bc25f6, s4: 0x74e1c4e685bc15f6, s5: 0x74e1c4e685bc75f6, s6: 0x74e1c4e685bcb5f6, s7: 0x74e1c4e685bd35f6, s8: 0x74e1c4e685be35f6, x0: 0x74e1c4e685b835f6, x1: 0x74e1c4e685b435f6, x2: 0x74e1c4e685ac35f6}
  - name: a difference only in bit 21 to 41
    given: {sp: 0x74e1c4e6859c35f6, a1: 0x74e1c4e685fc35f6, a2: 0x74e1c4e6853c35f6, a3: 0x74e1c4e684bc35f6, a4: 0x74e1c4e687bc35f6, a5: 0x74e1c4e681bc35f6, a6: 0x74e1c4e68dbc35f6, a7: 0x74e1c4e695bc35f6, ra: 0x74e1c4e6a5bc35f6, s0: 0x74e1c4e6c5bc35f6, s1: 0x74e1c4e605bc35f6, s2: 0x74e1c4e785bc35f6, s3: 0x74e1c4e485bc35f6, s4: 0x74e1c4e285bc35f6, s5: 0x74e1c4ee85bc35f6, s6: 0x74e1c4f685bc35f6, s7: 0x74e1c4c685bc35f6, s8: 0x74e1c4a685bc35f6, x0: 0x74e1c46685bc35f6, x1: 0x74e1c5e685bc35f6, x2: 0x74e1c6e685bc35f6}
  - name: a difference only in bit 42 to 62
    given: {sp: 0x74e1c0e685bc35f6, a1: 0x74e1cce685bc35f6, a2: 0x74e1d4e685bc35f6, a3: 0x74e1e4e685bc35f6, a4: 0x74e184e685bc35f6, a5: 0x74e144e685bc35f6, a6: 0x74e0c4e685bc35f6, a7: 0x74e3c4e685bc35f6, ra: 0x74e5c4e685bc35f6, s0: 0x74e9c4e685bc35f6, s1: 0x74f1c4e685bc35f6, s2: 0x74c1c4e685bc35f6, s3: 0x74a1c4e685bc35f6, s4: 0x7461c4e685bc35f6, s5: 0x75e1c4e685bc35f6, s6: 0x76e1c4e685bc35f6, s7: 0x70e1c4e685bc35f6, s8: 0x7ce1c4e685bc35f6, x0: 0x64e1c4e685bc35f6, x1: 0x54e1c4e685bc35f6, x2: 0x34e1c4e685bc35f6}
  - name: a difference only in bit 63
    given: {sp: 0xf4e1c4e685bc35f6}
    run: BSTART COND, 64; setc.eq sp, a0; BSTOP
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0x8b1e3b187a43ca08, a0: 0x8b1e3b197a43ca09, a1: 0xb1e3b19fa43ca09}
    run: BSTART COND, 64; setc.eq sp, a0; BSTOP; BSTART COND, 64; setc.eq a1, a0; BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x74e1c4e685bc35f6, a0: 0x8b1e3b197a43ca09}
    run: *run1
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0x161c23b3b126d984, x3: 0xb126d984}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.eq t#1, u#2.uw; BSTOP
    expect: {tpc: 0x174, t: [0xb126d985], u: [28, 0x161c23b3b126d985]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0xb93567c3678ca3e7, x3: 0xb93567c3678ca3e6}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq t#2, u#3.alias3; BSTOP
    expect: {t: [24, 0xb93567c3678ca3e7], u: [28, 29, 0xb93567c3678ca3e8]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0xaba4c938f4ee6475, x3: 0xaba4c938f4ee6474}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.eq t#3, u#4
      BSTOP
    expect: {t: [24, 25, 0xaba4c938f4ee6475], u: [28, 29, 30, 0xaba4c938f4ee6476]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0xfd3d2f14bfed681a, x3: 0xffffffffbfed681a}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.eq t#4, t#1.sw; BSTOP
    expect: {tpc: 0x170, t: [0xfd3d2f14bfed681b, 25, 26, 0xffffffffbfed681b]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0x69661e5c, x3: 0xcf459dc569661e5d}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.eq u#1, t#2.uw; BSTOP
    expect: {t: [24, 0xcf459dc569661e5e], u: [0x69661e5d]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0xd6ce8ce3cffe7cf3, x3: 0xd6ce8ce3cffe7cf4}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.eq u#2, t#3.alias3; BSTOP
    expect: {t: [24, 25, 0xd6ce8ce3cffe7cf5], u: [28, 0xd6ce8ce3cffe7cf4]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x631cfc7cfed9a625, x3: 0x631cfc7cfed9a626}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.eq u#3, t#4
      BSTOP
    expect: {t: [24, 25, 26, 0x631cfc7cfed9a627], u: [28, 29, 0x631cfc7cfed9a626]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0xd2fcfeb0fa1c2269, x3: 0xfffffffffa1c2269}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.eq u#4, u#1.sw; BSTOP
    expect: {tpc: 0x170, u: [0xd2fcfeb0fa1c226a, 29, 30, 0xfffffffffa1c226a]}
  - name: turns 0 to 7
    given: {sp: 0x33412796, a1: 0xd9e77a6cc4f83658, a2: 0xffffffff8971be9d, a3: 0xa5136bb5, a6: 0xe5b63af, s2: 0xd9d64b0033412796, s4: 0xd9e77a6cc4f83658, s5: 0x4bdfa9b68971be9d, s6: 0x4241b5aca5136bb5, x0: 0x6c0c116e0e5b63af}
    run: |
      BSTART COND, 64
      setc.eq sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.eq a1, s4
      BSTOP
      BSTART COND, 64
      setc.eq a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.eq a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.eq a6, x0.sw
      BSTOP
    expect: {tpc: 0x380}
  - name: turns 13 to 22
    given: {a1: 0xaabba2b19abf98a0, a3: 0x80c7fee26b658418, a4: 0xdcb9b7ca01632bc8, a6: 0xfbfb04186cc0003a, a7: 0xe1a95b6f1fd47f83, ra: 0x35c00ee5ff53cda, s1: 0xb4c05ed38e02f137, s3: 0xaabba2b19abf98a0, s5: 0x6b658418, s6: 0x1632bc8, s8: 0xfbfb04186cc0003a, x0: 0x1fd47f83, x1: 0x5ff53cda, x3: 0xb4c05ed38e02f137}
    run: |
      BSTART COND, 64
      setc.eq s3, a1.alias3
      BSTOP
      BSTART COND, 64
      setc.eq s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.eq s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.eq s8, a6
      BSTOP
      BSTART COND, 64
      setc.eq x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.eq x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.eq x3, s1
      BSTOP
    expect: {tpc: 0x480}
  - name: turns 1 to 11
    given: {sp: 0x51850203d98275d5, a0: 0x58475e57e99523d8, a4: 0x9acecbd56b6f37df, a5: 0x8fa14e981403cec7, a7: 0x503ded2d, ra: 0xc4db9e7f1ff12433, s0: 0x58ea87641767421, s1: 0xffffffffd98275d4, s3: 0x58475e57e99523d9, s7: 0x9acecbd56b6f37e0, s8: 0x8fa14e981403cec8, x1: 0xafae5ea6503ded2e, x2: 0xc4db9e7f1ff12434, x3: 0x58ea87641767422}
    run: |
      BSTART COND, 64
      setc.eq a0, s3.alias3
      BSTOP
      BSTART COND, 64
      setc.eq a4, s7.alias3
      BSTOP
      BSTART COND, 64
      setc.eq a5, s8
      BSTOP
      BSTART COND, 64
      setc.eq a7, x1.uw
      BSTOP
      BSTART COND, 64
      setc.eq ra, x2.alias3
      BSTOP
      BSTART COND, 64
      setc.eq s0, x3
      BSTOP
      BSTART COND, 64
      setc.eq s1, sp.sw
      BSTOP
  - name: turns 12 to 21
    given: {a0: 0x5a526da02903cf7c, a2: 0x8ea079fc78b335ee, a5: 0x6d6c1905a41b9522, s0: 0xa2c80292375cb6e1, s2: 0x2903cf7b, s4: 0x8ea079fc78b335ed, s7: 0x6d6c1905a41b9521, x2: 0xa2c80292375cb6e0}
    run: |
      BSTART COND, 64
      setc.eq s2, a0.uw
      BSTOP
      BSTART COND, 64
      setc.eq s4, a2
      BSTOP
      BSTART COND, 64
      setc.eq s7, a5.alias3
      BSTOP
      BSTART COND, 64
      setc.eq x2, s0.alias3
      BSTOP
  - name: turns 23
    given: {sp: 0x2a5d1b8f, s2: 0x4196c2fe2a5d1b90}
    run: BSTART COND, 64; setc.eq sp, s2.sw; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xa9b17bde, a1: 0x1950c614a9b17bde}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq t#1, u#2.uw
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.eq t#2, a1.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq t#3, a1.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq t#4, a1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq u#1, t#2.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.eq u#2, a1.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq u#3, a1.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq u#4, a1.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq u#1, t#1.uw
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.eq a0, t#2.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq a0, t#3.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq a0, t#4.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.eq t#1, u#1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.eq a0, u#2.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq a0, u#3.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x3f0b92e6, a1: 0x2e3cf5833f0b92e6}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.eq a0, u#4.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.eq a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.eq a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.eq a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.eq a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.eq a0, a1
  - name: no bundle and no source
    run: setc.eq u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.eq a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.eq a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.eq a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.eq a0, a1; BSTOP; BSTART.FP COND, 32; setc.eq a0, a1; BSTOP
    expect: {tpc: 0x1c0}
