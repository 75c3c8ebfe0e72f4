id: PTO-AVS-AGU-HL-SHI-PR-BOUND-001
summary: HL.SHI.PR at the limits of its offset and of memory
instruction: HL.SHI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x34be6229036e041f, a1: 0x6fa, memory: {0x6fa: 4b57}}
    run: hl.shi.pr a0, [a1, 0], ->a2
    expect: {a2: 0x6fa, memory: {0x6fa: 1f04}}
  - name: by -1
    given: {a0: 0x51c4fbdffa5e22cb, a1: 0x782, memory: {0x780: a566}}
    run: hl.shi.pr a0, [a1, -1], ->a2
    expect: {a2: 0x780, memory: {0x780: cb22}}
  - name: by the largest
    given: {a0: 0x3c495006923b55b6, a1: 0xfffffffffffe05f0, memory: {0x5ee: 6145}}
    run: hl.shi.pr a0, [a1, 0xffff], ->a2
    expect: {a2: 0x5ee, memory: {0x5ee: b655}}
  - name: by the smallest
    given: {a0: 0xd769c7458aa5fea7, a1: 0x209da, memory: {0x9da: e569}}
    run: hl.shi.pr a0, [a1, -0x10000], ->a2
    expect: {a2: 0x9da, memory: {0x9da: a7fe}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xca02d31a9d935a00, a1: 0x1016, memory: {0xffe: f5ae}}
    run: hl.shi.pr a0, [a1, -12], ->a2
    expect: {a2: 0xffe, memory: {0xffe: 005a}}
  - name: the end of an application's memory
    given: {a0: 0x1367ab93f283a1ab, a1: 0xc0e, ring: 2, memory: {0xbfe: 6918}}
    run: hl.shi.pr a0, [a1, -8], ->a2
    expect: {a2: 0xbfe, memory: {0xbfe: aba1}}
