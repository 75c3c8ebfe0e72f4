id: PTO-AVS-FSU-FEXP-SNAP-001
summary: FEXP may overwrite what it reads
instruction: FEXP
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0xff800000}
    run: fexp.fs s0, ->s0
    expect: {s0: 0}
  - name: pushing the t that it reads
    given: {t: [0xff800000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: fexp.fs t#1, ->t
    expect: {t: [0, 0xff800000, 25, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xff800000]}
    run: fexp.fs u#4, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0xff800000]}
    run: fexp.fs t#1, ->t; fexp.fs t#1, ->t
    expect: {t: [0x3f800000, 0, 0xff800000]}
