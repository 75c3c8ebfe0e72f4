id: PTO-AVS-FSU-FNMADD-TYPE-001
summary: "FNMADD: upper halves"
instruction: FNMADD
origin: avs fill, with the model's results
cases:
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32)
  tags: [numeric-profile]
  cases:
  - name: "FP32: noise 8"
    given: {a0: 0x8000000000000001, a1: 0xffffffff00000000, a2: 0x7ff0000180000000}
    run: fnmadd.fs a0, a1, a2, ->t
    expect:
    - {t: [0]}
    - {t: [0x80000000]}
- rule: SrcType 1 reads the low 32 bits alone, and a narrow result is extended (FP32, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP32: noise 1, and 4 more"
    given: {a0: 0xffffffffbf3e8807, a1: 0x7ff00001420c5d83, a2: 0x1c1005810, a3: 0x7ff00001c1357e85, a4: 0x1c13d4262, a5: 0x80000000c159ae74, a6: 0x1c0ab14af, a7: 0x80000000425a33e9, ra: 0xffffffffc184cc13, s0: 0x80000000c12260b7, s1: 0xffffffffc0654bf0, s2: 0x7ff00001c1b841e4, s3: 0xffffffffbf3e8807, s4: 0x7ff00001bf3e8807, s5: 0x1bf3e8807}
    run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a7, ra, ->t; fnmadd.fs s0, s1, s2, ->t; fnmadd.fs s3, s4, s5, ->u
    expect: {t: [0xc1553ef1, 0x439a1f0f, 0xc2f12522, 0x42088e01], u: [0x3e42e751], flags: inexact}
  - name: "FP32: noise 6, and 2 more"
    given: {a0: 0x7ff00001ffc00001, a1: 0x17f800000, a2: 0x80000000ffc00001, a3: 0x13fc00000, a4: 0x80000000ff800000, a5: 0xffffffff80000000, a6: 0xffffffffbfc00000, a7: 0x7ff00001ffc00001, ra: 0x1ffc00001}
    run: fnmadd.fs a0, a1, a2, ->t; fnmadd.fs a3, a4, a5, ->t; fnmadd.fs a6, a7, ra, ->t
    expect: {t: [0x7fc00000, 0x7f800000, 0x7fc00000]}
