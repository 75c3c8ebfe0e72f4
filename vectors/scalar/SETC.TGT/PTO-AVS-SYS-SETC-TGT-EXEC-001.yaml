id: PTO-AVS-SYS-SETC-TGT-EXEC-001
summary: SETC.TGT redirects a standard bundle
instruction: SETC.TGT
origin: avs fill, with the model's results
run: BSTART.STD FALL; setc.tgt a0; lsrget 1, ->a1
cases:
- rule: The bundle commits to the last target that was set, if it transfers at all
  cases:
  - name: direct
    given: {a0: 0xb28, a1: 0x1b16}
    run: BSTART.STD DIRECT, 8; setc.tgt a0; BSTOP
    expect: {tpc: 0xb28}
  - name: set twice
    given: {a0: 0xb2c, a1: 0x1a5c}
    run: BSTART.STD DIRECT, 8; setc.tgt a1; setc.tgt a0; BSTOP
    expect: {tpc: 0xb2c}
  - name: after C.SETC.TGT
    given: {a0: 0xba0, a1: 0x1b7a}
    run: BSTART.STD DIRECT, 8; c.setc.tgt a1; setc.tgt a0; BSTOP
    expect: {tpc: 0xba0}
  - name: before C.SETC.TGT
    given: {a0: 0xacc, a1: 0x1b18}
    run: BSTART.STD DIRECT, 8; setc.tgt a1; c.setc.tgt a0; BSTOP
    expect: {tpc: 0xacc}
  - name: its source changed afterwards
    given: {a0: 0xa58, a1: 0x1b6a}
    run: BSTART.STD DIRECT, 8; setc.tgt a0; addi a0, 2, ->a0; BSTOP
    expect: {tpc: 0xa58, a0: 0xa5a}
  - name: taken
    given: {a0: 0xb54, a1: 0x1b7e}
    run: BSTART.STD COND, 8; setc.tgt a0; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xb54}
  - name: not taken
    given: {a0: 0xbde, a1: 0x1b02}
    run: BSTART.STD COND, 8; setc.tgt a0; BSTOP
    expect: {}
  - name: falling through
    given: {a0: 0xa24, a1: 0x1a18}
    run: BSTART.STD FALL; setc.tgt a0; BSTOP
    expect: {}
- rule: All 64 bits are kept, and none is checked until the commit
  given: {a1: 5}
  cases:
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero
    expect: {a1: 0}
  - name: a whole word
    given: {a0: 0x4d8887de35c76994}
    expect: {a1: 0x4d8887de35c76994}
