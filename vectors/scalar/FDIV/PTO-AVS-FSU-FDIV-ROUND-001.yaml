id: PTO-AVS-FSU-FDIV-ROUND-001
summary: FDIV under each rounding code
instruction: FDIV
origin: avs fill, with the model's results
run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a1, ->t; fdiv.fd a3, a1, ->t; fdiv.fd a3, a4, ->t
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, fd
    given: {a0: 0x3ff0000000000000, a1: 0x4008000000000000, a2: 0xbff0000000000000, a3: 0x4014000000000000, a4: 0xc008000000000000}
    expect: {t: [0xbffaaaaaaaaaaaab, 0x3ffaaaaaaaaaaaab, 0xbfd5555555555555, 0x3fd5555555555555], flags: inexact}
  - name: nearest, fs
    given: {a0: 0x3f800000, a1: 0x40400000, a2: 0xbf800000, a3: 0x40a00000, a4: 0xc0400000}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a1, ->t; fdiv.fs a3, a4, ->t
    expect: {t: [0xbfd55555, 0x3fd55555, 0xbeaaaaab, 0x3eaaaaab], flags: inexact}
  - name: nearest, fd, at the ends of the range
    given: {a0: 1, a1: 0x4000000000000000, a2: 0x8000000000000003, a3: 0x7fefffffffffffff, a4: 0x3fe0000000000000, a5: 0xbfe0000000000000}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a1, ->t; fdiv.fd a3, a4, ->t; fdiv.fd a3, a5, ->t
    expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x8000000000000002, 0], flags: overflow underflow inexact}
  - name: nearest, fs, at the ends of the range
    given: {a0: 1, a1: 0x40000000, a2: 0x80000003, a3: 0x7f7fffff, a4: 0x3f000000, a5: 0xbf000000}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a4, ->t; fdiv.fs a3, a5, ->t
    expect: {t: [0xff800000, 0x7f800000, 0x80000002, 0], flags: overflow underflow inexact}
  - name: down, fd
    given: {a0: 0x3ff0000000000000, a1: 0x4008000000000000, a2: 0xbff0000000000000, a3: 0x4014000000000000, a4: 0xc008000000000000, rounding: RDN}
    expect: {t: [0xbffaaaaaaaaaaaab, 0x3ffaaaaaaaaaaaaa, 0xbfd5555555555556, 0x3fd5555555555555], flags: inexact}
  - name: down, fs
    given: {a0: 0x3f800000, a1: 0x40400000, a2: 0xbf800000, a3: 0x40a00000, a4: 0xc0400000, rounding: RDN}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a1, ->t; fdiv.fs a3, a4, ->t
    expect: {t: [0xbfd55556, 0x3fd55555, 0xbeaaaaab, 0x3eaaaaaa], flags: inexact}
  - name: down, fd, at the ends of the range
    given: {a0: 1, a1: 0x4000000000000000, a2: 0x8000000000000003, a3: 0x7fefffffffffffff, a4: 0x3fe0000000000000, a5: 0xbfe0000000000000, rounding: RDN}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a1, ->t; fdiv.fd a3, a4, ->t; fdiv.fd a3, a5, ->t
    expect: {t: [0xfff0000000000000, 0x7fefffffffffffff, 0x8000000000000002, 0], flags: overflow underflow inexact}
  - name: down, fs, at the ends of the range
    given: {a0: 1, a1: 0x40000000, a2: 0x80000003, a3: 0x7f7fffff, a4: 0x3f000000, a5: 0xbf000000, rounding: RDN}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a4, ->t; fdiv.fs a3, a5, ->t
    expect: {t: [0xff800000, 0x7f7fffff, 0x80000002, 0], flags: overflow underflow inexact}
  - name: up, fd
    given: {a0: 0x3ff0000000000000, a1: 0x4008000000000000, a2: 0xbff0000000000000, a3: 0x4014000000000000, a4: 0xc008000000000000, rounding: RUP}
    expect: {t: [0xbffaaaaaaaaaaaaa, 0x3ffaaaaaaaaaaaab, 0xbfd5555555555555, 0x3fd5555555555556], flags: inexact}
  - name: up, fs
    given: {a0: 0x3f800000, a1: 0x40400000, a2: 0xbf800000, a3: 0x40a00000, a4: 0xc0400000, rounding: RUP}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a1, ->t; fdiv.fs a3, a4, ->t
    expect: {t: [0xbfd55555, 0x3fd55556, 0xbeaaaaaa, 0x3eaaaaab], flags: inexact}
  - name: up, fd, at the ends of the range
    given: {a0: 1, a1: 0x4000000000000000, a2: 0x8000000000000003, a3: 0x7fefffffffffffff, a4: 0x3fe0000000000000, a5: 0xbfe0000000000000, rounding: RUP}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a1, ->t; fdiv.fd a3, a4, ->t; fdiv.fd a3, a5, ->t
    expect: {t: [0xffefffffffffffff, 0x7ff0000000000000, 0x8000000000000001, 1], flags: overflow underflow inexact}
  - name: up, fs, at the ends of the range
    given: {a0: 1, a1: 0x40000000, a2: 0x80000003, a3: 0x7f7fffff, a4: 0x3f000000, a5: 0xbf000000, rounding: RUP}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a4, ->t; fdiv.fs a3, a5, ->t
    expect: {t: [0xff7fffff, 0x7f800000, 0x80000001, 1], flags: overflow underflow inexact}
  - name: toward zero, fd
    given: {a0: 0x3ff0000000000000, a1: 0x4008000000000000, a2: 0xbff0000000000000, a3: 0x4014000000000000, a4: 0xc008000000000000, rounding: RTZ}
    expect: {t: [0xbffaaaaaaaaaaaaa, 0x3ffaaaaaaaaaaaaa, 0xbfd5555555555555, 0x3fd5555555555555], flags: inexact}
  - name: toward zero, fs
    given: {a0: 0x3f800000, a1: 0x40400000, a2: 0xbf800000, a3: 0x40a00000, a4: 0xc0400000, rounding: RTZ}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a1, ->t; fdiv.fs a3, a4, ->t
    expect: {t: [0xbfd55555, 0x3fd55555, 0xbeaaaaaa, 0x3eaaaaaa], flags: inexact}
  - name: toward zero, fd, at the ends of the range
    given: {a0: 1, a1: 0x4000000000000000, a2: 0x8000000000000003, a3: 0x7fefffffffffffff, a4: 0x3fe0000000000000, a5: 0xbfe0000000000000, rounding: RTZ}
    run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a1, ->t; fdiv.fd a3, a4, ->t; fdiv.fd a3, a5, ->t
    expect: {t: [0xffefffffffffffff, 0x7fefffffffffffff, 0x8000000000000001, 0], flags: overflow underflow inexact}
  - name: toward zero, fs, at the ends of the range
    given: {a0: 1, a1: 0x40000000, a2: 0x80000003, a3: 0x7f7fffff, a4: 0x3f000000, a5: 0xbf000000, rounding: RTZ}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a4, ->t; fdiv.fs a3, a5, ->t
    expect: {t: [0xff7fffff, 0x7f7fffff, 0x80000001, 0], flags: overflow underflow inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, fd
    given: {a0: 0x3ff0000000000000, a1: 0x4008000000000000, a2: 0xbff0000000000000, a3: 0x4014000000000000, a4: 0xc008000000000000, core_state: 0x8000000000}
    expect: {t: [0xbffaaaaaaaaaaaab, 0x3ffaaaaaaaaaaaab, 0xbfd5555555555555, 0x3fd5555555555555], core_state: 0x9000000000}
  - name: code 5, fs
    given: {a0: 0x3f800000, a1: 0x40400000, a2: 0xbf800000, a3: 0x40a00000, a4: 0xc0400000, core_state: 0xa000000000}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a1, ->t; fdiv.fs a3, a4, ->t
    expect: {t: [0xbfd55555, 0x3fd55555, 0xbeaaaaab, 0x3eaaaaab], core_state: 0xb000000000}
  - name: code 6, fd
    given: {a0: 0x3ff0000000000000, a1: 0x4008000000000000, a2: 0xbff0000000000000, a3: 0x4014000000000000, a4: 0xc008000000000000, core_state: 0xc000000000}
    expect: {t: [0xbffaaaaaaaaaaaab, 0x3ffaaaaaaaaaaaab, 0xbfd5555555555555, 0x3fd5555555555555], core_state: 0xd000000000}
  - name: code 7, fs
    given: {a0: 0x3f800000, a1: 0x40400000, a2: 0xbf800000, a3: 0x40a00000, a4: 0xc0400000, core_state: 0xe000000000}
    run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a1, ->t; fdiv.fs a3, a1, ->t; fdiv.fs a3, a4, ->t
    expect: {t: [0xbfd55555, 0x3fd55555, 0xbeaaaaab, 0x3eaaaaab], core_state: 0xf000000000}
