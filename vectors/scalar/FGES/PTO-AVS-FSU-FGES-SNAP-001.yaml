id: PTO-AVS-FSU-FGES-SNAP-001
summary: FGES may overwrite what it reads
instruction: FGES
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  cases:
  - name: into source 1
    given: {s0: 0x40400000, s1: 0x3fc00000}
    run: fges.fs s0, s1, ->s0
    expect: {s0: 1}
  - name: into source 2
    given: {s0: 0xc0200000, s1: 0xc0200000}
    run: fges.fs s0, s1, ->s1
    expect: {s1: 1}
  - name: pushing the t that it reads
    given: {t: [0xc0200000, 0xc0200000, 26, 27], u: [28, 29, 30, 31]}
    run: fges.fs t#1, t#2, ->t
    expect: {t: [1, 0xc0200000, 0xc0200000, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xc0200000, 0xc0200000]}
    run: fges.fs u#4, u#3, ->u
    expect: {u: [1, 28, 29, 0xc0200000]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {s1: 0x41400000, t: [0x41400000]}
    run: fges.fs t#1, s1, ->t; fges.fs t#1, s1, ->t
    expect: {t: [0, 1, 0x41400000]}
