id: PTO-AVS-FSU-FSUB-ROUND-001
summary: FSUB under each rounding code
instruction: FSUB
origin: avs fill, with the model's results
run: |
  fsub.fd a0, a1, ->t
  fsub.fd a2, a3, ->t
  fsub.fd a0, a4, ->t
  fsub.fd a5, a6, ->t
  fsub.fd a0, a7, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000000, a2: 0xbff0000000000001, a3: 0x3ca0000000000000, a4: 0xbca0000000000001, a5: 0xbff0000000000000, a6: 1, a7: 0x8000000000000001}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x3f800000, a1: 0xb3800000, a2: 0xbf800001, a3: 0x33800000, a4: 0xb3800001, a5: 0xbf800000, a6: 1, a7: 0x80000001}
    run: |
      fsub.fs a0, a1, ->t
      fsub.fs a2, a3, ->t
      fsub.fs a0, a4, ->t
      fsub.fs a5, a6, ->t
      fsub.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff}
    run: fsub.fd a0, a0, ->t; fsub.fd a1, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a3, a2, ->t
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0, 0], flags: overflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 0x3f800000, a2: 0x7f7fffff, a3: 0xff7fffff}
    run: fsub.fs a0, a0, ->t; fsub.fs a1, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a3, a2, ->t
    expect: {t: [0xff800000, 0x7f800000, 0, 0], flags: overflow inexact}
  - name: down, fd
    given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000000, a2: 0xbff0000000000001, a3: 0x3ca0000000000000, a4: 0xbca0000000000001, a5: 0xbff0000000000000, a6: 1, a7: 0x8000000000000001, rounding: RDN}
    expect: {t: [0xbff0000000000001, 0x3ff0000000000000, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: down, fs
    given: {a0: 0x3f800000, a1: 0xb3800000, a2: 0xbf800001, a3: 0x33800000, a4: 0xb3800001, a5: 0xbf800000, a6: 1, a7: 0x80000001, rounding: RDN}
    run: |
      fsub.fs a0, a1, ->t
      fsub.fs a2, a3, ->t
      fsub.fs a0, a4, ->t
      fsub.fs a5, a6, ->t
      fsub.fs a0, a7, ->u
    expect: {t: [0xbf800001, 0x3f800000, 0xbf800002, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, rounding: RDN}
    run: fsub.fd a0, a0, ->t; fsub.fd a1, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a3, a2, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff, 0x8000000000000000, 0x8000000000000000], flags: overflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 0x3f800000, a2: 0x7f7fffff, a3: 0xff7fffff, rounding: RDN}
    run: fsub.fs a0, a0, ->t; fsub.fs a1, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a3, a2, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80000000, 0x80000000], flags: overflow inexact}
  - name: up, fd
    given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000000, a2: 0xbff0000000000001, a3: 0x3ca0000000000000, a4: 0xbca0000000000001, a5: 0xbff0000000000000, a6: 1, a7: 0x8000000000000001, rounding: RUP}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000001, 0x3ff0000000000001], u: [0x3ff0000000000001], flags: inexact}
  - name: up, fs
    given: {a0: 0x3f800000, a1: 0xb3800000, a2: 0xbf800001, a3: 0x33800000, a4: 0xb3800001, a5: 0xbf800000, a6: 1, a7: 0x80000001, rounding: RUP}
    run: |
      fsub.fs a0, a1, ->t
      fsub.fs a2, a3, ->t
      fsub.fs a0, a4, ->t
      fsub.fs a5, a6, ->t
      fsub.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800001, 0x3f800001], u: [0x3f800001], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, rounding: RUP}
    run: fsub.fd a0, a0, ->t; fsub.fd a1, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a3, a2, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000, 0, 0], flags: overflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 0x3f800000, a2: 0x7f7fffff, a3: 0xff7fffff, rounding: RUP}
    run: fsub.fs a0, a0, ->t; fsub.fs a1, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a3, a2, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0, 0], flags: overflow inexact}
  - name: toward zero, fd
    given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000000, a2: 0xbff0000000000001, a3: 0x3ca0000000000000, a4: 0xbca0000000000001, a5: 0xbff0000000000000, a6: 1, a7: 0x8000000000000001, rounding: RTZ}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000000, 0xbff0000000000001, 0x3ff0000000000000], u: [0x3ff0000000000000], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x3f800000, a1: 0xb3800000, a2: 0xbf800001, a3: 0x33800000, a4: 0xb3800001, a5: 0xbf800000, a6: 1, a7: 0x80000001, rounding: RTZ}
    run: |
      fsub.fs a0, a1, ->t
      fsub.fs a2, a3, ->t
      fsub.fs a0, a4, ->t
      fsub.fs a5, a6, ->t
      fsub.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800000, 0xbf800001, 0x3f800000], u: [0x3f800000], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 0x3ff0000000000000, a2: 0x7fefffffffffffff, a3: 0xffefffffffffffff, rounding: RTZ}
    run: fsub.fd a0, a0, ->t; fsub.fd a1, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a3, a2, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0, 0], flags: overflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 0x3f800000, a2: 0x7f7fffff, a3: 0xff7fffff, rounding: RTZ}
    run: fsub.fs a0, a0, ->t; fsub.fs a1, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a3, a2, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0, 0], flags: overflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  given: {a6: 1}
  cases:
  - name: code 4, fd
    given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000000, a2: 0xbff0000000000001, a3: 0x3ca0000000000000, a4: 0xbca0000000000001, a5: 0xbff0000000000000, a7: 0x8000000000000001, core_state: 0x8000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x3f800000, a1: 0xb3800000, a2: 0xbf800001, a3: 0x33800000, a4: 0xb3800001, a5: 0xbf800000, a7: 0x80000001, core_state: 0xa000000000}
    run: |
      fsub.fs a0, a1, ->t
      fsub.fs a2, a3, ->t
      fsub.fs a0, a4, ->t
      fsub.fs a5, a6, ->t
      fsub.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000000, a2: 0xbff0000000000001, a3: 0x3ca0000000000000, a4: 0xbca0000000000001, a5: 0xbff0000000000000, a7: 0x8000000000000001, core_state: 0xc000000000}
    expect: {t: [0xbff0000000000000, 0x3ff0000000000001, 0xbff0000000000002, 0x3ff0000000000000], u: [0x3ff0000000000000], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x3f800000, a1: 0xb3800000, a2: 0xbf800001, a3: 0x33800000, a4: 0xb3800001, a5: 0xbf800000, a7: 0x80000001, core_state: 0xe000000000}
    run: |
      fsub.fs a0, a1, ->t
      fsub.fs a2, a3, ->t
      fsub.fs a0, a4, ->t
      fsub.fs a5, a6, ->t
      fsub.fs a0, a7, ->u
    expect: {t: [0xbf800000, 0x3f800001, 0xbf800002, 0x3f800000], u: [0x3f800000], core_state: 0xf000000000}
