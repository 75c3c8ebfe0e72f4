id: PTO-AVS-FSU-FCVTP-SNAP-001
summary: FCVTP may overwrite what it reads
instruction: FCVTP
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x40400000}
    run: fcvtp.fs2sw s0, ->s0
    expect: {s0: 3}
  - name: pushing the t that it reads
    given: {t: [0x40400000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fcvtp.fs2sw t#1, ->t
    expect: {t: [3, 0x40400000, 25, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x40400000]}
    run: fcvtp.fs2sw u#4, ->u
    expect: {u: [3, 28, 29, 30]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0xc0e00000]}
    run: fcvtp.fs2sw t#1, ->t; fcvtp.fs2sw t#1, ->t
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff, -7, 0xc0e00000], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff, -7, 0xc0e00000], flags: invalid}
