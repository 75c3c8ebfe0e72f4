id: PTO-AVS-FSU-FMADD-ROUND-001
summary: FMADD under each rounding code
instruction: FMADD
origin: avs fill, with the model's results
run: |
  fmadd.fd a0, a1, a2, ->t
  fmadd.fd a3, a4, a5, ->t
  fmadd.fd a6, a2, a4, ->t
  fmadd.fd a7, ra, s0, ->t
  fmadd.fd ra, ra, a4, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x4000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0xbff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 0x3ff0000000000001, a7: 0x8000000000000001, ra: 1, s0: 0xbff0000000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x40000000, a1: 0x3f000000, a2: 0x33800000, a3: 0xbf800001, a4: 0x3f800000, a5: 0xb3800000, a6: 0x3f800001, a7: 0x80000001, ra: 1, s0: 0xbf800000}
    run: |
      fmadd.fs a0, a1, a2, ->t
      fmadd.fs a3, a4, a5, ->t
      fmadd.fs a6, a2, a4, ->t
      fmadd.fs a7, ra, s0, ->t
      fmadd.fs ra, ra, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a2: 0x8000000000000001, a3: 1, a5: 0x7fefffffffffffff, a6: 0x4000000000000000, a7: 0xffefffffffffffff}
    run: |
      fmadd.fd a0, a0, a1, ->t
      fmadd.fd a2, a3, a4, ->t
      fmadd.fd a5, a6, a0, ->t
      fmadd.fd a7, a6, a0, ->t
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x8000000000000000, 0], flags: overflow underflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a2: 0x80000001, a3: 1, a5: 0x7f7fffff, a6: 0x40000000, a7: 0xff7fffff}
    run: |
      fmadd.fs a0, a0, a1, ->t
      fmadd.fs a2, a3, a4, ->t
      fmadd.fs a5, a6, a0, ->t
      fmadd.fs a7, a6, a0, ->t
    expect: {t: [0xff800000, 0x7f800000, 0x80000000, 0], flags: overflow underflow inexact}
  - name: down, fd
    given: {a0: 0x4000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0xbff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 0x3ff0000000000001, a7: 0x8000000000000001, ra: 1, s0: 0xbff0000000000000, rounding: RDN}
    expect: {t: [0xbff0000000000001, 0x3ff0000000000000, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: down, fs
    given: {a0: 0x40000000, a1: 0x3f000000, a2: 0x33800000, a3: 0xbf800001, a4: 0x3f800000, a5: 0xb3800000, a6: 0x3f800001, a7: 0x80000001, ra: 1, s0: 0xbf800000, rounding: RDN}
    run: |
      fmadd.fs a0, a1, a2, ->t
      fmadd.fs a3, a4, a5, ->t
      fmadd.fs a6, a2, a4, ->t
      fmadd.fs a7, ra, s0, ->t
      fmadd.fs ra, ra, a4, ->u
    expect: {t: [0xbf800001, 0x3f800000, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a2: 0x8000000000000001, a3: 1, a5: 0x7fefffffffffffff, a6: 0x4000000000000000, a7: 0xffefffffffffffff, rounding: RDN}
    run: |
      fmadd.fd a0, a0, a1, ->t
      fmadd.fd a2, a3, a4, ->t
      fmadd.fd a5, a6, a0, ->t
      fmadd.fd a7, a6, a0, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff, 0x8000000000000001, 0x8000000000000000], flags: overflow underflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a2: 0x80000001, a3: 1, a5: 0x7f7fffff, a6: 0x40000000, a7: 0xff7fffff, rounding: RDN}
    run: |
      fmadd.fs a0, a0, a1, ->t
      fmadd.fs a2, a3, a4, ->t
      fmadd.fs a5, a6, a0, ->t
      fmadd.fs a7, a6, a0, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80000001, 0x80000000], flags: overflow underflow inexact}
  - name: up, fd
    given: {a0: 0x4000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0xbff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 0x3ff0000000000001, a7: 0x8000000000000001, ra: 1, s0: 0xbff0000000000000, rounding: RUP}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000001, 0x3ff0000000000001], u: [0x3ff0000000000001], flags: inexact}
  - name: up, fs
    given: {a0: 0x40000000, a1: 0x3f000000, a2: 0x33800000, a3: 0xbf800001, a4: 0x3f800000, a5: 0xb3800000, a6: 0x3f800001, a7: 0x80000001, ra: 1, s0: 0xbf800000, rounding: RUP}
    run: |
      fmadd.fs a0, a1, a2, ->t
      fmadd.fs a3, a4, a5, ->t
      fmadd.fs a6, a2, a4, ->t
      fmadd.fs a7, ra, s0, ->t
      fmadd.fs ra, ra, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800001, 0x3f800001], u: [0x3f800001], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a2: 0x8000000000000001, a3: 1, a5: 0x7fefffffffffffff, a6: 0x4000000000000000, a7: 0xffefffffffffffff, rounding: RUP}
    run: |
      fmadd.fd a0, a0, a1, ->t
      fmadd.fd a2, a3, a4, ->t
      fmadd.fd a5, a6, a0, ->t
      fmadd.fd a7, a6, a0, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000, 0x8000000000000000, 0], flags: overflow underflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a2: 0x80000001, a3: 1, a5: 0x7f7fffff, a6: 0x40000000, a7: 0xff7fffff, rounding: RUP}
    run: |
      fmadd.fs a0, a0, a1, ->t
      fmadd.fs a2, a3, a4, ->t
      fmadd.fs a5, a6, a0, ->t
      fmadd.fs a7, a6, a0, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0x80000000, 0], flags: overflow underflow inexact}
  - name: toward zero, fd
    given: {a0: 0x4000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0xbff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 0x3ff0000000000001, a7: 0x8000000000000001, ra: 1, s0: 0xbff0000000000000, rounding: RTZ}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000000, 0xbff0000000000001, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x40000000, a1: 0x3f000000, a2: 0x33800000, a3: 0xbf800001, a4: 0x3f800000, a5: 0xb3800000, a6: 0x3f800001, a7: 0x80000001, ra: 1, s0: 0xbf800000, rounding: RTZ}
    run: |
      fmadd.fs a0, a1, a2, ->t
      fmadd.fs a3, a4, a5, ->t
      fmadd.fs a6, a2, a4, ->t
      fmadd.fs a7, ra, s0, ->t
      fmadd.fs ra, ra, a4, ->u
    expect: {t: [0xbf800000, 0x3f800000, 0xbf800001, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a1: 0xbff0000000000000, a2: 0x8000000000000001, a3: 1, a5: 0x7fefffffffffffff, a6: 0x4000000000000000, a7: 0xffefffffffffffff, rounding: RTZ}
    run: |
      fmadd.fd a0, a0, a1, ->t
      fmadd.fd a2, a3, a4, ->t
      fmadd.fd a5, a6, a0, ->t
      fmadd.fd a7, a6, a0, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0x8000000000000000, 0], flags: overflow underflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 0x3f800000, a1: 0xbf800000, a2: 0x80000001, a3: 1, a5: 0x7f7fffff, a6: 0x40000000, a7: 0xff7fffff, rounding: RTZ}
    run: |
      fmadd.fs a0, a0, a1, ->t
      fmadd.fs a2, a3, a4, ->t
      fmadd.fs a5, a6, a0, ->t
      fmadd.fs a7, a6, a0, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0x80000000, 0], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  given: {ra: 1}
  cases:
  - name: code 4, fd
    given: {a0: 0x4000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0xbff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 0x3ff0000000000001, a7: 0x8000000000000001, s0: 0xbff0000000000000, core_state: 0x8000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x40000000, a1: 0x3f000000, a2: 0x33800000, a3: 0xbf800001, a4: 0x3f800000, a5: 0xb3800000, a6: 0x3f800001, a7: 0x80000001, s0: 0xbf800000, core_state: 0xa000000000}
    run: |
      fmadd.fs a0, a1, a2, ->t
      fmadd.fs a3, a4, a5, ->t
      fmadd.fs a6, a2, a4, ->t
      fmadd.fs a7, ra, s0, ->t
      fmadd.fs ra, ra, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x4000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0xbff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 0x3ff0000000000001, a7: 0x8000000000000001, s0: 0xbff0000000000000, core_state: 0xc000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x40000000, a1: 0x3f000000, a2: 0x33800000, a3: 0xbf800001, a4: 0x3f800000, a5: 0xb3800000, a6: 0x3f800001, a7: 0x80000001, s0: 0xbf800000, core_state: 0xe000000000}
    run: |
      fmadd.fs a0, a1, a2, ->t
      fmadd.fs a3, a4, a5, ->t
      fmadd.fs a6, a2, a4, ->t
      fmadd.fs a7, ra, s0, ->t
      fmadd.fs ra, ra, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xf000000000}
