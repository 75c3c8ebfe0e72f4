id: PTO-AVS-BRU-C-SETC-EQ-BOUND-001
summary: C.SETC.EQ at the limits of its operands, and where it faults
instruction: C.SETC.EQ
origin: avs fill, with the model's results
run: BSTART COND, 64; c.setc.eq a0, a1; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    expect: {}
  - name: equal to 1
    given: {a0: 1, a1: 1}
    expect: {tpc: 0x180}
  - name: one less than 1
    given: {a1: 1}
    expect: {}
  - name: equal to -1
    given: {a0: -1, a1: -1}
    expect: {tpc: 0x180}
  - name: one less than -1
    given: {a0: -2, a1: -1}
    expect: {}
  - name: equal to the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
    expect: {tpc: 0x180}
  - name: one less than the largest
    given: {a0: 0x7ffffffffffffffe, a1: 0x7fffffffffffffff}
    expect: {}
  - name: equal to the smallest
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: one less than the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {}
  - name: only bit 4 differs
    given: {a0: 0x78ac860feb4b4a03, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 10 differs
    given: {a0: 0x78ac860feb4b4e13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 18 differs
    given: {a0: 0x78ac860feb4f4a13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 31 differs
    given: {a0: 0x78ac860f6b4b4a13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x78ac860eeb4b4a13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 41 differs
    given: {a0: 0x78ac840feb4b4a13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 51 differs
    given: {a0: 0x78a4860feb4b4a13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0xf8ac860feb4b4a13, a1: 0x78ac860feb4b4a13}
    expect: {}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {}
  - name: bit 31 against 1
    given: {a0: 0x80000000, a1: 1}
    expect: {}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {tpc: 0x180}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {tpc: 0x180}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1, a1: 1}
    run: c.setc.eq a0, a1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.SYS FALL; c.setc.eq a0, a1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1, a1: 1}
    run: BSTART.STD FALL; c.setc.eq a0, a1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: c.setc.eq u#1, a0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1, a1: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.eq a0, a1; c.setc.eq a0, a1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; c.setc.eq a0, a1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; c.setc.eq a0, a1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; c.setc.eq a0, a1; BSTOP; BSTART.FP COND, 32; c.setc.eq a0, a1; BSTOP
    expect: {tpc: 0x1c0}
