id: PTO-AVS-AGU-HL-SWI-PO-BOUND-001
summary: HL.SWI.PO at the limits of its offset and of memory
instruction: HL.SWI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5b7da1e77456c3bd, a1: 0x488, memory: {0x488: 87d974ee}}
    run: hl.swi.po a0, [a1, 0], ->a2
    expect: {a2: 0x488, memory: {0x488: bdc35674}}
  - name: by -1
    given: {a0: 0xa3ee89d0d9ce0218, a1: 0x8d4, memory: {0x8d4: 9398be60}}
    run: hl.swi.po a0, [a1, -1], ->a2
    expect: {a2: 0x8d0, memory: {0x8d4: 1802ced9}}
  - name: by the largest
    given: {a0: 0xf5f8dabeeeaba85a, a1: 0xa90, memory: {0xa90: 6d5a3b5d}}
    run: hl.swi.po a0, [a1, 0xffff], ->a2
    expect: {a2: 0x40a8c, memory: {0xa90: 5aa8abee}}
  - name: by the smallest
    given: {a0: 0xe16868481fd2ef2a, a1: 0x88c, memory: {0x88c: e7a8ea67}}
    run: hl.swi.po a0, [a1, -0x10000], ->a2
    expect: {a2: 0xfffffffffffc088c, memory: {0x88c: 2aefd21f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa68f78ed0770a9f, a1: 0xffc, ring: 1, memory: {0xffc: fbb68694}}
    run: hl.swi.po a0, [a1, 5], ->a2
    expect: {a2: 0x1010, memory: {0xffc: 9f0a77d0}}
  - name: the end of an application's memory
    given: {a0: 0x3f929ea924627910, a1: 0xbfc, ring: 2, memory: {0xbfc: 8fde4809}}
    run: hl.swi.po a0, [a1, 3], ->a2
    expect: {a2: 0xc08, memory: {0xbfc: 10796224}}
