id: PTO-AVS-AGU-HL-LDI-BOUND-001
summary: HL.LDI at the limits of its offset and of memory
instruction: HL.LDI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9c8, memory: {0x9c8: 43c007b30c91ae32}}
    run: hl.ldi [a0, 0], ->a1
    expect: {a1: 0x32ae910cb307c043}
  - name: by -1
    given: {a0: 0xa60, memory: {0xa58: 99adc3b89c2c87cf}}
    run: hl.ldi [a0, -1], ->a1
    expect: {a1: 0xcf872c9cb8c3ad99}
  - name: by the largest
    given: {a0: 0xffffffffff0005e0, memory: {0x5d8: c35204203ededb7b}}
    run: hl.ldi [a0, 0x1fffff], ->a1
    expect: {a1: 0x7bdbde3e200452c3}
  - name: by the smallest
    given: {a0: 0x1000968, memory: {0x968: 43d853012a872178}}
    run: hl.ldi [a0, -0x200000], ->a1
    expect: {a1: 0x7821872a0153d843}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1028, ring: 1, memory: {0xff8: 23beecd257133ba2}}
    run: hl.ldi [a0, -6], ->a1
    expect: {a1: 0xa23b1357d2ecbe23}
  - name: the end of an application's memory
    given: {a0: 0xc58, ring: 3, memory: {0xbf8: 01983df63b194fc2}}
    run: hl.ldi [a0, -12], ->a1
    expect: {a1: 0xc24f193bf63d9801}
