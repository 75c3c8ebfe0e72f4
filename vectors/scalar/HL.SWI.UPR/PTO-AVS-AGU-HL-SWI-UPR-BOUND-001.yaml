id: PTO-AVS-AGU-HL-SWI-UPR-BOUND-001
summary: HL.SWI.UPR at the limits of its offset and of memory
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xe0df8c766426cd07, a1: 0xab0, memory: {0xab0: 3351eabf}}
    run: hl.swi.upr a0, [a1, 0], ->a2
    expect: {a2: 0xab0, memory: {0xab0: 07cd2664}}
  - name: by -1
    given: {a0: 0x7e385c4599f22f4a, a1: 0x579, memory: {0x578: 033860cf}}
    run: hl.swi.upr a0, [a1, -1], ->a2
    expect: {a2: 0x578, memory: {0x578: 4a2ff299}}
  - name: by the largest
    given: {a0: 0xe9aea9723252af9, a1: 0xffffffffffff067d, memory: {0x67c: bbaf9284}}
    run: hl.swi.upr a0, [a1, 0xffff], ->a2
    expect: {a2: 0x67c, memory: {0x67c: f92a2523}}
  - name: by the smallest
    given: {a0: 0xd676185bd9732a34, a1: 0x10a74, memory: {0xa74: 41b015f0}}
    run: hl.swi.upr a0, [a1, -0x10000], ->a2
    expect: {a2: 0xa74, memory: {0xa74: 342a73d9}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa7d2887bc4bc5c8f, a1: 0x1008, memory: {0xffc: 49997e98}}
    run: hl.swi.upr a0, [a1, -12], ->a2
    expect: {a2: 0xffc, memory: {0xffc: 8f5cbcc4}}
  - name: the end of an application's memory
    given: {a0: 0x84c30eb5010c76fd, a1: 0xc07, ring: 4, memory: {0xbfc: ab20930a}}
    run: hl.swi.upr a0, [a1, -11], ->a2
    expect: {a2: 0xbfc, memory: {0xbfc: fd760c01}}
