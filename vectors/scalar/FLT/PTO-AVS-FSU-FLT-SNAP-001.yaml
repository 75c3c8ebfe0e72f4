id: PTO-AVS-FSU-FLT-SNAP-001
summary: FLT may overwrite what it reads
instruction: FLT
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  cases:
  - name: into source 1
    given: {s0: 0x7f800000, s1: 0x7f800000}
    run: flt.fs s0, s1, ->s0
    expect: {s0: 0}
  - name: into source 2
    given: {s0: 0x3fc00000, s1: 0x7f800000}
    run: flt.fs s0, s1, ->s1
    expect: {s1: 1}
  - name: pushing the t that it reads
    given: {t: [0x3fc00000, 0x7f800000, 26, 27], u: [28, 29, 30, 31]}
    run: flt.fs t#1, t#2, ->t
    expect: {t: [1, 0x3fc00000, 0x7f800000, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x7f800000, 0x3fc00000]}
    run: flt.fs u#4, u#3, ->u
    expect: {u: [1, 28, 29, 0x7f800000]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {s1: 0x3fc00000, t: [0x3fc00000]}
    run: flt.fs t#1, s1, ->t; flt.fs t#1, s1, ->t
    expect: {t: [1, 0, 0x3fc00000]}
