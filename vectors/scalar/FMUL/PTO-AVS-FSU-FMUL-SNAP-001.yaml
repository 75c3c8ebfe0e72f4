id: PTO-AVS-FSU-FMUL-SNAP-001
summary: FMUL may overwrite what it reads
instruction: FMUL
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0xff800000, s1: 0x3fc00000}
    run: fmul.fs s0, s1, ->s0
    expect: {}
  - name: into source 2
    given: {s0: 0xff800000, s1: 0x3fc00000}
    run: fmul.fs s0, s1, ->s1
    expect: {s1: 0xff800000}
  - name: pushing the t that it reads
    given: {t: [0xff800000, 0x3fc00000, 26, 27], u: [28, 29, 30, 31]}
    run: fmul.fs t#1, t#2, ->t
    expect: {t: [0xff800000, 0xff800000, 0x3fc00000, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x3fc00000, 0xff800000]}
    run: fmul.fs u#4, u#3, ->u
    expect: {u: [0xff800000, 28, 29, 0x3fc00000]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {s1: 0x3fc00000, t: [0xc0200000]}
    run: fmul.fs t#1, s1, ->t; fmul.fs t#1, s1, ->t
    expect: {t: [0xc0b40000, 0xc0700000, 0xc0200000]}
