id: PTO-AVS-AGU-HL-LHIP-BOUND-001
summary: HL.LHIP at the limits of its offset and of memory
instruction: HL.LHIP
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9dc, memory: {0x9dc: ed32e96d}}
    run: hl.lhip [a0, 0], ->a1, a2
    expect: {a1: 0x32ed, a2: 0x6de9}
  - name: by -1
    given: {a0: 0x4b2, memory: {0x4b0: dfa2ed4b}}
    run: hl.lhip [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffffa2df, a2: 0x4bed}
  - name: by the largest
    given: {a0: 0xfffffffffffe066a, memory: {0x668: 3fab7b5e}}
    run: hl.lhip [a0, 0xffff], ->a1, a2
    expect: {a1: 0xffffffffffffab3f, a2: 0x5e7b}
  - name: by the smallest
    given: {a0: 0x20950, memory: {0x950: 9f06d768}}
    run: hl.lhip [a0, -0x10000], ->a1, a2
    expect: {a1: 0x69f, a2: 0x68d7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1012, ring: 1, memory: {0xffc: e7c0b17e}}
    run: hl.lhip [a0, -11], ->a1, a2
    expect: {a1: 0xffffffffffffc0e7, a2: 0x7eb1}
  - name: the end of an application's memory
    given: {a0: 0xc18, ring: 3, memory: {0xbfc: 3751a525}}
    run: hl.lhip [a0, -14], ->a1, a2
    expect: {a1: 0x5137, a2: 0x25a5}
