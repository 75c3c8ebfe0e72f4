id: PTO-AVS-AGU-HL-LDI-BOUND-001
summary: "HL.LDI: offsets, crossings, last places"
instruction: HL.LDI
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.ldi [a0, 1], ->a1
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x448, a1: 0x538, a3: 0xa68, a5: 0xffffffffff000860, a7: 0x10007f0, memory: {0x448: f3799e7704f8b49c, 0x540: b71f8bc1e3e7a2f1, 0x7f0: eb38332ffd30f3f4, 0x858: 09eeeafc93119064, 0xa60: 1b81d29589a60952}}
    run: hl.ldi [sp, 0], ->a0; hl.ldi [a1, 1], ->a2; hl.ldi [a3, -1], ->a4; hl.ldi [a5, 0x1fffff], ->a6; hl.ldi [a7, -0x200000], ->ra
    expect: {a0: 0x9cb4f804779e79f3, a2: 0xf1a2e7e3c18b1fb7, a4: 0x5209a68995d2811b, a6: 0x64901193fceaee09, ra: 0xf4f330fd2f3338eb}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0x538, memory: {0x540: c9392445e8e5235b}}
    expect: {a1: 0x5b23e5e8452439c9}
  - name: down across a line
    given: {a0: 0xa80, memory: {0xa78: 67120b71056eb0a8}}
    run: hl.ldi [a0, -1], ->a1
    expect: {a1: 0xa8b06e05710b1267}
  - name: up across a page
    given: {a0: 0x4ff8, memory_size: 32768, memory: {0x5000: 95c33debdbc648ff}}
    expect: {a1: 0xff48c6dbeb3dc395}
  - name: down across a page
    given: {a0: 0xf000, memory_size: 65536, memory: {0xeff8: 29fa0d8f1af49c5b}}
    run: hl.ldi [a0, -1], ->a1
    expect: {a1: 0x5b9cf41a8f0dfa29}
  - name: up past the top
    given: {a0: -8, memory: {0x8: ef1f06b2f1026a80}}
    run: hl.ldi [a0, 2], ->a1
    expect: {a1: 0x806a02f1b2061fef}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfb8, ring: 1, memory: {0xff8: 658d1aeefc1c0153}}
    run: hl.ldi [a0, 8], ->a1
    expect: {a1: 0x53011cfcee1a8d65}
  - name: the end of an application's memory
    given: {a0: 0xc50, ring: 7, memory: {0xbf8: 697f6bf51fd31e3f}}
    run: hl.ldi [a0, -11], ->a1
    expect: {a1: 0x3f1ed31ff56b7f69}
