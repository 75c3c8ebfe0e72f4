id: PTO-AVS-AGU-SD-PCR-BOUND-001
summary: SD.PCR at the limits of its offset and of memory
instruction: SD.PCR
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by the largest
    given: {tpc: 0xfffffffffffc092c, a0: 0xbacf91f8cde1bdbc, memory: {0x928: cd3360d70d967d17}}
    run: sd.pcr a0, [0xffff]
    expect: {memory: {0x928: bcbde1cdf891cfba}}
  - name: by the smallest
    given: {tpc: 0x40478, a0: 0x3a6afcbb14b4bd67, memory: {0x478: 450d47acb4e63689}}
    run: sd.pcr a0, [-0x10000]
    expect: {memory: {0x478: 67bdb414bbfc6a3a}}
- rule: The base is TPC, rounded down to 4 bytes
  cases:
  - name: from an odd halfword
    given: {tpc: 0x102, a0: 0x6a0e7b1834f4c00c, memory: {0xad0: ad7d7c6a15ed706c}}
    run: sd.pcr a0, [0x274]
    expect: {memory: {0xad0: 0cc0f434187b0e6a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x7c5a239137a00799, memory: {0xff8: 1dd6599415d97288}}
    run: sd.pcr a0, [0x3be]
    expect: {memory: {0xff8: 9907a03791235a7c}}
  - name: the end of an application's memory
    given: {a0: 0x71f57f70f6bf0ac0, ring: 2, memory: {0xbf8: 7704d78908ab4dc0}}
    run: sd.pcr a0, [0x2be]
    expect: {memory: {0xbf8: c00abff6707ff571}}
