id: PTO-AVS-AGU-HL-SHI-BOUND-001
summary: HL.SHI at the limits of its offset and of memory
instruction: HL.SHI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xc561f5bdb0255350, a1: 0x824, memory: {0x824: a953}}
    run: hl.shi a0, [a1, 0]
    expect: {memory: {0x824: 50}}
  - name: by -1
    given: {a0: 0x7b12d26aea47c51, a1: 0x57e, memory: {0x57c: abfe}}
    run: hl.shi a0, [a1, -1]
    expect: {memory: {0x57c: 517c}}
  - name: by the largest
    given: {a0: 0x4623e88a6618bdc1, a1: 0xffffffffffc00762, memory: {0x760: 85ae}}
    run: hl.shi a0, [a1, 0x1fffff]
    expect: {memory: {0x760: c1bd}}
  - name: by the smallest
    given: {a0: 0xa905ff41d99b23b5, a1: 0x400738, memory: {0x738: e751}}
    run: hl.shi a0, [a1, -0x200000]
    expect: {memory: {0x738: b523}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x17756664e89a0d16, a1: 0x1012, ring: 1, memory: {0xffe: fb50}}
    run: hl.shi a0, [a1, -10]
    expect: {memory: {0xffe: 160d}}
  - name: the end of an application's memory
    given: {a0: 0xc3b6b3ddc8485df7, a1: 0xbe0, ring: 13, memory: {0xbfe: 25b2}}
    run: hl.shi a0, [a1, 15]
    expect: {memory: {0xbfe: f75d}}
