id: PTO-AVS-BLOCK-BSTOP-CLEAR-001
summary: "BSTOP: commits, forgetting"
instruction: BSTOP
origin: avs fill, with the model's results
run: BSTART.STD FALL; BSTOP
expect: {}
cases:
- rule: A stop checks and commits the bundle, and control goes to its target or past the stop
  cases:
  - name: falling through
    given: {a0: 0xbbb}
  - name: a system bundle
    given: {a0: 0xa21}
    run: BSTART.SYS FALL; BSTOP
  - name: direct
    given: {a0: 0xb75}
    run: BSTART DIRECT, 0x480; BSTOP
    expect: {tpc: 0xa00}
  - name: taken
    given: {a0: 0xb35}
    run: BSTART COND, 0x480; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa00}
  - name: not taken
    given: {a0: 0xb05}
    run: BSTART COND, 0x480; BSTOP
  - name: a needless reduction
    breaks: reduction-applies
    given: {a0: 0xacf}
    run: BSTART.STD FALL; B.CATR dr; BSTOP
    expect: {fault: BundleControl}
  - name: an odd target
    breaks: successor-even
    given: {a0: 0xb9b}
    run: BSTART DIRECT, 8; setc.tgt a0; BSTOP
    expect: {fault: InstructionPC, address: 0xb9b}
  - name: the trap that B.CATR asks for
    breaks: no-post-commit-trap
    given: {a0: 0xba3}
    run: BSTART.STD FALL; B.CATR trap; BSTOP
    expect: {fault: BundlePostCommit, address: 0x10c}
  - name: past the top
    given: {tpc: 0xfffffffffffffffa}
  - name: a tile bundle
    given: {a0: 0x3853109251effffa, a1: 1}
    run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 | -6 -7 -8}}
- rule: Nothing of a bundle outlives its stop
  expect: {tiles: {T#1: S16 | -48 -49 -50}}
  cases:
  - name: its header
    given: {a0: 0x1add7ff3028dffd0, a1: 1}
    run: |
      BSTART.STD FALL; B.CATR atomic, aq, rl, far; B.DATR Max, sat; B.HINT BR.likely, TEMP.hot, 4; B.DIM zero, 9, ->LB0; B.DIM zero, 9, ->LB1; B.DIM zero, 9, ->LB2; B.IOR; B.IOS S1, mask=1100; B.IOT T#1, mask=1100, <last>; BSTOP
      BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: its attributes
    given: {a0: 0x1add7ff3028dffd0, a1: 1}
    run: |
      BSTART.STD FALL; B.CATR atomic, aq, rl, far; B.DATR Max, sat; B.HINT BR.likely, TEMP.hot, 4; B.DIM zero, 9, ->LB0; B.DIM zero, 9, ->LB1; B.DIM zero, 9, ->LB2; BSTOP
      BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4
      lsrget 2, ->s2
    expect:
    - {s2: 0x80}
    - {}
  - name: its zero mask
    given: {a0: 0x1add7ff3028dffd0, a1: 1}
    run: BSTART.STD FALL; B.IOT T#1, mask=0000; BSTOP; BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: its condition and target
    given: {a7: 0xb36}
    run: BSTART COND, 8; c.setc.tgt a7; setc.ne zero, zero; BSTOP; BSTART COND, 8; c.setc.tgt a7; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xb36}
