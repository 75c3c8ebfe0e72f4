id: PTO-AVS-FSU-FADD-SNAP-001
summary: FADD may overwrite what it reads
instruction: FADD
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0xff800000, s1: 0x7f800000}
    run: fadd.fs s0, s1, ->s0
    expect: {s0: 0x7fc00000, flags: invalid}
  - name: into source 2
    given: {s0: 0xff800000, s1: 0x7f800000}
    run: fadd.fs s0, s1, ->s1
    expect: {s1: 0x7fc00000, flags: invalid}
  - name: pushing the t that it reads
    given: {t: [0xff800000, 0x7f800000, 26, 27], u: [28, 29, 30, 31]}
    run: fadd.fs t#1, t#2, ->t
    expect: {t: [0x7fc00000, 0xff800000, 0x7f800000, 26], flags: invalid}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x7f800000, 0xff800000]}
    run: fadd.fs u#4, u#3, ->u
    expect: {u: [0x7fc00000, 28, 29, 0x7f800000], flags: invalid}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {s1: 0xc0200000, t: [0x40400000]}
    run: fadd.fs t#1, s1, ->t; fadd.fs t#1, s1, ->t
    expect: {t: [0xc0000000, 0x3f000000, 0x40400000]}
