id: PTO-AVS-FSU-FCVTN-SNAP-001
summary: FCVTN may overwrite what it reads
instruction: FCVTN
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x7f800000}
    run: fcvtn.fs2sw s0, ->s0
    expect:
    - {s0: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s0: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: pushing the t that it reads
    given: {t: [0x7f800000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fcvtn.fs2sw t#1, ->t
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff, 0x7f800000, 25, 26], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff, 0x7f800000, 25, 26], flags: invalid}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7f800000]}
    run: fcvtn.fs2sw u#4, ->u
    expect:
    - {u: [0xffffffff80000000 ignoring 0x7fffffff, 28, 29, 30], flags: invalid}
    - {u: [0x0 ignoring 0x7fffffff, 28, 29, 30], flags: invalid}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0x3fc00000]}
    run: fcvtn.fs2sw t#1, ->t; fcvtn.fs2sw t#1, ->t
    expect: {t: [0, 2, 0x3fc00000], flags: inexact}
