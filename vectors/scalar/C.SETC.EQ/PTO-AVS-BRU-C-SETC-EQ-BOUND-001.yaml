id: PTO-AVS-BRU-C-SETC-EQ-BOUND-001
summary: "C.SETC.EQ: limits, single bits, every code, missing entries, misplaced, repeated"
instruction: C.SETC.EQ
origin: avs fill, with the model's results
run: |
  BSTART COND, 64
  c.setc.eq sp, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a1, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a2, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a3, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a4, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a5, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a6, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq a7, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq ra, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s0, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s1, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s2, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s3, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s4, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s5, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s6, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s7, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq s8, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq x0, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq x1, a0
  BSTOP
  BSTART COND, 64
  c.setc.eq x2, a0
  BSTOP
expect: {}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  run: |
    BSTART COND, 64
    c.setc.eq sp, sp
    BSTOP
    BSTART COND, 64
    c.setc.eq a0, a0
    BSTOP
    BSTART COND, 64
    c.setc.eq a1, a1
    BSTOP
    BSTART COND, 64
    c.setc.eq a2, a2
    BSTOP
    BSTART COND, 64
    c.setc.eq a3, a3
    BSTOP
  cases:
  - name: the limits, 0 and 0 to the smallest and the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    expect: {tpc: 0x380}
  - name: the limits, 0 and 1 to the smallest and the largest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    run: |
      BSTART COND, 64
      c.setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq sp, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq sp, a2
      BSTOP
      BSTART COND, 64
      c.setc.eq sp, a3
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, sp
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, a2
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, a3
      BSTOP
      BSTART COND, 64
      c.setc.eq a1, sp
      BSTOP
      BSTART COND, 64
      c.setc.eq a1, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a1, a2
      BSTOP
      BSTART COND, 64
      c.setc.eq a1, a3
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, sp
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, a3
      BSTOP
      BSTART COND, 64
      c.setc.eq a3, sp
      BSTOP
      BSTART COND, 64
      c.setc.eq a3, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a3, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq a3, a2
      BSTOP
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a1: 0xffffffff, a2: 0xffffffff80000000, a3: -1, a4: 0x100000000, a6: 0x8000000000000000}
    run: |
      BSTART COND, 64
      c.setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a1, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, a3
      BSTOP
      BSTART COND, 64
      c.setc.eq a4, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, a4
      BSTOP
      BSTART COND, 64
      c.setc.eq a5, a6
      BSTOP
  - name: where the halves meet, bit 31 twice to the smallest doubleword twice
    given: {sp: 0x80000000, a0: 0x8000000000000000}
    run: &run1 BSTART COND, 64; c.setc.eq sp, sp; BSTOP; BSTART COND, 64; c.setc.eq a0, a0; BSTOP
    expect: {tpc: 0x200}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7524b1a18b6648c8, a0: 0x66e29516041c4ef2, a1: 0x991d6ae9fbe3b10d, a2: 0x8adb4e5e7499b737}
    run: |
      BSTART COND, 64
      c.setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq sp, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, a1
      BSTOP
  - name: at the edge, equal to 0 to equal to the smallest
    given: {a0: 1, a1: -1, a2: 0x7fffffffffffffff, a3: 0x8000000000000000}
    expect: {tpc: 0x380}
  - name: at the edge, just below 0 to just below the smallest
    given: {sp: -1, a1: 1, a2: -2, a3: 0x7ffffffffffffffe, a4: 0x7fffffffffffffff, a5: 0x8000000000000000}
    run: |
      BSTART COND, 64
      c.setc.eq sp, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, sp
      BSTOP
      BSTART COND, 64
      c.setc.eq a3, a4
      BSTOP
      BSTART COND, 64
      c.setc.eq a4, a5
      BSTOP
- rule: Any one bit is enough to decide
  given: {a0: 0x75c24cdabcd2adeb}
  cases:
  - name: a difference only in bit 0 to 20
    given: {sp: 0x75c24cdabcd2adea, a1: 0x75c24cdabcd2ade9, a2: 0x75c24cdabcd2adef, a3: 0x75c24cdabcd2ade3, a4: 0x75c24cdabcd2adfb, a5: 0x75c24cdabcd2adcb, a6: 0x75c24cdabcd2adab, a7: 0x75c24cdabcd2ad6b, ra: 0x75c24cdabcd2aceb, s0: 0x75c24cdabcd2afeb, s1: 0x75c24cdabcd2a9eb, s2: 0x75c24cdabcd2a5eb, s3: 0x75c24cdabcd2bdeb, s4: 0x75c24cdabcd28deb, s5: 0x75c24cdabcd2edeb, s6: 0x75c24cdabcd22deb, s7: 0x75c24cdabcd3adeb, s8: 0x75c24cdabcd0adeb, x0: 0x75c24cdabcd6adeb, x1: 0x75c24cdabcdaadeb, x2: 0x75c24cdabcc2adeb}
  - name: a difference only in bit 21 to 41
    given: {sp: 0x75c24cdabcf2adeb, a1: 0x75c24cdabc92adeb, a2: 0x75c24cdabc52adeb, a3: 0x75c24cdabdd2adeb, a4: 0x75c24cdabed2adeb, a5: 0x75c24cdab8d2adeb, a6: 0x75c24cdab4d2adeb, a7: 0x75c24cdaacd2adeb, ra: 0x75c24cda9cd2adeb, s0: 0x75c24cdafcd2adeb, s1: 0x75c24cda3cd2adeb, s2: 0x75c24cdbbcd2adeb, s3: 0x75c24cd8bcd2adeb, s4: 0x75c24cdebcd2adeb, s5: 0x75c24cd2bcd2adeb, s6: 0x75c24ccabcd2adeb, s7: 0x75c24cfabcd2adeb, s8: 0x75c24c9abcd2adeb, x0: 0x75c24c5abcd2adeb, x1: 0x75c24ddabcd2adeb, x2: 0x75c24edabcd2adeb}
  - name: a difference only in bit 42 to 62
    given: {sp: 0x75c248dabcd2adeb, a1: 0x75c244dabcd2adeb, a2: 0x75c25cdabcd2adeb, a3: 0x75c26cdabcd2adeb, a4: 0x75c20cdabcd2adeb, a5: 0x75c2ccdabcd2adeb, a6: 0x75c34cdabcd2adeb, a7: 0x75c04cdabcd2adeb, ra: 0x75c64cdabcd2adeb, s0: 0x75ca4cdabcd2adeb, s1: 0x75d24cdabcd2adeb, s2: 0x75e24cdabcd2adeb, s3: 0x75824cdabcd2adeb, s4: 0x75424cdabcd2adeb, s5: 0x74c24cdabcd2adeb, s6: 0x77c24cdabcd2adeb, s7: 0x71c24cdabcd2adeb, s8: 0x7dc24cdabcd2adeb, x0: 0x65c24cdabcd2adeb, x1: 0x55c24cdabcd2adeb, x2: 0x35c24cdabcd2adeb}
  - name: a difference only in bit 63
    given: {sp: 0xf5c24cdabcd2adeb}
    run: BSTART COND, 64; c.setc.eq sp, a0; BSTOP
  - name: differences that would cancel, bits 0 and 32 to bits 31 and 63
    given: {sp: 0x8a3db324432d5215, a0: 0x8a3db325432d5214, a1: 0xa3db325c32d5214}
    run: BSTART COND, 64; c.setc.eq sp, a0; BSTOP; BSTART COND, 64; c.setc.eq a1, a0; BSTOP
  - name: equal operands, one value to its complement
    given: {sp: 0x75c24cdabcd2adeb, a0: 0x8a3db325432d5214}
    run: *run1
    expect: {tpc: 0x200}
- rule: Each code of each field means what it should
  cases:
  - name: turn 24
    given: {tpc: 0xf4, x2: 0xe62324e30f9f1983, x3: 0xe62324e30f9f1982}
    run: BSTART COND, 64; addi x3, 1, ->t; addi x2, 1, ->u; addi zero, 28, ->u; c.setc.eq t#1, u#2; BSTOP
    expect: {t: [0xe62324e30f9f1983], u: [28, 0xe62324e30f9f1984]}
  - name: turn 25
    given: {tpc: 0xec, x2: 0xed6eb36371660cae, x3: 0xed6eb36371660cad}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq t#2, u#3; BSTOP
    expect: {t: [24, 0xed6eb36371660cae], u: [28, 29, 0xed6eb36371660caf]}
  - name: turn 26
    given: {tpc: 0xe4, x2: 0x1d303d63de145a2e, x3: 0x1d303d63de145a2d}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.eq t#3, u#4
      BSTOP
    expect: {t: [24, 25, 0x1d303d63de145a2e], u: [28, 29, 30, 0x1d303d63de145a2f]}
  - name: turn 27
    given: {tpc: 0xf0, x2: 0xb469951b5ba65c04, x3: 0xb469951b5ba65c03}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi x2, 1, ->t; c.setc.eq t#4, t#1; BSTOP
    expect: {t: [0xb469951b5ba65c05, 25, 26, 0xb469951b5ba65c04]}
  - name: turn 28
    given: {tpc: 0xf4, x2: 0x992e425e53a49a92, x3: 0x992e425e53a49a93}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 24, ->t; addi x2, 1, ->u; c.setc.eq u#1, t#2; BSTOP
    expect: {t: [24, 0x992e425e53a49a94], u: [0x992e425e53a49a93]}
  - name: turn 29
    given: {tpc: 0xec, x2: 0x8e9126aad9277191, x3: 0x8e9126aad9277192}
    run: BSTART COND, 64; addi x3, 1, ->t; addi zero, 25, ->t; addi zero, 24, ->t; addi x2, 1, ->u; addi zero, 28, ->u; c.setc.eq u#2, t#3; BSTOP
    expect: {t: [24, 25, 0x8e9126aad9277193], u: [28, 0x8e9126aad9277192]}
  - name: turn 30
    given: {tpc: 0xe4, x2: 0x20a7ed87dc6e87a5, x3: 0x20a7ed87dc6e87a5}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.eq u#3, t#4
      BSTOP
    expect: {tpc: 0x164, t: [24, 25, 26, 0x20a7ed87dc6e87a6], u: [28, 29, 0x20a7ed87dc6e87a6]}
  - name: turn 31
    given: {tpc: 0xf0, x2: 0x1e89903b713cc67c, x3: 0x1e89903b713cc67b}
    run: BSTART COND, 64; addi x3, 1, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi x2, 1, ->u; c.setc.eq u#4, u#1; BSTOP
    expect: {u: [0x1e89903b713cc67d, 29, 30, 0x1e89903b713cc67c]}
  - name: turns 0 to 10
    given: {sp: 0x968a48b83afdb85b, a0: 0x7ebb0390093ac8e6, a1: 0x43b51358f28707b9, a2: 0x98125c2d08897de2, a4: 0xeee259d7603f5d2e, a5: 0xf17375822d513315, a6: 0x28851b46e2225233, ra: 0x7fe508eb1f8e9249, s0: 0xe787f7fa4b6937c4, s2: 0x968a48b83afdb85c, s3: 0x7ebb0390093ac8e7, s4: 0x43b51358f28707ba, s5: 0x98125c2d08897de3, s7: 0xeee259d7603f5d2f, s8: 0xf17375822d513316, x0: 0x28851b46e2225234, x2: 0x7fe508eb1f8e924a, x3: 0xe787f7fa4b6937c5}
    run: |
      BSTART COND, 64
      c.setc.eq sp, s2
      BSTOP
      BSTART COND, 64
      c.setc.eq a0, s3
      BSTOP
      BSTART COND, 64
      c.setc.eq a1, s4
      BSTOP
      BSTART COND, 64
      c.setc.eq a2, s5
      BSTOP
      BSTART COND, 64
      c.setc.eq a4, s7
      BSTOP
      BSTART COND, 64
      c.setc.eq a5, s8
      BSTOP
      BSTART COND, 64
      c.setc.eq a6, x0
      BSTOP
      BSTART COND, 64
      c.setc.eq ra, x2
      BSTOP
      BSTART COND, 64
      c.setc.eq s0, x3
      BSTOP
  - name: turns 11 to 21
    given: {sp: 0x5c68fcce67359074, a0: 0x75b662a6650e6e60, a1: 0x2af8ba309b1a58d6, a2: 0xfa05ea19ca2dc455, a3: 0xa6fb4ad579c79152, a4: 0xd803bf1d0164c041, a5: 0xe509ae1f65d44abf, a6: 0x538f33bd8522c74d, a7: 0x8af1f9a3829372d9, ra: 0x6cfc8561f60c766a, s0: 0x7cfdac99c7261866, s1: 0x5c68fcce67359073, s2: 0x75b662a6650e6e5f, s3: 0x2af8ba309b1a58d5, s4: 0xfa05ea19ca2dc454, s5: 0xa6fb4ad579c79151, s6: 0xd803bf1d0164c040, s7: 0xe509ae1f65d44abe, s8: 0x538f33bd8522c74c, x0: 0x8af1f9a3829372d8, x1: 0x6cfc8561f60c7669, x2: 0x7cfdac99c7261865}
    run: |
      BSTART COND, 64
      c.setc.eq s1, sp
      BSTOP
      BSTART COND, 64
      c.setc.eq s2, a0
      BSTOP
      BSTART COND, 64
      c.setc.eq s3, a1
      BSTOP
      BSTART COND, 64
      c.setc.eq s4, a2
      BSTOP
      BSTART COND, 64
      c.setc.eq s5, a3
      BSTOP
      BSTART COND, 64
      c.setc.eq s6, a4
      BSTOP
      BSTART COND, 64
      c.setc.eq s7, a5
      BSTOP
      BSTART COND, 64
      c.setc.eq s8, a6
      BSTOP
      BSTART COND, 64
      c.setc.eq x0, a7
      BSTOP
      BSTART COND, 64
      c.setc.eq x1, ra
      BSTOP
      BSTART COND, 64
      c.setc.eq x2, s0
      BSTOP
  - name: turns 22 to 23
    given: {sp: 0x781d983f6c3fe61c, s1: 0xf45d73f3bb04bca9, s2: 0x781d983f6c3fe61d, x3: 0xf45d73f3bb04bca8}
    run: BSTART COND, 64; c.setc.eq x3, s1; BSTOP; BSTART COND, 64; c.setc.eq sp, s2; BSTOP
  - name: turns 4 to 8
    given: {a3: 0x5f07df96837588c7, a7: 0x1693b6c92c40bacd, s6: 0x5f07df96837588c7, x1: 0x1693b6c92c40bacd}
    run: BSTART COND, 64; c.setc.eq a3, s6; BSTOP; BSTART COND, 64; c.setc.eq a7, x1; BSTOP
    expect: {tpc: 0x200}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {tpc: 0xf0, a0: 0xb1c825119d1c01a3, a1: 0xb1c825119d1c01a3}
  expect: {fault: IllegalInstruction, u: [28, 29, 30, 31]}
  cases:
  - name: SrcL is t#1
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq t#1, u#2
  - name: SrcL is t#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 24, ->t; c.setc.eq t#2, a1
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcL is t#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq t#3, a1
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcL is t#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq t#4, a1
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcL is u#1
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq u#1, t#2
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcL is u#2
    given: {tpc: 0xfc}
    run: BSTART COND, 64; addi zero, 28, ->u; c.setc.eq u#2, a1
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcL is u#3
    given: {tpc: 0xf8}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq u#3, a1
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcL is u#4
    given: {tpc: 0xf4}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq u#4, a1
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
  - name: SrcR is t#1
    given: {a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 31, ->u; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq u#1, t#1
  - name: SrcR is t#2
    given: {tpc: 0xfc, a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 24, ->t; c.setc.eq a0, t#2
    expect: {fault: IllegalInstruction, t: [24]}
  - name: SrcR is t#3
    given: {tpc: 0xf8, a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq a0, t#3
    expect: {fault: IllegalInstruction, t: [24, 25]}
  - name: SrcR is t#4
    given: {tpc: 0xf4, a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq a0, t#4
    expect: {fault: IllegalInstruction, t: [24, 25, 26]}
  - name: SrcR is u#1
    given: {a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 27, ->t; addi zero, 26, ->t; addi zero, 25, ->t; addi zero, 24, ->t; c.setc.eq t#1, u#1
    expect: {fault: IllegalInstruction, t: [24, 25, 26, 27]}
  - name: SrcR is u#2
    given: {tpc: 0xfc, a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 28, ->u; c.setc.eq a0, u#2
    expect: {fault: IllegalInstruction, u: [28]}
  - name: SrcR is u#3
    given: {tpc: 0xf8, a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq a0, u#3
    expect: {fault: IllegalInstruction, u: [28, 29]}
  - name: SrcR is u#4
    given: {tpc: 0xf4, a0: 0xdfda22d178073f7e, a1: 0xdfda22d178073f7e}
    run: BSTART COND, 64; addi zero, 30, ->u; addi zero, 29, ->u; addi zero, 28, ->u; c.setc.eq a0, u#4
    expect: {fault: IllegalInstruction, u: [28, 29, 30]}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1, a1: 1}
    run: c.setc.eq a0, a1
  - name: after its bundle's end
    given: {a0: 1, a1: 1}
    run: BSTART COND, 64; BSTOP; c.setc.eq a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; c.setc.eq a0, a1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART DIRECT, 64; c.setc.eq a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; c.setc.eq a0, a1
  - name: no bundle and no source
    run: c.setc.eq u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  expect: {fault: BundleControl}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; (c.setc.eq a0, a1)*2
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; c.setc.eq a0, a1
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; c.setc.eq a0, a1
  - name: in the next bundle
    run: BSTART COND, 64; c.setc.eq a0, a1; BSTOP; BSTART.FP COND, 32; c.setc.eq a0, a1; BSTOP
    expect: {tpc: 0x1c0}
