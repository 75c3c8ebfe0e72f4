id: PTO-AVS-AGU-HL-LWUI-UPO-BOUND-001
summary: HL.LWUI.UPO at the limits of its offset and of memory
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xab8, memory: {0xab8: 01cc24d3}}
    run: hl.lwui.upo [a0, 0], ->a1, a2
    expect: {a1: 0xd324cc01, a2: 0xab8}
  - name: by -1
    given: {a0: 0x9bc, memory: {0x9bc: 9bf4e398}}
    run: hl.lwui.upo [a0, -1], ->a1, a2
    expect: {a1: 0x98e3f49b, a2: 0x9bb}
  - name: by the largest
    given: {a0: 0xac8, memory: {0xac8: 059cf037}}
    run: hl.lwui.upo [a0, 0xffff], ->a1, a2
    expect: {a1: 0x37f09c05, a2: 0x10ac7}
  - name: by the smallest
    given: {a0: 0x99c, memory: {0x99c: 5b50f5d6}}
    run: hl.lwui.upo [a0, -0x10000], ->a1, a2
    expect: {a1: 0xd6f5505b, a2: 0xffffffffffff099c}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: 7dd18a2d}}
    run: hl.lwui.upo [a0, 15], ->a1, a2
    expect: {a1: 0x2d8ad17d, a2: 0x100b}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 2, memory: {0xbfc: 93d78229}}
    run: hl.lwui.upo [a0, 2], ->a1, a2
    expect: {a1: 0x2982d793, a2: 0xbfe}
