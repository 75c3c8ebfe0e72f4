id: PTO-AVS-FSU-FRECIP-ROUND-001
summary: FRECIP under each rounding code
instruction: FRECIP
origin: avs fill, with the model's results
run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000001, a2: 0x4024000000000000, a3: 0xc024000000000000}
    expect: {t: [0xbfb999999999999a, 0x3fb999999999999a, 0xbfeffffffffffffe, 0x3feffffffffffffe], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x3f800001, a1: 0xbf800001, a2: 0x41200000, a3: 0xc1200000}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xbdcccccd, 0x3dcccccd, 0xbf7ffffe, 0x3f7ffffe], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 0x7fefffffffffffff, a1: 0xffefffffffffffff, a2: 1, a3: 0x8000000000000001}
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x8004000000000000, 0x4000000000000], flags: overflow underflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 0x7f7fffff, a1: 0xff7fffff, a2: 1, a3: 0x80000001}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xff800000, 0x7f800000, 0x80200000, 0x200000], flags: overflow underflow inexact}
  - name: down, fd
    given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000001, a2: 0x4024000000000000, a3: 0xc024000000000000, rounding: RDN}
    expect: {t: [0xbfb999999999999a, 0x3fb9999999999999, 0xbfefffffffffffff, 0x3feffffffffffffe], flags: inexact}
  - name: down, fs
    given: {a0: 0x3f800001, a1: 0xbf800001, a2: 0x41200000, a3: 0xc1200000, rounding: RDN}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xbdcccccd, 0x3dcccccc, 0xbf7fffff, 0x3f7ffffe], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 0x7fefffffffffffff, a1: 0xffefffffffffffff, a2: 1, a3: 0x8000000000000001, rounding: RDN}
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff, 0x8004000000000001, 0x4000000000000], flags: overflow underflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 0x7f7fffff, a1: 0xff7fffff, a2: 1, a3: 0x80000001, rounding: RDN}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80200001, 0x200000], flags: overflow underflow inexact}
  - name: up, fd
    given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000001, a2: 0x4024000000000000, a3: 0xc024000000000000, rounding: RUP}
    expect: {t: [0xbfb9999999999999, 0x3fb999999999999a, 0xbfeffffffffffffe, 0x3fefffffffffffff], flags: inexact}
  - name: up, fs
    given: {a0: 0x3f800001, a1: 0xbf800001, a2: 0x41200000, a3: 0xc1200000, rounding: RUP}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xbdcccccc, 0x3dcccccd, 0xbf7ffffe, 0x3f7fffff], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 0x7fefffffffffffff, a1: 0xffefffffffffffff, a2: 1, a3: 0x8000000000000001, rounding: RUP}
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000, 0x8004000000000000, 0x4000000000001], flags: overflow underflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 0x7f7fffff, a1: 0xff7fffff, a2: 1, a3: 0x80000001, rounding: RUP}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0x80200000, 0x200001], flags: overflow underflow inexact}
  - name: toward zero, fd
    given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000001, a2: 0x4024000000000000, a3: 0xc024000000000000, rounding: RTZ}
    expect: {t: [0xbfb9999999999999, 0x3fb9999999999999, 0xbfeffffffffffffe, 0x3feffffffffffffe], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x3f800001, a1: 0xbf800001, a2: 0x41200000, a3: 0xc1200000, rounding: RTZ}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xbdcccccc, 0x3dcccccc, 0xbf7ffffe, 0x3f7ffffe], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 0x7fefffffffffffff, a1: 0xffefffffffffffff, a2: 1, a3: 0x8000000000000001, rounding: RTZ}
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0x8004000000000000, 0x4000000000000], flags: overflow underflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 0x7f7fffff, a1: 0xff7fffff, a2: 1, a3: 0x80000001, rounding: RTZ}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0x80200000, 0x200000], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, fd
    given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000001, a2: 0x4024000000000000, a3: 0xc024000000000000, core_state: 0x8000000000}
    expect: {t: [0xbfb999999999999a, 0x3fb999999999999a, 0xbfeffffffffffffe, 0x3feffffffffffffe], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x3f800001, a1: 0xbf800001, a2: 0x41200000, a3: 0xc1200000, core_state: 0xa000000000}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xbdcccccd, 0x3dcccccd, 0xbf7ffffe, 0x3f7ffffe], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000001, a2: 0x4024000000000000, a3: 0xc024000000000000, core_state: 0xc000000000}
    expect: {t: [0xbfb999999999999a, 0x3fb999999999999a, 0xbfeffffffffffffe, 0x3feffffffffffffe], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x3f800001, a1: 0xbf800001, a2: 0x41200000, a3: 0xc1200000, core_state: 0xe000000000}
    run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
    expect: {t: [0xbdcccccd, 0x3dcccccd, 0xbf7ffffe, 0x3f7ffffe], core_state: 0xf000000000}
