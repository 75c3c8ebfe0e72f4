id: PTO-AVS-FSU-FMUL-ROUND-001
summary: FMUL under each rounding code
instruction: FMUL
origin: avs fill, with the model's results
run: |
  fmul.fd a0, a1, ->t
  fmul.fd a2, a1, ->t
  fmul.fd a3, a4, ->t
  fmul.fd a2, a4, ->t
  fmul.fd a4, a4, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x3ff0000000000003, a1: 0x3ff8000000000000, a2: 0xbff0000000000001, a3: 0x3ff8000000000001, a4: 0x3ff0000000000001}
    expect: {t: [0xbff0000000000002, 0x3ff8000000000003, 0xbff8000000000002, 0x3ff8000000000004], u: [0x3ff0000000000002], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x3f800003, a1: 0x3fc00000, a2: 0xbf800001, a3: 0x3fc00001, a4: 0x3f800001}
    run: |
      fmul.fs a0, a1, ->t
      fmul.fs a2, a1, ->t
      fmul.fs a3, a4, ->t
      fmul.fs a2, a4, ->t
      fmul.fs a4, a4, ->u
    expect: {t: [0xbf800002, 0x3fc00003, 0xbfc00002, 0x3fc00004], u: [0x3f800002], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 1, a1: 0x3fe0000000000000, a2: 0x8000000000000001, a3: 0x3ff8000000000000, a4: 0x7fefffffffffffff, a5: 0x4000000000000000, a6: 0xc000000000000000}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a4, a6, ->t
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x8000000000000002, 0], flags: overflow underflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 1, a1: 0x3f000000, a2: 0x80000001, a3: 0x3fc00000, a4: 0x7f7fffff, a5: 0x40000000, a6: 0xc0000000}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a4, a6, ->t
    expect: {t: [0xff800000, 0x7f800000, 0x80000002, 0], flags: overflow underflow inexact}
  - name: down, fd
    given: {a0: 0x3ff0000000000003, a1: 0x3ff8000000000000, a2: 0xbff0000000000001, a3: 0x3ff8000000000001, a4: 0x3ff0000000000001, rounding: RDN}
    expect: {t: [0xbff0000000000003, 0x3ff8000000000002, 0xbff8000000000002, 0x3ff8000000000004], u: [0x3ff0000000000002], flags: inexact}
  - name: down, fs
    given: {a0: 0x3f800003, a1: 0x3fc00000, a2: 0xbf800001, a3: 0x3fc00001, a4: 0x3f800001, rounding: RDN}
    run: |
      fmul.fs a0, a1, ->t
      fmul.fs a2, a1, ->t
      fmul.fs a3, a4, ->t
      fmul.fs a2, a4, ->t
      fmul.fs a4, a4, ->u
    expect: {t: [0xbf800003, 0x3fc00002, 0xbfc00002, 0x3fc00004], u: [0x3f800002], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 1, a1: 0x3fe0000000000000, a2: 0x8000000000000001, a3: 0x3ff8000000000000, a4: 0x7fefffffffffffff, a5: 0x4000000000000000, a6: 0xc000000000000000, rounding: RDN}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a4, a6, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff, 0x8000000000000002, 0], flags: overflow underflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 1, a1: 0x3f000000, a2: 0x80000001, a3: 0x3fc00000, a4: 0x7f7fffff, a5: 0x40000000, a6: 0xc0000000, rounding: RDN}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a4, a6, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80000002, 0], flags: overflow underflow inexact}
  - name: up, fd
    given: {a0: 0x3ff0000000000003, a1: 0x3ff8000000000000, a2: 0xbff0000000000001, a3: 0x3ff8000000000001, a4: 0x3ff0000000000001, rounding: RUP}
    expect: {t: [0xbff0000000000002, 0x3ff8000000000003, 0xbff8000000000001, 0x3ff8000000000005], u: [0x3ff0000000000003], flags: inexact}
  - name: up, fs
    given: {a0: 0x3f800003, a1: 0x3fc00000, a2: 0xbf800001, a3: 0x3fc00001, a4: 0x3f800001, rounding: RUP}
    run: |
      fmul.fs a0, a1, ->t
      fmul.fs a2, a1, ->t
      fmul.fs a3, a4, ->t
      fmul.fs a2, a4, ->t
      fmul.fs a4, a4, ->u
    expect: {t: [0xbf800002, 0x3fc00003, 0xbfc00001, 0x3fc00005], u: [0x3f800003], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 1, a1: 0x3fe0000000000000, a2: 0x8000000000000001, a3: 0x3ff8000000000000, a4: 0x7fefffffffffffff, a5: 0x4000000000000000, a6: 0xc000000000000000, rounding: RUP}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a4, a6, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000, 0x8000000000000001, 1], flags: overflow underflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 1, a1: 0x3f000000, a2: 0x80000001, a3: 0x3fc00000, a4: 0x7f7fffff, a5: 0x40000000, a6: 0xc0000000, rounding: RUP}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a4, a6, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0x80000001, 1], flags: overflow underflow inexact}
  - name: toward zero, fd
    given: {a0: 0x3ff0000000000003, a1: 0x3ff8000000000000, a2: 0xbff0000000000001, a3: 0x3ff8000000000001, a4: 0x3ff0000000000001, rounding: RTZ}
    expect: {t: [0xbff0000000000002, 0x3ff8000000000002, 0xbff8000000000001, 0x3ff8000000000004], u: [0x3ff0000000000002], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x3f800003, a1: 0x3fc00000, a2: 0xbf800001, a3: 0x3fc00001, a4: 0x3f800001, rounding: RTZ}
    run: |
      fmul.fs a0, a1, ->t
      fmul.fs a2, a1, ->t
      fmul.fs a3, a4, ->t
      fmul.fs a2, a4, ->t
      fmul.fs a4, a4, ->u
    expect: {t: [0xbf800002, 0x3fc00002, 0xbfc00001, 0x3fc00004], u: [0x3f800002], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 1, a1: 0x3fe0000000000000, a2: 0x8000000000000001, a3: 0x3ff8000000000000, a4: 0x7fefffffffffffff, a5: 0x4000000000000000, a6: 0xc000000000000000, rounding: RTZ}
    run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a4, a6, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0x8000000000000001, 0], flags: overflow underflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 1, a1: 0x3f000000, a2: 0x80000001, a3: 0x3fc00000, a4: 0x7f7fffff, a5: 0x40000000, a6: 0xc0000000, rounding: RTZ}
    run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a4, a6, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0x80000001, 0], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, fd
    given: {a0: 0x3ff0000000000003, a1: 0x3ff8000000000000, a2: 0xbff0000000000001, a3: 0x3ff8000000000001, a4: 0x3ff0000000000001, core_state: 0x8000000000}
    expect: {t: [0xbff0000000000002, 0x3ff8000000000003, 0xbff8000000000002, 0x3ff8000000000004], u: [0x3ff0000000000002], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x3f800003, a1: 0x3fc00000, a2: 0xbf800001, a3: 0x3fc00001, a4: 0x3f800001, core_state: 0xa000000000}
    run: |
      fmul.fs a0, a1, ->t
      fmul.fs a2, a1, ->t
      fmul.fs a3, a4, ->t
      fmul.fs a2, a4, ->t
      fmul.fs a4, a4, ->u
    expect: {t: [0xbf800002, 0x3fc00003, 0xbfc00002, 0x3fc00004], u: [0x3f800002], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x3ff0000000000003, a1: 0x3ff8000000000000, a2: 0xbff0000000000001, a3: 0x3ff8000000000001, a4: 0x3ff0000000000001, core_state: 0xc000000000}
    expect: {t: [0xbff0000000000002, 0x3ff8000000000003, 0xbff8000000000002, 0x3ff8000000000004], u: [0x3ff0000000000002], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x3f800003, a1: 0x3fc00000, a2: 0xbf800001, a3: 0x3fc00001, a4: 0x3f800001, core_state: 0xe000000000}
    run: |
      fmul.fs a0, a1, ->t
      fmul.fs a2, a1, ->t
      fmul.fs a3, a4, ->t
      fmul.fs a2, a4, ->t
      fmul.fs a4, a4, ->u
    expect: {t: [0xbf800002, 0x3fc00003, 0xbfc00002, 0x3fc00004], u: [0x3f800002], core_state: 0xf000000000}
