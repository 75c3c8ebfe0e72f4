id: PTO-AVS-SCALAR-SW-PCR-DECODE-001
summary: The fixed bits and the fields of SW.PCR
instruction: SW.PCR
origin: avs fill, with the model's results
cases:
- rule: Each bit of each field is read from its own place
  cases:
  - name: pattern 1
    given: {tpc: 0xfffffffffffded34, s7: 0xeaae5d58a55e9f41, memory: {0xa54: 43d5f93c}}
    run: sw.pcr s7, [0x8748]
    expect: {memory: {0xa54: 419f5ea5}}
  - name: pattern 2
    given: {tpc: 0xffffffffffff2458, a0: 0xf6e9056d3f3e1a0e, memory: {0x5cc: 67fc684b}}
    run: sw.pcr a0, [0x385d]
    expect: {memory: {0x5cc: 0e1a3e3f}}
  - name: pattern 3
    given: {tpc: 0x15fe0, u: [28, 29, 30, 0xa80bc0e9465a5a1c], memory: {0x620: 1dcb1cd5}}
    run: sw.pcr u#4, [-0x5670]
    expect: {memory: {0x620: 1c5a5a46}}
  - name: pattern 4
    given: {tpc: 0x8c98, a6: 0xde35b97cc353517c, memory: {0x750: 39ab8455}}
    run: sw.pcr a6, [-0x2152]
    expect: {memory: {0x750: 7c5153c3}}
  - name: pattern 5
    given: {tpc: 0xffffffffffffc4e8, a2: 0x93f50e909015e9c6, memory: {0x874: 5bf6a87b}}
    run: sw.pcr a2, [0x10e3]
    expect: {memory: {0x874: c6e91590}}
  - name: pattern 6
    given: {tpc: 0xfffffffffffe71d0, s2: 0x5796503d3334f0db, memory: {0x654: 3352d2a0}}
    run: sw.pcr s2, [0x6521]
    expect: {memory: {0x654: dbf03433}}
  - name: pattern 7
    given: {tpc: 0x2fdf4, s6: 0xd10dc4ad25602948, memory: {0x64c: dfde88b5}}
    run: sw.pcr s6, [-0xbdea]
    expect: {memory: {0x64c: 48296025}}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x439f507a613b20b7, memory: {0xab0: 6d811dda}}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 1
    run: 0x26c1206b
  - name: bit 2
    run: 0x26c1206d
  - name: bit 3
    run: 0x26c12061
  - name: bit 4
    run: 0x26c12079
  - name: bit 14
    run: 0x26c16069
