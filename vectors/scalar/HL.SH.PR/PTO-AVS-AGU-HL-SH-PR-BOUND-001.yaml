id: PTO-AVS-AGU-HL-SH-PR-BOUND-001
summary: HL.SH.PR at the limits of its offset and of memory
instruction: HL.SH.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.pr a0, [a1, a2<<1], ->a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xeda529a59f264212, a1: 0xcef2e4074bd0b664, a2: 0x18868dfc5a17a9d9, memory: {0xa16: ebd5}}
    expect: {a3: 0xa16, memory: {0xa16: 1242}}
  - name: its complement
    given: {a0: 0x13b09113605fe2d, a1: 0x310d1bf8b42f5a80, a2: 0xe7797203a5e85626, memory: {0x6cc: 43fb}}
    expect: {a3: 0x6cc, memory: {0x6cc: 2dfe}}
  - name: ".sw of a negative word"
    given: {a0: 0x8c9c7b94a4ce5cdb, a1: 0xf5520182, a2: 0x60d677c78557043b, memory: {0x9f8: 51e8}}
    run: hl.sh.pr a0, [a1, a2.sw<<1], ->a3
    expect: {a3: 0x9f8, memory: {0x9f8: db5c}}
  - name: ".uw of a negative word"
    given: {a0: 0x4f6b4a8163090658, a1: 0xfffffffeb2476218, a2: 0x1bceb191a6dc5185, memory: {0x522: 89d2}}
    run: hl.sh.pr a0, [a1, a2.uw<<1], ->a3
    expect: {a3: 0x522, memory: {0x522: 5806}}
  - name: ".neg of a negative word"
    given: {a0: 0x660225059f0a3016, a1: 0x345efb7124dc3d8, a2: 0x1a2f7db8926dc79, memory: {0xae6: 6b57}}
    run: hl.sh.pr a0, [a1, a2.neg<<1], ->a3
    expect: {a3: 0xae6, memory: {0xae6: 1630}}
  - name: ".sw of a positive word"
    given: {a0: 0xe9eb08bd66f6614f, a1: 0xffffffff329c0c0c, a2: 0x8fe0ee4b66b1fcb2, memory: {0x570: 95ab}}
    run: hl.sh.pr a0, [a1, a2.sw<<1], ->a3
    expect: {a3: 0x570, memory: {0x570: 4f61}}
  - name: a page back
    given: {a0: 0x78d3c8c16fc317ad, a1: 0x1a74, a2: 0xfffffffffffff800, memory: {0xa74: a50f}}
    expect: {a3: 0xa74, memory: {0xa74: ad17}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfbe2925a193628b4, a1: 0x1016, a2: -12, memory: {0xffe: 4f0b}}
    expect: {a3: 0xffe, memory: {0xffe: b428}}
  - name: the end of an application's memory
    given: {a0: 0x703ad4b98df2e17e, a1: 0xbe4, a2: 13, ring: 2, memory: {0xbfe: c125}}
    expect: {a3: 0xbfe, memory: {0xbfe: 7ee1}}
