id: PTO-AVS-AGU-HL-SBIP-BOUND-001
summary: HL.SBIP at the limits of its offset and of memory
instruction: HL.SBIP
origin: avs fill, with the model's results
run: hl.sbip a0, a1, [a2, 7]
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x49763f4f5ca4e839, a1: 0xf58738372f5ad06, a2: 0x86b, memory: {0x86b: d7bb}}
    run: hl.sbip a0, a1, [a2, 0]
    expect: {memory: {0x86b: 3906}}
  - name: by -1
    given: {a0: 0x658558402fd2e396, a1: 0x993e9e098d77f506, a2: 0x691, memory: {0x690: e9ed}}
    run: hl.sbip a0, a1, [a2, -1]
    expect: {memory: {0x690: 9606}}
  - name: by the largest
    given: {a0: 0x29a203883fe763ba, a1: 0xa4731ecbfb19567e, a2: 0xffffffffffff0522, memory: {0x521: d1fb}}
    run: hl.sbip a0, a1, [a2, 0xffff]
    expect: {memory: {0x521: ba7e}}
  - name: by the smallest
    given: {a0: 0x333f280b54228df6, a1: 0x5a1bf0abf94c09af, a2: 0x10ac2, memory: {0xac2: 9f07}}
    run: hl.sbip a0, a1, [a2, -0x10000]
    expect: {memory: {0xac2: f6af}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5eb37f5bcde0d4a1, a1: 0x959e25ee02be76b1, a2: 0xff7, ring: 1, memory: {0xffe: 7b65}}
    expect: {memory: {0xffe: a1b1}}
  - name: the end of an application's memory
    given: {a0: 0x545caaa422de2cb2, a1: 0x924ba2e21f4c0eae, a2: 0xbf7, ring: 2, memory: {0xbfe: 9129}}
    expect: {memory: {0xbfe: b2ae}}
