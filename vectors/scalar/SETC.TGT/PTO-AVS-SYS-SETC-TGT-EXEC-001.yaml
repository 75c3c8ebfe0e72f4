id: PTO-AVS-SYS-SETC-TGT-EXEC-001
summary: "SETC.TGT: standard targets"
instruction: SETC.TGT
origin: avs fill, with the model's results
given: {a1: 0x1bc4}
run: BSTART.STD FALL; setc.tgt a0; lsrget 1, ->a1
expect: {tpc: 0xbda}
cases:
- rule: A standard bundle commits to the last target that was set, if it transfers at all
  given: {a0: 0xbda}
  cases:
  - name: direct
    run: BSTART.STD DIRECT, 8; setc.tgt a0; BSTOP
  - name: set twice
    run: BSTART.STD DIRECT, 8; setc.tgt a1; setc.tgt a0; BSTOP
  - name: after C.SETC.TGT
    run: BSTART.STD DIRECT, 8; c.setc.tgt a1; setc.tgt a0; BSTOP
  - name: before C.SETC.TGT
    run: BSTART.STD DIRECT, 8; setc.tgt a1; c.setc.tgt a0; BSTOP
  - name: its source changed afterwards
    run: BSTART.STD DIRECT, 8; setc.tgt a0; addi a0, 2, ->a0; BSTOP
    expect: {tpc: 0xbda, a0: 0xbdc}
  - name: taken
    run: BSTART.STD COND, 8; setc.tgt a0; setc.eq zero, zero; BSTOP
  - name: not taken
    run: BSTART.STD COND, 8; setc.tgt a0; BSTOP
    expect: {}
  - name: falling through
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
    given: {a0: 0x627e53eb0396c1ed}
    expect: {a1: 0x627e53eb0396c1ed}
