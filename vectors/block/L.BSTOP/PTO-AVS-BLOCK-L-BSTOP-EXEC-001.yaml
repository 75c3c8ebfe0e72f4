id: PTO-AVS-BLOCK-L-BSTOP-EXEC-001
summary: L.BSTOP commits a bundle
instruction: L.BSTOP
origin: avs fill, with the model's results
run: BSTART.STD FALL; L.BSTOP
cases:
- rule: A stop commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {t: [1], u: [2]}
    expect: {}
  - name: a system bundle
    given: {t: [1], u: [2]}
    run: BSTART.SYS FALL; L.BSTOP
    expect: {}
  - name: direct
    given: {t: [1], u: [2]}
    run: BSTART DIRECT, 0x480; L.BSTOP
    expect: {tpc: 0xa00}
  - name: taken
    given: {t: [1], u: [2]}
    run: BSTART COND, 0x480; setc.eq zero, zero; L.BSTOP
    expect: {tpc: 0xa00}
  - name: not taken
    given: {t: [1], u: [2]}
    run: BSTART COND, 0x480; L.BSTOP
    expect: {}
  - name: past the top
    given: {tpc: 0xfffffffffffffffa}
    expect: {}
- rule: It runs the bundle's tile operation
  cases:
  - name: a tile bundle
    given: {a0: 14}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      L.BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [14 15 16]}
- rule: It checks the attributes
  breaks: reduction-applies
  cases:
  - name: a needless reduction
    run: BSTART.STD FALL; B.CATR dr; L.BSTOP
    expect: {fault: BundleControl}
- rule: It checks the target
  breaks: successor-even
  cases:
  - name: an odd target
    given: {a0: 0xaaf}
    run: BSTART DIRECT, 8; setc.tgt a0; L.BSTOP
    expect: {fault: InstructionPC, address: 0xaaf}
- rule: It takes the trap that B.CATR asks for
  breaks: no-post-commit-trap
  cases:
  - name: a trap
    run: BSTART.STD FALL; B.CATR trap; L.BSTOP
    expect: {fault: BundlePostCommit, address: 0x110}
- rule: A stop needs an open bundle
  breaks: bundle-open
  run: L.BSTOP
  cases:
  - name: at reset
    expect: {fault: BundleControl}
  - name: after a scalar instruction
    run: csel zero, zero, zero, ->zero; L.BSTOP
    expect: {fault: BundleControl}
  - name: twice
    run: BSTART.STD FALL; L.BSTOP; L.BSTOP
    expect: {fault: BundleControl}
  - name: in ring 2
    given: {ring: 2}
    expect: {fault: BundleControl, ring: 1}
