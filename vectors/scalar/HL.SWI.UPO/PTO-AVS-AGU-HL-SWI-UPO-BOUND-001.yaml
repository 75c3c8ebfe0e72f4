id: PTO-AVS-AGU-HL-SWI-UPO-BOUND-001
summary: HL.SWI.UPO at the limits of its offset and of memory
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
run: hl.swi.upo a0, [a1, -2], ->a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x62260909eb5b7b74, a1: 0x6bc, memory: {0x6bc: 29925bff}}
    run: hl.swi.upo a0, [a1, 0], ->a2
    expect: {a2: 0x6bc, memory: {0x6bc: 747b5beb}}
  - name: by -1
    given: {a0: 0x54916b02d35448f3, a1: 0x8cc, memory: {0x8cc: 4f134eaa}}
    run: hl.swi.upo a0, [a1, -1], ->a2
    expect: {a2: 0x8cb, memory: {0x8cc: f34854d3}}
  - name: by the largest
    given: {a0: 0xbdd1ed30e6ee9e2, a1: 0x7e4, memory: {0x7e4: 71f42ed6}}
    run: hl.swi.upo a0, [a1, 0xffff], ->a2
    expect: {a2: 0x107e3, memory: {0x7e4: e2e96e0e}}
  - name: by the smallest
    given: {a0: 0x9f7d13fba51901de, a1: 0x998, memory: {0x998: d99ce934}}
    run: hl.swi.upo a0, [a1, -0x10000], ->a2
    expect: {a2: 0xffffffffffff0998, memory: {0x998: de0119a5}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xba55feb2bbec63ab, a1: 0xffc, memory: {0xffc: 69673fc1}}
    expect: {a2: 0xffa, memory: {0xffc: ab63ecbb}}
  - name: the end of an application's memory
    given: {a0: 0x3e4a0c95a0cb3eea, a1: 0xbfc, ring: 13, memory: {0xbfc: 31e55b22}}
    expect: {a2: 0xbfa, memory: {0xbfc: ea3ecba0}}
