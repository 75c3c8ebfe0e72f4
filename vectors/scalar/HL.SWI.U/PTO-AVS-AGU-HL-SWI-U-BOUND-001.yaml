id: PTO-AVS-AGU-HL-SWI-U-BOUND-001
summary: HL.SWI.U at the limits of its offset and of memory
instruction: HL.SWI.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xabe7209a1c11e6bb, a1: 0x9b4, memory: {0x9b4: db1804dc}}
    run: hl.swi.u a0, [a1, 0]
    expect: {memory: {0x9b4: bbe6111c}}
  - name: by -1
    given: {a0: 0x6bc6831a0549a55a, a1: 0x69d, memory: {0x69c: 33523b7e}}
    run: hl.swi.u a0, [a1, -1]
    expect: {memory: {0x69c: 5aa54905}}
  - name: by the largest
    given: {a0: 0x2a8775401db795ed, a1: 0xffffffffffe00821, memory: {0x820: f1180fa7}}
    run: hl.swi.u a0, [a1, 0x1fffff]
    expect: {memory: {0x820: ed95b71d}}
  - name: by the smallest
    given: {a0: 0x2e9e6c3d561e2d7c, a1: 0x200650, memory: {0x650: ab9437f9}}
    run: hl.swi.u a0, [a1, -0x200000]
    expect: {memory: {0x650: 7c2d1e56}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x37d4cb41bd8e2590, a1: 0xfff, memory: {0xffc: fdd7a6ff}}
    run: hl.swi.u a0, [a1, -3]
    expect: {memory: {0xffc: 90258ebd}}
  - name: the end of an application's memory
    given: {a0: 0xe80908e30e8515b2, a1: 0xc07, ring: 2, memory: {0xbfc: 99be08c6}}
    run: hl.swi.u a0, [a1, -11]
    expect: {memory: {0xbfc: b215850e}}
