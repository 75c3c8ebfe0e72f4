id: PTO-AVS-FSU-FSQRT-ROUND-001
summary: FSQRT under each rounding code
instruction: FSQRT
origin: avs fill, with the model's results
run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t; fsqrt.fd a3, ->t
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x4000000000000000, a1: 0x4008000000000000, a2: 0x4014000000000000, a3: 0x3fefffffffffffff}
    expect: {t: [0x3fefffffffffffff, 0x4001e3779b97f4a8, 0x3ffbb67ae8584caa, 0x3ff6a09e667f3bcd], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x40000000, a1: 0x40400000, a2: 0x40a00000, a3: 0x3f7fffff}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
    expect: {t: [0x3f7fffff, 0x400f1bbd, 0x3fddb3d7, 0x3fb504f3], flags: inexact}
  - name: down, fd
    given: {a0: 0x4000000000000000, a1: 0x4008000000000000, a2: 0x4014000000000000, a3: 0x3fefffffffffffff, rounding: RDN}
    expect: {t: [0x3fefffffffffffff, 0x4001e3779b97f4a7, 0x3ffbb67ae8584caa, 0x3ff6a09e667f3bcc], flags: inexact}
  - name: down, fs
    given: {a0: 0x40000000, a1: 0x40400000, a2: 0x40a00000, a3: 0x3f7fffff, rounding: RDN}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
    expect: {t: [0x3f7fffff, 0x400f1bbc, 0x3fddb3d7, 0x3fb504f3], flags: inexact}
  - name: up, fd
    given: {a0: 0x4000000000000000, a1: 0x4008000000000000, a2: 0x4014000000000000, a3: 0x3fefffffffffffff, rounding: RUP}
    expect: {t: [0x3ff0000000000000, 0x4001e3779b97f4a8, 0x3ffbb67ae8584cab, 0x3ff6a09e667f3bcd], flags: inexact}
  - name: up, fs
    given: {a0: 0x40000000, a1: 0x40400000, a2: 0x40a00000, a3: 0x3f7fffff, rounding: RUP}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
    expect: {t: [0x3f800000, 0x400f1bbd, 0x3fddb3d8, 0x3fb504f4], flags: inexact}
  - name: toward zero, fd
    given: {a0: 0x4000000000000000, a1: 0x4008000000000000, a2: 0x4014000000000000, a3: 0x3fefffffffffffff, rounding: RTZ}
    expect: {t: [0x3fefffffffffffff, 0x4001e3779b97f4a7, 0x3ffbb67ae8584caa, 0x3ff6a09e667f3bcc], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x40000000, a1: 0x40400000, a2: 0x40a00000, a3: 0x3f7fffff, rounding: RTZ}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
    expect: {t: [0x3f7fffff, 0x400f1bbc, 0x3fddb3d7, 0x3fb504f3], flags: inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, fd
    given: {a0: 0x4000000000000000, a1: 0x4008000000000000, a2: 0x4014000000000000, a3: 0x3fefffffffffffff, core_state: 0x8000000000}
    expect: {t: [0x3fefffffffffffff, 0x4001e3779b97f4a8, 0x3ffbb67ae8584caa, 0x3ff6a09e667f3bcd], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x40000000, a1: 0x40400000, a2: 0x40a00000, a3: 0x3f7fffff, core_state: 0xa000000000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
    expect: {t: [0x3f7fffff, 0x400f1bbd, 0x3fddb3d7, 0x3fb504f3], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x4000000000000000, a1: 0x4008000000000000, a2: 0x4014000000000000, a3: 0x3fefffffffffffff, core_state: 0xc000000000}
    expect: {t: [0x3fefffffffffffff, 0x4001e3779b97f4a8, 0x3ffbb67ae8584caa, 0x3ff6a09e667f3bcd], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x40000000, a1: 0x40400000, a2: 0x40a00000, a3: 0x3f7fffff, core_state: 0xe000000000}
    run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
    expect: {t: [0x3f7fffff, 0x400f1bbd, 0x3fddb3d7, 0x3fb504f3], core_state: 0xf000000000}
