id: PTO-AVS-AGU-HL-SDI-PO-ALIAS-001
summary: HL.SDI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.SDI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xf3fdd23ed5b4864b], u: [28, 29, 30, 0x880], memory: {0x880: c749ee152dbeba23}}
    run: hl.sdi.po t#4, [u#4, -10], ->u
    expect: {u: [0x830, 28, 29, 30], memory: {0x880: 4b86b4d53ed2fdf3}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x690], u: [28, 29, 30, 0xbc37262c2a7f9a1b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x690: c92a64a5532b80bd}}
    run: hl.sdi.po u#4, [t#4, -6], ->t
    expect: {t: [0x660, 24, 25, 26], memory: {0x690: 1b9a7f2a2c2637bc}}
  - name: U to U
    given: {u: [0x1fd03c59b59ddbfc, 0xa80], memory: {0xa80: 874dd64ce6eeccbf}}
    run: hl.sdi.po u#1, [u#2, 14], ->u
    expect: {u: [0xaf0, 0x1fd03c59b59ddbfc, 0xa80], memory: {0xa80: fcdb9db5593cd01f}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x958, x3: 0x166cbe47f69c9873, memory: {0x958: 03fb346ce796fdda}}
    run: hl.sdi.po x3, [a0, 11], ->x3
    expect: {x3: 0x9b0, memory: {0x958: 73989cf647be6c16}}
  - name: RegDst is SrcR
    given: {a0: 0xe328db560ea0531e, x3: 0x9e0, memory: {0x9e0: 5bc2343b6e45f61f}}
    run: hl.sdi.po a0, [x3, -12], ->x3
    expect: {x3: 0x980, memory: {0x9e0: 1e53a00e56db28e3}}
  - name: one register in every source
    given: {a0: -91, x3: 0x710, memory: {0x710: 45447a243234d5e0}}
    run: hl.sdi.po x3, [x3, 8], ->a0
    expect: {a0: 0x750, memory: {0x710: 1007000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6c8, a1: -91, memory: {0x6c8: f9d1e8ed650dc008}}
    run: hl.sdi.po zero, [a0, 1], ->a1
    expect: {a1: 0x6d0, memory: {0x6c8: 0000000000000000}}
  - name: RegDst is zero
    given: {a0: 0xed31343d31af2e4e, a1: 0x580, memory: {0x580: 3b48ebcc44d82058}}
    run: hl.sdi.po a0, [a1, 9], ->zero
    expect: {memory: {0x580: 4e2eaf313d3431ed}}
  - name: discard codes
    given: {a0: 0x76b7f1e64a2a59d9, a1: 0xaa0, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaa0: 7b814fa026dcd5e0}}
    run: |
      hl.sdi.po a0, [a1, -14], ->discard24
      hl.sdi.po a0, [a1, -14], ->discard25
      hl.sdi.po a0, [a1, -14], ->discard28
      hl.sdi.po a0, [a1, -14], ->discard26
      hl.sdi.po a0, [a1, -14], ->discard29
      hl.sdi.po a0, [a1, -14], ->discard27
    expect: {memory: {0xaa0: d9592a4ae6f1b776}}
