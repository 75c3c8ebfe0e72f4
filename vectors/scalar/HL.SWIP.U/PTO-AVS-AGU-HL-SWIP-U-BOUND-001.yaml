id: PTO-AVS-AGU-HL-SWIP-U-BOUND-001
summary: HL.SWIP.U at the limits of its offset and of memory
instruction: HL.SWIP.U
origin: avs fill, with the model's results
run: hl.swip.u a0, a1, [a2, 9]
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4f34c6906fad5db, a1: 0x3178666d38c6676e, a2: 0x5e4, memory: {0x5e4: 07209dcd03064ac0}}
    run: hl.swip.u a0, a1, [a2, 0]
    expect: {memory: {0x5e4: dbd5fa066e67c638}}
  - name: by -1
    given: {a0: 0xcf52c47136389786, a1: 0xe4ec0606f976403b, a2: 0x7b5, memory: {0x7b4: 53afcf53614ea89a}}
    run: hl.swip.u a0, a1, [a2, -1]
    expect: {memory: {0x7b4: 869738363b4076f9}}
  - name: by the largest
    given: {a0: 0x54f3e39a51e2efd7, a1: 0x77a5e9207b32b86, a2: 0xffffffffffff0765, memory: {0x764: d37ddc8fd998efcc}}
    run: hl.swip.u a0, a1, [a2, 0xffff]
    expect: {memory: {0x764: d7efe251862bb307}}
  - name: by the smallest
    given: {a0: 0xb302dd93cbf7fdb4, a1: 0x790bdce5dc648b76, a2: 0x10a18, memory: {0xa18: 89860d91e546bb90}}
    run: hl.swip.u a0, a1, [a2, -0x10000]
    expect: {memory: {0xa18: b4fdf7cb768b64dc}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xa9b52407cd3e5e38, a1: 0x13453b3ca40d6692, a2: 0xfef, memory: {0xff8: d3061c6a97043c64}}
    expect: {memory: {0xff8: 385e3ecd92660da4}}
  - name: the end of an application's memory
    given: {a0: 0xd0287b553fea13f8, a1: 0xac8141318de88e5d, a2: 0xbef, ring: 2, memory: {0xbf8: e987d5fd47f23db4}}
    expect: {memory: {0xbf8: f813ea3f5d8ee88d}}
