id: PTO-AVS-FSU-FADD-ROUND-001
summary: FADD under each rounding code
instruction: FADD
origin: avs fill, with the model's results
run: |
  fadd.fd a0, a1, ->t
  fadd.fd a2, a3, ->t
  fadd.fd a0, a4, ->t
  fadd.fd a5, a6, ->t
  fadd.fd a0, a7, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000000, a2: 0xbff0000000000001, a3: 0xbca0000000000000, a4: 0x3ca0000000000001, a5: 0xbff0000000000000, a6: 0x8000000000000001, a7: 1}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x3f800000, a1: 0x33800000, a2: 0xbf800001, a3: 0xb3800000, a4: 0x33800001, a5: 0xbf800000, a6: 0x80000001, a7: 1}
    run: |
      fadd.fs a0, a1, ->t
      fadd.fs a2, a3, ->t
      fadd.fs a0, a4, ->t
      fadd.fs a5, a6, ->t
      fadd.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a3: 0x8000000000000000, a4: 0x7fefffffffffffff, a5: 0xffefffffffffffff}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a4, ->t; fadd.fd a5, a5, ->t
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0, 0], flags: overflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a3: 0x80000000, a4: 0x7f7fffff, a5: 0xff7fffff}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a4, ->t; fadd.fs a5, a5, ->t
    expect: {t: [0xff800000, 0x7f800000, 0, 0], flags: overflow inexact}
  - name: down, fd
    given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000000, a2: 0xbff0000000000001, a3: 0xbca0000000000000, a4: 0x3ca0000000000001, a5: 0xbff0000000000000, a6: 0x8000000000000001, a7: 1, rounding: RDN}
    expect: {t: [0xbff0000000000001, 0x3ff0000000000000, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: down, fs
    given: {a0: 0x3f800000, a1: 0x33800000, a2: 0xbf800001, a3: 0xb3800000, a4: 0x33800001, a5: 0xbf800000, a6: 0x80000001, a7: 1, rounding: RDN}
    run: |
      fadd.fs a0, a1, ->t
      fadd.fs a2, a3, ->t
      fadd.fs a0, a4, ->t
      fadd.fs a5, a6, ->t
      fadd.fs a0, a7, ->u
    expect: {t: [0xbf800001, 0x3f800000, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a3: 0x8000000000000000, a4: 0x7fefffffffffffff, a5: 0xffefffffffffffff, rounding: RDN}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a4, ->t; fadd.fd a5, a5, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff, 0x8000000000000000, 0x8000000000000000], flags: overflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a3: 0x80000000, a4: 0x7f7fffff, a5: 0xff7fffff, rounding: RDN}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a4, ->t; fadd.fs a5, a5, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80000000, 0x80000000], flags: overflow inexact}
  - name: up, fd
    given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000000, a2: 0xbff0000000000001, a3: 0xbca0000000000000, a4: 0x3ca0000000000001, a5: 0xbff0000000000000, a6: 0x8000000000000001, a7: 1, rounding: RUP}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000001, 0x3ff0000000000001], u: [0x3ff0000000000001], flags: inexact}
  - name: up, fs
    given: {a0: 0x3f800000, a1: 0x33800000, a2: 0xbf800001, a3: 0xb3800000, a4: 0x33800001, a5: 0xbf800000, a6: 0x80000001, a7: 1, rounding: RUP}
    run: |
      fadd.fs a0, a1, ->t
      fadd.fs a2, a3, ->t
      fadd.fs a0, a4, ->t
      fadd.fs a5, a6, ->t
      fadd.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800001, 0x3f800001], u: [0x3f800001], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a3: 0x8000000000000000, a4: 0x7fefffffffffffff, a5: 0xffefffffffffffff, rounding: RUP}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a4, ->t; fadd.fd a5, a5, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000, 0, 0], flags: overflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a3: 0x80000000, a4: 0x7f7fffff, a5: 0xff7fffff, rounding: RUP}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a4, ->t; fadd.fs a5, a5, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0, 0], flags: overflow inexact}
  - name: toward zero, fd
    given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000000, a2: 0xbff0000000000001, a3: 0xbca0000000000000, a4: 0x3ca0000000000001, a5: 0xbff0000000000000, a6: 0x8000000000000001, a7: 1, rounding: RTZ}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000000, 0xbff0000000000001, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x3f800000, a1: 0x33800000, a2: 0xbf800001, a3: 0xb3800000, a4: 0x33800001, a5: 0xbf800000, a6: 0x80000001, a7: 1, rounding: RTZ}
    run: |
      fadd.fs a0, a1, ->t
      fadd.fs a2, a3, ->t
      fadd.fs a0, a4, ->t
      fadd.fs a5, a6, ->t
      fadd.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800000, 0xbf800001, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a3: 0x8000000000000000, a4: 0x7fefffffffffffff, a5: 0xffefffffffffffff, rounding: RTZ}
    run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a4, ->t; fadd.fd a5, a5, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0, 0], flags: overflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a3: 0x80000000, a4: 0x7f7fffff, a5: 0xff7fffff, rounding: RTZ}
    run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a4, ->t; fadd.fs a5, a5, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0, 0], flags: overflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  given: {a7: 1}
  cases:
  - name: code 4, fd
    given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000000, a2: 0xbff0000000000001, a3: 0xbca0000000000000, a4: 0x3ca0000000000001, a5: 0xbff0000000000000, a6: 0x8000000000000001, core_state: 0x8000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x3f800000, a1: 0x33800000, a2: 0xbf800001, a3: 0xb3800000, a4: 0x33800001, a5: 0xbf800000, a6: 0x80000001, core_state: 0xa000000000}
    run: |
      fadd.fs a0, a1, ->t
      fadd.fs a2, a3, ->t
      fadd.fs a0, a4, ->t
      fadd.fs a5, a6, ->t
      fadd.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000000, a2: 0xbff0000000000001, a3: 0xbca0000000000000, a4: 0x3ca0000000000001, a5: 0xbff0000000000000, a6: 0x8000000000000001, core_state: 0xc000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x3f800000, a1: 0x33800000, a2: 0xbf800001, a3: 0xb3800000, a4: 0x33800001, a5: 0xbf800000, a6: 0x80000001, core_state: 0xe000000000}
    run: |
      fadd.fs a0, a1, ->t
      fadd.fs a2, a3, ->t
      fadd.fs a0, a4, ->t
      fadd.fs a5, a6, ->t
      fadd.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xf000000000}
