id: PTO-AVS-FSU-FEXP-TYPE-001
summary: "FEXP: upper halves"
instruction: FEXP
origin: avs fill, with the model's results
given: {a0: 0xffffffff4208a356}
run: fexp.fs a0, ->t
expect:
- {t: [0x581b9b19], flags: inexact}
- {t: [0x581b9b18], flags: inexact}
- {t: [0x581b9b1a], flags: inexact}
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32)
  tags: [numeric-profile]
  cases:
  - name: "FP32: noise 1"
  - name: "FP32: noise 2"
    given: {a0: 0x7ff00001c12bcf86}
    expect:
    - {t: [0x37b609f4], flags: inexact}
    - {t: [0x37b609f3], flags: inexact}
    - {t: [0x37b609f5], flags: inexact}
  - name: "FP32: noise 3"
    given: {a0: 0x13f238972}
    expect:
    - {t: [0x3ff2765a], flags: inexact}
    - {t: [0x3ff27659], flags: inexact}
    - {t: [0x3ff2765b], flags: inexact}
  - name: "FP32: noise 4"
    given: {a0: 0x8000000040cb5dc0}
    expect:
    - {t: [0x440fde56], flags: inexact}
    - {t: [0x440fde55], flags: inexact}
    - {t: [0x440fde57], flags: inexact}
  - name: "FP32: noise 5"
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: noise 6, and 3 more"
    given: {a0: 0x7ff0000100000000, a1: 0x1ffc00001, a2: 0x800000007fc00001, a3: 0xffffffff80000000}
    run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fs a2, ->t; fexp.fs a3, ->t
    expect: {t: [0x3f800000, 0x7fc00000, 0x7fc00000, 0x3f800000]}
