id: PTO-AVS-FSU-FCVTZ-SNAP-001
summary: FCVTZ may overwrite what it reads
instruction: FCVTZ
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x3fc00000}
    run: fcvtz.fs2sw s0, ->s0
    expect: {s0: 1, flags: inexact}
  - name: pushing the t that it reads
    given: {t: [0x3fc00000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fcvtz.fs2sw t#1, ->t
    expect: {t: [1, 0x3fc00000, 25, 26], flags: inexact}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3fc00000]}
    run: fcvtz.fs2sw u#4, ->u
    expect: {u: [1, 28, 29, 30], flags: inexact}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0x40400000]}
    run: fcvtz.fs2sw t#1, ->t; fcvtz.fs2sw t#1, ->t
    expect: {t: [0, 3, 0x40400000], flags: inexact}
