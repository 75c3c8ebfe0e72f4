id: PTO-AVS-FSU-UCVTF-ROUND-001
summary: UCVTF under each rounding code
instruction: UCVTF
origin: avs fill, with the model's results
run: ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t; ucvtf.ud2fs a2, ->t; ucvtf.ud2fs a3, ->t
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, ud2fd
    given: {a0: 0x8000000000000400, a1: 0x8000000000000c00, a2: 0x8000000000000401, a3: 0x8000000000000001}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t
    expect: {t: [0x43e0000000000000, 0x43e0000000000001, 0x43e0000000000002, 0x43e0000000000000], flags: inexact}
  - name: nearest, ud2fs
    given: {a0: 0x8000008000000000, a1: 0x8000018000000000, a2: 0x8000008000000001, a3: 0x8000000000000001}
    expect: {t: [0x5f000000, 0x5f000001, 0x5f000002, 0x5f000000], flags: inexact}
  - name: nearest, uw2fs
    given: {a0: 0x80000080, a1: 0x80000180, a2: 0x80000081, a3: 0x80000001}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
    expect: {t: [0x4f000000, 0x4f000001, 0x4f000002, 0x4f000000], flags: inexact}
  - name: down, ud2fd
    given: {a0: 0x8000000000000400, a1: 0x8000000000000c00, a2: 0x8000000000000401, a3: 0x8000000000000001, rounding: RDN}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t
    expect: {t: [0x43e0000000000000, 0x43e0000000000000, 0x43e0000000000001, 0x43e0000000000000], flags: inexact}
  - name: down, ud2fs
    given: {a0: 0x8000008000000000, a1: 0x8000018000000000, a2: 0x8000008000000001, a3: 0x8000000000000001, rounding: RDN}
    expect: {t: [0x5f000000, 0x5f000000, 0x5f000001, 0x5f000000], flags: inexact}
  - name: down, uw2fs
    given: {a0: 0x80000080, a1: 0x80000180, a2: 0x80000081, a3: 0x80000001, rounding: RDN}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
    expect: {t: [0x4f000000, 0x4f000000, 0x4f000001, 0x4f000000], flags: inexact}
  - name: up, ud2fd
    given: {a0: 0x8000000000000400, a1: 0x8000000000000c00, a2: 0x8000000000000401, a3: 0x8000000000000001, rounding: RUP}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t
    expect: {t: [0x43e0000000000001, 0x43e0000000000001, 0x43e0000000000002, 0x43e0000000000001], flags: inexact}
  - name: up, ud2fs
    given: {a0: 0x8000008000000000, a1: 0x8000018000000000, a2: 0x8000008000000001, a3: 0x8000000000000001, rounding: RUP}
    expect: {t: [0x5f000001, 0x5f000001, 0x5f000002, 0x5f000001], flags: inexact}
  - name: up, uw2fs
    given: {a0: 0x80000080, a1: 0x80000180, a2: 0x80000081, a3: 0x80000001, rounding: RUP}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
    expect: {t: [0x4f000001, 0x4f000001, 0x4f000002, 0x4f000001], flags: inexact}
  - name: toward zero, ud2fd
    given: {a0: 0x8000000000000400, a1: 0x8000000000000c00, a2: 0x8000000000000401, a3: 0x8000000000000001, rounding: RTZ}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t
    expect: {t: [0x43e0000000000000, 0x43e0000000000000, 0x43e0000000000001, 0x43e0000000000000], flags: inexact}
  - name: toward zero, ud2fs
    given: {a0: 0x8000008000000000, a1: 0x8000018000000000, a2: 0x8000008000000001, a3: 0x8000000000000001, rounding: RTZ}
    expect: {t: [0x5f000000, 0x5f000000, 0x5f000001, 0x5f000000], flags: inexact}
  - name: toward zero, uw2fs
    given: {a0: 0x80000080, a1: 0x80000180, a2: 0x80000081, a3: 0x80000001, rounding: RTZ}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
    expect: {t: [0x4f000000, 0x4f000000, 0x4f000001, 0x4f000000], flags: inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, ud2fs
    given: {a0: 0x8000008000000000, a1: 0x8000018000000000, a2: 0x8000008000000001, a3: 0x8000000000000001, core_state: 0x8000000000}
    expect: {t: [0x5f000000, 0x5f000001, 0x5f000002, 0x5f000000], core_state: 0x9000000000}
  - name: code 5, uw2fs
    given: {a0: 0x80000080, a1: 0x80000180, a2: 0x80000081, a3: 0x80000001, core_state: 0xa000000000}
    run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t; ucvtf.uw2fs a3, ->t
    expect: {t: [0x4f000000, 0x4f000001, 0x4f000002, 0x4f000000], core_state: 0xb000000000}
  - name: code 6, ud2fd
    given: {a0: 0x8000000000000400, a1: 0x8000000000000c00, a2: 0x8000000000000401, a3: 0x8000000000000001, core_state: 0xc000000000}
    run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t; ucvtf.ud2fd a3, ->t
    expect: {t: [0x43e0000000000000, 0x43e0000000000001, 0x43e0000000000002, 0x43e0000000000000], core_state: 0xd000000000}
  - name: code 7, ud2fs
    given: {a0: 0x8000008000000000, a1: 0x8000018000000000, a2: 0x8000008000000001, a3: 0x8000000000000001, core_state: 0xe000000000}
    expect: {t: [0x5f000000, 0x5f000001, 0x5f000002, 0x5f000000], core_state: 0xf000000000}
