id: PTO-AVS-AGU-SHI-U-BOUND-001
summary: SHI.U at the limits of its offset and of memory
instruction: SHI.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x1a3469252e1f46c6, a1: 0x5b8, memory: {0x5b8: dd21}}
    run: shi.u a0, [a1, 0]
    expect: {memory: {0x5b8: c646}}
  - name: by -1
    given: {a0: 0xea44fbe977e50518, a1: 0x5e9, memory: {0x5e8: e7f1}}
    run: shi.u a0, [a1, -1]
    expect: {memory: {0x5e8: 1805}}
  - name: by the largest
    given: {a0: 0x358e6d2429cab50f, a1: 0x1a1, memory: {0x9a0: 5f0d}}
    run: shi.u a0, [a1, 0x7ff]
    expect: {memory: {0x9a0: 0fb5}}
  - name: by the smallest
    given: {a0: 0xf30d9bc0c6d7cdf1, a1: 0x10aa, memory: {0x8aa: 21b1}}
    run: shi.u a0, [a1, -0x800]
    expect: {memory: {0x8aa: f1cd}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xc9b47f25a147c4e0, a1: 0x1006, ring: 1, memory: {0xffe: 9341}}
    run: shi.u a0, [a1, -8]
    expect: {memory: {0xffe: e0c4}}
  - name: the end of an application's memory
    given: {a0: 0xf0128159a4f546d4, a1: 0xbf5, ring: 2, memory: {0xbfe: 5bc0}}
    run: shi.u a0, [a1, 9]
    expect: {memory: {0xbfe: d446}}
