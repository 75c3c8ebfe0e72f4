id: PTO-AVS-SYS-SETC-TGT-FLOAT-001
summary: SETC.TGT redirects a floating bundle
instruction: SETC.TGT
origin: avs fill, with the model's results
run: BSTART.FP FALL; setc.tgt a0; lsrget 1, ->a1
cases:
- rule: The bundle commits to the last target that was set, if it transfers at all
  cases:
  - name: direct
    given: {a0: 0xba6, a1: 0x1ba0}
    run: BSTART.FP DIRECT, 8; setc.tgt a0; BSTOP
    expect: {tpc: 0xba6}
  - name: set twice
    given: {a0: 0xbee, a1: 0x1b8e}
    run: BSTART.FP DIRECT, 8; setc.tgt a1; setc.tgt a0; BSTOP
    expect: {tpc: 0xbee}
  - name: after C.SETC.TGT
    given: {a0: 0xac0, a1: 0x1afe}
    run: BSTART.FP DIRECT, 8; c.setc.tgt a1; setc.tgt a0; BSTOP
    expect: {tpc: 0xac0}
  - name: before C.SETC.TGT
    given: {a0: 0xa1c, a1: 0x1b70}
    run: BSTART.FP DIRECT, 8; setc.tgt a1; c.setc.tgt a0; BSTOP
    expect: {tpc: 0xa1c}
  - name: its source changed afterwards
    given: {a0: 0xa42, a1: 0x1bf0}
    run: BSTART.FP DIRECT, 8; setc.tgt a0; addi a0, 2, ->a0; BSTOP
    expect: {tpc: 0xa42, a0: 0xa44}
  - name: taken
    given: {a0: 0xa34, a1: 0x1b5c}
    run: BSTART.FP COND, 8; setc.tgt a0; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa34}
  - name: not taken
    given: {a0: 0xa20, a1: 0x1bee}
    run: BSTART.FP COND, 8; setc.tgt a0; BSTOP
    expect: {}
  - name: falling through
    given: {a0: 0xaf4, a1: 0x1a7a}
    run: BSTART.FP FALL; setc.tgt a0; BSTOP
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
    given: {a0: 0x4b8d61085e08100c}
    expect: {a1: 0x4b8d61085e08100c}
