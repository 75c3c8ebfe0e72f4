id: PTO-AVS-BRU-SETC-NE-BOUND-001
summary: "SETC.NE: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: SETC.NE
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  setc.ne sp, a0
  BSTOP
  BSTART COND, 64
  setc.ne a1, a0
  BSTOP
  BSTART COND, 64
  setc.ne a2, a0
  BSTOP
  BSTART COND, 64
  setc.ne a3, a0
  BSTOP
  BSTART COND, 64
  setc.ne a4, a0
  BSTOP
  BSTART COND, 64
  setc.ne a5, a0
  BSTOP
  BSTART COND, 64
  setc.ne a6, a0
  BSTOP
  BSTART COND, 64
  setc.ne a7, a0
  BSTOP
  BSTART COND, 64
  setc.ne ra, a0
  BSTOP
  BSTART COND, 64
  setc.ne s0, a0
  BSTOP
  BSTART COND, 64
  setc.ne s1, a0
  BSTOP
  BSTART COND, 64
  setc.ne s2, a0
  BSTOP
  BSTART COND, 64
  setc.ne s3, a0
  BSTOP
  BSTART COND, 64
  setc.ne s4, a0
  BSTOP
  BSTART COND, 64
  setc.ne s5, a0
  BSTOP
  BSTART COND, 64
  setc.ne s6, a0
  BSTOP
  BSTART COND, 64
  setc.ne s7, a0
  BSTOP
  BSTART COND, 64
  setc.ne s8, a0
  BSTOP
  BSTART COND, 64
  setc.ne x0, a0
  BSTOP
  BSTART COND, 64
  setc.ne x1, a0
  BSTOP
  BSTART COND, 64
  setc.ne x2, a0
  BSTOP
expect: {fault: BundleControl}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: |
    BSTART COND, 64
    setc.ne sp, sp
    BSTOP
    BSTART COND, 64
    setc.ne a0, a0
    BSTOP
    BSTART COND, 64
    setc.ne a1, a1
    BSTOP
    BSTART COND, 64
    setc.ne a2, a2
    BSTOP
    BSTART COND, 64
    setc.ne a3, a3
    BSTOP
  expect: {}
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
  - name: the limits, 0 and 1 to the smallest and the largest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      setc.ne sp, a1
      BSTOP
      BSTART COND, 64
      setc.ne sp, a2
      BSTOP
      BSTART COND, 64
      setc.ne sp, a3
      BSTOP
      BSTART COND, 64
      setc.ne a0, sp
      BSTOP
      BSTART COND, 64
      setc.ne a0, a1
      BSTOP
      BSTART COND, 64
      setc.ne a0, a2
      BSTOP
      BSTART COND, 64
      setc.ne a0, a3
      BSTOP
      BSTART COND, 64
      setc.ne a1, sp
      BSTOP
      BSTART COND, 64
      setc.ne a1, a0
      BSTOP
      BSTART COND, 64
      setc.ne a1, a2
      BSTOP
      BSTART COND, 64
      setc.ne a1, a3
      BSTOP
      BSTART COND, 64
      setc.ne a2, sp
      BSTOP
      BSTART COND, 64
      setc.ne a2, a0
      BSTOP
      BSTART COND, 64
      setc.ne a2, a1
      BSTOP
      BSTART COND, 64
      setc.ne a2, a3
      BSTOP
      BSTART COND, 64
      setc.ne a3, sp
      BSTOP
      BSTART COND, 64
      setc.ne a3, a0
      BSTOP
      BSTART COND, 64
      setc.ne a3, a1
      BSTOP
      BSTART COND, 64
      setc.ne a3, a2
      BSTOP
    expect: {tpc: 0xb00}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0xffffffff80000000, a3: -1, a4: 0x100000000, a6: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      setc.ne a1, a0
      BSTOP
      BSTART COND, 64
      setc.ne a2, a3
      BSTOP
      BSTART COND, 64
      setc.ne a4, a0
      BSTOP
      BSTART COND, 64
      setc.ne a0, a4
      BSTOP
      BSTART COND, 64
      setc.ne a5, a6
      BSTOP
    expect: {tpc: 0x400}
  - name: where the halves meet, bit 31 twice to the smallest doubleword twice
    given: {sp: 0x80000000, a0: 0x8000000000000000}
    run: &run1 BSTART COND, 64; setc.ne sp, sp; BSTOP; BSTART COND, 64; setc.ne a0, a0; BSTOP
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x5516f4f552fb31ae, a0: 0x46773637f70f4f03, a1: 0xb988c9c808f0b0fc, a2: 0xaae90b0aad04ce51}
    run: BSTART COND, 64; setc.ne sp, a0; BSTOP; BSTART COND, 64; setc.ne sp, a1; BSTOP; BSTART COND, 64; setc.ne a2, a0; BSTOP; BSTART COND, 64; setc.ne a2, a1; BSTOP
    expect: {tpc: 0x300}
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: 1, a2: -2, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      setc.ne sp, a0
      BSTOP
      BSTART COND, 64
      setc.ne a0, a1
      BSTOP
      BSTART COND, 64
      setc.ne a2, sp
      BSTOP
      BSTART COND, 64
      setc.ne a3, a4
      BSTOP
      BSTART COND, 64
      setc.ne a4, a5
      BSTOP
    expect: {tpc: 0x380}
- rule: Any one bit is enough to decide
  given: {a0: 0x49a9d2f86c06fa4e}
  expect: {tpc: 0xb80}
  cases:
  - name: a difference only in bit 0 to 20
    given: {sp: 0x49a9d2f86c06fa4f, a1: 0x49a9d2f86c06fa4c, a2: 0x49a9d2f86c06fa4a, a3: 0x49a9d2f86c06fa46, a4: 0x49a9d2f86c06fa5e, a5: 0x49a9d2f86c06fa6e, a6: 0x49a9d2f86c06fa0e, a7: 0x49a9d2f86c06face, ra: 0x49a9d2f86c06fb4e, s0: 0x49a9d2f86c06f84e, s1: 0x49a9d2f86c06fe4e, s2: 0x49a9d2f86c06f24e, s3: 0x49a9d2f86c06ea4e, s4: 0x49a9d2f86c06da4e, s5: 0x49a9d2f86c06ba4e, s6: 0x49a9d2f86c067a4e, s7: 0x49a9d2f86c07fa4e, s8: 0x49a9d2f86c04fa4e, x0: 0x49a9d2f86c02fa4e, x1: 0x49a9d2f86c0efa4e, x2: 0x49a9d2f86c16fa4e}
  - name: a difference only in bit 21 to 41
    given: {sp: 0x49a9d2f86c26fa4e, a1: 0x49a9d2f86c46fa4e, a2: 0x49a9d2f86c86fa4e, a3: 0x49a9d2f86d06fa4e, a4: 0x49a9d2f86e06fa4e, a5: 0x49a9d2f86806fa4e, a6: 0x49a9d2f86406fa4e, a7: 0x49a9d2f87c06fa4e, ra: 0x49a9d2f84c06fa4e, s0: 0x49a9d2f82c06fa4e, s1: 0x49a9d2f8ec06fa4e, s2: 0x49a9d2f96c06fa4e, s3: 0x49a9d2fa6c06fa4e, s4: 0x49a9d2fc6c06fa4e, s5: 0x49a9d2f06c06fa4e, s6: 0x49a9d2e86c06fa4e, s7: 0x49a9d2d86c06fa4e, s8: 0x49a9d2b86c06fa4e, x0: 0x49a9d2786c06fa4e, x1: 0x49a9d3f86c06fa4e, x2: 0x49a9d0f86c06fa4e}
  - name: a difference only in bit 42 to 62
    given: {sp: 0x49a9d6f86c06fa4e, a1: 0x49a9daf86c06fa4e, a2: 0x49a9c2f86c06fa4e, a3: 0x49a9f2f86c06fa4e, a4: 0x49a992f86c06fa4e, a5: 0x49a952f86c06fa4e, a6: 0x49a8d2f86c06fa4e, a7: 0x49abd2f86c06fa4e, ra: 0x49add2f86c06fa4e, s0: 0x49a1d2f86c06fa4e, s1: 0x49b9d2f86c06fa4e, s2: 0x4989d2f86c06fa4e, s3: 0x49e9d2f86c06fa4e, s4: 0x4929d2f86c06fa4e, s5: 0x48a9d2f86c06fa4e, s6: 0x4ba9d2f86c06fa4e, s7: 0x4da9d2f86c06fa4e, s8: 0x41a9d2f86c06fa4e, x0: 0x59a9d2f86c06fa4e, x1: 0x69a9d2f86c06fa4e, x2: 0x9a9d2f86c06fa4e}
  - name: a difference only in bit 63
    given: {sp: 0xc9a9d2f86c06fa4e}
    run: BSTART COND, 64; setc.ne sp, a0; BSTOP
    expect: {tpc: 0x180}
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0xb6562d0693f905b0, a0: 0xb6562d0793f905b1, a1: 0x36562d0713f905b1}
    run: BSTART COND, 64; setc.ne sp, a0; BSTOP; BSTART COND, 64; setc.ne a1, a0; BSTOP
    expect: {tpc: 0x200}
  - name: equal operands, one value to its complement
    given: {sp: 0x49a9d2f86c06fa4e, a0: 0xb6562d0793f905b1}
    run: *run1
    expect: {}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0xbf4145980a4acff4, x3: 0xa4acff4}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.ne t#1, u#2.uw; BSTOP
    expect: {t: [0xa4acff5], u: [28, 0xbf4145980a4acff5]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0x36831c3c5e926492, x3: 0x36831c3c5e926491}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne t#2, u#3.alias3; BSTOP
    expect: {tpc: 0x16c, t: [24, 0x36831c3c5e926492], u: [28, 29, 0x36831c3c5e926493]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0xfd1076f1431ac79b, x3: 0xfd1076f1431ac79a}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.ne t#3, u#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 0xfd1076f1431ac79b], u: [28, 29, 30, 0xfd1076f1431ac79c]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0x51bccef4444d768d, x3: 0x444d768d}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; setc.ne t#4, t#1.sw; BSTOP
    expect: {t: [0x51bccef4444d768e, 25, 26, 0x444d768e]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0x9d132cd3, x3: 0x61b6ca6c9d132cd3}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; setc.ne u#1, t#2.uw; BSTOP
    expect: {t: [24, 0x61b6ca6c9d132cd4], u: [0x9d132cd4]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0x5a685dbfca668707, x3: 0x5a685dbfca668708}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; setc.ne u#2, t#3.alias3; BSTOP
    expect: {tpc: 0x16c, t: [24, 25, 0x5a685dbfca668709], u: [28, 0x5a685dbfca668708]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x6c78e287aaa2f592, x3: 0x6c78e287aaa2f593}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      setc.ne u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0x6c78e287aaa2f594], u: [28, 29, 0x6c78e287aaa2f593]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0xb24801f781e65f5f, x3: 0xffffffff81e65f5f}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; setc.ne u#4, u#1.sw; BSTOP
    expect: {u: [0xb24801f781e65f60, 29, 30, 0xffffffff81e65f60]}
  - name: turns 0 to 10
    given: {sp: 0xf835388a, a0: 0x1b5379bd636ceb2e, a4: 0x6327d9947d4e49f5, a6: 0x22426e52, s0: 0x158d50c696c04566, s2: 0x46587b6ef835388b, s3: 0x1b5379bd636ceb2f, s7: 0x6327d9947d4e49f6, x0: 0x3daad41022426e53, x3: 0x158d50c696c04567}
    run: |
      BSTART COND, 64
      setc.ne sp, s2.uw
      BSTOP
      BSTART COND, 64
      setc.ne a0, s3.alias3
      BSTOP
      BSTART COND, 64
      setc.ne a4, s7.alias3
      BSTOP
      BSTART COND, 64
      setc.ne a6, x0.sw
      BSTOP
      BSTART COND, 64
      setc.ne s0, x3
      BSTOP
    expect: {tpc: 0x380}
  - name: turns 13 to 22
    given: {a1: 0xdff29a71631eefca, a2: 0x615f89030942f86b, a4: 0xa802dc25bef05be6, a5: 0x18f31cd32a53c613, s0: 0xac65b8f049bd932b, s1: 0x4c6ca033297ec8b1, s3: 0xdff29a71631eefc9, s4: 0x615f89030942f86a, s6: 0xbef05be5, s7: 0x18f31cd32a53c612, x2: 0xac65b8f049bd932a, x3: 0x4c6ca033297ec8b0}
    run: |
      BSTART COND, 64
      setc.ne s3, a1.alias3
      BSTOP
      BSTART COND, 64
      setc.ne s4, a2
      BSTOP
      BSTART COND, 64
      setc.ne s6, a4.uw
      BSTOP
      BSTART COND, 64
      setc.ne s7, a5.alias3
      BSTOP
      BSTART COND, 64
      setc.ne x2, s0.alias3
      BSTOP
      BSTART COND, 64
      setc.ne x3, s1
      BSTOP
    expect: {tpc: 0x400}
  - name: turns 2 to 12
    given: {sp: 0xbb37ecbb1b3b1075, a0: 0x6725d2582c1166c0, a1: 0x593df44ce7aa2c2e, a2: 0xffffffff8437b5a5, a3: 0x8c1309bb, a5: 0xcce889289ba79331, a7: 0xd706932b, ra: 0x2b64863cb221c5d9, s1: 0x1b3b1075, s2: 0x2c1166c0, s4: 0x593df44ce7aa2c2e, s5: 0x42b147078437b5a5, s6: 0x85b3c5e98c1309bb, s8: 0xcce889289ba79331, x1: 0x22ddcbb2d706932b, x2: 0x2b64863cb221c5d9}
    run: |
      BSTART COND, 64
      setc.ne a1, s4
      BSTOP
      BSTART COND, 64
      setc.ne a2, s5.sw
      BSTOP
      BSTART COND, 64
      setc.ne a3, s6.uw
      BSTOP
      BSTART COND, 64
      setc.ne a5, s8
      BSTOP
      BSTART COND, 64
      setc.ne a7, x1.uw
      BSTOP
      BSTART COND, 64
      setc.ne ra, x2.alias3
      BSTOP
      BSTART COND, 64
      setc.ne s1, sp.sw
      BSTOP
      BSTART COND, 64
      setc.ne s2, a0.uw
      BSTOP
  - name: turns 15 to 23
    given: {sp: 0x657c28, a3: 0x37499ac63e85a6f8, a6: 0xb48ff103df5be45b, a7: 0x4e374091a537b6b6, ra: 0x1fee49ad902efbc8, s2: 0x8c9f0fc700657c28, s5: 0x3e85a6f8, s8: 0xb48ff103df5be45b, x0: 0xffffffffa537b6b6, x1: 0x902efbc8}
    run: |
      BSTART COND, 64
      setc.ne s5, a3.sw
      BSTOP
      BSTART COND, 64
      setc.ne s8, a6
      BSTOP
      BSTART COND, 64
      setc.ne x0, a7.sw
      BSTOP
      BSTART COND, 64
      setc.ne x1, ra.uw
      BSTOP
      BSTART COND, 64
      setc.ne sp, s2.sw
      BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xc2dcb4696da532f, a1: 0xc2dcb4696da5330}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne t#1, u#2.alias3
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ne t#2, a1.alias3
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne t#3, a1.alias3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne t#4, a1.alias3
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne u#1, t#2.alias3
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ne u#2, a1.alias3
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne u#3, a1.alias3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne u#4, a1.alias3
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne u#1, t#1.uw
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 24, ->t; setc.ne a0, t#2.uw
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne a0, t#3.uw
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne a0, t#4.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; setc.ne t#1, u#1.uw
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 28, ->u; setc.ne a0, u#2.uw
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne a0, u#3.uw
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0x42ad7516, a1: 0x692a82f242ad7516}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; setc.ne a0, u#4.uw
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: setc.ne a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; setc.ne a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; setc.ne a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; setc.ne a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; setc.ne a0, a1
  - name: no bundle and no source
    run: setc.ne u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (setc.ne a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.ne a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.ne a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; setc.ne a0, a1; BSTOP; BSTART.FP COND, 32; setc.ne a0, a1; BSTOP
    expect: {tpc: 0x1c0}
