id: PTO-AVS-AGU-HL-SWP-BOUND-001
summary: HL.SWP at the limits of its offset and of memory
instruction: HL.SWP
origin: avs fill, with the model's results
run: hl.swp a0, a1, [a2, a3<<2]
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xb4d06249f4541f00, a1: 0xd024fde788670bb6, a2: 0xec0f27706e353ff4, a3: 0xc4fc3623e472b266, memory: {0x98c: 0bcc0e258f8ea381}}
    expect: {memory: {0x98c: 001f54f4b60b6788}}
  - name: its complement
    given: {a0: 0x64aefb487bcd1754, a1: 0xd78652de547b6df9, a2: 0x13f0d88f91caceb0, a3: 0x3b03c9dc1b8d4d99, memory: {0x514: fba75ed711b57e07}}
    expect: {memory: {0x514: 5417cd7bf96d7b54}}
  - name: ".sw of a negative word"
    given: {a0: 0xf7de5b29862a725a, a1: 0x2e03880041b0fa82, a2: 0x1e7b47ab0, a3: 0x5da3a1378612e360, memory: {0x830: b77f426161ef5114}}
    run: hl.swp a0, a1, [a2, a3.sw<<2]
    expect: {memory: {0x830: 5a722a8682fab041}}
  - name: ".uw of a negative word"
    given: {a0: 0x7fdb0e6425596bb6, a1: 0x633b69e653536f63, a2: 0xfffffffdf565c130, a3: 0x1d1f153382a691b3, memory: {0x7fc: d565bb9d513f9ea1}}
    run: hl.swp a0, a1, [a2, a3.uw<<2]
    expect: {memory: {0x7fc: b66b5925636f5353}}
  - name: ".neg of a negative word"
    given: {a0: 0x7f5bc631689180ec, a1: 0xda2a790634a2f6a2, a2: 0xaa291c8e6a62747c, a3: 0x2a8a47239a989ac1, memory: {0x978: cd13a25421f648f2}}
    run: hl.swp a0, a1, [a2, a3.neg<<2]
    expect: {memory: {0x978: ec809168a2f6a234}}
  - name: ".sw of a positive word"
    given: {a0: 0xb440680a227c4f80, a1: 0xda34aa42a6ad7353, a2: 0xfffffffe89112e60, a3: 0xe6983b395dbbb62f, memory: {0x71c: c7e1f00993c1eb1d}}
    run: hl.swp a0, a1, [a2, a3.sw<<2]
    expect: {memory: {0x71c: 804f7c225373ada6}}
  - name: a page back
    given: {a0: 0x9bf0a3ad837d2251, a1: 0xdc131fd93affff3c, a2: 0x171c, a3: 0xfffffffffffffc00, memory: {0x71c: d7e57a3cfd424683}}
    expect: {memory: {0x71c: 51227d833cffff3a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5591747adf3806d3, a1: 0xb25b82d82d223329, a2: 0x100c, a3: -5, memory: {0xff8: e521f1ed618ded20}}
    expect: {memory: {0xff8: d30638df2933222d}}
  - name: the end of an application's memory
    given: {a0: 0xe9c12e8a7c72e28c, a1: 0x91bec195949befca, a2: 0xbfc, a3: -1, ring: 15, memory: {0xbf8: 678d9ad931bda354}}
    expect: {memory: {0xbf8: 8ce2727ccaef9b94}}
