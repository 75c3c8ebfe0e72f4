id: PTO-AVS-AGU-SW-PCR-BOUND-001
summary: SW.PCR at the limits of its offset and of memory
instruction: SW.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc04ac, a0: 0x44d9cbc9a917e31c, memory: {0x4a8: a1892803}}
    run: sw.pcr a0, [0xffff]
    expect: {memory: {0x4a8: 1ce317a9}}
  - name: by the smallest
    given: {tpc: 0x4047c, a0: 0x44ab563aa1e51de9, memory: {0x47c: d7afdfaa}}
    run: sw.pcr a0, [-0x10000]
    expect: {memory: {0x47c: e91de5a1}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0xa1913a7c37526a0c, memory: {0x8ec: cb885596}}
    run: sw.pcr a0, [0x1fb]
    expect: {memory: {0x8ec: 0c6a5237}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xca1cc2e012d2c4d7, ring: 1, memory: {0xffc: a3f61bc0}}
    run: sw.pcr a0, [0x3bf]
    expect: {memory: {0xffc: d7c4d212}}
  - name: the end of an application's memory
    given: {a0: 0x714122360e364591, ring: 2, memory: {0xbfc: f9f72f40}}
    run: sw.pcr a0, [0x2bf]
    expect: {memory: {0xbfc: 9145360e}}
