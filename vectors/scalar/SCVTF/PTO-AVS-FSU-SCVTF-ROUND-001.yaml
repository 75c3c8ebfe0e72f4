id: PTO-AVS-FSU-SCVTF-ROUND-001
summary: "SCVTF: rounding"
instruction: SCVTF
origin: avs fill, with the model's results
given: {a0: 1}
run: scvtf.sd2fd a0, ->t
expect: {t: [0xbff0000000000000, 0x3ff0000000000000]}
cases:
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64)
  tags: [numeric-profile]
  expect: {t: [0x43c0000000000000], flags: inexact}
  cases:
  - name: "S64 to FP64: all ones and under half"
    given: {a0: 0x1fffffffffffff7f}
    expect: {t: [0x43bfffffffffffff], flags: inexact}
  - name: "S64 to FP64: all ones and half"
    given: {a0: 0x1fffffffffffff80}
  - name: "S64 to FP64: all ones and over half"
    given: {a0: 0x1fffffffffffff81}
  - name: "S64 to FP64: even GRS 001"
    given: {a0: 0x2000000000000001}
  - name: "S64 to FP64: even GRS 010"
    given: {a0: 0x2000000000000080}
  - name: "S64 to FP64: even GRS 011"
    given: {a0: 0x20000000000000ff}
  - name: "S64 to FP64: even GRS 100"
    given: {a0: 0x2000000000000100}
  - name: "S64 to FP64: even GRS 101"
    given: {a0: 0x2000000000000101}
    expect: {t: [0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64: even GRS 110"
    given: {a0: 0x2000000000000180}
    expect: {t: [0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64: even GRS 111"
    given: {a0: 0x20000000000001ff}
    expect: {t: [0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64: odd GRS 001"
    given: {a0: 0x2000000000000201}
    expect: {t: [0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64: odd GRS 010"
    given: {a0: 0x2000000000000280}
    expect: {t: [0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64: odd GRS 011"
    given: {a0: 0x20000000000002ff}
    expect: {t: [0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64: odd GRS 100"
    given: {a0: 0x2000000000000300}
    expect: {t: [0x43c0000000000002], flags: inexact}
  - name: "S64 to FP64: odd GRS 101"
    given: {a0: 0x2000000000000301}
    expect: {t: [0x43c0000000000002], flags: inexact}
  - name: "S64 to FP64: odd GRS 110"
    given: {a0: 0x2000000000000380}
    expect: {t: [0x43c0000000000002], flags: inexact}
  - name: "S64 to FP64: odd GRS 111"
    given: {a0: 0x20000000000003ff}
    expect: {t: [0x43c0000000000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64: all ones exactly, and 5 more"
    given: {a0: 0x1fffffffffffff00, a1: 1, a2: 0x2000000000000200, a3: 0xc000000000000200, a4: -1, a5: 0xbffffffffffffc00}
    run: &run1 scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t; scvtf.sd2fd a2, ->t; scvtf.sd2fd a3, ->t; scvtf.sd2fd a4, ->u; scvtf.sd2fd a5, ->u
    expect: {t: [0xc3cfffffffffffff, 0x43c0000000000001, 0x3ff0000000000000, 0x43bfffffffffffff], u: [0xc3d0000000000001, 0xbff0000000000000]}
  - name: "S64 to FP64: minus all ones and under half, and 7 more"
    given: {a0: 0xc000000000000101, a1: 0xc000000000000100, a2: 0xc0000000000000ff, a3: 0xbfffffffffffffff, a4: 0xbfffffffffffff00, a5: 0xbffffffffffffe01, a6: 0xbffffffffffffe00, a7: 0xbffffffffffffdff}
    run: &run2 |
      scvtf.sd2fd a0, ->t
      scvtf.sd2fd a1, ->t
      scvtf.sd2fd a2, ->t
      scvtf.sd2fd a3, ->t
      scvtf.sd2fd a4, ->u
      scvtf.sd2fd a5, ->u
      scvtf.sd2fd a6, ->u
      scvtf.sd2fd a7, ->u
    expect: {t: [0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000, 0xc3cfffffffffffff], u: [0xc3d0000000000001, 0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000], flags: inexact}
  - name: "S64 to FP64: minus even GRS 110, and 7 more"
    given: {a0: 0xbffffffffffffd00, a1: 0xbffffffffffffc01, a2: 0xbffffffffffffbff, a3: 0xbffffffffffffb00, a4: 0xbffffffffffffa01, a5: 0xbffffffffffffa00, a6: 0xbffffffffffff9ff, a7: 0xbffffffffffff900}
    run: *run2
    expect: {t: [0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001], u: [0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000001], flags: inexact}
  - name: "S64 to FP64: minus odd GRS 111"
    given: {a0: 0xbffffffffffff801}
    expect: {t: [0xc3d0000000000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run2
  cases:
  - name: "S64 to FP64, RDN: all ones exactly, and 5 more"
    given: {a0: 0x1fffffffffffff00, a1: 1, a2: 0x2000000000000200, a3: 0xc000000000000200, a4: -1, a5: 0xbffffffffffffc00}
    run: *run1
    expect: {t: [0xc3cfffffffffffff, 0x43c0000000000001, 0x3ff0000000000000, 0x43bfffffffffffff], u: [0xc3d0000000000001, 0xbff0000000000000]}
  - name: "S64 to FP64, RDN: all ones and under half, and 7 more"
    given: {a0: 0x1fffffffffffff7f, a1: 0x1fffffffffffff80, a2: 0x1fffffffffffff81, a3: 0x2000000000000001, a4: 0x2000000000000080, a5: 0x20000000000000ff, a6: 0x2000000000000100, a7: 0x2000000000000101}
    expect: {t: [0x43c0000000000000, 0x43bfffffffffffff, 0x43bfffffffffffff, 0x43bfffffffffffff], u: [0x43c0000000000000, 0x43c0000000000000, 0x43c0000000000000, 0x43c0000000000000], flags: inexact}
  - name: "S64 to FP64, RDN: even GRS 110, and 7 more"
    given: {a0: 0x2000000000000180, a1: 0x20000000000001ff, a2: 0x2000000000000201, a3: 0x2000000000000280, a4: 0x20000000000002ff, a5: 0x2000000000000300, a6: 0x2000000000000301, a7: 0x2000000000000380}
    expect: {t: [0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000000, 0x43c0000000000000], u: [0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64, RDN: odd GRS 111, and 7 more"
    given: {a0: 0x20000000000003ff, a1: 0xc000000000000101, a2: 0xc000000000000100, a3: 0xc0000000000000ff, a4: 0xbfffffffffffffff, a5: 0xbfffffffffffff00, a6: 0xbffffffffffffe01, a7: 0xbffffffffffffe00}
    expect: {t: [0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000, 0x43c0000000000001], u: [0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001], flags: inexact}
  - name: "S64 to FP64, RDN: minus even GRS 101, and 7 more"
    given: {a0: 0xbffffffffffffdff, a1: 0xbffffffffffffd00, a2: 0xbffffffffffffc01, a3: 0xbffffffffffffbff, a4: 0xbffffffffffffb00, a5: 0xbffffffffffffa01, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff}
    expect: {t: [0xc3d0000000000002, 0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001], u: [0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000002], flags: inexact}
  - name: "S64 to FP64, RDN: minus odd GRS 110, and 1 more"
    given: {a0: 0xbffffffffffff900, a1: 0xbffffffffffff801}
    run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t
    expect: {t: [0xc3d0000000000002, 0xc3d0000000000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run2
  cases:
  - name: "S64 to FP64, RUP: all ones exactly, and 5 more"
    given: {a0: 0x1fffffffffffff00, a1: 1, a2: 0x2000000000000200, a3: 0xc000000000000200, a4: -1, a5: 0xbffffffffffffc00}
    run: *run1
    expect: {t: [0xc3cfffffffffffff, 0x43c0000000000001, 0x3ff0000000000000, 0x43bfffffffffffff], u: [0xc3d0000000000001, 0xbff0000000000000]}
  - name: "S64 to FP64, RUP: all ones and under half, and 7 more"
    given: {a0: 0x1fffffffffffff7f, a1: 0x1fffffffffffff80, a2: 0x1fffffffffffff81, a3: 0x2000000000000001, a4: 0x2000000000000080, a5: 0x20000000000000ff, a6: 0x2000000000000100, a7: 0x2000000000000101}
    expect: {t: [0x43c0000000000001, 0x43c0000000000000, 0x43c0000000000000, 0x43c0000000000000], u: [0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64, RUP: even GRS 110, and 7 more"
    given: {a0: 0x2000000000000180, a1: 0x20000000000001ff, a2: 0x2000000000000201, a3: 0x2000000000000280, a4: 0x20000000000002ff, a5: 0x2000000000000300, a6: 0x2000000000000301, a7: 0x2000000000000380}
    expect: {t: [0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000001, 0x43c0000000000001], u: [0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000002], flags: inexact}
  - name: "S64 to FP64, RUP: odd GRS 111, and 7 more"
    given: {a0: 0x20000000000003ff, a1: 0xc000000000000101, a2: 0xc000000000000100, a3: 0xc0000000000000ff, a4: 0xbfffffffffffffff, a5: 0xbfffffffffffff00, a6: 0xbffffffffffffe01, a7: 0xbffffffffffffe00}
    expect: {t: [0xc3cfffffffffffff, 0xc3cfffffffffffff, 0xc3cfffffffffffff, 0x43c0000000000002], u: [0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000], flags: inexact}
  - name: "S64 to FP64, RUP: minus even GRS 101, and 7 more"
    given: {a0: 0xbffffffffffffdff, a1: 0xbffffffffffffd00, a2: 0xbffffffffffffc01, a3: 0xbffffffffffffbff, a4: 0xbffffffffffffb00, a5: 0xbffffffffffffa01, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff}
    expect: {t: [0xc3d0000000000001, 0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000], u: [0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001], flags: inexact}
  - name: "S64 to FP64, RUP: minus odd GRS 110, and 1 more"
    given: {a0: 0xbffffffffffff900, a1: 0xbffffffffffff801}
    run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t
    expect: {t: [0xc3d0000000000001, 0xc3d0000000000001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run2
  cases:
  - name: "S64 to FP64, RTZ: all ones exactly, and 5 more"
    given: {a0: 0x1fffffffffffff00, a1: 1, a2: 0x2000000000000200, a3: 0xc000000000000200, a4: -1, a5: 0xbffffffffffffc00}
    run: *run1
    expect: {t: [0xc3cfffffffffffff, 0x43c0000000000001, 0x3ff0000000000000, 0x43bfffffffffffff], u: [0xc3d0000000000001, 0xbff0000000000000]}
  - name: "S64 to FP64, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x1fffffffffffff7f, a1: 0x1fffffffffffff80, a2: 0x1fffffffffffff81, a3: 0x2000000000000001, a4: 0x2000000000000080, a5: 0x20000000000000ff, a6: 0x2000000000000100, a7: 0x2000000000000101}
    expect: {t: [0x43c0000000000000, 0x43bfffffffffffff, 0x43bfffffffffffff, 0x43bfffffffffffff], u: [0x43c0000000000000, 0x43c0000000000000, 0x43c0000000000000, 0x43c0000000000000], flags: inexact}
  - name: "S64 to FP64, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x2000000000000180, a1: 0x20000000000001ff, a2: 0x2000000000000201, a3: 0x2000000000000280, a4: 0x20000000000002ff, a5: 0x2000000000000300, a6: 0x2000000000000301, a7: 0x2000000000000380}
    expect: {t: [0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000000, 0x43c0000000000000], u: [0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000001, 0x43c0000000000001], flags: inexact}
  - name: "S64 to FP64, RTZ: odd GRS 111, and 7 more"
    given: {a0: 0x20000000000003ff, a1: 0xc000000000000101, a2: 0xc000000000000100, a3: 0xc0000000000000ff, a4: 0xbfffffffffffffff, a5: 0xbfffffffffffff00, a6: 0xbffffffffffffe01, a7: 0xbffffffffffffe00}
    expect: {t: [0xc3cfffffffffffff, 0xc3cfffffffffffff, 0xc3cfffffffffffff, 0x43c0000000000001], u: [0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000], flags: inexact}
  - name: "S64 to FP64, RTZ: minus even GRS 101, and 7 more"
    given: {a0: 0xbffffffffffffdff, a1: 0xbffffffffffffd00, a2: 0xbffffffffffffc01, a3: 0xbffffffffffffbff, a4: 0xbffffffffffffb00, a5: 0xbffffffffffffa01, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff}
    expect: {t: [0xc3d0000000000001, 0xc3d0000000000000, 0xc3d0000000000000, 0xc3d0000000000000], u: [0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001, 0xc3d0000000000001], flags: inexact}
  - name: "S64 to FP64, RTZ: minus odd GRS 110, and 1 more"
    given: {a0: 0xbffffffffffff900, a1: 0xbffffffffffff801}
    run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t
    expect: {t: [0xc3d0000000000001, 0xc3d0000000000001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0x20000000000000ff, a1: 0x2000000000000100, a2: 0x2000000000000300, a3: 0x2000000000000301, a4: 0xbffffffffffffe01, a5: 0xbffffffffffffe00, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff, core_state: 0x8000000000}
    run: *run2
    expect: {t: [0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000000, 0x43c0000000000000], u: [0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000000, 0xc3d0000000000000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0x20000000000000ff, a1: 0x2000000000000100, a2: 0x2000000000000300, a3: 0x2000000000000301, a4: 0xbffffffffffffe01, a5: 0xbffffffffffffe00, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff, core_state: 0xa000000000}
    run: *run2
    expect: {t: [0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000000, 0x43c0000000000000], u: [0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000000, 0xc3d0000000000000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0x20000000000000ff, a1: 0x2000000000000100, a2: 0x2000000000000300, a3: 0x2000000000000301, a4: 0xbffffffffffffe01, a5: 0xbffffffffffffe00, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff, core_state: 0xc000000000}
    run: *run2
    expect: {t: [0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000000, 0x43c0000000000000], u: [0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000000, 0xc3d0000000000000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP64, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0x20000000000000ff, a1: 0x2000000000000100, a2: 0x2000000000000300, a3: 0x2000000000000301, a4: 0xbffffffffffffe01, a5: 0xbffffffffffffe00, a6: 0xbffffffffffffa00, a7: 0xbffffffffffff9ff, core_state: 0xe000000000}
    run: *run2
    expect: {t: [0x43c0000000000002, 0x43c0000000000002, 0x43c0000000000000, 0x43c0000000000000], u: [0xc3d0000000000002, 0xc3d0000000000002, 0xc3d0000000000000, 0xc3d0000000000000], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32)
  tags: [numeric-profile]
  run: scvtf.sd2fs a0, ->t
  expect: {t: [0x5e000000], flags: inexact}
  cases:
  - name: "S64 to FP32: all ones and under half"
    given: {a0: 0x1fffffefffffffff}
    expect: {t: [0x5dffffff], flags: inexact}
  - name: "S64 to FP32: all ones and half"
    given: {a0: 0x1ffffff000000000}
  - name: "S64 to FP32: all ones and over half"
    given: {a0: 0x1ffffff000000001}
  - name: "S64 to FP32: even GRS 001"
    given: {a0: 0x2000000000000001}
  - name: "S64 to FP32: even GRS 010"
    given: {a0: 0x2000001000000000}
  - name: "S64 to FP32: even GRS 011"
    given: {a0: 0x2000001fffffffff}
  - name: "S64 to FP32: even GRS 100"
    given: {a0: 0x2000002000000000}
  - name: "S64 to FP32: even GRS 101"
    given: {a0: 0x2000002000000001}
    expect: {t: [0x5e000001], flags: inexact}
  - name: "S64 to FP32: even GRS 110"
    given: {a0: 0x2000003000000000}
    expect: {t: [0x5e000001], flags: inexact}
  - name: "S64 to FP32: even GRS 111"
    given: {a0: 0x2000003fffffffff}
    expect: {t: [0x5e000001], flags: inexact}
  - name: "S64 to FP32: odd GRS 001"
    given: {a0: 0x2000004000000001}
    expect: {t: [0x5e000001], flags: inexact}
  - name: "S64 to FP32: odd GRS 010"
    given: {a0: 0x2000005000000000}
    expect: {t: [0x5e000001], flags: inexact}
  - name: "S64 to FP32: odd GRS 011"
    given: {a0: 0x2000005fffffffff}
    expect: {t: [0x5e000001], flags: inexact}
  - name: "S64 to FP32: odd GRS 100"
    given: {a0: 0x2000006000000000}
    expect: {t: [0x5e000002], flags: inexact}
  - name: "S64 to FP32: odd GRS 101"
    given: {a0: 0x2000006000000001}
    expect: {t: [0x5e000002], flags: inexact}
  - name: "S64 to FP32: odd GRS 110"
    given: {a0: 0x2000007000000000}
    expect: {t: [0x5e000002], flags: inexact}
  - name: "S64 to FP32: odd GRS 111"
    given: {a0: 0x2000007fffffffff}
    expect: {t: [0x5e000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, several at once)
  tags: [numeric-profile]
  run: &run3 |
    scvtf.sd2fs a0, ->t
    scvtf.sd2fs a1, ->t
    scvtf.sd2fs a2, ->t
    scvtf.sd2fs a3, ->t
    scvtf.sd2fs a4, ->u
    scvtf.sd2fs a5, ->u
    scvtf.sd2fs a6, ->u
    scvtf.sd2fs a7, ->u
  cases:
  - name: "S64 to FP32: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe000000000, a1: 1, a2: 0x2000004000000000, a3: 0xc000004000000000, a4: -1, a5: 0xbfffff8000000000}
    run: &run4 scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t; scvtf.sd2fs a2, ->t; scvtf.sd2fs a3, ->t; scvtf.sd2fs a4, ->u; scvtf.sd2fs a5, ->u
    expect: {t: [0xde7fffff, 0x5e000001, 0x3f800000, 0x5dffffff], u: [0xde800001, 0xbf800000]}
  - name: "S64 to FP32: minus all ones and under half, and 7 more"
    given: {a0: 0xc000002000000001, a1: 0xc000002000000000, a2: 0xc000001fffffffff, a3: 0xbfffffffffffffff, a4: 0xbfffffe000000000, a5: 0xbfffffc000000001, a6: 0xbfffffc000000000, a7: 0xbfffffbfffffffff}
    expect: {t: [0xde800000, 0xde800000, 0xde800000, 0xde7fffff], u: [0xde800001, 0xde800000, 0xde800000, 0xde800000], flags: inexact}
  - name: "S64 to FP32: minus even GRS 110, and 7 more"
    given: {a0: 0xbfffffa000000000, a1: 0xbfffff8000000001, a2: 0xbfffff7fffffffff, a3: 0xbfffff6000000000, a4: 0xbfffff4000000001, a5: 0xbfffff4000000000, a6: 0xbfffff3fffffffff, a7: 0xbfffff2000000000}
    expect: {t: [0xde800001, 0xde800001, 0xde800001, 0xde800001], u: [0xde800002, 0xde800002, 0xde800002, 0xde800001], flags: inexact}
  - name: "S64 to FP32: minus odd GRS 111"
    given: {a0: 0xbfffff0000000001}
    run: scvtf.sd2fs a0, ->t
    expect: {t: [0xde800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run3
  cases:
  - name: "S64 to FP32, RDN: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe000000000, a1: 1, a2: 0x2000004000000000, a3: 0xc000004000000000, a4: -1, a5: 0xbfffff8000000000}
    run: *run4
    expect: {t: [0xde7fffff, 0x5e000001, 0x3f800000, 0x5dffffff], u: [0xde800001, 0xbf800000]}
  - name: "S64 to FP32, RDN: all ones and under half, and 7 more"
    given: {a0: 0x1fffffefffffffff, a1: 0x1ffffff000000000, a2: 0x1ffffff000000001, a3: 0x2000000000000001, a4: 0x2000001000000000, a5: 0x2000001fffffffff, a6: 0x2000002000000000, a7: 0x2000002000000001}
    expect: {t: [0x5e000000, 0x5dffffff, 0x5dffffff, 0x5dffffff], u: [0x5e000000, 0x5e000000, 0x5e000000, 0x5e000000], flags: inexact}
  - name: "S64 to FP32, RDN: even GRS 110, and 7 more"
    given: {a0: 0x2000003000000000, a1: 0x2000003fffffffff, a2: 0x2000004000000001, a3: 0x2000005000000000, a4: 0x2000005fffffffff, a5: 0x2000006000000000, a6: 0x2000006000000001, a7: 0x2000007000000000}
    expect: {t: [0x5e000001, 0x5e000001, 0x5e000000, 0x5e000000], u: [0x5e000001, 0x5e000001, 0x5e000001, 0x5e000001], flags: inexact}
  - name: "S64 to FP32, RDN: odd GRS 111, and 7 more"
    given: {a0: 0x2000007fffffffff, a1: 0xc000002000000001, a2: 0xc000002000000000, a3: 0xc000001fffffffff, a4: 0xbfffffffffffffff, a5: 0xbfffffe000000000, a6: 0xbfffffc000000001, a7: 0xbfffffc000000000}
    expect: {t: [0xde800000, 0xde800000, 0xde800000, 0x5e000001], u: [0xde800001, 0xde800001, 0xde800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32, RDN: minus even GRS 101, and 7 more"
    given: {a0: 0xbfffffbfffffffff, a1: 0xbfffffa000000000, a2: 0xbfffff8000000001, a3: 0xbfffff7fffffffff, a4: 0xbfffff6000000000, a5: 0xbfffff4000000001, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff}
    expect: {t: [0xde800002, 0xde800001, 0xde800001, 0xde800001], u: [0xde800002, 0xde800002, 0xde800002, 0xde800002], flags: inexact}
  - name: "S64 to FP32, RDN: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfffff2000000000, a1: 0xbfffff0000000001}
    run: scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t
    expect: {t: [0xde800002, 0xde800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run3
  cases:
  - name: "S64 to FP32, RUP: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe000000000, a1: 1, a2: 0x2000004000000000, a3: 0xc000004000000000, a4: -1, a5: 0xbfffff8000000000}
    run: *run4
    expect: {t: [0xde7fffff, 0x5e000001, 0x3f800000, 0x5dffffff], u: [0xde800001, 0xbf800000]}
  - name: "S64 to FP32, RUP: all ones and under half, and 7 more"
    given: {a0: 0x1fffffefffffffff, a1: 0x1ffffff000000000, a2: 0x1ffffff000000001, a3: 0x2000000000000001, a4: 0x2000001000000000, a5: 0x2000001fffffffff, a6: 0x2000002000000000, a7: 0x2000002000000001}
    expect: {t: [0x5e000001, 0x5e000000, 0x5e000000, 0x5e000000], u: [0x5e000001, 0x5e000001, 0x5e000001, 0x5e000001], flags: inexact}
  - name: "S64 to FP32, RUP: even GRS 110, and 7 more"
    given: {a0: 0x2000003000000000, a1: 0x2000003fffffffff, a2: 0x2000004000000001, a3: 0x2000005000000000, a4: 0x2000005fffffffff, a5: 0x2000006000000000, a6: 0x2000006000000001, a7: 0x2000007000000000}
    expect: {t: [0x5e000002, 0x5e000002, 0x5e000001, 0x5e000001], u: [0x5e000002, 0x5e000002, 0x5e000002, 0x5e000002], flags: inexact}
  - name: "S64 to FP32, RUP: odd GRS 111, and 7 more"
    given: {a0: 0x2000007fffffffff, a1: 0xc000002000000001, a2: 0xc000002000000000, a3: 0xc000001fffffffff, a4: 0xbfffffffffffffff, a5: 0xbfffffe000000000, a6: 0xbfffffc000000001, a7: 0xbfffffc000000000}
    expect: {t: [0xde7fffff, 0xde7fffff, 0xde7fffff, 0x5e000002], u: [0xde800000, 0xde800000, 0xde800000, 0xde800000], flags: inexact}
  - name: "S64 to FP32, RUP: minus even GRS 101, and 7 more"
    given: {a0: 0xbfffffbfffffffff, a1: 0xbfffffa000000000, a2: 0xbfffff8000000001, a3: 0xbfffff7fffffffff, a4: 0xbfffff6000000000, a5: 0xbfffff4000000001, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff}
    expect: {t: [0xde800001, 0xde800000, 0xde800000, 0xde800000], u: [0xde800001, 0xde800001, 0xde800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32, RUP: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfffff2000000000, a1: 0xbfffff0000000001}
    run: scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t
    expect: {t: [0xde800001, 0xde800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run3
  cases:
  - name: "S64 to FP32, RTZ: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe000000000, a1: 1, a2: 0x2000004000000000, a3: 0xc000004000000000, a4: -1, a5: 0xbfffff8000000000}
    run: *run4
    expect: {t: [0xde7fffff, 0x5e000001, 0x3f800000, 0x5dffffff], u: [0xde800001, 0xbf800000]}
  - name: "S64 to FP32, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x1fffffefffffffff, a1: 0x1ffffff000000000, a2: 0x1ffffff000000001, a3: 0x2000000000000001, a4: 0x2000001000000000, a5: 0x2000001fffffffff, a6: 0x2000002000000000, a7: 0x2000002000000001}
    expect: {t: [0x5e000000, 0x5dffffff, 0x5dffffff, 0x5dffffff], u: [0x5e000000, 0x5e000000, 0x5e000000, 0x5e000000], flags: inexact}
  - name: "S64 to FP32, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x2000003000000000, a1: 0x2000003fffffffff, a2: 0x2000004000000001, a3: 0x2000005000000000, a4: 0x2000005fffffffff, a5: 0x2000006000000000, a6: 0x2000006000000001, a7: 0x2000007000000000}
    expect: {t: [0x5e000001, 0x5e000001, 0x5e000000, 0x5e000000], u: [0x5e000001, 0x5e000001, 0x5e000001, 0x5e000001], flags: inexact}
  - name: "S64 to FP32, RTZ: odd GRS 111, and 7 more"
    given: {a0: 0x2000007fffffffff, a1: 0xc000002000000001, a2: 0xc000002000000000, a3: 0xc000001fffffffff, a4: 0xbfffffffffffffff, a5: 0xbfffffe000000000, a6: 0xbfffffc000000001, a7: 0xbfffffc000000000}
    expect: {t: [0xde7fffff, 0xde7fffff, 0xde7fffff, 0x5e000001], u: [0xde800000, 0xde800000, 0xde800000, 0xde800000], flags: inexact}
  - name: "S64 to FP32, RTZ: minus even GRS 101, and 7 more"
    given: {a0: 0xbfffffbfffffffff, a1: 0xbfffffa000000000, a2: 0xbfffff8000000001, a3: 0xbfffff7fffffffff, a4: 0xbfffff6000000000, a5: 0xbfffff4000000001, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff}
    expect: {t: [0xde800001, 0xde800000, 0xde800000, 0xde800000], u: [0xde800001, 0xde800001, 0xde800001, 0xde800001], flags: inexact}
  - name: "S64 to FP32, RTZ: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfffff2000000000, a1: 0xbfffff0000000001}
    run: scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t
    expect: {t: [0xde800001, 0xde800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0x2000001fffffffff, a1: 0x2000002000000000, a2: 0x2000006000000000, a3: 0x2000006000000001, a4: 0xbfffffc000000001, a5: 0xbfffffc000000000, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff, core_state: 0x8000000000}
    run: *run3
    expect: {t: [0x5e000002, 0x5e000002, 0x5e000000, 0x5e000000], u: [0xde800002, 0xde800002, 0xde800000, 0xde800000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0x2000001fffffffff, a1: 0x2000002000000000, a2: 0x2000006000000000, a3: 0x2000006000000001, a4: 0xbfffffc000000001, a5: 0xbfffffc000000000, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff, core_state: 0xa000000000}
    run: *run3
    expect: {t: [0x5e000002, 0x5e000002, 0x5e000000, 0x5e000000], u: [0xde800002, 0xde800002, 0xde800000, 0xde800000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0x2000001fffffffff, a1: 0x2000002000000000, a2: 0x2000006000000000, a3: 0x2000006000000001, a4: 0xbfffffc000000001, a5: 0xbfffffc000000000, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff, core_state: 0xc000000000}
    run: *run3
    expect: {t: [0x5e000002, 0x5e000002, 0x5e000000, 0x5e000000], u: [0xde800002, 0xde800002, 0xde800000, 0xde800000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S64 to FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S64 to FP32, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0x2000001fffffffff, a1: 0x2000002000000000, a2: 0x2000006000000000, a3: 0x2000006000000001, a4: 0xbfffffc000000001, a5: 0xbfffffc000000000, a6: 0xbfffff4000000000, a7: 0xbfffff3fffffffff, core_state: 0xe000000000}
    run: *run3
    expect: {t: [0x5e000002, 0x5e000002, 0x5e000000, 0x5e000000], u: [0xde800002, 0xde800002, 0xde800000, 0xde800000], core_state: 0xf000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64: even GRS 000, and 1 more"
    given: {a1: 0xffffffff}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, RDN, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, RDN: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, rounding: RDN}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, RUP, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, RUP: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, rounding: RUP}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, RTZ, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, RTZ: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, rounding: RTZ}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, rounding code 4: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, core_state: 0x8000000000}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, rounding code 5: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, core_state: 0xa000000000}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, rounding code 6: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, core_state: 0xc000000000}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP64, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP64, rounding code 7: even GRS 000, and 1 more"
    given: {a1: 0xffffffff, core_state: 0xe000000000}
    run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32)
  tags: [numeric-profile]
  run: scvtf.sw2fs a0, ->t
  expect: {t: [0x4e000000], flags: inexact}
  cases:
  - name: "S32 to FP32: all ones and under half"
    given: {a0: 0x1fffffef}
    expect: {t: [0x4dffffff], flags: inexact}
  - name: "S32 to FP32: all ones and half"
    given: {a0: 0x1ffffff0}
  - name: "S32 to FP32: all ones and over half"
    given: {a0: 0x1ffffff1}
  - name: "S32 to FP32: even GRS 001"
    given: {a0: 0x20000001}
  - name: "S32 to FP32: even GRS 010"
    given: {a0: 0x20000010}
  - name: "S32 to FP32: even GRS 011"
    given: {a0: 0x2000001f}
  - name: "S32 to FP32: even GRS 100"
    given: {a0: 0x20000020}
  - name: "S32 to FP32: even GRS 101"
    given: {a0: 0x20000021}
    expect: {t: [0x4e000001], flags: inexact}
  - name: "S32 to FP32: even GRS 110"
    given: {a0: 0x20000030}
    expect: {t: [0x4e000001], flags: inexact}
  - name: "S32 to FP32: even GRS 111"
    given: {a0: 0x2000003f}
    expect: {t: [0x4e000001], flags: inexact}
  - name: "S32 to FP32: odd GRS 001"
    given: {a0: 0x20000041}
    expect: {t: [0x4e000001], flags: inexact}
  - name: "S32 to FP32: odd GRS 010"
    given: {a0: 0x20000050}
    expect: {t: [0x4e000001], flags: inexact}
  - name: "S32 to FP32: odd GRS 011"
    given: {a0: 0x2000005f}
    expect: {t: [0x4e000001], flags: inexact}
  - name: "S32 to FP32: odd GRS 100"
    given: {a0: 0x20000060}
    expect: {t: [0x4e000002], flags: inexact}
  - name: "S32 to FP32: odd GRS 101"
    given: {a0: 0x20000061}
    expect: {t: [0x4e000002], flags: inexact}
  - name: "S32 to FP32: odd GRS 110"
    given: {a0: 0x20000070}
    expect: {t: [0x4e000002], flags: inexact}
  - name: "S32 to FP32: odd GRS 111"
    given: {a0: 0x2000007f}
    expect: {t: [0x4e000002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, several at once)
  tags: [numeric-profile]
  run: &run5 |
    scvtf.sw2fs a0, ->t
    scvtf.sw2fs a1, ->t
    scvtf.sw2fs a2, ->t
    scvtf.sw2fs a3, ->t
    scvtf.sw2fs a4, ->u
    scvtf.sw2fs a5, ->u
    scvtf.sw2fs a6, ->u
    scvtf.sw2fs a7, ->u
  cases:
  - name: "S32 to FP32: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe0, a1: 1, a2: 0x20000040, a3: 0xc0000040, a4: 0xffffffff, a5: 0xbfffff80}
    run: &run6 scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t; scvtf.sw2fs a3, ->t; scvtf.sw2fs a4, ->u; scvtf.sw2fs a5, ->u
    expect: {t: [0xce7fffff, 0x4e000001, 0x3f800000, 0x4dffffff], u: [0xce800001, 0xbf800000]}
  - name: "S32 to FP32: minus all ones and under half, and 7 more"
    given: {a0: 0xc0000021, a1: 0xc0000020, a2: 0xc000001f, a3: 0xbfffffff, a4: 0xbfffffe0, a5: 0xbfffffc1, a6: 0xbfffffc0, a7: 0xbfffffbf}
    expect: {t: [0xce800000, 0xce800000, 0xce800000, 0xce7fffff], u: [0xce800001, 0xce800000, 0xce800000, 0xce800000], flags: inexact}
  - name: "S32 to FP32: minus even GRS 110, and 7 more"
    given: {a0: 0xbfffffa0, a1: 0xbfffff81, a2: 0xbfffff7f, a3: 0xbfffff60, a4: 0xbfffff41, a5: 0xbfffff40, a6: 0xbfffff3f, a7: 0xbfffff20}
    expect: {t: [0xce800001, 0xce800001, 0xce800001, 0xce800001], u: [0xce800002, 0xce800002, 0xce800002, 0xce800001], flags: inexact}
  - name: "S32 to FP32: minus odd GRS 111"
    given: {a0: 0xbfffff01}
    run: scvtf.sw2fs a0, ->t
    expect: {t: [0xce800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, RDN, several at once)
  tags: [numeric-profile]
  given: {rounding: RDN}
  run: *run5
  cases:
  - name: "S32 to FP32, RDN: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe0, a1: 1, a2: 0x20000040, a3: 0xc0000040, a4: 0xffffffff, a5: 0xbfffff80}
    run: *run6
    expect: {t: [0xce7fffff, 0x4e000001, 0x3f800000, 0x4dffffff], u: [0xce800001, 0xbf800000]}
  - name: "S32 to FP32, RDN: all ones and under half, and 7 more"
    given: {a0: 0x1fffffef, a1: 0x1ffffff0, a2: 0x1ffffff1, a3: 0x20000001, a4: 0x20000010, a5: 0x2000001f, a6: 0x20000020, a7: 0x20000021}
    expect: {t: [0x4e000000, 0x4dffffff, 0x4dffffff, 0x4dffffff], u: [0x4e000000, 0x4e000000, 0x4e000000, 0x4e000000], flags: inexact}
  - name: "S32 to FP32, RDN: even GRS 110, and 7 more"
    given: {a0: 0x20000030, a1: 0x2000003f, a2: 0x20000041, a3: 0x20000050, a4: 0x2000005f, a5: 0x20000060, a6: 0x20000061, a7: 0x20000070}
    expect: {t: [0x4e000001, 0x4e000001, 0x4e000000, 0x4e000000], u: [0x4e000001, 0x4e000001, 0x4e000001, 0x4e000001], flags: inexact}
  - name: "S32 to FP32, RDN: odd GRS 111, and 7 more"
    given: {a0: 0x2000007f, a1: 0xc0000021, a2: 0xc0000020, a3: 0xc000001f, a4: 0xbfffffff, a5: 0xbfffffe0, a6: 0xbfffffc1, a7: 0xbfffffc0}
    expect: {t: [0xce800000, 0xce800000, 0xce800000, 0x4e000001], u: [0xce800001, 0xce800001, 0xce800001, 0xce800001], flags: inexact}
  - name: "S32 to FP32, RDN: minus even GRS 101, and 7 more"
    given: {a0: 0xbfffffbf, a1: 0xbfffffa0, a2: 0xbfffff81, a3: 0xbfffff7f, a4: 0xbfffff60, a5: 0xbfffff41, a6: 0xbfffff40, a7: 0xbfffff3f}
    expect: {t: [0xce800002, 0xce800001, 0xce800001, 0xce800001], u: [0xce800002, 0xce800002, 0xce800002, 0xce800002], flags: inexact}
  - name: "S32 to FP32, RDN: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfffff20, a1: 0xbfffff01}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t
    expect: {t: [0xce800002, 0xce800002], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, RUP, several at once)
  tags: [numeric-profile]
  given: {rounding: RUP}
  run: *run5
  cases:
  - name: "S32 to FP32, RUP: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe0, a1: 1, a2: 0x20000040, a3: 0xc0000040, a4: 0xffffffff, a5: 0xbfffff80}
    run: *run6
    expect: {t: [0xce7fffff, 0x4e000001, 0x3f800000, 0x4dffffff], u: [0xce800001, 0xbf800000]}
  - name: "S32 to FP32, RUP: all ones and under half, and 7 more"
    given: {a0: 0x1fffffef, a1: 0x1ffffff0, a2: 0x1ffffff1, a3: 0x20000001, a4: 0x20000010, a5: 0x2000001f, a6: 0x20000020, a7: 0x20000021}
    expect: {t: [0x4e000001, 0x4e000000, 0x4e000000, 0x4e000000], u: [0x4e000001, 0x4e000001, 0x4e000001, 0x4e000001], flags: inexact}
  - name: "S32 to FP32, RUP: even GRS 110, and 7 more"
    given: {a0: 0x20000030, a1: 0x2000003f, a2: 0x20000041, a3: 0x20000050, a4: 0x2000005f, a5: 0x20000060, a6: 0x20000061, a7: 0x20000070}
    expect: {t: [0x4e000002, 0x4e000002, 0x4e000001, 0x4e000001], u: [0x4e000002, 0x4e000002, 0x4e000002, 0x4e000002], flags: inexact}
  - name: "S32 to FP32, RUP: odd GRS 111, and 7 more"
    given: {a0: 0x2000007f, a1: 0xc0000021, a2: 0xc0000020, a3: 0xc000001f, a4: 0xbfffffff, a5: 0xbfffffe0, a6: 0xbfffffc1, a7: 0xbfffffc0}
    expect: {t: [0xce7fffff, 0xce7fffff, 0xce7fffff, 0x4e000002], u: [0xce800000, 0xce800000, 0xce800000, 0xce800000], flags: inexact}
  - name: "S32 to FP32, RUP: minus even GRS 101, and 7 more"
    given: {a0: 0xbfffffbf, a1: 0xbfffffa0, a2: 0xbfffff81, a3: 0xbfffff7f, a4: 0xbfffff60, a5: 0xbfffff41, a6: 0xbfffff40, a7: 0xbfffff3f}
    expect: {t: [0xce800001, 0xce800000, 0xce800000, 0xce800000], u: [0xce800001, 0xce800001, 0xce800001, 0xce800001], flags: inexact}
  - name: "S32 to FP32, RUP: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfffff20, a1: 0xbfffff01}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t
    expect: {t: [0xce800001, 0xce800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, RTZ, several at once)
  tags: [numeric-profile]
  given: {rounding: RTZ}
  run: *run5
  cases:
  - name: "S32 to FP32, RTZ: all ones exactly, and 5 more"
    given: {a0: 0x1fffffe0, a1: 1, a2: 0x20000040, a3: 0xc0000040, a4: 0xffffffff, a5: 0xbfffff80}
    run: *run6
    expect: {t: [0xce7fffff, 0x4e000001, 0x3f800000, 0x4dffffff], u: [0xce800001, 0xbf800000]}
  - name: "S32 to FP32, RTZ: all ones and under half, and 7 more"
    given: {a0: 0x1fffffef, a1: 0x1ffffff0, a2: 0x1ffffff1, a3: 0x20000001, a4: 0x20000010, a5: 0x2000001f, a6: 0x20000020, a7: 0x20000021}
    expect: {t: [0x4e000000, 0x4dffffff, 0x4dffffff, 0x4dffffff], u: [0x4e000000, 0x4e000000, 0x4e000000, 0x4e000000], flags: inexact}
  - name: "S32 to FP32, RTZ: even GRS 110, and 7 more"
    given: {a0: 0x20000030, a1: 0x2000003f, a2: 0x20000041, a3: 0x20000050, a4: 0x2000005f, a5: 0x20000060, a6: 0x20000061, a7: 0x20000070}
    expect: {t: [0x4e000001, 0x4e000001, 0x4e000000, 0x4e000000], u: [0x4e000001, 0x4e000001, 0x4e000001, 0x4e000001], flags: inexact}
  - name: "S32 to FP32, RTZ: odd GRS 111, and 7 more"
    given: {a0: 0x2000007f, a1: 0xc0000021, a2: 0xc0000020, a3: 0xc000001f, a4: 0xbfffffff, a5: 0xbfffffe0, a6: 0xbfffffc1, a7: 0xbfffffc0}
    expect: {t: [0xce7fffff, 0xce7fffff, 0xce7fffff, 0x4e000001], u: [0xce800000, 0xce800000, 0xce800000, 0xce800000], flags: inexact}
  - name: "S32 to FP32, RTZ: minus even GRS 101, and 7 more"
    given: {a0: 0xbfffffbf, a1: 0xbfffffa0, a2: 0xbfffff81, a3: 0xbfffff7f, a4: 0xbfffff60, a5: 0xbfffff41, a6: 0xbfffff40, a7: 0xbfffff3f}
    expect: {t: [0xce800001, 0xce800000, 0xce800000, 0xce800000], u: [0xce800001, 0xce800001, 0xce800001, 0xce800001], flags: inexact}
  - name: "S32 to FP32, RTZ: minus odd GRS 110, and 1 more"
    given: {a0: 0xbfffff20, a1: 0xbfffff01}
    run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t
    expect: {t: [0xce800001, 0xce800001], flags: inexact}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, rounding code 4, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32, rounding code 4: even GRS 011, and 7 more"
    given: {a0: 0x2000001f, a1: 0x20000020, a2: 0x20000060, a3: 0x20000061, a4: 0xbfffffc1, a5: 0xbfffffc0, a6: 0xbfffff40, a7: 0xbfffff3f, core_state: 0x8000000000}
    run: *run5
    expect: {t: [0x4e000002, 0x4e000002, 0x4e000000, 0x4e000000], u: [0xce800002, 0xce800002, 0xce800000, 0xce800000], core_state: 0x9000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, rounding code 5, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32, rounding code 5: even GRS 011, and 7 more"
    given: {a0: 0x2000001f, a1: 0x20000020, a2: 0x20000060, a3: 0x20000061, a4: 0xbfffffc1, a5: 0xbfffffc0, a6: 0xbfffff40, a7: 0xbfffff3f, core_state: 0xa000000000}
    run: *run5
    expect: {t: [0x4e000002, 0x4e000002, 0x4e000000, 0x4e000000], u: [0xce800002, 0xce800002, 0xce800000, 0xce800000], core_state: 0xb000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, rounding code 6, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32, rounding code 6: even GRS 011, and 7 more"
    given: {a0: 0x2000001f, a1: 0x20000020, a2: 0x20000060, a3: 0x20000061, a4: 0xbfffffc1, a5: 0xbfffffc0, a6: 0xbfffff40, a7: 0xbfffff3f, core_state: 0xc000000000}
    run: *run5
    expect: {t: [0x4e000002, 0x4e000002, 0x4e000000, 0x4e000000], u: [0xce800002, 0xce800002, 0xce800000, 0xce800000], core_state: 0xd000000000}
- rule: Bits 39:37 of core_state select the rounding, and codes 4 to 7 round to nearest (S32 to FP32, rounding code 7, several at once)
  tags: [numeric-profile]
  cases:
  - name: "S32 to FP32, rounding code 7: even GRS 011, and 7 more"
    given: {a0: 0x2000001f, a1: 0x20000020, a2: 0x20000060, a3: 0x20000061, a4: 0xbfffffc1, a5: 0xbfffffc0, a6: 0xbfffff40, a7: 0xbfffff3f, core_state: 0xe000000000}
    run: *run5
    expect: {t: [0x4e000002, 0x4e000002, 0x4e000000, 0x4e000000], u: [0xce800002, 0xce800002, 0xce800000, 0xce800000], core_state: 0xf000000000}
