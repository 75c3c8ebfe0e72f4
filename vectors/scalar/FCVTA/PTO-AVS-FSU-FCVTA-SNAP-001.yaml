id: PTO-AVS-FSU-FCVTA-SNAP-001
summary: FCVTA may overwrite what it reads
instruction: FCVTA
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x3fc00000}
    run: fcvta.fs2sw s0, ->s0
    expect: {s0: 2, flags: inexact}
  - name: pushing the t that it reads
    given: {t: [0x3fc00000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fcvta.fs2sw t#1, ->t
    expect: {t: [2, 0x3fc00000, 25, 26], flags: inexact}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x3fc00000]}
    run: fcvta.fs2sw u#4, ->u
    expect: {u: [2, 28, 29, 30], flags: inexact}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0x41400000]}
    run: fcvta.fs2sw t#1, ->t; fcvta.fs2sw t#1, ->t
    expect: {t: [0, 12, 0x41400000], flags: inexact}
