id: PTO-AVS-AGU-LH-EXEC-001
summary: "LH: elements, lanes"
instruction: LH
origin: avs fill, with the model's results
run: lh [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x8b9, a1: -7, memory: {0x8b0: 3b6600805592}}
    expect: {a2: 0xffffffffffff8000}
  - name: the largest
    given: {a0: 0x971, a1: -9, memory: {0x966: 4433ff7f8cf3}}
    expect: {a2: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x4bd, a1: 13, memory: {0x4c8: 58f297f06d49}}
    expect: {a2: 0xfffffffffffff097}
  - name: their complement
    given: {a0: 0x647, a1: -3, memory: {0x642: af98680ff517}}
    expect: {a2: 0xf68}
  - name: zero, from address 0
    given: {a0: -11, a1: 11}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x60c, a0: -12, a2: 0x627, a3: -5, a5: 0x638, a6: 12, ra: 0x66d, s0: -7, s2: 0x681, s3: 7, s5: 0x6a5, s6: 5, s8: 0x6be, x0: 14, memory: {0x600: e13b, 0x622: f733, 0x644: bdc8, 0x666: 71fd, 0x688: 29a7, 0x6aa: 550a, 0x6cc: 55ac}}
    run: lh [sp, a0], ->a1; lh [a2, a3], ->a4; lh [a5, a6], ->a7; lh [ra, s0], ->s1; lh [s2, s3], ->s4; lh [s5, s6], ->s7; lh [s8, x0], ->x1
    expect: {a1: 0x3be1, a4: 0x33f7, a7: 0xffffffffffffc8bd, s1: 0xfffffffffffffd71, s4: 0xffffffffffffa729, s7: 0xa55, x1: 0xffffffffffffac55}
  - name: at byte 14
    given: {sp: 0x6f7, a0: -9, memory: {0x6ee: 917f}}
    run: lh [sp, a0], ->a1
    expect: {a1: 0x7f91}
