id: PTO-AVS-FSU-FSQRT-SNAP-001
summary: FSQRT may overwrite what it reads
instruction: FSQRT
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x3fc00000}
    run: fsqrt.fs s0, ->s0
    expect: {s0: 0x3f9cc471, flags: inexact}
  - name: pushing the t that it reads
    given: {t: [0x3fc00000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fsqrt.fs t#1, ->t
    expect: {t: [0x3f9cc471, 0x3fc00000, 25, 26], flags: inexact}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3fc00000]}
    run: fsqrt.fs u#4, ->u
    expect: {u: [0x3f9cc471, 28, 29, 30], flags: inexact}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0xc0200000]}
    run: fsqrt.fs t#1, ->t; fsqrt.fs t#1, ->t
    expect: {t: [0x7fc00000, 0x7fc00000, 0xc0200000], flags: invalid}
