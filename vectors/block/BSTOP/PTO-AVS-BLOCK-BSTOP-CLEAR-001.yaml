id: PTO-AVS-BLOCK-BSTOP-CLEAR-001
summary: BSTOP commits a bundle and leaves nothing of it
instruction: BSTOP
origin: avs fill, with the model's results
run: BSTART.STD FALL; BSTOP
cases:
- rule: A stop commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {t: [1], u: [2]}
    expect: {}
  - name: a system bundle
    given: {t: [1], u: [2]}
    run: BSTART.SYS FALL; BSTOP
    expect: {}
  - name: direct
    given: {t: [1], u: [2]}
    run: BSTART DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: taken
    given: {t: [1], u: [2]}
    run: BSTART COND, 0x480; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa00}
  - name: not taken
    given: {t: [1], u: [2]}
    run: BSTART COND, 0x480; BSTOP
    expect: {}
  - name: past the top
    given: {tpc: 0xfffffffffffffffa}
    expect: {}
- rule: It runs the bundle's tile operation
  cases:
  - name: a tile bundle
    given: {a0: 81}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [81 82 83]}
- rule: It checks the attributes
  breaks: reduction-applies
  cases:
  - name: a needless reduction
    run: BSTART.STD FALL; B.CATR dr; BSTOP
    expect: {fault: BundleControl}
- rule: It checks the target
  breaks: successor-even
  cases:
  - name: an odd target
    given: {a0: 0xbeb}
    run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
    expect: {fault: InstructionPC, address: 0xbeb}
- rule: It takes the trap that B.CATR asks for
  breaks: no-post-commit-trap
  cases:
  - name: a trap
    run: BSTART.STD FALL; B.CATR trap; BSTOP
    expect: {fault: BundlePostCommit, address: 0x10c}
- rule: Nothing of a bundle outlives its stop
  cases:
  - name: its header
    given: {a0: 10}
    run: |
      BSTART.STD FALL
      B.CATR atomic, aq, rl, far
      B.DATR Max, sat
      B.HINT BR.likely, TEMP.hot, 4
      B.DIM zero, 9, ->LB0
      B.DIM zero, 9, ->LB1
      B.DIM zero, 9, ->LB2
      B.IOR a5, a6, a7
      B.IOS S1, mask=1100
      B.IOT T#1, mask=1100, <last>
      BSTOP
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
    - tiles:
        T#1: {dtype: U32, rows: [10 11 12]}
    - {fault: BundleControl, retired: 7}
    - {fault: BundleControl, retired: 10}
    - {fault: TileLegality, retired: 7}
    - {fault: TileLegality, retired: 10}
  - name: its attributes
    run: |
      BSTART.STD FALL
      B.CATR atomic, aq, rl, far
      B.DATR Max, sat
      B.HINT BR.likely, TEMP.hot, 4
      B.DIM zero, 9, ->LB0
      B.DIM zero, 9, ->LB1
      B.DIM zero, 9, ->LB2
      BSTOP
      BSTART.STD FALL
      B.HINT BR.likely, TEMP.hot, 4
      lsrget 2, ->a0
    expect:
    - {a0: 0x80}
    - {}
  - name: its zero mask
    given: {a0: 10}
    run: |
      BSTART.STD FALL
      B.IOT T#1, mask=0000
      BSTOP
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [10 11 12]}
  - name: its condition and target
    given: {a1: 0xa14}
    run: |
      BSTART COND, 8
      c.setc.tgt a1
      setc.ne zero, zero
      BSTOP
      BSTART COND, 8
      c.setc.tgt a1
      setc.eq zero, zero
      BSTOP
    expect: {tpc: 0xa14}
