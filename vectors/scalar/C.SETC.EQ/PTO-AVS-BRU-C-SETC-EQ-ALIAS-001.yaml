id: PTO-AVS-BRU-C-SETC-EQ-ALIAS-001
summary: "C.SETC.EQ: routing, aliasing, nowhere"
instruction: C.SETC.EQ
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x2: 0xcd600d570541e2a1, x3: 0xcd600d570541e2a1}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.eq t#4, u#4
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0xcd600d570541e2a2], u: [28, 29, 30, 0xcd600d570541e2a2]}
  - name: full queues, U to T
    given: {x2: 0xbeb254e391028858, x3: 0xbeb254e391028858}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x2, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      c.setc.eq u#4, t#4
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0xbeb254e391028859], u: [28, 29, 30, 0xbeb254e391028859]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x84255949df371e15}
    run: BSTART COND, 64; c.setc.eq x3, x3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8cee7147b3a3051e}
    run: BSTART COND, 64; c.setc.eq zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0xfefdbc64e3b649f4}
    run: BSTART COND, 64; c.setc.eq a0, zero; BSTOP
