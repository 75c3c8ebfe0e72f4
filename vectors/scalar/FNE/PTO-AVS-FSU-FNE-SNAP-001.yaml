id: PTO-AVS-FSU-FNE-SNAP-001
summary: FNE may overwrite what it reads
instruction: FNE
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  cases:
  - name: into source 1
    given: {s0: 0x40400000, s1: 0x40400000}
    run: fne.fs s0, s1, ->s0
    expect: {s0: 0}
  - name: into source 2
    given: {s0: 0x40400000, s1: 0x40400000}
    run: fne.fs s0, s1, ->s1
    expect: {s1: 0}
  - name: pushing the t that it reads
    given: {t: [0x40400000, 0x40400000, 26, 27], u: [28, 29, 30, 31]}
    run: fne.fs t#1, t#2, ->t
    expect: {t: [0, 0x40400000, 0x40400000, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x40400000, 0x40400000]}
    run: fne.fs u#4, u#3, ->u
    expect: {u: [0, 28, 29, 0x40400000]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {s1: 0xff800000, t: [0xff800000]}
    run: fne.fs t#1, s1, ->t; fne.fs t#1, s1, ->t
    expect: {t: [1, 0, 0xff800000]}
