id: PTO-AVS-FSU-FDIV-SNAP-001
summary: FDIV may overwrite what it reads
instruction: FDIV
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x7f800000, s1: 0x7f800000}
    run: fdiv.fs s0, s1, ->s0
    expect: {s0: 0x7fc00000, flags: invalid}
  - name: into source 2
    given: {s0: 0x7f800000, s1: 0x7f800000}
    run: fdiv.fs s0, s1, ->s1
    expect: {s1: 0x7fc00000, flags: invalid}
  - name: pushing the t that it reads
    given: {t: [0x7f800000, 0x7f800000, 26, 27], u: [28, 29, 30, 31]}
    run: fdiv.fs t#1, t#2, ->t
    expect: {t: [0x7fc00000, 0x7f800000, 0x7f800000, 26], flags: invalid}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x7f800000, 0x7f800000]}
    run: fdiv.fs u#4, u#3, ->u
    expect: {u: [0x7fc00000, 28, 29, 0x7f800000], flags: invalid}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {s1: 0xc0e00000, t: [0x40400000]}
    run: fdiv.fs t#1, s1, ->t; fdiv.fs t#1, s1, ->t
    expect: {t: [0x3d7ac688, 0xbedb6db7, 0x40400000], flags: inexact}
