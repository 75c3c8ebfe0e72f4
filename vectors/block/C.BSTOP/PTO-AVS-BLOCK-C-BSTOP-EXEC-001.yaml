id: PTO-AVS-BLOCK-C-BSTOP-EXEC-001
summary: C.BSTOP commits a bundle
instruction: C.BSTOP
origin: avs fill, with the model's results
run: BSTART.STD FALL; C.BSTOP
cases:
- rule: A stop commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {t: [1], u: [2]}
    expect: {}
  - name: a system bundle
    given: {t: [1], u: [2]}
    run: BSTART.SYS FALL; C.BSTOP
    expect: {}
  - name: direct
    given: {t: [1], u: [2]}
    run: BSTART DIRECT, 0x480; C.BSTOP
    expect: {tpc: 0xa00}
  - name: taken
    given: {t: [1], u: [2]}
    run: BSTART COND, 0x480; setc.eq zero, zero; C.BSTOP
    expect: {tpc: 0xa00}
  - name: not taken
    given: {t: [1], u: [2]}
    run: BSTART COND, 0x480; C.BSTOP
    expect: {}
  - name: past the top
    given: {tpc: 0xfffffffffffffffa}
    expect: {}
- rule: It runs the bundle's tile operation
  cases:
  - name: a tile bundle
    given: {a0: 65}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      C.BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [65 66 67]}
- rule: It checks the attributes
  breaks: reduction-applies
  cases:
  - name: a needless reduction
    run: BSTART.STD FALL; B.CATR dr; C.BSTOP
    expect: {fault: BundleControl}
- rule: It checks the target
  breaks: successor-even
  cases:
  - name: an odd target
    given: {a0: 0xad9}
    run: BSTART DIRECT, 8; setc.tgt a0; C.BSTOP
    expect: {fault: InstructionPC, address: 0xad9}
- rule: It takes the trap that B.CATR asks for
  breaks: no-post-commit-trap
  cases:
  - name: a trap
    run: BSTART.STD FALL; B.CATR trap; C.BSTOP
    expect: {fault: BundlePostCommit, address: 0x10a}
- rule: A stop needs an open bundle
  breaks: bundle-open
  run: C.BSTOP
  cases:
  - name: at reset
    expect: {fault: BundleControl}
  - name: after a scalar instruction
    run: csel zero, zero, zero, ->zero; C.BSTOP
    expect: {fault: BundleControl}
  - name: twice
    run: BSTART.STD FALL; C.BSTOP; C.BSTOP
    expect: {fault: BundleControl}
  - name: in ring 2
    given: {ring: 2}
    expect: {fault: BundleControl, ring: 1}
