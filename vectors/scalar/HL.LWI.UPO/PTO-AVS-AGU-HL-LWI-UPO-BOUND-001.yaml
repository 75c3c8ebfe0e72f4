id: PTO-AVS-AGU-HL-LWI-UPO-BOUND-001
summary: HL.LWI.UPO at the limits of its offset and of memory
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
run: hl.lwi.upo [a0, -1], ->a1, a2
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x950, memory: {0x950: 1da746f5}}
    run: hl.lwi.upo [a0, 0], ->a1, a2
    expect: {a1: 0xfffffffff546a71d, a2: 0x950}
  - name: by -1
    given: {a0: 0x930, memory: {0x930: cdaae88c}}
    expect: {a1: 0xffffffff8ce8aacd, a2: 0x92f}
  - name: by the largest
    given: {a0: 0xa20, memory: {0xa20: 094b1364}}
    run: hl.lwi.upo [a0, 0xffff], ->a1, a2
    expect: {a1: 0x64134b09, a2: 0x10a1f}
  - name: by the smallest
    given: {a0: 0xaac, memory: {0xaac: c76af3e6}}
    run: hl.lwi.upo [a0, -0x10000], ->a1, a2
    expect: {a1: 0xffffffffe6f36ac7, a2: 0xffffffffffff0aac}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffc, ring: 1, memory: {0xffc: dfe5f0e5}}
    expect: {a1: 0xffffffffe5f0e5df, a2: 0xffb}
  - name: the end of an application's memory
    given: {a0: 0xbfc, ring: 15, memory: {0xbfc: 433cf639}}
    run: hl.lwi.upo [a0, -5], ->a1, a2
    expect: {a1: 0x39f63c43, a2: 0xbf7}
