id: PTO-AVS-AGU-SDI-BOUND-001
summary: SDI at the limits of its offset and of memory
instruction: SDI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x941350ff7d69a202, a1: 0x440, memory: {0x440: db3087c86a280728}}
    run: sdi a0, [a1, 0]
    expect: {memory: {0x440: 02a2697dff501394}}
  - name: by -1
    given: {a0: 0x62ea62d273e70f41, a1: 0x9d8, memory: {0x9d0: 13761b2cf8c5ac24}}
    run: sdi a0, [a1, -1]
    expect: {memory: {0x9d0: 410fe773d262ea62}}
  - name: by the largest
    given: {a0: 0x91345bc4ced6d38, a1: 0xffffffffffffc798, memory: {0x790: b185cfb1af31b6b8}}
    run: sdi a0, [a1, 0x7ff]
    expect: {memory: {0x790: 386ded4cbc451309}}
  - name: by the smallest
    given: {a0: 0xde50bda161dc1764, a1: 0x4610, memory: {0x610: ab24cfba18d58252}}
    run: sdi a0, [a1, -0x800]
    expect: {memory: {0x610: 6417dc61a1bd50de}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xcd9d342c9acc2601, a1: 0x1038, memory: {0xff8: dda750d168f487ed}}
    run: sdi a0, [a1, -8]
    expect: {memory: {0xff8: 0126cc9a2c349dcd}}
  - name: the end of an application's memory
    given: {a0: 0xe3360c3abdd37fc5, a1: 0xc68, ring: 2, memory: {0xbf8: e572c95c67c968dc}}
    run: sdi a0, [a1, -14]
    expect: {memory: {0xbf8: c57fd3bd3a0c36e3}}
