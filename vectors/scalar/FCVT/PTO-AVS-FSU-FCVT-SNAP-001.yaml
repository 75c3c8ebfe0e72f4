id: PTO-AVS-FSU-FCVT-SNAP-001
summary: FCVT may overwrite what it reads
instruction: FCVT
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x41400000}
    run: fcvt.fs2fd s0, ->s0
    expect: {s0: 0x4028000000000000}
  - name: pushing the t that it reads
    given: {t: [0x41400000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fcvt.fs2fd t#1, ->t
    expect: {t: [0x4028000000000000, 0x41400000, 25, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x41400000]}
    run: fcvt.fs2fd u#4, ->u
    expect: {u: [0x4028000000000000, 28, 29, 30]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0x40400000]}
    run: fcvt.fs2fd t#1, ->t; fcvt.fs2fd t#1, ->t
    expect: {t: [0, 0x4008000000000000, 0x40400000]}
