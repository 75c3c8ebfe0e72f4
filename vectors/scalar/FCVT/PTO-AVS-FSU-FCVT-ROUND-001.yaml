id: PTO-AVS-FSU-FCVT-ROUND-001
summary: FCVT under each rounding code
instruction: FCVT
origin: avs fill, with the model's results
run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd2fs
    given: {a0: 0x3ff0000010000000, a1: 0xbff0000030000000, a2: 0x3ff0000010000001, a3: 0xbff0000000000001, a4: 0x3ff0000000000001}
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: nearest, fd2fs, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
    expect: {t: [0xff800000, 0x7f800000, 0x80000000, 0], flags: overflow underflow inexact}
  - name: down, fd2fs
    given: {a0: 0x3ff0000010000000, a1: 0xbff0000030000000, a2: 0x3ff0000010000001, a3: 0xbff0000000000001, a4: 0x3ff0000000000001, rounding: RDN}
    expect: {t: [0xbf800001, 0x3f800000, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: down, fd2fs, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, rounding: RDN}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80000001, 0], flags: overflow underflow inexact}
  - name: up, fd2fs
    given: {a0: 0x3ff0000010000000, a1: 0xbff0000030000000, a2: 0x3ff0000010000001, a3: 0xbff0000000000001, a4: 0x3ff0000000000001, rounding: RUP}
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800001, 0x3f800001], u: [0x3f800001], flags: inexact}
  - name: up, fd2fs, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, rounding: RUP}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0x80000000, 1], flags: overflow underflow inexact}
  - name: toward zero, fd2fs
    given: {a0: 0x3ff0000010000000, a1: 0xbff0000030000000, a2: 0x3ff0000010000001, a3: 0xbff0000000000001, a4: 0x3ff0000000000001, rounding: RTZ}
    expect: {t: [0xbf800000, 0x3f800000, 0xbf800001, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: toward zero, fd2fs, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000001, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, rounding: RTZ}
    run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0x80000000, 0], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  given: {a0: 0x3ff0000010000000, a1: 0xbff0000030000000, a2: 0x3ff0000010000001, a3: 0xbff0000000000001, a4: 0x3ff0000000000001}
  cases:
  - name: code 4, fd2fs
    given: {core_state: 0x8000000000}
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0x9000000000}
  - name: code 5, fd2fs
    given: {core_state: 0xa000000000}
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xb000000000}
  - name: code 6, fd2fs
    given: {core_state: 0xc000000000}
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xd000000000}
  - name: code 7, fd2fs
    given: {core_state: 0xe000000000}
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xf000000000}
