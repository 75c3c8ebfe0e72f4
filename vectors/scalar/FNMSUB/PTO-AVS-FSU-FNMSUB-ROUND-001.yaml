id: PTO-AVS-FSU-FNMSUB-ROUND-001
summary: FNMSUB under each rounding code
instruction: FNMSUB
origin: avs fill, with the model's results
run: |
  fnmsub.fd a0, a1, a2, ->t
  fnmsub.fd a3, a4, a5, ->t
  fnmsub.fd a3, a5, a4, ->t
  fnmsub.fd a6, a6, a7, ->t
  fnmsub.fd ra, a6, a4, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0xc000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 1, a7: 0xbff0000000000000, ra: 0x8000000000000001}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: nearest, fs
    given: {a0: 0xc0000000, a1: 0x3f000000, a2: 0x33800000, a3: 0x3f800001, a4: 0x3f800000, a5: 0xb3800000, a6: 1, a7: 0xbf800000, ra: 0x80000001}
    run: |
      fnmsub.fs a0, a1, a2, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a3, a5, a4, ->t
      fnmsub.fs a6, a6, a7, ->t
      fnmsub.fs ra, a6, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000000, a2: 0x8000000000000001, a3: 0x7fefffffffffffff, a4: 0x4000000000000000, a5: 0xbff0000000000000, a6: 0xffefffffffffffff}
    run: |
      fnmsub.fd a0, a0, a1, ->t
      fnmsub.fd a2, a0, a1, ->t
      fnmsub.fd a3, a4, a5, ->t
      fnmsub.fd a6, a4, a5, ->t
    expect: {t: [0x7ff0000000000000, 0xfff0000000000000, 0, 0x8000000000000000], flags: overflow underflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 1, a1: 0x80000000, a2: 0x80000001, a3: 0x7f7fffff, a4: 0x40000000, a5: 0xbf800000, a6: 0xff7fffff}
    run: |
      fnmsub.fs a0, a0, a1, ->t
      fnmsub.fs a2, a0, a1, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a6, a4, a5, ->t
    expect: {t: [0x7f800000, 0xff800000, 0, 0x80000000], flags: overflow underflow inexact}
  - name: down, fd
    given: {a0: 0xc000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 1, a7: 0xbff0000000000000, ra: 0x8000000000000001, rounding: RDN}
    expect: {t: [0xbff0000000000001, 0x3ff0000000000000, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: down, fs
    given: {a0: 0xc0000000, a1: 0x3f000000, a2: 0x33800000, a3: 0x3f800001, a4: 0x3f800000, a5: 0xb3800000, a6: 1, a7: 0xbf800000, ra: 0x80000001, rounding: RDN}
    run: |
      fnmsub.fs a0, a1, a2, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a3, a5, a4, ->t
      fnmsub.fs a6, a6, a7, ->t
      fnmsub.fs ra, a6, a4, ->u
    expect: {t: [0xbf800001, 0x3f800000, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000000, a2: 0x8000000000000001, a3: 0x7fefffffffffffff, a4: 0x4000000000000000, a5: 0xbff0000000000000, a6: 0xffefffffffffffff, rounding: RDN}
    run: |
      fnmsub.fd a0, a0, a1, ->t
      fnmsub.fd a2, a0, a1, ->t
      fnmsub.fd a3, a4, a5, ->t
      fnmsub.fd a6, a4, a5, ->t
    expect: {t: [0x7fefffffffffffff, 0xfff0000000000000, 0, 0x8000000000000001], flags: overflow underflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 1, a1: 0x80000000, a2: 0x80000001, a3: 0x7f7fffff, a4: 0x40000000, a5: 0xbf800000, a6: 0xff7fffff, rounding: RDN}
    run: |
      fnmsub.fs a0, a0, a1, ->t
      fnmsub.fs a2, a0, a1, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a6, a4, a5, ->t
    expect: {t: [0x7f7fffff, 0xff800000, 0, 0x80000001], flags: overflow underflow inexact}
  - name: up, fd
    given: {a0: 0xc000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 1, a7: 0xbff0000000000000, ra: 0x8000000000000001, rounding: RUP}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000001, 0x3ff0000000000001], u: [0x3ff0000000000001], flags: inexact}
  - name: up, fs
    given: {a0: 0xc0000000, a1: 0x3f000000, a2: 0x33800000, a3: 0x3f800001, a4: 0x3f800000, a5: 0xb3800000, a6: 1, a7: 0xbf800000, ra: 0x80000001, rounding: RUP}
    run: |
      fnmsub.fs a0, a1, a2, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a3, a5, a4, ->t
      fnmsub.fs a6, a6, a7, ->t
      fnmsub.fs ra, a6, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800001, 0x3f800001], u: [0x3f800001], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000000, a2: 0x8000000000000001, a3: 0x7fefffffffffffff, a4: 0x4000000000000000, a5: 0xbff0000000000000, a6: 0xffefffffffffffff, rounding: RUP}
    run: |
      fnmsub.fd a0, a0, a1, ->t
      fnmsub.fd a2, a0, a1, ->t
      fnmsub.fd a3, a4, a5, ->t
      fnmsub.fd a6, a4, a5, ->t
    expect: {t: [0x7ff0000000000000, 0xffefffffffffffff, 1, 0x8000000000000000], flags: overflow underflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 1, a1: 0x80000000, a2: 0x80000001, a3: 0x7f7fffff, a4: 0x40000000, a5: 0xbf800000, a6: 0xff7fffff, rounding: RUP}
    run: |
      fnmsub.fs a0, a0, a1, ->t
      fnmsub.fs a2, a0, a1, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a6, a4, a5, ->t
    expect: {t: [0x7f800000, 0xff7fffff, 1, 0x80000000], flags: overflow underflow inexact}
  - name: toward zero, fd
    given: {a0: 0xc000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a6: 1, a7: 0xbff0000000000000, ra: 0x8000000000000001, rounding: RTZ}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000000, 0xbff0000000000001, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0xc0000000, a1: 0x3f000000, a2: 0x33800000, a3: 0x3f800001, a4: 0x3f800000, a5: 0xb3800000, a6: 1, a7: 0xbf800000, ra: 0x80000001, rounding: RTZ}
    run: |
      fnmsub.fs a0, a1, a2, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a3, a5, a4, ->t
      fnmsub.fs a6, a6, a7, ->t
      fnmsub.fs ra, a6, a4, ->u
    expect: {t: [0xbf800000, 0x3f800000, 0xbf800001, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 1, a1: 0x8000000000000000, a2: 0x8000000000000001, a3: 0x7fefffffffffffff, a4: 0x4000000000000000, a5: 0xbff0000000000000, a6: 0xffefffffffffffff, rounding: RTZ}
    run: |
      fnmsub.fd a0, a0, a1, ->t
      fnmsub.fd a2, a0, a1, ->t
      fnmsub.fd a3, a4, a5, ->t
      fnmsub.fd a6, a4, a5, ->t
    expect: {t: [0x7fefffffffffffff, 0xffefffffffffffff, 0, 0x8000000000000000], flags: overflow underflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 1, a1: 0x80000000, a2: 0x80000001, a3: 0x7f7fffff, a4: 0x40000000, a5: 0xbf800000, a6: 0xff7fffff, rounding: RTZ}
    run: |
      fnmsub.fs a0, a0, a1, ->t
      fnmsub.fs a2, a0, a1, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a6, a4, a5, ->t
    expect: {t: [0x7f7fffff, 0xff7fffff, 0, 0x80000000], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  given: {a6: 1}
  cases:
  - name: code 4, fd
    given: {a0: 0xc000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a7: 0xbff0000000000000, ra: 0x8000000000000001, core_state: 0x8000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0xc0000000, a1: 0x3f000000, a2: 0x33800000, a3: 0x3f800001, a4: 0x3f800000, a5: 0xb3800000, a7: 0xbf800000, ra: 0x80000001, core_state: 0xa000000000}
    run: |
      fnmsub.fs a0, a1, a2, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a3, a5, a4, ->t
      fnmsub.fs a6, a6, a7, ->t
      fnmsub.fs ra, a6, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0xc000000000000000, a1: 0x3fe0000000000000, a2: 0x3ca0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000000, a5: 0xbca0000000000000, a7: 0xbff0000000000000, ra: 0x8000000000000001, core_state: 0xc000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0xc0000000, a1: 0x3f000000, a2: 0x33800000, a3: 0x3f800001, a4: 0x3f800000, a5: 0xb3800000, a7: 0xbf800000, ra: 0x80000001, core_state: 0xe000000000}
    run: |
      fnmsub.fs a0, a1, a2, ->t
      fnmsub.fs a3, a4, a5, ->t
      fnmsub.fs a3, a5, a4, ->t
      fnmsub.fs a6, a6, a7, ->t
      fnmsub.fs ra, a6, a4, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xf000000000}
