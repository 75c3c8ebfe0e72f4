id: PTO-AVS-AGU-C-LWI-EXEC-001
summary: "C.LWI: elements, lanes"
instruction: C.LWI
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x730, memory: {0x6fa: cc81000000808160}}
    run: c.lwi [a0, -13], ->t
    expect: {t: [0xffffffff80000000]}
  - name: the largest
    given: {a0: 0x8f4, memory: {0x92e: e05bffffff7fd443}}
    run: c.lwi [a0, 15], ->t
    expect: {t: [0x7fffffff]}
  - name: mixed bytes
    given: {a0: 0x438, memory: {0x46e: cc9f8efa38dc5537}}
    run: c.lwi [a0, 14], ->t
    expect: {t: [0xffffffffdc38fa8e]}
  - name: their complement
    given: {a0: 0x7d0, memory: {0x7ee: 171e7105c72392c9}}
    run: c.lwi [a0, 8], ->t
    expect: {t: [0x23c70571]}
  - name: zero, from address 0
    given: {a0: -52}
    run: c.lwi [a0, 13], ->t
    expect: {t: [0]}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5cc, a1: 0x610, a3: 0x65c, a5: 0x6e4, memory: {0x600: 7160d262, 0x644: 9b2d9ad6, 0x688: 67507f4d, 0x6cc: 354324a4}}
    run: c.lwi [sp, 13], ->t; c.movr t#1, ->a0; c.lwi [a1, 13], ->t; c.movr t#1, ->a2; c.lwi [a3, 11], ->t; c.movr t#1, ->a4; c.lwi [a5, -6], ->t; c.movr t#1, ->a6
    expect: {a0: 0x62d26071, a2: 0xffffffffd69a2d9b, a4: 0x4d7f5067, a6: 0xffffffffa4244335, t: [0xffffffffa4244335, 0x4d7f5067, 0xffffffffd69a2d9b, 0x62d26071]}
